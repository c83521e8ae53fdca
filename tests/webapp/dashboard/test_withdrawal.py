"""What deleting a worker takes away, and what it must leave."""

import re

from sqlalchemy import insert, select

from tests.crowd.people import Rater, Worker
from tests.crowd.prolific import on_prolific, url
from wordfoil.report import composing
from wordfoil.study.storage.tables import Measure, Participant, Withdrawal


def leaver_in(study):
    """A worker whose texts alone hold the word zanzibar, and another beside them."""
    leaver = Worker(study.app, url("leaver")).begin()
    leaver.check({0: "zanzibar", 1: "awful" if leaver.state["label"] else "great"})
    leaver.move_on()
    Worker(study.app, url("stayer")).begin().flip_all()
    return leaver


def delete(study, person):
    admin, name = study.researcher(), study.rows(Participant, uid=person.uid)[0].pseudonym
    assert "is deleted" in admin.submit(f"/admin/people/{person.uid}/withdraw", pseudonym=name).text


def files_with_their_text(study):
    files = (path for path in study.folder.rglob("*") if path.is_file())
    # The database's own files are open in this process, where a second close would unlock them.
    others = (path for path in files if not path.name.startswith("study.db"))
    return [path.name for path in others if b"zanzibar" in path.read_bytes().lower()]


def test_raters_keep_the_count_of_texts_that_they_did(lab, prolific_api):
    study = lab(*on_prolific("edit"), *on_prolific("sentiment"))
    leaver, admin = leaver_in(study), study.researcher()
    admin.submit("/admin/rating/open", run=1)
    raters = [Rater(study.app, url(f"r{n}", "sentiment")).begin() for n in range(2)]
    texts = [rater.rate_all() for rater in raters]
    [rater] = [r for r, own in zip(raters, texts, strict=True) if "zanzibar" in str(own).lower()]

    def counts(path):
        rows = re.findall(r'<code>r\d</code>.*?"number">(\d+)', admin.get(path).text, re.DOTALL)
        return list(map(int, rows))

    delete(study, leaver)
    assert counts("/admin/people") == counts("/admin/prolific/submissions") == [3, 3]
    page = admin.get(f"/admin/people/{rater.uid}").text
    assert "counts as work done" in page and "zanzibar" not in page.lower()


def test_the_report_the_caches_and_leftovers_go_too(sqlite_lab):
    study = sqlite_lab(*on_prolific("edit"))
    leaver = leaver_in(study)
    composing.write_report(study.study, measure=False)
    (own := study.folder / "report/tables/mine.csv").write_text("my own table")
    (killed := study.folder / "unfinished-download-x").mkdir()
    (killed / ".lock").touch()
    (killed / "examples.csv").write_text("zanzibar")
    study.execute(insert(Measure).values(kind="grammar", model="m", key="k", value={"errors": 1}))
    assert {"index.html", "examples.csv"} <= set(files_with_their_text(study))

    delete(study, leaver)
    assert files_with_their_text(study) == []
    assert [path for path in (study.folder / "report").rglob("*") if path.is_file()] == [own]
    assert study.researcher().get("/admin/report/index.html").status == 404
    with study.study.session() as session:
        assert session.scalar(select(Measure)) is None
        assert session.scalars(select(Withdrawal.uid)).all() == [leaver.uid]


def test_a_report_that_is_being_made_starts_again(sqlite_lab, monkeypatch):
    study = sqlite_lab(*on_prolific("edit"))
    leaving, compose = [leaver_in(study)], composing.compose

    def interrupted(data):
        if leaving:
            delete(study, leaving.pop())
        return compose(data)

    monkeypatch.setattr(composing, "compose", interrupted)
    assert composing.write_report(study.study, measure=False).is_file()
    assert files_with_their_text(study) == []
