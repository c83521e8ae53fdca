"""A study while its victim, its database or its settings misbehave."""

import sqlite3
from bisect import bisect
from contextlib import closing

import psutil

from tests.crowd import tiny
from tests.crowd.people import Browser, Rater, Worker
from tests.crowd.server import until
from tests.crowd.studies import reviews
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import as_victim
from wordfoil.settings.group import LARGEST, described
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings
from wordfoil.study.storage import database
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp.victim import scheduler


def test_a_victim_that_is_down_is_reported_everywhere_and_nobody_is_let_in(sqlite_lab, monkeypatch):
    def victim(texts):
        if is_down:
            raise ConnectionError
        return tiny.victim(texts)

    monkeypatch.setattr(scheduler, "_IDLE_SECONDS", 0.1)
    is_down = False
    study = sqlite_lab("editor.saliency=off", victim=as_victim(victim))
    worker = Worker(study.app).begin()
    is_down = True
    worker.check({0: "fine"}, 503)
    until(lambda: Browser(study.app).get("/healthz").status == 503)
    assert "The victim does not answer" in study.researcher().get("/admin").text
    assert "The study is paused" in (late := Worker(study.app).begin()).page.text

    is_down = False
    until(lambda: Browser(study.app).get("/healthz").status == 200)
    assert late.begin().flip()["iterations"][-1]["fooled"]


def test_a_word_with_a_capital_brings_no_torch_into_the_web_process(sqlite_lab):
    server = sqlite_lab().serve()
    checked = Worker(server.url).begin().check({1: "Movie", 2: "Seemed"})
    assert [edit["new"] for edit in checked["iterations"][-1]["edits"]] == ["movie", "seemed"]
    mapped = psutil.Process(server.process.pid).memory_maps()
    assert not any("libtorch" in library.path for library in mapped)


def accepts(key, value):
    try:
        return bool(overridden(Settings(), {key: value}))
    except WordfoilError:
        return False


NUMBERS = [k for k, v, _ in described(Settings()) if type(v) in (int, float) and k != "seed"]


def test_every_number_has_a_bound():
    assert [key for key in NUMBERS if accepts(key, 10**30)] == []
    assert not accepts("rating.lease_minutes", 9999999999)
    assert not accepts("editor.texts_per_task", [10**9] * 4)


def test_a_study_runs_with_every_number_at_its_bound(lab):
    study = lab()
    admin = study.researcher()
    most = {
        k: bisect(range(1, LARGEST + 1), False, key=lambda n, k=k: not accepts(k, n))
        for k in NUMBERS
    }
    live = ("editor.", "rating.", "limits.", "recruitment.")
    study.edit_settings(*(f"{key} = {n}" for key, n in most.items() if key.startswith(live)))
    assert "not in force" not in admin.get("/admin").text

    assert len(Worker(study.app).begin().flip_all()) == 2
    assert Rater(study.app).begin().view["count"] == 4
    assert [admin.get(f"/admin/{page}").status for page in PAGES] == [200] * len(PAGES)


PAGES = ("", "people", "attacks", "rating", "downloads")


def test_reading_takes_no_write_lock(sqlite_lab, wordfoil, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_SECONDS", 0)
    study = sqlite_lab()
    admin = study.researcher()
    wordfoil("attack", study.folder, "--attack=deepwordbug")
    with closing(sqlite3.connect(study.folder / "study.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert [admin.get(f"/admin/{page}").status for page in PAGES] == [200] * len(PAGES)
        assert "deepwordbug" in wordfoil("status", study.folder).output
        refused = wordfoil("attack", study.folder, "--attack=deepwordbug", exit_code=2)
    assert "database is locked. Close the other program" in refused.output


def test_a_full_database_is_named_as_such(sqlite_lab, wordfoil, monkeypatch):
    study, set_up = sqlite_lab(texts=reviews(200)), database._set_up_sqlite

    def cramped(connection, record):
        set_up(connection, record)
        connection.execute("PRAGMA max_page_count = 1")

    monkeypatch.setattr(database, "_set_up_sqlite", cramped)
    refused = wordfoil("attack", study.folder, "--attack=deepwordbug", exit_code=2)
    assert "is full. Free some disk space" in refused.output


def test_a_withdrawal_during_a_long_read_stalls_nobody_and_claims_no_more_than_is_so(sqlite_lab):
    study = sqlite_lab()
    worker, admin = Worker(study.app).begin(), study.researcher()
    worker.check({0: "xylophone"})

    def is_stored():
        return any(b"ylophone" in path.read_bytes() for path in study.folder.glob("study.db*"))

    with closing(sqlite3.connect(study.folder / "study.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM iterations")
        name = study.rows(Participant)[0].pseudonym
        page = admin.submit(f"/admin/people/{worker.uid}/withdraw", pseudonym=name).text
        assert "not yet erased" in page and f"{name} is deleted" not in page
        assert Worker(study.app).begin().flip()["checked"] == 1
    until(lambda: "still in the database" not in admin.get("/admin").text)
    assert not is_stored()


def test_a_withdrawal_outwaits_a_short_read(sqlite_lab, monkeypatch):
    def erase_and_end_the_read(engine):
        is_erased = database.erase_log(engine)
        reader.close()
        return is_erased

    study = sqlite_lab()
    worker, admin = Worker(study.app).begin(), study.researcher()
    name = study.rows(Participant)[0].pseudonym
    reader = sqlite3.connect(study.folder / "study.db")
    reader.execute("BEGIN").execute("SELECT * FROM iterations")
    monkeypatch.setattr("wordfoil.webapp.site.erase_log", erase_and_end_the_read)
    page = admin.submit(f"/admin/people/{worker.uid}/withdraw", pseudonym=name).text
    assert f"{name} is deleted" in page


def test_a_checks_reply_holds_only_its_own_version(sqlite_lab):
    worker = Worker(sqlite_lab().app).begin()
    worker.check({0: "fine"})
    edits = [{"index": 0, "new": "okay"}]
    reply = worker.write("/editor/check", attempt=worker.state["attempt"], edits=edits)
    assert ([step["number"] for step in reply["iterations"]], reply["versions"]) == ([2], 3)
