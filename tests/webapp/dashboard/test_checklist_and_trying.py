"""The next step, the risks, and trying a text."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from sqlalchemy import update

from tests.crowd import prolific
from tests.crowd.forms import fill, form_with, mistakes
from tests.crowd.people import Rater, Worker
from tests.crowd.server import until
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.storage.tables import Batch, now
from wordfoil.webapp.dashboard import trying

TRY = "/admin/try"


def next_step(admin):
    return re.search("Next step: <a [^>]*>(.*?)<", admin.get("/admin/").text)[1]


def risks(admin):
    """The page that mends each."""
    found = re.findall('<li>([^<]*) <a href="([^"]*)">Mend', admin.get("/admin/").text)
    assert all(admin.get(href.partition("#")[0]).status == 200 for _, href in found)
    return " ".join(said for said, _ in found)


def test_the_next_step_leads_from_set_up_to_the_report(sqlite_lab):
    study = sqlite_lab('rating.criteria=["sentiment"]', "rating.ratings_per_text=1")
    admin = study.researcher()
    assert next_step(admin) == "Plan how many people you need"
    (study.folder / "plan").mkdir()
    (study.folder / "plan/results.json").write_text('{"workers": 3}')
    for link in ("edit", "sentiment"):
        assert next_step(admin) == "Write your consent forms"
        fill(admin, admin.get(f"/admin/wording/page/consent/{link}.md"), {"text": "Ours."})
    preview = Worker(admin, "/edit?preview").begin()
    assert next_step(admin) == "Walk through it as a participant, to the end"
    preview.flip_all()
    assert next_step(admin) == "Set up recruitment"
    run = study.add_run("beam", "movie", count=1)  # early, which must not end the workers' turn
    Worker(study.app).begin().flip_all()
    assert next_step(admin) == "Collect workers' attempts (1 of 3 finished)"
    admin.submit("/admin/rating/open", run=run, texts="all")
    assert next_step(admin) == "Collect the ratings (2 missing)"
    for _ in range(2):
        Rater(study.app).begin().rate_all()
    assert next_step(admin) == "Read the report"


def ticked(admin):
    return re.findall(r'mark done"[^<]*</span><a [^>]*>([^<]*)', admin.get("/admin/").text)


def test_recruitment_is_ticked_once_every_link_is_set_up(sqlite_lab):
    study = sqlite_lab("recruitment.edit.platform=private", "server.public_url=https://example.org")
    admin = study.researcher()
    assert "Set up recruitment (1 of 3 links)" in admin.get("/admin/").text
    assert ticked(admin) == []
    assert "The link for sentiment would turn them away" in risks(admin)
    study.edit_settings(
        "recruitment.sentiment.platform=private", "recruitment.naturalness.open_to_all=true"
    )
    assert ticked(admin) == ["Set up recruitment"]
    assert "turn them away" not in risks(admin)


def test_a_batch_that_was_closed_early_is_neither_open_nor_rated(sqlite_lab):
    study = sqlite_lab('rating.criteria=["sentiment"]', "rating.ratings_per_text=1")
    admin, run = study.researcher(), study.add_run("beam", "movie", count=1)
    Rater(study.app).begin().rate_all()
    assert ticked(admin) == ["Run the attacks"]
    admin.submit("/admin/rating/open", run=run, texts="all")
    assert ticked(admin) == ["Run the attacks", "Open a batch for raters"]
    study.execute(update(Batch).values(closed_at=now()))
    assert (ticked(admin), next_step(admin)) == (["Run the attacks"], "Open a batch for raters")
    assert "Collect the ratings (1 missing)" in admin.get("/admin/").text


def test_a_new_condition_needs_workers_of_its_own(sqlite_lab):
    study = sqlite_lab("conditions.a={}")
    admin = study.researcher()
    assert "no control group" in risks(admin)
    (study.folder / "plan").mkdir()
    plan = '{"workers": 2, "workers_by_condition": {"a": 2}}'
    (study.folder / "plan/results.json").write_text(plan)
    for _ in range(2):
        Worker(study.app).begin().flip_all()
    assert ticked(admin) == [
        "Plan how many people you need",
        "Collect workers' attempts (2 of 2 finished)",
    ]
    study.edit_settings("conditions.b={}")
    assert ticked(admin) == []
    assert next_step(admin) == "Collect workers' attempts (2 finished, 2 more wanted in b)"
    assert "no control group" not in risks(admin)


def test_a_study_of_machines_has_two_steps_and_no_risks(sqlite_lab):
    study = sqlite_lab("participants=none")
    admin = study.researcher()
    assert (next_step(admin), risks(admin)) == ("Run the attacks", "")
    study.add_run("beam", "movie")
    assert next_step(admin) == "Read the report"


@pytest.mark.parametrize("who", ["none", "raters"])
def test_the_dashboard_speaks_of_workers_only_in_a_study_that_has_them(sqlite_lab, who):
    study = sqlite_lab()
    admin = study.researcher()

    def pages_that_name_them():
        menu = re.search("(?s)<nav.*?</nav>", admin.get("/admin/").text)[0]
        paths = [path for path in re.findall('href="(.*?)"', menu) if "report" not in path]
        # The setting that would bring them in has to name them.
        pages = {p: admin.get(p).text.replace("which is workers and raters", "") for p in paths}
        return [path for path, page in pages.items() if "worker" in page.lower()]

    assert len(pages_that_name_them()) > 3
    study.edit_settings(f"participants={who}")
    assert pages_that_name_them() == []


def test_a_study_without_people_leads_to_nothing_that_needs_them(sqlite_lab):
    study = sqlite_lab()
    study.add_run("beam", "show")
    admin = study.researcher()
    offers = {
        "rating": "See what it takes",
        "downloads": "Download links",
        "people": "The links are on the overview",
        "plan": "How many people do you need?",
        "attacks": "Those that people attempted",
    }

    def offered():
        return [page for page, words in offers.items() if words in admin.get(f"/admin/{page}").text]

    assert offered() == list(offers)
    study.edit_settings("participants=raters")
    assert offered() == list(offers)[:-1]
    assert admin.submit("/admin/downloads/links", link="edit", count=1).status == 400
    study.edit_settings("participants=none")
    assert offered() == []
    assert "Raters can start" not in admin.submit("/admin/rating/open", run=1, texts="all").text


def test_the_dashboard_says_when_raters_find_no_work(sqlite_lab):
    study = sqlite_lab("rating.ratings_per_text=1", 'rating.criteria=["sentiment"]')
    study.add_run("beam", "show")
    admin = study.researcher()
    assert "Raters can start" in admin.submit("/admin/rating/open", run=1, texts="all").text
    for _ in range(2):
        Rater(study.app).begin().rate_all()
    for _ in range(3):
        assert "nothing left" in Rater(study.app).page.text

    table = re.search('(?s)"Participants by link".*?</table>', admin.get("/admin/").text)[0]
    cells = re.findall("<t[hd] [^>]*>([^<]*)", table)
    raters = dict(zip(cells, cells[cells.index("Rating: sentiment") :], strict=False))
    assert [raters[key] for key in ("Finished", "Left early", "Found no work")] == ["2", "0", "3"]
    admin.submit("/admin/rating/1/close")
    assert "no work for raters" in admin.submit("/admin/rating/open", run=1, texts="all").text


def test_each_risk_goes_once_it_is_mended(sqlite_lab):
    study = sqlite_lab(
        *prolific.on_prolific("sentiment"),
        "recruitment.sentiment.signed=true",
        'recruitment.edit={platform="other", id_parameter="id"}',
        texts=[LabelledText("The film was good", 0)],
    )
    admin = study.researcher()
    for said in ("sample consent", "no text to attack", "Raters of sentiment would find no work"):
        assert said in risks(admin)
    for said, cure in {
        "only on this computer": "server.public_url=https://study.example.org",
        "Any workspace": "recruitment.prolific_workspace=w1",
        "no way back": "recruitment.edit.code_finished=DONE",
    }.items():
        assert said in risks(admin)
        study.edit_settings(cure)
        assert said not in risks(admin)


def dump(study):
    with closing(sqlite3.connect(study.folder / "study.db")) as database:
        return list(database.iterdump())


def test_a_text_is_judged_coloured_and_attacked_and_nothing_is_stored(sqlite_lab):
    study = sqlite_lab("editor.saliency=off")
    admin = study.researcher()
    before, files = dump(study), set(study.folder.rglob("*"))
    page = fill(admin, admin.get(TRY), {"text": "A <b> great but slow film"}, do="judge")
    assert re.search("says positive.*88.1% sure", page.text)
    assert re.findall(r'level(-?\d)">(\w+)', page.text) == [("3", "great"), ("-2", "slow")]
    assert b"A <b>" not in page.content and "No single word" not in page.text
    assert (
        "The film was"
        in form_with(fill(admin, page, {"text": ""}, do="pick"), "text")[1]["text"][0]
    )

    for field, value in ("text", " "), ("text", "kaput"), ("budget", "0"), ("attack", "os:system"):
        assert list(mistakes(fill(admin, page, {field: value}, do="attack"))) == [field]
    assert "data-follow" in fill(admin, page, {"attack": "deepwordbug"}, do="attack").text
    until(lambda: "data-follow" not in admin.get(TRY).text, 300)
    assert re.search("deepwordbug made it say negative.*<del>great", admin.get(TRY).text, re.DOTALL)
    assert (dump(study), set(study.folder.rglob("*"))) == (before, files)


def test_a_pair_needs_both_halves(sqlite_lab):
    admin = sqlite_lab(texts=[LabelledText("It was good", 1, "A report")]).researcher()
    page = fill(admin, admin.get(TRY), {"text": "It was bad"}, do="judge")
    assert "both halves" in mistakes(page)["text"]
    assert "says negative" in fill(admin, page, {"context": "A good report"}, do="judge").text


def test_a_worker_is_answered_between_the_probes_of_a_try(sqlite_lab, monkeypatch):
    study = sqlite_lab("editor.saliency=off")
    admin, worker, begun, served = study.researcher(), Worker(study.app).begin(), Event(), Event()
    hidden_inputs = trying.hidden_inputs

    def until_served(*arguments):
        *_, last = hidden_inputs(*arguments)
        begun.set()
        while not served.is_set():
            yield last

    monkeypatch.setattr(trying, "hidden_inputs", until_served)
    with ThreadPoolExecutor() as pool:
        tried = pool.submit(fill, admin, admin.get(TRY), {"text": "A good film"}, do="judge")
        assert begun.wait(60)
        try:
            worker.flip()
            assert not tried.done()
        finally:
            served.set()
    assert "says positive" in tried.result().text
