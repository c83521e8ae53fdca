"""Erasing someone who withdraws from the backups in the study's folder.

Each backup keeps its format and everyone else's data. That of an upgrade is the way back to the
older wordfoil, and that of a restore may hold the only copy of later work.
"""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Column, ColumnElement, Connection, MetaData, Table, inspect, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import draft_folder
from wordfoil.models.chat.replies import Replies
from wordfoil.study.folder import Study, is_study
from wordfoil.study.participants.copies import erase_copies
from wordfoil.study.participants.removal import delete_person, withdraw
from wordfoil.study.storage import postgres_dump
from wordfoil.study.storage.backup import BACKUPS, DUMP_FILE, SQLITE_FILE
from wordfoil.study.storage.database import connected, is_sqlite
from wordfoil.study.storage.tables import Base, Participant


def withdraw_everywhere(study: Study, session: Session, uid: str, block: bool) -> list[str]:
    """Delete a participant from the study, from its report and from the backups in its folder.

    Returns the names of the backups that could not be cleared.
    """
    find = select(Participant).filter_by(uid=uid)
    if (person := session.scalar(find)) is None:
        return []
    records = records_of(person)
    session.rollback()  # no transaction spans the work on the backups
    # Before, so that a crash leaves no copies behind; after, for one that was made in between.
    erase_copies(study.folder)
    erase_from_backups(study, records)
    if person := session.scalar(find):
        withdraw(session, study.settings, person, block)
    erase_copies(study.folder)
    return erase_from_backups(study, records)


def records_of(person: Participant) -> ColumnElement[bool]:
    """An SQL condition for this person in any backup, where they may have had another uid."""
    same = Participant.uid == person.uid
    if person.external_id is None:
        return same
    on_platform = Participant.platform == person.platform
    return same | (on_platform & (Participant.external_id == person.external_id))


def erase_from_backups(study: Study, records: ColumnElement[bool]) -> list[str]:
    """Erase these participants. Returns the names of the backups that could not be cleared."""
    left = []
    for backup in sorted((study.folder / BACKUPS).glob("[!.]*")):
        try:
            _erase_from(backup, study, records)
        except (WordfoilError, OSError, sqlite3.Error, DBAPIError) as error:
            reason = getattr(error, "orig", error)
            logging.getLogger(__name__).warning("Cannot erase anyone from %s: %s", backup, reason)
            left.append(backup.name)
    return left


def _erase_from(backup: Path, study: Study, records: ColumnElement[bool]) -> None:
    change = partial(_delete_in_any_format, records, backup)
    if is_study(backup) and (backup / SQLITE_FILE).is_file():
        _change_sqlite(backup / SQLITE_FILE, change)
    elif (backup / DUMP_FILE).is_file() and not is_sqlite(study.engine.url):
        with draft_folder(study.folder, "erasure") as scratch:
            postgres_dump.rewrite(study.engine, backup / DUMP_FILE, scratch, change)
    else:
        raise WordfoilError("The folder is not a whole backup of this study's database.")


def _delete_in_any_format(
    records: ColumnElement[bool], backup: Path, connection: Connection
) -> bool:
    """Delete these participants from a backup of any format. Returns whether it held any.

    Empty temporary tables stand in for those that the backup's format lacks.
    """
    if not inspect(connection).has_table("participants"):
        raise WordfoilError("The backup's database holds no study.")
    for table in Base.metadata.tables.values():
        if not inspect(connection).has_table(table.name):
            columns = (Column(column.name, column.type) for column in table.columns)
            Table(table.name, MetaData(), *columns, prefixes=["TEMPORARY"]).create(connection)
    with Session(connection) as session:
        uids = session.scalars(select(Participant.uid).where(records)).all()
        for uid in uids:
            delete_person(session, uid)
    if uids:
        Replies(str(backup)).forget()
    return bool(uids)


def _change_sqlite(path: Path, change: Callable[[Connection], bool]) -> None:
    with connected(URL.create("sqlite", database=str(path))) as engine, engine.begin() as opened:
        is_changed = change(opened)
    if is_changed:
        with closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM")  # pages may hold older copies of the deleted rows
