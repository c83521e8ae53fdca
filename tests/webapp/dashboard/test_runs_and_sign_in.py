import re
import time
from itertools import count
from types import SimpleNamespace

import psutil
import pytest
from sqlalchemy import delete, update

from tests.crowd import tiny
from tests.crowd.outside import has_ended
from tests.crowd.people import Browser, Rater
from tests.crowd.server import ROOT, until
from wordfoil.study.storage.tables import Batch, Example, Item, Original, Run
from wordfoil.webapp import login_throttle


@pytest.fixture(autouse=True)
def _where_the_victim_is(monkeypatch):
    monkeypatch.chdir(ROOT)


def attacked(admin):
    return until(lambda: ">running<" not in (page := admin.get("/admin/attacks").text) and page)


def test_a_stopped_run_shows_its_settings_and_resumes_as_itself(sqlite_lab, wordfoil):
    study = sqlite_lab()
    wordfoil("attack", study.folder, "--attack=deepwordbug", "--limit=4", "--budget=7", "--seed=3")
    study.execute(update(Example).values(item_id=None))
    study.execute(delete(Example).where(Example.id > 1))
    admin = study.researcher()
    page = admin.get("/admin/attacks").text
    assert all(part in page for part in ("attacks.budget = 7", "seed = 3", ">Resume<"))

    admin.submit("/admin/attacks/1/resume")
    assert ">Resume<" not in attacked(admin)
    assert (len(study.rows(Run)), len(study.rows(Example))) == (1, 4)


def test_a_stopped_run_of_a_grid_resumes_on_the_grids_own_sample(sqlite_lab, wordfoil):
    study = sqlite_lab("report.grammar=false")
    wordfoil("grid", study.folder, "--attack=deepwordbug", "--sample=4")
    drawn = [example.text_id for example in study.rows(Example)]
    study.execute(update(Example).values(item_id=None))
    study.execute(delete(Example).where(Example.id > 1))

    wordfoil("attack", study.folder, "--resume=1")
    assert [example.text_id for example in study.rows(Example)] == drawn != [1, 2, 3, 4]


def test_a_stopped_run_resumes_after_the_study_has_allowed_phrases(sqlite_lab, wordfoil):
    study = sqlite_lab()
    attack = ("attack", study.folder, "--attack=deepwordbug", "--limit=2")
    wordfoil(*attack)
    study.execute(update(Example).values(item_id=None))
    study.execute(delete(Example).where(Example.id > 1))
    with (study.folder / "study.toml").open("a") as file:
        file.write('\n[conditions.phrases.editor]\nedits = "phrase"\n')

    wordfoil("attack", study.folder, "--resume=1")
    wordfoil(*attack, "--set=constraints.phrases=false")
    assert (len(study.rows(Run)), len(study.rows(Example))) == (1, 2)
    wordfoil(*attack)
    assert [run.settings["constraints.phrases"] for run in study.rows(Run)] == [False, True]


def test_a_run_that_cannot_be_the_same_is_not_resumed(sqlite_lab, wordfoil):
    study = sqlite_lab()
    wordfoil("attack", study.folder, "--attack=deepwordbug", "--limit=1")
    study.execute(update(Run).values(victim_revision="another"))
    refusal = wordfoil("attack", study.folder, "--resume=1", exit_code=2).output
    assert "cannot go on, because the victim is now" in refusal and "(another)" in refusal
    assert (
        "no attack as run 2" in wordfoil("attack", study.folder, "--resume=2", exit_code=2).output
    )


def test_a_trial_run_can_be_removed_unless_it_is_rated(lab):
    study = lab("rating.texts_per_rater=12")
    rated = study.add_run("beam", "show")
    Rater(study.app).begin().rate_all()
    trial = study.add_run("bae", "tale", 3)
    admin = study.researcher()

    admin.submit("/admin/rating/open", run=trial, texts="all")

    def remove(run_id, uid):
        return admin.submit(f"/admin/attacks/{run_id}/remove", run=uid)

    uids = {run.id: run.uid for run in study.rows(Run)}
    assert "3 texts" in admin.get(f"/admin/attacks/{trial}/remove").text
    assert (
        remove(trial, "an earlier run of that number").status == 200 and len(study.rows(Run)) == 2
    )
    assert [remove(trial, uids[trial]).status for _ in range(2)] == [200, 200]
    assert "so it stays" in remove(rated, uids[rated]).text
    assert "nothing left" in Rater(study.app).page.text
    assert [run.attacker for run in study.rows(Run)] == ["beam"]
    assert study.rows(Item, source="bae") == []


def test_a_failing_victim_is_reported_in_one_line(sqlite_lab):
    study = sqlite_lab()
    admin = study.researcher()
    study.execute(update(Original).values(text="The film was kaput"))
    admin.submit("/admin/attacks", attack="deepwordbug")
    page = attacked(admin)
    assert "RuntimeError: the victim fell over" in page and "Traceback" not in page


def endless(texts):
    time.sleep(600 * any("[UNK]" in text for text in texts))
    return tiny.victim(texts)


def test_an_attack_ends_with_a_killed_server(sqlite_lab):
    study = sqlite_lab(f"victim.name={__name__}:endless", "editor.saliency=off")
    server = study.serve()
    children = psutil.Process(server.process.pid).children
    for_the_victim = set(children())
    study.researcher(server.url).submit("/admin/attacks", attack="deepwordbug")
    [attack] = set(children()) - for_the_victim
    until(lambda: "0 of 12" in (study.folder / "attack.log").read_text())
    server.kill()
    until(lambda: has_ended(attack.pid))


def test_ratings_stay_counted_when_their_batch_closes_and_a_double_click_opens_one(lab, wordfoil):
    study = lab()
    study.add_run("beam", "show")
    admin = study.researcher()
    for _ in range(2):
        admin.submit("/admin/rating/open", run=1, texts="all")
    assert len(study.rows(Batch)) == 1
    Rater(study.app).begin().rate_all()
    admin.submit("/admin/rating/1/close")
    assert "<b>12</b> ratings given, no more wanted" in admin.get("/admin").text


def test_signing_out_ends_the_session_for_a_copy_of_the_cookie_too(sqlite_lab):
    study = sqlite_lab()
    admin, thief, elsewhere = study.researcher(), Browser(study.app), study.researcher()
    name = study.app.config["SESSION_COOKIE_NAME"]
    thief.client.set_cookie(name, admin.client.get_cookie(name).value)
    assert thief.get("/admin").path != "/admin/login"
    admin.submit("/admin/logout")
    assert thief.get("/admin").path == "/admin/login"
    assert elsewhere.get("/admin").path != "/admin/login"


def test_guesses_are_logged_and_slowed_but_lock_no_researcher_out(sqlite_lab, caplog, monkeypatch):
    monkeypatch.setattr(login_throttle, "time", SimpleNamespace(monotonic=count(step=0.5).__next__))
    study = sqlite_lab()
    admin, guesser = study.researcher(), Browser(study.app)
    password = study.study.secrets().admin_password
    admin.submit("/admin/logout")
    guesser.get("/admin")
    statuses = [guesser.submit("/admin/login", password=p).status for p in (*"abc", password)]
    assert statuses == [403, 403, 403, 429]
    assert caplog.text.count("wrong dashboard password") == 3
    assert admin.submit("/admin/login", password=password).status == 200


def test_status_counts_an_imports_texts_before_and_after_it_is_served(sqlite_lab, wordfoil):
    study = sqlite_lab()
    study.add_run("beam", "show")
    before = wordfoil("status", study.folder).output
    assert study.rows(Item) == [] and re.search("sentiment +24 +0 +72", before)
    assert study.app and len(study.rows(Item)) == 24
    assert wordfoil("status", study.folder).output == before
