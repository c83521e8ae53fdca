"""What the researcher sees and does."""

import io
import re
import zipfile
from datetime import timedelta

from sqlalchemy import update

from tests.crowd.people import Browser, Rater, Worker
from tests.crowd.prolific import on_prolific, url
from tests.crowd.server import ROOT, until
from tests.crowd.studies import number_of
from wordfoil.study.storage.tables import (
    Attempt,
    Example,
    Item,
    LogEntry,
    Participant,
    Rating,
    Run,
    now,
)
from wordfoil.webapp import links


def cells(page, first):
    """The text of the table row that starts with ``first``."""
    row = next(row for row in page.text.split("<tr") if re.search(rf'"row">\s*{first}', row))
    return re.sub("<[^>]*>", " ", "<" + row.partition("</tr>")[0]).split()


def honest(text):
    return 5 if number_of(text) % 2 else 1


def test_every_dashboard_route_needs_the_login(sqlite_lab):
    study = sqlite_lab()
    worker = Worker(study.app).begin()
    rules = [r for r in study.app.url_map.iter_rules() if r.endpoint.startswith("admin.")]
    assert len(rules) > 20
    for rule in rules:
        path = re.sub("<[^>]*>", "1", re.sub(r"<any\('?([\w.]+)[^>]*>", r"\1", rule.rule))
        visit = worker.browser.get if "GET" in rule.methods else worker.browser.submit
        assert visit(path.replace("/people/1", f"/people/{worker.uid}")).path == "/admin/login"

    for password in ("", "wrong", "é"):
        assert worker.browser.submit("/admin/login", password=password).status == 403
    assert Browser(study.app).get("/admin/login?key=admin.1.x").status == 403
    admin = Browser(study.app)
    assert "Participants" in admin.get(links.researcher_path(study.study.secrets())).text
    admin.submit("/admin/logout")
    assert admin.get("/admin").path == "/admin/login"


def test_the_overview_shows_progress_time_and_pay(lab, wordfoil):
    study = lab("recruitment.edit.reward=2.5")
    Worker(study.app).begin().flip_all()
    Worker(study.app).begin()
    start = now() - timedelta(hours=1)
    times = {"created_at": start, "finished_at": start + timedelta(minutes=30)}
    study.execute(update(Participant).filter_by(status="finished").values(times))

    page = study.researcher().get("/admin")
    assert " ".join(cells(page, "Editing")) == "Editing 2 1 1 0 0 30.0 £5.00 under £6.00"
    assert cells(page, "human") == ["human", "run", "1", "2", "2", "0"]
    status = wordfoil("status", study.folder).output
    assert re.search(r"human +1 +2 +2 +0", status)
    assert re.search(r"sentiment +4 +0 +12 +6", status)


def test_a_batch_shows_its_cost_first_and_holds_raters_to_it(lab):
    study = lab(*on_prolific("sentiment"), "recruitment.sentiment.reward=1.5")
    worked_on = Worker(study.app).begin().flip_all()
    beam, _ = study.add_run("beam", "show"), study.add_run("bae", "play")
    admin = study.researcher()

    plan = admin.submit("/admin/rating/plan", run=[1, beam])
    assert cells(plan, "sentiment") == ["sentiment", "6", "18", "9", "£13.50"]
    assert "nothing left" in Rater(study.app, url("early", "sentiment")).page.text
    assert "no examples" in admin.submit("/admin/rating/open").text

    admin.submit("/admin/rating/open", run=[1, beam])
    raters = (Rater(study.app, url(f"r{n}", "sentiment")).begin() for n in range(10))
    lists = [rater.rate_all(honest) for rater in raters]
    assert [len(texts) for texts in lists] == [2] * 9 + [0]
    assert {number_of(text) for texts in lists for text in texts} == set(map(number_of, worked_on))
    assert not any("play" in text for texts in lists for text in texts)
    assert cells(admin.get("/admin/rating"), "sentiment")[1:] == ["6", "18", "0", "0", "1.00"]


def test_closing_a_batch_takes_back_the_texts_not_yet_shown(lab):
    study = lab()
    admin = study.researcher()
    admin.submit("/admin/rating/open", run=study.add_run("beam", "show"), texts="all")
    rater = Rater(study.app).begin()
    admin.submit("/admin/rating/1/close")

    assert len(rater.rate_all()) == 1


def test_exclusion_reopens_a_raters_texts_and_can_be_undone(lab):
    study = lab("rating.ratings_per_text=1")
    study.add_run("pwws", "film", 3)
    first, admin = Rater(study.app).begin(), study.researcher()
    texts = first.rate_all()

    admin.submit(f"/admin/people/{first.uid}/exclude", excluded="yes")
    assert cells(admin.get("/admin/rating"), "sentiment")[1:4] == ["3", "0", "3"]
    admin.submit(f"/admin/people/{first.uid}/exclude", excluded="no")
    assert Rater(study.app).begin().rate_all() == []
    admin.submit(f"/admin/people/{first.uid}/exclude", excluded="yes")
    assert sorted(Rater(study.app).begin().rate_all()) == sorted(texts)


def test_withdrawal_leaves_no_trace_and_spares_the_others(lab):
    study = lab(*on_prolific("edit"), "rating.ratings_per_text=1")
    leaver = Worker(study.app, url("leaver123")).begin()
    leaver.check({0: "zanzibar", 1: "awful" if leaver.state["label"] else "great"})
    leaver.move_on()
    Worker(study.app, url("stayer")).begin().flip_all()
    for _ in range(2):
        Rater(study.app).begin().rate_all()
    admin, path = study.researcher(), f"/admin/people/{leaver.uid}/withdraw"

    assert "Nothing was deleted" in admin.submit(path, pseudonym="someone").text
    assert "is deleted" in admin.submit(path, pseudonym=study.rows(Participant)[0].pseudonym).text
    assert [len(study.rows(table)) for table in (Attempt, Example, Item, Rating)] == [2, 2, 5, 5]
    assert leaver.reload().status == 403
    stored = b"".join(file.read_bytes() for file in study.folder.glob("study.db*")).lower()
    assert b"leaver123" not in stored
    assert b"zanzibar" not in stored


def test_a_bonus_is_listed_once_and_only_when_raters_confirm(lab):
    study = lab(*on_prolific("edit"), "recruitment.bonus=0.35", "rating.ratings_per_text=1")
    _, doubted = (Worker(study.app, url(name)).begin().flip_all() for name in ("ann", "bob"))
    admin = study.researcher()
    assert "in the ledger already" in admin.submit("/admin/downloads/bonuses").text

    def judge(text):
        return 6 - honest(text) if number_of(text) == number_of(doubted[0]) else honest(text)

    for _ in range(2):
        Rater(study.app).begin().rate_all(judge)
    admin.submit("/admin/downloads/bonuses")
    assert admin.get("/admin/downloads/bonuses-1.csv").text == "ann,0.70\nbob,0.35\n"
    assert "in the ledger already" in admin.submit("/admin/downloads/bonuses").text

    study.edit_settings("recruitment.bonus_rule=success")
    admin.submit("/admin/downloads/bonuses")
    assert admin.get("/admin/downloads/bonuses-2.csv").text == "bob,0.35\n"


def test_downloads_carry_pseudonyms_and_no_platform_ids(sqlite_lab):
    study = sqlite_lab(*on_prolific("edit"))
    Worker(study.app, url("platform123")).begin().flip_all()
    archive = zipfile.ZipFile(
        io.BytesIO(study.researcher().get("/admin/downloads/csv.zip").content)
    )
    everything = b"".join(archive.read(name) for name in archive.namelist()).decode()

    assert study.rows(Participant)[0].pseudonym in everything
    assert "platform123" not in everything


def test_a_replay_shows_each_step_as_text(sqlite_lab):
    study = sqlite_lab("editor.texts_per_task=[1, 0, 0, 1]")
    worker = Worker(study.app).begin()
    worker.check("It was <script>alert(1)</script> good fun")
    worker.move_on()
    worker.check({1: "show"})
    admin = study.researcher()

    assert b"&lt;script&gt;alert(1)" in admin.get("/admin/attempts/1").content
    assert "<del>film</del> <ins>show</ins>" in admin.get("/admin/attempts/2").text


def test_an_attack_runs_from_the_dashboard_and_reaches_raters(lab, monkeypatch):
    monkeypatch.chdir(ROOT)
    study = lab()
    Worker(study.app).begin().flip_all()
    admin = study.researcher()
    assert "whole number" in admin.submit("/admin/attacks", attack="pwws", limit="-h").text

    admin.submit("/admin/attacks", attack="deepwordbug", texts="worked_on", budget="20")
    until(lambda: ">running<" not in admin.get("/admin/attacks").text, 120)
    assert "2 of 2" in " ".join(cells(admin.get("/admin/attacks"), "deepwordbug"))
    assert study.rows(Run)[1].settings["attacks.budget"] == 20
    assert "take part" in Rater(study.app).page.text


def test_edits_to_the_files_take_effect_at_once_and_are_recorded(lab):
    study = lab()
    Worker(study.app).begin().flip_all()
    (study.folder / "consent" / "edit.md").write_text("**New** {noun} <script>", encoding="utf-16")
    study.edit_settings("editor.min_iterations=7")

    worker = Worker(study.app)
    assert b"<strong>New</strong> review &lt;script&gt;" in worker.page.content
    assert worker.begin().state["min_iterations"] == 7
    changes = [record.content["min_iterations"] for record in study.rows(LogEntry, kind="editor")]
    assert changes == [3, 7]
    assert len(study.rows(LogEntry, kind="instructions")) == 2


def test_a_faulty_edit_keeps_the_study_running_and_tells_the_researcher(sqlite_lab):
    study = sqlite_lab()
    worker, admin = Worker(study.app).begin(), study.researcher()
    path = study.folder / "study.toml"
    good = path.read_text(encoding="utf-8")

    for old, new, message in [
        ("min_iterations", "min_iteration", "did you mean editor.min_iterations"),
        ("tiny:victim", "tiny:other", "the victim has changed"),
        ('["negative", "positive"]', '["positive",  "negative"]', "Put those back"),
    ]:
        path.write_text(good.replace(old, new), encoding="utf-8")
        assert message in admin.get("/admin").text
        assert worker.call("/editor")["labels"] == ["negative", "positive"]
    path.write_text(good, encoding="utf-8")
    assert "not in force" not in admin.get("/admin").text
