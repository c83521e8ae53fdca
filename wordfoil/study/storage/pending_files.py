"""Changing a study's files together with its database, so that no crash can part the two.

The new contents are committed as rows, and whoever next opens the study writes them out.
"""

import logging
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection, Engine, delete, insert, select
from sqlalchemy.orm import Session

from wordfoil.errors import os_errors_as
from wordfoil.leftovers import replace_file
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables.bookkeeping import PendingFile

_CURE = "Mend that, and run the command again. Nothing is lost."


def promise_files(
    connection: Connection, folder: Path, contents: Mapping[str, bytes | None]
) -> None:
    """Store each file's new content in the open transaction. None will delete the file."""
    connection.execute(delete(PendingFile).where(PendingFile.name.in_(contents)))
    for name, content in contents.items():
        row = {"name": name, "content": content, "replaces": _hash(_read(folder / name))}
        connection.execute(insert(PendingFile).values(row))


def write_pending_files(engine: Engine, folder: Path) -> None:
    """Write the files that a committed migration or restore has promised."""
    with Session(engine) as session:
        if session.scalar(select(PendingFile.name).limit(1)) is None:
            return
        with writing(session):
            for pending in session.scalars(select(PendingFile)).all():
                path = folder / pending.name
                with os_errors_as(f"Cannot write {path}", _CURE):
                    _write(path, pending)
                session.delete(pending)


def _write(path: Path, pending: PendingFile) -> None:
    """Give the file its promised content, keeping a copy if someone has edited it meanwhile."""
    found = _read(path)
    if found == pending.content:
        return
    if found is not None and _hash(found) != pending.replaces:
        edited = shutil.copy(path, f"{path}.edited")
        logging.getLogger(__name__).warning(
            "%s was edited after a command had been interrupted. That version is now %s.",
            *(path, edited),
        )
    if pending.content is None:
        path.unlink()
    else:
        replace_file(path, pending.content)


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _hash(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()
