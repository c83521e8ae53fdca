"""Formats, migrations, backups, and what may not change once there is data."""

import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, insert, inspect, select, text

from tests.crowd.people import Rater, Worker
from tests.programs import postgres_folder, program
from tests.release import scenario
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import load_victim
from wordfoil.study.folder import open_study
from wordfoil.study.storage import migrate
from wordfoil.study.storage.database import postgres_url
from wordfoil.study.storage.tables import Base, Example, Original, Rating
from wordfoil.webapp.app import create_app
from wordfoil.webapp.links import resume_path

FORMATS = Path(__file__).parents[2] / "formats"
NEXT_FORMAT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    with op.batch_alter_table("texts", recreate="{recreate}") as texts:
        texts.add_column(sa.Column("note", sa.String()))
    {then}
"""


def contents(connection):
    """Every row of an SQLite database, by table."""
    connection.row_factory = lambda cursor, row: dict(sqlite3.Row(cursor, row))
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    tables = {row["name"] for row in names} - {"alembic_version"}
    return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in tables}


def test_the_migrations_build_the_declared_tables(lab):
    with lab().study.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_sqlite_keeps_a_log_and_syncs_every_commit(sqlite_lab):
    with sqlite_lab().study.engine.connect() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.scalar(text(f"PRAGMA {p}")) for p in pragmas] == ["wal", 2, 1]


def test_there_is_a_stored_study_for_every_format():
    assert len(list(FORMATS.glob("*/study.sql"))) == len(
        list(migrate.MIGRATIONS.glob("versions/*.py"))
    )


@pytest.mark.parametrize("stored", sorted(FORMATS.glob("*/study.sql")), ids=lambda p: p.parent.name)
def test_a_study_of_every_format_opens_whole(stored, tmp_path, wordfoil):
    folder = shutil.copytree(stored.parent, tmp_path / "study")
    with closing(sqlite3.connect(folder / "study.db")) as connection:
        connection.executescript(stored.read_text(encoding="utf-8"))
        before = contents(connection)
    assert all(rows for table, rows in before.items() if table != "pending_files")

    with open_study(folder) as study, study.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    with closing(sqlite3.connect(folder / "study.db")) as connection:
        after = contents(connection)
    for table, rows in before.items():
        if table == "records":  # a migration may restate and add to the log
            rows = [row | {"content": None} for row in rows]
            del after[table][len(rows) :]
        for old, new in zip(rows, after[table], strict=True):
            assert new == new | {key: value for key, value in old.items() if value is not None}
    wordfoil("export", folder, tmp_path / "out")
    assert "human" in wordfoil("status", folder).output


def add_format(study, tmp_path, monkeypatch, then=""):
    scripts = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    with study.study.engine.connect() as connection:
        head = MigrationContext.configure(connection).get_current_revision()
        recreate = "always" if connection.dialect.name == "sqlite" else "auto"
    script = NEXT_FORMAT.format(head=head, recreate=recreate, then=then)
    (scripts / "versions" / "next.py").write_text(script)
    monkeypatch.setattr(migrate, "MIGRATIONS", scripts)
    study.study.engine.dispose()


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


def test_a_backup_taken_while_serving_is_a_whole_study(lab, tmp_path, wordfoil, request):
    study = lab()
    Worker(study.app).begin().flip_all()
    Rater(study.app).begin().answer(2)
    copy = tmp_path / "copy"
    wordfoil("backup", study.folder, "--to", copy)
    assert "already exists" in wordfoil("backup", study.folder, "--to", copy, exit_code=2).output

    if study.study.settings.database:
        fresh = request.getfixturevalue("new_database")()
        subprocess.run([program("pg_restore"), "-d", fresh, copy / "study.dump"], check=True)
        request.getfixturevalue("monkeypatch").setenv("WORDFOIL_DATABASE", fresh)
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


def to_postgres(source, address):
    """Copy a format-1 database into the tables that the first migration makes."""
    config = Config()
    config.set_main_option("script_location", str(migrate.MIGRATIONS))
    engine, old, new = create_engine(postgres_url(address)), MetaData(), MetaData()
    with engine.begin() as target, create_engine(f"sqlite:///{source}").connect() as rows:
        config.attributes["connection"] = target
        command.upgrade(config, "1")
        old.reflect(rows)
        new.reflect(target)
        for table in (t for t in old.sorted_tables if t.name != "alembic_version"):
            for row in rows.execute(select(table)).mappings():
                given = {key: value for key, value in row.items() if value is not None}
                target.execute(insert(new.tables[table.name]).values(given))
            if "id" in table.c:
                target.execute(
                    text(f"SELECT setval('{table.name}_id_seq', max(id)) FROM {table.name}")
                )
    engine.dispose()


@pytest.mark.parametrize("on_postgres", [False, True])
def test_a_worker_halfway_through_a_text_of_format_1_finishes_it(
    tmp_path, request, monkeypatch, on_postgres
):
    folder = scenario.restore(Path(__file__).with_name("halfway"), tmp_path / "study")
    with closing(sqlite3.connect(folder / "study.db")) as connection:
        before = contents(connection)
    if on_postgres:
        monkeypatch.setenv(
            "WORDFOIL_DATABASE", address := request.getfixturevalue("new_database")()
        )
        monkeypatch.setenv("PATH", f"{postgres_folder()}{os.pathsep}{os.environ['PATH']}")
        to_postgres(folder / "study.db", address)
    halfway = next(a for a in before["attempts"] if a["status"] == "open" and a["started_at"])
    uid = next(p["uid"] for p in before["participants"] if p["id"] == halfway["participant_id"])

    with open_study(folder) as study:
        with study.session() as session:
            for name, rows in before.items():
                assert session.scalar(text(f"SELECT count(*) FROM {name}")) == len(rows)
        app = create_app(study, load_victim(study.settings.victim))
        worker = Worker(app, resume_path(study.secrets(), uid)).begin()
        steps = [row["text"] for row in before["iterations"] if row["attempt_id"] == halfway["id"]]
        assert (worker.state["attempt"], worker.state["versions"]) == (halfway["uid"], len(steps))
        assert len(steps) > 1 and worker.flip_all()
        app.extensions["wordfoil"].close()


def test_edits_keep_their_words_where_format_1_counted_a_written_line_break(tmp_path):
    folder = scenario.restore(Path(__file__).with_name("halfway"), tmp_path / "study")
    edits = [
        {"index": 2, "old": "nNever", "new": "nAlways"},
        {"index": 3, "old": "again", "new": "more"},
    ]
    with closing(sqlite3.connect(folder / "study.db")) as connection, connection:
        connection.execute(
            "UPDATE texts SET text = ?, saliency = '[1, 2, 3, 4]', readable_words = 4",
            [r"Bad.\n\nNever again"],
        )
        connection.execute("UPDATE examples SET edits = ?", [json.dumps(edits)])

    with open_study(folder) as study, study.session() as session:
        example = session.scalars(select(Example)).first()
        assert [(e["index"], e["old"]) for e in example.edits] == [(1, "Never"), (2, "again")]
        assert (example.original.saliency, example.original.readable_words) == ([1, 3, 4], 3)
