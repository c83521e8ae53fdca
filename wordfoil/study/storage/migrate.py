"""Bringing a study's database and files to the current format."""

import logging
import shutil
import tomllib
from collections.abc import Mapping
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from wordfoil.errors import WordfoilError
from wordfoil.settings.validation import validated
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.storage.backup import back_up
from wordfoil.study.storage.database import altering, reason_of
from wordfoil.study.storage.migrations.old_study import SETTINGS_FILE, OldStudy
from wordfoil.study.storage.pending_files import promise_files, write_pending_files
from wordfoil.study.storage.sole_use import InUse, alone, maintenance_lock, refuse_if_in_use

MIGRATIONS = Path(__file__).parent / "migrations"


def create_tables(engine: Engine, folder: Path) -> None:
    """Give a database that holds no study the tables of the current format."""
    found = _stored_format(engine, folder)
    if found is None:
        with engine.connect() as connection, altering(connection):
            _run_scripts(OldStudy(connection, folder))
    elif not _is_current(found, folder):
        raise WordfoilError("That PostgreSQL database already holds a study. Give each its own.")


def upgrade(engine: Engine, folder: Path) -> None:
    """Migrate an older study, after a backup, unless it is in use. A failure changes nothing."""
    if _is_outdated(engine, folder):
        engine.dispose()  # an idle connection would count as use
        with maintenance_lock(folder):
            if _is_outdated(engine, folder):
                engine.dispose()
                _back_up_and_migrate(engine, folder)
    write_pending_files(engine, folder)


def migrate(connection: Connection, folder: Path) -> dict[str, bytes]:
    """Migrate within an open transaction. Returns the new content of the files that change."""
    if _is_current(format_of(connection), folder):
        return {}
    _run_scripts(study := OldStudy(connection, folder))
    return {name: text.encode() for name, text in study.changed_files().items()}


def settings_after(files: Mapping[str, bytes], folder: Path) -> Settings:
    """The study's settings as they will be once the changed ``files`` are written."""
    path = folder / SETTINGS_FILE
    if SETTINGS_FILE not in files or files[SETTINGS_FILE] == path.read_bytes():
        return read_settings(path)
    return validated(Settings, tomllib.loads(files[SETTINGS_FILE].decode()), str(path))


def format_of(connection: Connection) -> str | None:
    """The format of the study in this database. None if the database holds no study."""
    return MigrationContext.configure(connection).get_current_revision()


def _back_up_and_migrate(engine: Engine, folder: Path) -> None:
    copy = None
    try:
        refuse_if_in_use(folder, engine.url)
        copy = back_up(folder, engine.url)
        with alone(engine.url) as connection:
            files = migrate(connection, folder)
            # A misspelt key would be taken for a missing one, and its default stored for good.
            settings_after(files, folder)
            promise_files(connection, folder, files)
    except Exception as error:
        if copy:
            shutil.rmtree(copy, ignore_errors=True)
        if isinstance(error, InUse):
            raise InUse(
                f"{folder} needs an upgrade to this wordfoil's format, but it is in use: {error}. "
                "Stop that, and run the command again. Nothing has been changed."
            ) from error
        raise
    logging.getLogger(__name__).warning("Upgraded %s. The old study is in %s.", folder, copy)


def _is_outdated(engine: Engine, folder: Path) -> bool:
    """Whether the study needs a migration. A database without a study is an error."""
    found = _stored_format(engine, folder)
    if found is None:
        raise WordfoilError(
            f"The database of {folder} holds no study. Check the database setting and "
            f"WORDFOIL_DATABASE, or put a backup into it with: wordfoil restore {folder} BACKUP"
        )
    return not _is_current(found, folder)


def _is_current(found: str | None, folder: Path) -> bool:
    """Whether ``found`` is the current format. A format from a newer wordfoil is an error."""
    scripts = ScriptDirectory.from_config(_config())
    if found not in {script.revision for script in scripts.walk_revisions()}:
        raise WordfoilError(
            f"{folder} is in format {found}, from a newer wordfoil. Upgrade wordfoil."
        )
    return found == scripts.get_current_head()


def _stored_format(engine: Engine, folder: Path) -> str | None:
    try:
        with engine.connect() as connection:
            return format_of(connection)
    except DBAPIError as error:
        raise WordfoilError(f"Cannot open the database of {folder}: {reason_of(error)}.") from error


def _run_scripts(study: OldStudy) -> None:
    config = _config()
    config.attributes.update(connection=study.connection, study=study)
    command.upgrade(config, "head")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
