"""A withdrawal reaches the backups in the study's folder, and takes nothing else from them."""

import shutil
import subprocess

import pytest

from tests.crowd.people import Worker, researcher
from tests.study.storage.test_formats import STORED, contents, old_study  # noqa: F401
from wordfoil.models.chat.messages import Reply
from wordfoil.models.chat.replies import Replies
from wordfoil.study.folder import open_study
from wordfoil.study.participants import removal
from wordfoil.study.participants.backed_up import erase_from_backups, records_of
from wordfoil.study.storage.tables import Attempt, Example, Participant

PAID = ("recruitment.edit.platform=other", "recruitment.edit.id_parameter=id")


def writes(study, name, word):
    worker = Worker(study.app, f"/edit?id={name}").begin()
    worker.check({0: word, 1: "awful" if worker.state["label"] else "great"})
    worker.move_on()
    study.stop()
    return worker.uid


def delete(study, uid):
    name = study.rows(Participant, uid=uid)[0].pseudonym
    admin = researcher(study.app, study.study.secrets().admin_password)
    told = admin.submit(f"/admin/people/{uid}/withdraw", pseudonym=name).text
    study.stop()
    return told


def every_byte(folder):
    def unpacked(path):
        if (content := path.read_bytes()).startswith(b"PGDMP"):
            return subprocess.check_output(["pg_restore", "--file=-", path])
        return content

    return b"".join(unpacked(path) for path in folder.rglob("*") if path.is_file()).lower()


def test_they_leave_every_backup_and_later_work_of_others_stays(lab, wordfoil):
    study = lab(*PAID)
    leaver, second = writes(study, "leaver", "zanzibar"), writes(study, "quitter", "quokka")
    Replies(str(study.folder)).keep("request", Reply("zanzibar, it said", 1, []), "judge")
    wordfoil("backup", study.folder)
    [first] = study.folder.glob("backups/*")
    writes(study, "latecomer", "marzipan")
    wordfoil("restore", study.folder, first)
    [replaced] = set(study.folder.glob("backups/*")) - {first}
    assert b"zanzibar" in every_byte(replaced)

    for uid in (leaver, second):
        assert "could not erase" not in delete(study, uid)

    everything = every_byte(study.folder)
    assert [w for w in (b"leaver", b"zanzibar", b"quitter", b"quokka") if w in everything] == []
    assert all(path.stat().st_mode & 0o077 == 0 for path in replaced.glob("study.d*"))
    wordfoil("restore", study.folder, replaced)
    assert [person.external_id for person in study.rows(Participant)] == ["latecomer"]
    assert ["Marzipan" in example.text for example in study.rows(Example)] == [True]
    writes(study, "newcomer", "walrus")


def test_whoever_came_again_after_a_restore_leaves_with_their_earlier_work(sqlite_lab, wordfoil):
    study = sqlite_lab(*PAID)
    wordfoil("backup", study.folder, "--to", empty := study.folder / "backups/empty")
    writes(study, "leaver", "zanzibar")
    wordfoil("restore", study.folder, empty)
    assert b"zanzibar" in every_byte(study.folder)
    delete(study, writes(study, "leaver", "quokka"))
    assert b"zanzibar" not in every_byte(study.folder)


def test_what_cannot_be_cleared_is_named_and_left_alone(lab, wordfoil):
    study = lab(*PAID)
    leaver = writes(study, "leaver", "zanzibar")
    wordfoil("backup", study.folder, "--to", whole := study.folder / "backups/whole")
    [data] = shutil.copytree(whole, whole.with_name("broken")).glob("study.d*")
    data.write_bytes(b"zanzibar " * 500)

    assert "could not erase them from backups/broken." in delete(study, leaver)
    assert data.read_bytes() == b"zanzibar " * 500
    assert b"zanzibar" not in every_byte(whole) and study.rows(Participant) == []


@pytest.mark.parametrize("stored", STORED[:-1], ids=lambda path: path.name)
def test_an_upgrades_backup_loses_just_what_the_study_loses(old_study, stored, wordfoil):  # noqa: F811
    folder = old_study(stored)
    with open_study(folder) as study, study.session() as session:
        [backup] = folder.glob("backups/*")
        worker = session.query(Participant).join(Attempt).join(Example).first()
        uid, pseudonym, records = worker.uid, worker.pseudonym, records_of(worker)
        notes_withdrawals = b"withdrawals" in every_byte(backup)  # from format 3 on
        session.rollback()
        assert erase_from_backups(study, records) == []
        removal.withdraw(session, study.settings, worker, block=False)
    expected = contents(folder)

    assert pseudonym.encode() not in every_byte(backup)
    # The uid stays only as the note of a withdrawal. No table is added, so the older wordfoil can
    # still open the backup.
    assert (uid.encode() in every_byte(backup)) == notes_withdrawals
    assert (b"withdrawals" in every_byte(backup)) == notes_withdrawals
    assert "0 withdrawals" in wordfoil("restore", folder, backup).output
    restored = contents(folder)
    for table in (
        "participants",
        "attempts",
        "iterations",
        "examples",
        "items",
        "ratings",
        "texts",
    ):
        assert restored[table] == expected[table]
