"""A panel, from its links to its settled disagreements, and on through exports and backups."""

import json
import re
from collections import Counter

import pytest
from pyarrow import parquet
from sqlalchemy import update

from tests.crowd.people import Browser, Rater, Worker
from tests.crowd.studies import number_of, reviews
from wordfoil.study.folder import open_study
from wordfoil.study.rating import sampling
from wordfoil.study.storage.tables import Batch, Example, Participant, Rating, Run, Settlement

QUESTIONS = 'rating.criteria=["meaning", "sentiment", "naturalness"]'
NAMES = ("Ann Quist", "Zoë <b>", "Chidi")


class Member(Rater):
    def start(self):
        self.page = self.browser.submit(f"{self.home}/start")
        return self.resume()

    def answer_part(self, judge=lambda view: 1):
        """Answer up to the end of the present part. Returns the views."""
        views = []
        while self.view["token"]:
            views.append(self.view)
            self.answer(judge(self.view))
        return views

    def answer_all(self, judge=lambda view: 1):
        views = []
        while 'id="question"' in self.reload().text:
            views += self.resume().answer_part(judge)
            self.write("/rating/finish")
        return views


@pytest.fixture
def links(wordfoil):
    """Runs ``wordfoil panel``, and gives the path of each link that it prints by name."""

    def run(study, *arguments):
        result = wordfoil("panel", study.folder, *arguments)
        found = re.findall(r"^(.+?) +http://127.0.0.1:8000(/\S+)$", result.stdout, re.MULTILINE)
        assert len(found) == result.output.count("://") == len(result.stdout.splitlines())
        return dict(found)

    return run


def attacked(lab, *settings, count=6):
    study = lab(QUESTIONS, *settings, texts=reviews(count))
    study.add_run("beam", "show"), study.add_run("bae", "play")
    study.execute(update(Example).values(outcome="success"))
    return study


def settle(member, **fields):
    page = member.browser.get(f"{member.home}/settle").text
    hidden = dict(re.findall(r'name="(item|criterion)" value="(\w+)"', page))
    return member.browser.submit(f"{member.home}/settle", **hidden, **fields)


def test_members_rate_the_same_texts_blind_and_lock_before_the_originals(sqlite_lab, links):
    study = attacked(sqlite_lab, "rating.attention_checks=2", "rating.practice=true")
    paths = links(study, *NAMES)
    assert list(paths) == list(NAMES) and links(study, *NAMES) == paths == links(study)
    assert links(study, " ann  QUIST") == {"Ann Quist": paths["Ann Quist"]}
    ann = Member(study.app, paths["Ann Quist"])
    assert "You will judge 18 texts" in ann.page.text

    ann.start().answer(2)
    ann.write("/rating/finish", 409)
    phone = Member(study.app, paths["Ann Quist"]).resume()
    assert phone.view == ann.view and (phone.view["place"], phone.view["question"]) == (1, 2)
    first = ann.call(f"/rating/text/{ann.view['previous']}")
    alone = [first, *ann.answer_part()]
    assert Counter(view["criterion"] for view in alone) == {"sentiment": 18, "naturalness": 18}
    assert not any(view["first"] for view in alone) and ann.view["beyond"] == "originals"
    assert not re.search("beam|bae", json.dumps([v | {"token": 0, "previous": 0} for v in alone]))
    texts = [view["text"] for view in alone[::2]]
    for number in range(6):
        assert "film" in [text for text in texts if number_of(text) == number][-1]

    ann.write("/rating/finish")
    phone.write("/rating/answer", 409, token=first["token"], value=5)
    phone.call(f"/rating/text/{first['token']}", status=409)
    assert ann.resume().view["previous"] is None
    compared = ann.answer_part()
    assert len(compared) == 12 and all("film" in view["first"] for view in compared)
    ann.write("/rating/finish")
    assert "2 other members have yet to finish" in ann.reload().text
    assert ann.browser.get(f"{ann.home}/settle").path == ann.home
    assert [rating.value for rating in study.rows(Rating)] == [2] + [1] * 47

    other = [view["text"] for view in Member(study.app, paths["Chidi"]).start().answer_part()[::2]]
    assert sorted(other) == sorted(texts) and other != texts
    dashboard = study.researcher().get("/admin/panel").text
    assert all(part in dashboard for part in ("48 of 48", "36 of 48", "0 of 48", paths["Chidi"]))
    assert "1 of 3 members finished" in study.researcher().get("/admin").text


def test_settling_keeps_the_first_answers_and_travels_without_names(lab, links, wordfoil, tmp_path):
    study = attacked(lab)
    paths = links(study, *NAMES, "--sample=2", "--successes", "--no-originals")
    ann, zoe = (Member(study.app, paths[name]).start() for name in NAMES[:2])
    ann.answer_all()
    zoe.answer_all(lambda view: 0 if view["first"] and "show" in view["text"] else 1)
    assert settle(ann, answer=0).path == ann.home and not study.rows(Settlement)
    links(study, "--remove=chidi")
    assert Browser(study.app).get(paths["Chidi"]).status == 404

    assert "different answers to 2 questions" in ann.reload().text
    page = ann.browser.get(f"{ann.home}/settle")
    assert "Zoë &lt;b&gt;" in page.content.decode() and "beam" not in page.text
    first = [rating.value for rating in study.rows(Rating)]
    assert settle(ann, answer=7).status == 403 and settle(ann).status == 400
    settle(ann, answer=2), settle(zoe, answer=0), settle(ann, reopen="")
    assert [one.value for one in study.rows(Settlement)] == [0]
    assert [rating.value for rating in study.rows(Rating)] == first
    assert "settled 1 of 2" in study.researcher().get("/admin/panel").text

    wordfoil("export", study.folder, tmp_path / "out")
    wordfoil("export", study.folder, tmp_path / "csv", "--format=csv")
    for path in (*tmp_path.glob("out/*"), *tmp_path.glob("csv/*")):
        assert not re.search("Quist|Zo(ë|.u00eb)|Chidi", path.read_text(encoding="utf-8"))
    wordfoil("export", study.folder, tmp_path / "hf", "--format=hf")
    published = parquet.read_table(tmp_path / "hf/ratings.parquet").to_pydict()
    assert published["value"] == first and Counter(published["agreed"])[0] == 2
    for _ in range(2):
        wordfoil("import", tmp_path / "copy", tmp_path / "out", "--format=wordfoil")
    wordfoil("export", tmp_path / "copy", tmp_path / "again")
    for name in ("panels", "participants", "batches", "settlements", "ratings"):
        exported = (tmp_path / "out" / f"{name}.jsonl").read_bytes()
        assert exported and (tmp_path / "again" / f"{name}.jsonl").read_bytes() == exported
    with open_study(tmp_path / "copy") as copy, copy.session() as session:
        assert Counter(sampling.strata(session).values()) == {("1", True): 4, ("1", False): 8}
    assert "Name the panel's members" in wordfoil("panel", tmp_path / "copy", exit_code=2).output


def test_the_texts_follow_the_study_until_the_first_answer_and_then_only_grow(
    sqlite_lab, links, wordfoil
):
    study = attacked(sqlite_lab)
    paths = links(study, "Ann", "Bo")
    ann = Member(study.app, paths["Ann"]).start()
    assert (
        links(study, "--sample=2", "--no-originals", "--ask=naturalness", "--ask=meaning") == paths
    )
    assert len(first := ann.answer_all()) == 8 and len(study.rows(Batch)) == 1

    study.add_run("pwws", "story")
    assert "does not rate pwws" in wordfoil("panel", study.folder, "--sample=2").stderr
    for change in ("--sample=3", "--ask=label"):
        assert "--extend" in wordfoil("panel", study.folder, "Cy", change, exit_code=2).output
    assert links(study, "--extend", "--sample=3") == links(study, "--extend") == paths
    second = ann.answer_all()
    assert [bool(view["first"]) for view in second] == [False] * 5 + [True] * 5
    assert not {view["text"] for view in first} & {view["text"] for view in second}
    latecomer = Member(study.app, paths["Bo"]).start().answer_all()
    assert [bool(view["first"]) for view in latecomer] == [False] * 9 + [True] * 9


def test_a_renewed_link_shuts_out_the_old_one_and_keeps_the_answers(sqlite_lab, links, wordfoil):
    study = attacked(sqlite_lab, count=2)
    paths = links(study, "Ann", "Bo")
    holder = Member(study.app, paths["Ann"]).start()
    holder.answer(2)
    wordfoil("panel", study.folder, "--renew=Ann", "--renew=Cy", exit_code=2)
    assert links(study) == paths
    on_dashboard = study.researcher()
    for renew in (
        lambda: links(study, "--renew=ann")["Ann"],
        lambda: on_dashboard.submit("/admin/panel/renew", name="Ann").text,
    ):
        shown, old = renew(), paths
        paths = links(study)
        assert paths["Ann"] in shown and paths["Bo"] == old["Bo"]
        assert Browser(study.app).get(old["Ann"]).status == 404
        assert "has been replaced" in holder.reload().text
        holder.write("/rating/answer", 403, token=holder.view["token"], value=1)
        returned = Member(holder.browser, paths["Ann"]).resume()
        assert returned.view == holder.view
    assert [rating.value for rating in study.rows(Rating)] == [2]


def test_a_crowd_that_has_begun_goes_on_beside_a_panel(sqlite_lab, links):
    study = attacked(sqlite_lab)
    assert Rater(study.app).begin().rate_all() and links(study, "Ann", "--run=2", "--sample=1")
    assert len(Rater(study.app).begin().rate_all()) == 6
    assert study.rows(Batch)[0].run_ids == [2]


def test_detection_gets_originals_of_which_members_read_no_other_version(sqlite_lab, links):
    study = attacked(sqlite_lab)
    paths = links(study, "Ann", "--sample=3", "--no-originals")
    ann = Member(study.app, paths["Ann"]).start()
    study.edit_settings('rating.criteria=["detection"]')
    texts = [view["text"] for view in ann.answer_all()]
    originals = {number_of(text) for text in texts if "film" in text}
    assert len(texts) == 9 and len(originals) == 3
    assert originals.isdisjoint(number_of(text) for text in texts if "film" not in text)

    study.edit_settings('rating.criteria=["detection", "label"]')
    assert "not asked about label" in study.researcher().get("/admin/panel").text


def test_the_dashboard_makes_a_panel_with_consent_and_practice(sqlite_lab, links):
    study = attacked(sqlite_lab, 'rating.criteria=["sentiment"]', "participants=none")
    admin = study.researcher()
    form = {"choose": "", "run": 2, "sample": 1, "consent": "on", "practice": "on"}
    for names in ("", "Ann\r\nann", "A" * 61, "A\0"):
        assert admin.submit("/admin/panel", names=names, **form).status == 400
    assert not study.rows(Participant) and not study.rows(Batch)
    page = admin.submit("/admin/panel", names="Ann\r\n\r\nBo", **form).text
    paths = links(study)
    assert all(path in page for path in paths.values()) and list(paths) == ["Ann", "Bo"]
    assert admin.get("/admin/wording/page/consent/panel.md").status == 200

    ann = Member(study.app, paths["Ann"])
    assert "small panel" in ann.page.text
    assert "small panel" in ann.browser.submit(f"{ann.home}/start").text
    assert "changed my mind" in ann.browser.submit(f"{ann.home}/consent", answer="no").text
    ann.browser.submit(f"{ann.home}/again")
    ann.begin()
    while ann.view["practice"]:
        for value in (3, 3, 3, 1, 2, 4, 5):
            if ann.answer(value)["feedback"]["right"]:
                break
        ann.resume()
    assert [view["text"].split()[1] for view in ann.answer_all()] == ["play", "film"]
    assert "sentiment: Very negative" in admin.get(f"/admin/people/{ann.uid}").text


def test_deleted_work_leaves_the_lists_and_a_restore_brings_no_member_back(
    sqlite_lab, links, wordfoil
):
    study = sqlite_lab('rating.criteria=["sentiment"]', "rating.ratings_per_text=4")
    admin, worker = study.researcher(), Worker(study.app).begin()
    worker.flip_all()
    kept, dropped = study.add_run("beam", "show", 1), study.add_run("bae", "play")
    admin.submit("/admin/panel", names="Ann\nBo\nQuentin", choose="", run=[1, kept, dropped])
    ann, bo, quentin = (Member(study.app, path).start() for path in links(study).values())
    admin.submit(f"/admin/attacks/{dropped}/remove", run=study.rows(Run, id=dropped)[0].uid)
    texts = [view["text"] for view in ann.answer_all()]
    assert len(texts) <= 6 and not any("play" in text for text in texts)
    bo.answer_all(lambda view: 5), quentin.answer_all()
    for _ in texts:
        settle(ann, answer=3)
    assert len(study.rows(Settlement)) == len(texts)
    [person] = study.rows(Participant, uid=worker.uid)
    admin.submit(f"/admin/people/{worker.uid}/withdraw", pseudonym=person.pseudonym)
    assert len(study.rows(Settlement)) == len(texts) - 2
    assert not Rater(study.app).begin().rate_all()
    admin.submit("/admin/rating/open", run=kept, texts="all")
    assert len(Rater(study.app).begin().rate_all()) == 1

    study.stop()
    wordfoil("backup", study.folder)
    wordfoil("panel", study.folder, "--remove=Quentin", exit_code=1)
    wordfoil("panel", study.folder, "--remove=Quentin", "--yes")
    assert not any(b"Quentin" in path.read_bytes() for path in study.folder.rglob("*.db*"))
    wordfoil("restore", study.folder, *study.folder.glob("backups/*"))
    assert [path.split("/")[2][:32] for path in links(study).values()] == [ann.uid, bo.uid]
