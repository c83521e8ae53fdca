"""``wordfoil restore``, on both databases."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import delete, select

from tests.crowd.people import Worker
from tests.crowd.prolific import on_prolific, url
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.folder import open_study
from wordfoil.study.participants import payments, removal
from wordfoil.study.restoring import restore
from wordfoil.study.storage.tables import Blocked, Example, Participant, Withdrawal

PAID = (
    *("recruitment.edit.platform=other", "recruitment.edit.id_parameter=id"),
    *("recruitment.bonus=0.5", "recruitment.bonus_rule=success"),
)


def work(study, *names):
    for name in names:
        Worker(study.app, f"/edit?id={name}").begin().flip_all()
    study.stop()


def back_up(study, wordfoil, name="backup"):
    wordfoil("backup", study.folder, "--to", target := study.folder.with_name(name))
    return target


def due(study):
    with study.study.session() as session:
        return payments.bonuses_due(session, study.study.settings, ())


def list_bonuses(study):
    with study.study.session() as session:
        assert payments.list_bonuses(session, due(study)) == 1
    study.stop()


def ledger(study):
    with study.study.session() as session:
        files = payments.bonus_files(session)
        return {file.number: payments.bonus_lines(session, file.number) for file in files}


def withdraw(study, name, block=False):
    with study.study.session() as session:
        person = session.scalar(select(Participant).filter_by(external_id=name))
        removal.withdraw(session, study.study.settings, person, block)
    study.stop()


def people(study):
    return [person.external_id for person in study.rows(Participant)]


def test_a_restore_brings_back_the_data_and_files_and_keeps_what_it_replaces(lab, wordfoil):
    study = lab(*PAID)
    work(study, "ann")
    (study.folder / "plan/tables").mkdir(parents=True)
    (study.folder / "plan/tables/cost.csv").write_text("planned")
    backup = back_up(study, wordfoil)
    before = (study.folder / "study.toml").read_bytes()
    work(study, "bob")
    study.edit_settings("title=Later")
    shutil.rmtree(study.folder / "plan")
    (study.folder / "consent/later.md").write_text("Later")
    secrets = study.folder / "secrets.toml"
    secrets.write_text('signing_key = "key"\nadmin_password = "changed"\n')

    told = wordfoil("restore", study.folder, backup).output

    assert people(study) == ["ann"] and "lacks 1 participant" in told
    assert (study.folder / "study.toml").read_bytes() == before
    assert (study.folder / "plan/tables/cost.csv").read_text() == "planned"
    assert not (study.folder / "consent/later.md").exists()
    assert "changed" in secrets.read_text()
    work(study, "cat")
    assert (people(study), len(study.rows(Example))) == (["ann", "cat"], 4)
    [replaced] = study.folder.glob("backups/*")
    study.stop()
    assert "worker" in wordfoil("restore", study.folder, replaced).output  # bob is unaccounted for
    assert people(study) == ["ann", "bob"]


def test_bonuses_listed_since_are_not_offered_again_whichever_backup_follows(lab, wordfoil):
    study = lab(*PAID)
    work(study, "ann")
    first = back_up(study, wordfoil, "first")
    list_bonuses(study)
    work(study, "bob")
    second = back_up(study, wordfoil, "second")
    list_bonuses(study)
    listed = {1: ["ann,1.00"], 2: ["bob,1.00"]}

    for backup, files in ((first, 2), (first, 2), (second, 1)):
        assert f"{files} bonus file" in wordfoil("restore", study.folder, backup).output
        assert (ledger(study), due(study)) == (listed, [])
        study.stop()


@pytest.mark.parametrize("noted", [True, False], ids=["noted", "under an earlier format"])
def test_nobody_who_withdrew_comes_back(lab, wordfoil, noted):
    study = lab(*PAID)
    work(study, "ann", "bob", "cat")
    backup = back_up(study, wordfoil)
    list_bonuses(study)
    withdraw(study, "ann")
    withdraw(study, "cat", block=not noted)
    if not noted:
        study.execute(delete(Withdrawal))
        study.stop()

    for _ in range(2):
        assert "2 withdrawals" in wordfoil("restore", study.folder, backup).output
        assert (people(study), len(study.rows(Example)), due(study)) == (["bob"], 2, [])
        assert ledger(study) == {1: ["ann,1.00", "bob,1.00", "cat,1.00"]}
        with study.study.session() as session:
            assert session.scalars(select(Blocked.external_id)).all() == ([] if noted else ["cat"])
        study.stop()


def test_a_link_stays_tied_to_the_latest_study_on_the_platform(sqlite_lab, wordfoil):
    study = sqlite_lab()
    undrafted = back_up(study, wordfoil, "undrafted")
    study.edit_settings(*on_prolific("edit"), "server.public_url=https://study.example.org")
    Worker(study.app, url("ann")).begin()
    pilot = back_up(study, wordfoil, "pilot")
    study.stop()
    study.edit_settings("recruitment.edit.study_id=main", "recruitment.edit.code_finished=MAIN")
    main, live = back_up(study, wordfoil, "main"), read_settings(study.folder / "study.toml")

    for backup in (pilot, undrafted):
        assert "edit keeps its present" in wordfoil("restore", study.folder, backup).output
        assert read_settings(study.folder / "study.toml") == live
    # A copy that was left at the pilot does not hold the newer backup back.
    assert "keeps its present" not in wordfoil("restore", pilot, main).output
    assert read_settings(pilot / "study.toml") == live


def test_without_a_newer_study_it_warns(lab, wordfoil, tmp_path, request, monkeypatch):
    study = lab(*PAID)
    work(study, "ann")
    backup = back_up(study, wordfoil)
    if study.study.settings.database:
        assert "already holds" in wordfoil("restore", tmp_path / "new", backup, exit_code=2).output
        monkeypatch.setenv("WORDFOIL_DATABASE", request.getfixturevalue("new_database")())

    told = wordfoil("restore", tmp_path / "new", backup).output

    assert "will be offered again" in told and "withdrew since then is back" in told
    with open_study(tmp_path / "new") as restored, restored.session() as session:
        assert restored.engine.url != study.study.engine.url
        assert session.query(Example).count() == 2
        assert restored.secrets() == study.study.secrets()


@pytest.mark.parametrize("damage", ["garbage", "cut short", "empty", "gone"])
def test_a_damaged_study_is_set_aside(sqlite_lab, wordfoil, damage):
    study = sqlite_lab(*PAID)
    work(study, "ann")
    backup = back_up(study, wordfoil)
    database = study.folder / "study.db"
    left = {"garbage": b"no database " * 500, "cut short": database.read_bytes()[:20000]}
    database.write_bytes(left.get(damage, b""))
    if damage == "gone":
        database.unlink()
    (study.folder / "study.toml").write_text("not [ toml")

    assert "no newer study" in wordfoil("restore", study.folder, backup).output
    assert "human" in wordfoil("status", study.folder).output
    assert len(list(study.folder.glob("backups/*-damaged/study.db"))) == int(damage != "gone")


def test_a_refused_or_failed_restore_changes_nothing(lab, wordfoil, monkeypatch, tmp_path):
    study, other = lab(*PAID), lab()
    backup, others = back_up(study, wordfoil), back_up(other, wordfoil, "other")
    work(study, "ann")
    study.edit_settings("title=Later")

    def refusal(source, target=study.folder):
        return wordfoil("restore", target, source, exit_code=2).output

    assert "another study" in refusal(others)
    assert "not a backup" in refusal(tmp_path)
    assert "neither a study nor empty" in refusal(backup, tmp_path)
    [data] = others.glob("study.d*")
    data.write_bytes(data.read_bytes()[:-5000])
    assert "malformed" in refusal(others) or "pg_restore failed" in refusal(others)
    people(study)  # which leaves a connection open
    assert "is in use" in refusal(backup)
    study.stop()

    def fill_the_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(restore, "promise_files", fill_the_disk)
    assert "No space left" in refusal(backup)
    assert people(study) == ["ann"] and "Later" in (study.folder / "study.toml").read_text()
    assert not list(study.folder.glob("backups/*")) + list(study.folder.glob("unfinished-*"))


def test_the_next_command_finishes_a_restore_that_was_killed(lab, wordfoil, monkeypatch):
    study = lab(*PAID)
    backup = back_up(study, wordfoil)
    work(study, "ann")
    study.edit_settings("title=Later")
    monkeypatch.setattr(restore, "write_pending_files", lambda *_: None)
    wordfoil("restore", study.folder, backup)

    with open_study(study.folder) as restored:
        assert (restored.settings.title, people(study)) == (study.study.settings.title, [])


def test_a_server_whose_database_is_gone_still_counts_as_use(sqlite_lab, wordfoil):
    study = sqlite_lab()
    backup = back_up(study, wordfoil)
    Worker(study.app).begin()
    (study.folder / "study.db").unlink()

    assert "is in use" in wordfoil("restore", study.folder, backup, exit_code=2).output


def test_a_withdrawn_persons_id_is_in_no_page_of_the_restored_database(sqlite_lab, wordfoil):
    study = sqlite_lab(*PAID)
    work(study, "someone-who-left")
    backup = back_up(study, wordfoil)
    withdraw(study, "someone-who-left")
    wordfoil("restore", study.folder, backup)

    assert b"someone-who-left" in (backup / "study.db").read_bytes()
    for path in study.folder.glob("study.db*"):
        assert b"someone-who-left" not in path.read_bytes()
    with closing(sqlite3.connect(study.folder / "study.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
