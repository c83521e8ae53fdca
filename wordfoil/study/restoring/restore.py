"""Replacing a study's database and files with a backup's, all at once or not at all."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, delete, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from wordfoil.datasets.toml_files import read_toml
from wordfoil.errors import WordfoilError
from wordfoil.leftovers import draft_folder
from wordfoil.models.chat.replies import REPLIES
from wordfoil.study.design.settings.saving import text_with_values
from wordfoil.study.folder import SECRETS_FILE, SETTINGS_FILE, database_url, read_secrets
from wordfoil.study.participants.copies import erase_copies
from wordfoil.study.restoring.commitments import CarriedOver, Commitments, keep_renewals
from wordfoil.study.restoring.ties import tying_settings
from wordfoil.study.storage import backup as backups
from wordfoil.study.storage import postgres_dump
from wordfoil.study.storage.database import connected, explained, is_sqlite, reason_of
from wordfoil.study.storage.migrate import format_of, migrate, settings_after
from wordfoil.study.storage.pending_files import promise_files, write_pending_files
from wordfoil.study.storage.privacy import make_private
from wordfoil.study.storage.sole_use import (
    InUse,
    alone,
    claim_sqlite,
    maintenance_lock,
    refuse_if_served,
)
from wordfoil.study.storage.tables import SignIn
from wordfoil.study.storage.tables.bookkeeping import PendingFile

#: Files that take effect by merely being there, so that a restore deletes those made since.
_DOCUMENTS = ("consent/", "instructions/", "prompts/", "locales/", "practice.toml")
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


@dataclass(frozen=True)
class Restored:
    #: The folder that holds the replaced study, or its damaged database. None if there was none.
    replaced: Path | None
    #: None if there was no study to read, so that bonuses and withdrawals since are unknown.
    carried_over: CarriedOver | None


def restore(folder: Path, backup: Path) -> Restored:
    """Make ``folder`` the study that ``backup`` holds, with the bonuses and withdrawals since."""
    _check_backup(backup, folder)
    is_new = _is_new(folder)
    setting = _database_setting(folder, backup)
    url = database_url(folder, setting)
    if not (backup / backups.data_file(url)).is_file():
        cure = "Name a PostgreSQL database in" if is_sqlite(url) else "Use a new folder, without"
        raise WordfoilError(
            f"{backup} and {folder} use different kinds of database. {cure} WORDFOIL_DATABASE."
        )
    with _explaining_failures(folder, backup):
        folder.mkdir(parents=True, exist_ok=True)
        make_private(folder)
        with maintenance_lock(folder), draft_folder(folder, "restore") as draft:
            refuse_if_served(folder)
            newer = _read_commitments(url, folder)
            if newer and is_new:
                raise WordfoilError(
                    "That PostgreSQL database already holds a study. Restore into that study's own "
                    "folder, or name an empty database in WORDFOIL_DATABASE."
                )
            adapt = partial(_adapt, folder, backup, setting, newer)
            replaced = backups.back_up(folder, url) if newer else None
            try:
                if is_sqlite(url):
                    staged = draft / backups.SQLITE_FILE
                    carried_over = _stage_sqlite(backup, staged, adapt)
                    replaced = replaced or _set_aside_damaged(folder)
                    _install_sqlite(staged, folder / backups.SQLITE_FILE)
                else:
                    with alone(url) as connection:
                        postgres_dump.load(connection, backup / backups.DUMP_FILE, draft)
                        carried_over = adapt(connection)
            except Exception:
                if newer and replaced:
                    shutil.rmtree(replaced, ignore_errors=True)
                raise
    with connected(url) as engine, explained(folder):
        write_pending_files(engine, folder)
    make_private(folder)
    if carried_over and carried_over.withdrawals:
        erase_copies(folder)
    return Restored(replaced, carried_over)


def _check_backup(backup: Path, folder: Path) -> None:
    has_data = any((backup / name).is_file() for name in (backups.SQLITE_FILE, backups.DUMP_FILE))
    if not has_data or not (backup / SETTINGS_FILE).is_file():
        raise WordfoilError(
            f"{backup} is not a backup. Name a folder that `wordfoil backup` wrote, such as one "
            f"of those in {folder / backups.BACKUPS}."
        )
    if backup.resolve() == folder.resolve():
        raise WordfoilError("Name the study's folder first, and the backup's folder second.")


def _is_new(folder: Path) -> bool:
    """Whether the folder has yet to become a study. Raises if it holds something else."""
    if any((folder / name).exists() for name in (SETTINGS_FILE, SECRETS_FILE, backups.SQLITE_FILE)):
        return False
    ours = (".", "unfinished-", backups.BACKUPS)
    if folder.is_file() or not all(path.name.startswith(ours) for path in folder.glob("*")):
        raise WordfoilError(f"{folder} is neither a study nor empty. Choose a new folder.")
    return True


def _database_setting(folder: Path, backup: Path) -> str:
    """The study's ``database`` setting, or the backup's if that cannot be read."""
    with suppress(WordfoilError):
        return str(read_toml(folder / SETTINGS_FILE).get("database", ""))
    return str(read_toml(backup / SETTINGS_FILE).get("database", ""))


@contextmanager
def _explaining_failures(folder: Path, backup: Path) -> Iterator[None]:
    try:
        with explained(folder):
            yield
    except InUse as error:
        raise InUse(
            f"{folder} is in use: {error}. Stop that, and run the command again. "
            "Nothing has been changed."
        ) from error
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise WordfoilError(
            f"Cannot restore {backup}: {reason_of(error)}. The study is unchanged."
        ) from error


def _read_commitments(url: URL, folder: Path) -> Commitments | None:
    """The replaced study's commitments. None if its database is missing, empty or damaged."""
    if is_sqlite(url) and not Path(str(url.database)).is_file():
        return None
    try:
        with alone(url) as connection:
            if format_of(connection) is None:
                return None
            trial = connection.begin_nested()
            files, settings = migrate(connection, folder), None
            with suppress(WordfoilError):
                settings = settings_after(files, folder)
            with Session(connection) as session:
                commitments = Commitments.read(session, settings)
            trial.rollback()
            return commitments
    except (DBAPIError, sqlite3.Error) as error:
        if getattr(getattr(error, "orig", error), "sqlite_errorname", "").startswith(_DAMAGE):
            return None
        raise


def _adapt(
    folder: Path, backup: Path, setting: str, newer: Commitments | None, connection: Connection
) -> CarriedOver | None:
    """Make the backup's data, which ``connection`` holds uncommitted, fit to be the study."""
    if format_of(connection) is None:
        raise WordfoilError(f"The database in {backup} holds no study. Choose another backup.")
    files = {name: (backup / name).read_bytes() for name in backups.kept_files(backup)}
    files |= migrate(connection, backup)
    # The backup may have caught an interrupted migration, whose files were yet to be written.
    pending = connection.execute(select(PendingFile.name, PendingFile.content))
    files |= {name: content for name, content in pending if content is not None}
    settings = settings_after(files, backup)
    kept: dict[str, object] = {} if settings.database == setting else {"database": setting}

    carried_over = None
    with Session(connection, join_transaction_mode="create_savepoint") as session:
        if newer and not newer.are_of_same_study(session):
            raise WordfoilError(
                f"{backup} is a backup of another study than {folder}. Restore it to a new folder."
            )
        keep_renewals(session, folder, newer)
        if newer:
            carried_over = newer.carry_over(session, settings)
            kept |= tying_settings(newer.settings or settings, carried_over.tied_links)
    if kept:
        text = files[SETTINGS_FILE].decode("utf-8-sig")
        files[SETTINGS_FILE] = text_with_values(text, kept).encode()
    connection.execute(delete(SignIn))  # whoever has signed out since stays signed out

    files.pop(SECRETS_FILE, None)
    _copy_what_is_missing(folder, backup)
    documents = [name for name in backups.kept_files(folder) if name.startswith(_DOCUMENTS)]
    promise_files(connection, folder, dict.fromkeys(documents) | files)
    return carried_over


def _copy_what_is_missing(folder: Path, backup: Path) -> None:
    """Copy the backup's secrets and cached chat replies, but only where the study has none."""
    try:
        read_secrets(folder)
    except WordfoilError:
        if (backup / SECRETS_FILE).is_file():
            shutil.copy(backup / SECRETS_FILE, folder)
    if (backup / REPLIES).is_file() and not (folder / REPLIES).exists():
        backups.copy_sqlite(backup / REPLIES, folder / REPLIES)


def _stage_sqlite(
    backup: Path, staged: Path, adapt: Callable[[Connection], CarriedOver | None]
) -> CarriedOver | None:
    backups.copy_sqlite(backup / backups.SQLITE_FILE, staged)
    with alone(URL.create("sqlite", database=str(staged))) as connection:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise WordfoilError(f"The database in {backup} is damaged. Choose another backup.")
        return adapt(connection)


def _set_aside_damaged(folder: Path) -> Path | None:
    """Move what is left of the database, with its log, which would spoil a new one."""
    if not (remains := list(folder.glob(f"{backups.SQLITE_FILE}*"))):
        return None
    target = Path(f"{backups.new_backup_folder(folder)}-damaged")
    target.mkdir(parents=True)
    for path in remains:
        path.rename(target / path.name)
    return target


def _install_sqlite(staged: Path, live: Path) -> None:
    """Copy the staged database over the live one, which SQLite does in one transaction."""
    with closing(sqlite3.connect(staged)) as source, closing(sqlite3.connect(live)) as target:
        claim_sqlite(target)
        source.backup(target)
