"""How any migration runs, backups, and what may not change once there is data."""

import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from tests.crowd.people import Rater, Worker
from wordfoil.errors import WordfoilError
from wordfoil.study.folder import open_study
from wordfoil.study.storage import migrate
from wordfoil.study.storage.tables import Base, Example, Original, Rating
from wordfoil.webapp.app import create_app

NEXT_FORMAT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    with op.batch_alter_table("texts", recreate="{recreate}") as texts:
        texts.add_column(sa.Column("note", sa.String()))
    {then}
"""


def test_the_migrations_build_the_declared_tables(lab):
    with lab().study.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_sqlite_keeps_a_log_and_syncs_every_commit(sqlite_lab):
    with sqlite_lab().study.engine.connect() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.scalar(text(f"PRAGMA {p}")) for p in pragmas] == ["wal", 2, 1]


def add_format(study, tmp_path, monkeypatch, then=""):
    scripts = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    with study.study.engine.connect() as connection:
        head = MigrationContext.configure(connection).get_current_revision()
        recreate = "always" if connection.dialect.name == "sqlite" else "auto"
    script = NEXT_FORMAT.format(head=head, recreate=recreate, then=then)
    (scripts / "versions" / "next.py").write_text(script)
    monkeypatch.setattr(migrate, "MIGRATIONS", scripts)
    study.stop()


def has_note(engine):
    return "note" in [column["name"] for column in inspect(engine).get_columns("texts")]


def test_a_migration_takes_a_backup_first_and_an_older_wordfoil_stops(lab, tmp_path, monkeypatch):
    study = lab()
    study.add_run("beam", "show")
    add_format(study, tmp_path, monkeypatch)

    with open_study(study.folder) as upgraded:
        assert has_note(upgraded.engine)
    assert len(study.rows(Example)) == 12
    assert len(list(study.folder.glob("backups/*/study.d*"))) == 1
    monkeypatch.undo()
    with pytest.raises(WordfoilError, match="newer wordfoil"):
        open_study(study.folder)


def test_a_failed_migration_changes_nothing(lab, tmp_path, monkeypatch):
    study = lab()
    add_format(study, tmp_path, monkeypatch, then="1 / 0")

    with pytest.raises(ZeroDivisionError):
        open_study(study.folder)
    assert not has_note(study.study.engine)
    assert not list(study.folder.glob("backups/*"))


def test_a_study_is_not_migrated_under_its_server(lab, tmp_path, monkeypatch, wordfoil):
    study = lab()
    add_format(study, tmp_path, monkeypatch)
    server = create_app(study.study, None).extensions["wordfoil"]
    server.study.engine.dispose()  # as if its connections were cut

    assert "a server is serving it" in wordfoil("status", study.folder, exit_code=2).output
    server.close()
    wordfoil("status", study.folder)
    assert has_note(study.study.engine)


def test_a_backup_taken_while_serving_is_a_whole_study(lab, tmp_path, wordfoil, request):
    study = lab()
    Worker(study.app).begin().flip_all()
    Rater(study.app).begin().answer(2)
    copy = tmp_path / "copy"
    wordfoil("backup", study.folder, "--to", copy)
    assert "already exists" in wordfoil("backup", study.folder, "--to", copy, exit_code=2).output

    if study.study.settings.database:
        fresh = request.getfixturevalue("new_database")()
        request.getfixturevalue("monkeypatch").setenv("WORDFOIL_DATABASE", fresh)
        wordfoil("restore", tmp_path / "restored", copy)
    with open_study(copy) as restored, restored.session() as session:
        assert restored.engine.url != study.study.engine.url
        assert [session.query(table).count() for table in (Example, Rating)] == [2, 1]
        assert restored.secrets() == study.study.secrets()


@pytest.mark.parametrize(
    "change", ["victim.name=another", "victim.revision=abc", 'task.labels=["positive", "negative"]']
)
def test_the_victim_and_labels_are_fixed_once_there_is_data(lab, wordfoil, change):
    study = lab()
    Worker(study.app).begin()
    study.edit_settings(change)

    assert "Put those back" in wordfoil("status", study.folder, exit_code=2).output


def test_before_any_data_another_victim_reads_the_texts_afresh(sqlite_lab):
    study = sqlite_lab()
    study.execute(text("UPDATE texts SET prediction = 1 - label"))
    study.edit_settings("victim.revision=abc")
    study.study.engine.dispose()
    study.study = open_study(study.folder)

    assert Worker(study.app).begin().state["task"] == 4
    assert all(original.prediction == original.label for original in study.rows(Original))


def test_a_missing_or_broken_database_is_named(sqlite_lab, wordfoil, tmp_path, monkeypatch):
    study = sqlite_lab()
    study.study.engine.dispose()
    assert "not a study" in wordfoil("status", tmp_path, exit_code=2).output
    (study.folder / "study.db").write_text("not a database " * 100)
    assert "Cannot open" in wordfoil("status", study.folder, exit_code=2).output
    (study.folder / "study.db").unlink()
    assert "is missing" in wordfoil("status", study.folder, exit_code=2).output
    monkeypatch.setenv("WORDFOIL_DATABASE", "mysql://localhost/x")
    assert "postgresql://" in wordfoil("status", study.folder, exit_code=2).output


def open_to_others(folder):
    paths = [folder, *folder.glob("*.db*"), *folder.glob("backups"), *folder.glob("s*.toml")]
    return [path.name for path in paths if path.stat().st_mode & 0o077]


def test_a_new_study_an_existing_one_and_a_backup_are_private(sqlite_lab, wordfoil, tmp_path):
    study = sqlite_lab()
    Worker(study.app).begin()
    assert (study.folder / "study.db-wal").exists() and open_to_others(study.folder) == []

    for path in (study.folder, *study.folder.glob("study.*")):
        path.chmod(0o755)
    wordfoil("status", study.folder)
    wordfoil("backup", study.folder)
    wordfoil("backup", study.folder, "--to", tmp_path / "copy")
    assert open_to_others(study.folder) + open_to_others(tmp_path / "copy") == []
