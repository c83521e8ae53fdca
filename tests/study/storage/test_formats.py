"""Studies as earlier releases stored them, on both databases."""

import json
import shutil
import sqlite3
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, insert, select, text

from tests.crowd import tiny
from tests.crowd.people import Worker
from tests.release import scenario
from wordfoil.models.victims.loading import load_victim
from wordfoil.study.design.documents import has_default_consent
from wordfoil.study.folder import database_of, open_study
from wordfoil.study.rating import items
from wordfoil.study.runs.selection import Selection, choose_texts
from wordfoil.study.storage import migrate
from wordfoil.study.storage.database import connect, postgres_url
from wordfoil.study.storage.migrations.old_study import OldStudy
from wordfoil.study.storage.tables import Attempt, Base, Example, LogEntry, Participant, Slot
from wordfoil.webapp.app import create_app
from wordfoil.webapp.links import resume_path

FORMATS = Path(__file__).parents[2] / "formats"
STORED = sorted(path.parent for path in FORMATS.glob("*/study.sql"))
HALFWAY = Path(__file__).with_name("halfway")


@pytest.fixture(params=["sqlite", "postgres"])
def old_study(request, tmp_path, monkeypatch):
    """Makes a folder of a stored study, without opening it."""

    def make(stored):
        folder = scenario.restore(stored, tmp_path / "study")
        shutil.copytree(stored, folder, dirs_exist_ok=True)
        if request.param == "postgres":
            address = request.getfixturevalue("new_database")()
            monkeypatch.setenv("WORDFOIL_DATABASE", address)
            to_postgres(folder, address)
            (folder / "study.db").unlink()
        return folder

    return make


def to_postgres(folder, address):
    """Copy an SQLite database into the tables that the migrations up to its format make."""
    config = Config()
    config.set_main_option("script_location", str(migrate.MIGRATIONS))
    engine, old, new = create_engine(postgres_url(address)), MetaData(), MetaData()
    source = create_engine(f"sqlite:///{folder / 'study.db'}")
    with engine.begin() as target, source.connect() as rows:
        config.attributes.update(connection=target, study=OldStudy(target, folder / "no files"))
        command.upgrade(config, migrate.format_of(rows))
        old.reflect(rows)
        new.reflect(target)
        target.execute(text("DELETE FROM records"))
        for table in (t for t in old.sorted_tables if t.name != "alembic_version"):
            for row in rows.execute(select(table)).mappings():
                given = {key: value for key, value in row.items() if value is not None}
                target.execute(insert(new.tables[table.name]).values(given))
            if "id" in table.c:
                target.execute(
                    text(f"SELECT setval('{table.name}_id_seq', max(id)) FROM {table.name}")
                )
    engine.dispose()
    source.dispose()


def contents(folder):
    """Every row of a study of any format, by table."""
    engine, tables = connect(database_of(folder)), MetaData()
    with engine.connect() as connection:
        tables.reflect(connection)
        found = {
            name: [dict(row) for row in connection.execute(ordered).mappings()]
            for name, table in tables.tables.items()
            for ordered in [select(table).order_by(*table.primary_key)]
        }
    engine.dispose()
    del found["alembic_version"]
    return found


def execute(folder, statement):
    with closing(sqlite3.connect(folder / "study.db")) as connection, connection:
        connection.execute(statement)


def as_when_attacked(stored, folder):
    """Format 2's study got its condition with phrases later, and that changes every attack."""
    scenario.restore(FORMATS / stored, folder)
    if stored == "2":
        edit(folder / "study.toml", 'editor.edits = "phrase"', 'editor.edits = "word"')
    return folder


def attacked(folder):
    """The texts that the stored studies' one machine run has attacked."""
    return sorted(row["text_id"] for row in contents(folder)["examples"] if row["run_id"] == 2)


def edit(path, old, new):
    content = path.read_text(encoding="utf-8")
    assert old in content
    path.write_text(content.replace(old, new), encoding="utf-8")


def test_there_is_a_stored_study_for_every_format():
    assert len(STORED) == len(list(migrate.MIGRATIONS.glob("versions/*.py")))


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_a_study_of_every_format_opens_whole(stored, old_study, tmp_path, wordfoil):
    before = contents(folder := old_study(stored))
    assert all(rows for table, rows in before.items() if table != "pending_files")

    with open_study(folder) as study, study.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    after = contents(folder)
    # A migration may fill in what was empty, and restate and add to the log.
    before["records"] = [row | {"content": None} for row in before["records"]]
    del after["records"][len(before["records"]) :]
    for table, rows in before.items():
        for old, new in zip(rows, after[table], strict=True):
            assert new == new | {key: value for key, value in old.items() if value is not None}
    wordfoil("export", folder, tmp_path / "out")
    assert "human" in wordfoil("status", folder).output


def test_what_format_1_left_out_is_filled_in_without_a_server(old_study):
    with open_study(old_study(FORMATS / "1")) as study, study.session() as session:
        worker = session.scalar(select(Participant).filter_by(platform="prolific"))
        assert worker.terms["code_finished"] == "edit-finished"
        families = {item.id: item.family for item in items.describe(session)}
        slots = session.scalars(select(Slot).where(Slot.item_id.is_not(None))).all()
        assert slots and all(slot.family == families[slot.item_id] for slot in slots)


def test_a_worker_halfway_through_a_text_of_format_1_finishes_it_under_its_rules(old_study):
    before = contents(folder := old_study(HALFWAY))
    halfway = next(a for a in before["attempts"] if a["status"] == "open" and a["started_at"])
    uid = next(p["uid"] for p in before["participants"] if p["id"] == halfway["participant_id"])
    open_study(folder).engine.dispose()
    edit(folder / "study.toml", "min_iterations = 15", "min_iterations = 40")

    with open_study(folder) as study, study.session() as session:
        assert session.get(Attempt, halfway["id"]).rules["min_iterations"] == 15
        session.rollback()
        app = create_app(study, load_victim(study.settings.victim))
        worker = Worker(app, resume_path(study.secrets(), uid)).begin()
        steps = [row["text"] for row in before["iterations"] if row["attempt_id"] == halfway["id"]]
        assert (worker.state["attempt"], worker.state["versions"]) == (halfway["uid"], len(steps))
        assert len(steps) > 1 and worker.flip_all()
        app.extensions["wordfoil"].close()


@pytest.mark.parametrize("stored", ["1", "2"])
def test_a_stopped_run_of_an_earlier_format_resumes_as_itself(stored, tmp_path, wordfoil):
    folder = as_when_attacked(stored, tmp_path / "study")
    execute(folder, "DELETE FROM examples WHERE run_id = 2 AND text_id = 2")
    edit(folder / "study.toml", "budget = 0", "budget = 1")

    wordfoil("attack", folder, "--resume=2")
    assert attacked(folder) == [1, 2]


def test_a_stopped_grid_of_format_2_resumes_on_its_sample(tmp_path, wordfoil):
    with open_study(as_when_attacked("2", tmp_path / "twin")) as twin, twin.session() as session:
        drawn = choose_texts(session, Selection(sample=2))
    folder = as_when_attacked("2", tmp_path / "study")
    execute(folder, "UPDATE runs SET request = json_set(request, '$.texts', NULL) WHERE id = 2")
    execute(folder, "DELETE FROM examples WHERE run_id = 2 AND text_id = 2")
    execute(folder, f"UPDATE examples SET text_id = {max(drawn)} WHERE run_id = 2")

    wordfoil("attack", folder, "--resume=2")
    assert attacked(folder) == sorted(drawn) != [1, 2]


def test_a_study_that_took_several_labels_as_classes_reports_but_attacks_no_more(
    tmp_path, wordfoil, tiny_model
):
    labels = {0: "negative", 1: "positive"}
    model = tiny_model(id2label=labels, problem_type="multi_label_classification").as_posix()
    folder = scenario.restore(FORMATS / "1", tmp_path / "study")
    execute(folder, f"UPDATE runs SET victim = '{model}'")
    execute(folder, f"UPDATE records SET content = replace(content, '{tiny.NAME}', '{model}')")
    edit(folder / "study.toml", tiny.NAME, model)
    before = contents(folder)

    wordfoil("report", folder, "--set=report.grammar=false")
    assert "deepwordbug" in (folder / "report/results.json").read_text(encoding="utf-8")
    wordfoil("export", folder, tmp_path / "out")
    exported = (tmp_path / "out/examples.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(exported) == len(before["examples"])
    attack = ("attack", folder, "--attack=deepwordbug")
    assert "still reports and exports" in wordfoil(*attack, exit_code=2).output
    assert "new study" in wordfoil(*attack, "--set=victim.label=positive", exit_code=2).output
    assert len(contents(folder)["examples"]) == len(before["examples"])


def test_a_study_is_not_migrated_while_an_older_release_has_it_open(old_study, wordfoil):
    folder = old_study(FORMATS / "1")
    settings = (folder / "study.toml").read_bytes()
    older = connect(database_of(folder))
    with older.connect() as connection:  # which then idles in the pool, as a server's does
        migrate.format_of(connection)

    assert "is in use" in wordfoil("status", folder, exit_code=2).output
    with older.connect() as connection:
        assert migrate.format_of(connection) == "1"
    assert (folder / "study.toml").read_bytes() == settings and not (folder / "backups").exists()
    wordfoil("backup", folder)
    older.dispose()
    wordfoil("status", folder)


def test_commands_that_start_together_migrate_once(old_study):
    folder = old_study(FORMATS / "2")
    with ThreadPoolExecutor(3) as pool:
        studies = list(pool.map(open_study, [folder] * 3))
    for study in studies:
        study.engine.dispose()
    assert len(list(folder.glob("backups/*"))) == 1


def test_the_backup_from_before_a_migration_can_be_restored(old_study, wordfoil):
    folder = old_study(FORMATS / "1")
    wordfoil("status", folder)
    migrated, settings = contents(folder), (folder / "study.toml").read_bytes()

    wordfoil("restore", folder, *folder.glob("backups/*"))
    restored = contents(folder)
    assert (folder / "study.toml").read_bytes() == settings
    for table in ("participants", "examples", "ratings", "bonuses"):
        assert restored[table] == migrated[table]


_ESTIMATED = """INSERT INTO records (kind, content, created_at)
    VALUES ('saliency', '{"estimated": true}', '2020-01-01 00:00:00')"""


@pytest.mark.parametrize(
    ("stored", "change", "used"),
    [
        ("1", "SELECT 1", "exact"),
        ("1", "UPDATE participants SET preview = 1", "estimated"),
        ("2", "SELECT 1", "exact"),
        ("2", _ESTIMATED, "estimated"),
    ],
)
def test_auto_becomes_what_the_study_used_and_comments_stay(stored, change, used, tmp_path):
    folder = scenario.restore(FORMATS / stored, tmp_path / "study")
    execute(folder, change)
    path = folder / "study.toml"
    edit(path, "min_words = 5", "min_words = 5  # agreed with Ann")
    with path.open("a", encoding="utf-8") as file:
        file.write('\n[conditions.own]\neditor.saliency_values = "auto"\n')
    comments = [line for line in path.read_text(encoding="utf-8").splitlines() if "#" in line]

    open_study(folder).engine.dispose()
    written = tomllib.loads(content := path.read_text(encoding="utf-8"))
    assert written["editor"]["saliency_values"] == used
    assert written["conditions"]["own"]["editor"]["saliency_values"] == used
    lost = [line for line in comments if line not in content.splitlines()]
    assert all("`auto` is `estimated`" in line for line in lost)
    assert "`auto` is `estimated`" not in content


def test_serving_a_migrated_study_logs_no_change_of_the_editor(tmp_path):
    with open_study(scenario.restore(FORMATS / "2", tmp_path / "study")) as study:
        logged = select(LogEntry.id).where(LogEntry.kind.in_(["editor", "conditions"]))
        with study.session() as session:
            before = session.scalars(logged).all()
        create_app(study, load_victim(study.settings.victim)).extensions["wordfoil"].close()
        with study.session() as session:
            assert session.scalars(logged).all() == before


@pytest.mark.parametrize("edited", [False, True])
def test_a_crash_between_the_database_and_the_file_is_mended(old_study, monkeypatch, edited):
    path = old_study(FORMATS / "2") / "study.toml"
    with monkeypatch.context() as crashing, pytest.raises(ZeroDivisionError):
        crashing.setattr(migrate, "write_pending_files", lambda *_: 1 / 0)
        open_study(path.parent)
    assert 'saliency_values = "auto"' in path.read_text(encoding="utf-8")
    if edited:
        edit(path, "seed = 0", "seed = 7")

    with open_study(path.parent) as study:
        assert study.settings.editor.saliency_values == "exact"
    kept = [copy.read_text(encoding="utf-8") for copy in path.parent.glob("*.edited")]
    assert ["seed = 7" in content for content in kept] == ([True] if edited else [])


def test_a_misspelt_setting_stops_the_migration_before_anything_is_stored(tmp_path, wordfoil):
    folder = scenario.restore(FORMATS / "1", tmp_path / "study")
    before = contents(folder)
    edit(folder / "study.toml", 'code_finished = "edit', 'code_finshed = "edit')

    assert "code_finshed" in wordfoil("status", folder, exit_code=2).output
    assert contents(folder) == before


@pytest.mark.parametrize("addition", ["", "Ask Dr. Who."])
def test_format_1s_sample_consent_is_still_known_as_the_sample(tmp_path, addition):
    folder = scenario.restore(FORMATS / "1", tmp_path / "study")
    logged = next(row for row in contents(folder)["records"] if row["kind"] == "instructions")
    (folder / "consent").mkdir()
    path = folder / "consent/edit.md"
    path.write_text(sample := logged["content"]["consent/edit"] + addition, encoding="utf-8")

    with open_study(folder) as study:
        assert has_default_consent(folder, study.settings, "edit") == (not addition)
    assert (path.read_text(encoding="utf-8") == sample) == bool(addition)


def test_edits_keep_their_words_where_format_1_counted_a_written_line_break(tmp_path):
    folder = scenario.restore(HALFWAY, tmp_path / "study")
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
