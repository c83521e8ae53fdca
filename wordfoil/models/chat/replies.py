"""The cache of the chat models' replies, in a file beside the study's database.

Requests are stored only as hashes, so the file holds a text only where a reply repeats it.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from wordfoil.errors import WordfoilError
from wordfoil.models.chat.messages import Reply
from wordfoil.wording import listed

REPLIES = "replies.db"
_TABLES = """
CREATE TABLE IF NOT EXISTS replies (request TEXT PRIMARY KEY, reply TEXT);
CREATE TABLE IF NOT EXISTS impersonal (request TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS usage (role TEXT PRIMARY KEY, tokens INTEGER);
CREATE TABLE IF NOT EXISTS left_out (role TEXT, field TEXT, PRIMARY KEY (role, field));
"""
#: These roles see only the study's originals, and never what a participant wrote.
_IMPERSONAL = ("attacker", "words")
_lock = Lock()


class Replies:
    """The cache of replies and the count of tokens. Without a folder both end with the process."""

    def __init__(self, folder: str) -> None:
        self._path = Path(folder, REPLIES) if folder else None

    def find(self, request: str) -> Reply | None:
        with self._connection() as database:
            row = database.execute(
                "SELECT reply FROM replies WHERE request = ?", [request]
            ).fetchone()
        return Reply(*json.loads(row[0])) if row else None

    def keep(self, request: str, reply: Reply, role: str) -> None:
        """Count the reply's tokens, and cache it unless it is a fault."""
        if not reply.tokens:
            return
        with self._connection() as database:
            if not reply.fault:
                database.execute("REPLACE INTO replies VALUES (?, ?)", [request, json.dumps(reply)])
                if role in _IMPERSONAL:
                    database.execute("REPLACE INTO impersonal VALUES (?)", [request])
            fields = [(role, field) for field in reply.left_out]
            database.executemany("REPLACE INTO left_out VALUES (?, ?)", fields)
            database.execute(
                "INSERT INTO usage VALUES (?, ?) ON CONFLICT (role) "
                "DO UPDATE SET tokens = tokens + excluded.tokens",
                [role, reply.tokens],
            )

    def drop(self, request: str) -> None:
        """Take one reply out of the cache. Its tokens still count."""
        with self._connection() as database:
            database.execute("DELETE FROM replies WHERE request = ?", [request])

    def forget(self) -> None:
        """Erase every reply that could repeat a participant's words, from the file's bytes too."""
        if self._path and self._path.exists():
            with self._connection() as database:
                database.execute("DELETE FROM replies WHERE request NOT IN impersonal")
                database.commit()
                database.execute("VACUUM")

    def tokens(self) -> dict[str, int]:
        """The tokens used so far, by role."""
        return dict(self._rows("SELECT role, tokens FROM usage ORDER BY role"))

    def left_out(self) -> dict[str, list[str]]:
        """The fields of a request that each role's server has refused."""
        fields: dict[str, list[str]] = {}
        for role, field in self._rows("SELECT role, field FROM left_out ORDER BY role, field"):
            fields.setdefault(role, []).append(field)
        return fields

    def _rows(self, query: str) -> list[Any]:
        if self._path and not self._path.exists():
            return []
        with self._connection() as database:
            return database.execute(query).fetchall()

    def copy_to(self, folder: Path) -> None:
        _make_private(folder / REPLIES)
        with self._connection() as database, closing(sqlite3.connect(folder / REPLIES)) as copy:
            database.backup(copy)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            if self._path is None:
                with _lock, _in_memory() as database:
                    yield database
            else:
                _make_private(self._path)
                with closing(sqlite3.connect(self._path, timeout=60)) as database, database:
                    database.executescript(_TABLES)
                    yield database
        except (sqlite3.Error, OSError) as error:
            raise WordfoilError(
                f"Cannot keep replies in {self._path}: {error}. Its folder must exist and be "
                "writable, on a cluster for every worker too."
            ) from error


def _make_private(path: Path) -> None:
    """Create the file, if it is missing, so that only its owner can read it."""
    if not path.exists():
        path.touch(0o600)


@cache
def _in_memory() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.executescript(_TABLES)
    return database


def usage(folder: str, limit: int) -> str:
    """Sentences on the tokens used and the fields refused; empty if no chat model was used."""
    if not (tokens := (replies := Replies(folder)).tokens()):
        return ""
    each = ", ".join(f"{role} {count:,}" for role, count in tokens.items())
    most = f" of at most {limit:,}" if limit else ""
    refused = (
        f"The server of the role {role} refused {listed(fields)}, which wordfoil left out."
        for role, fields in replies.left_out().items()
    )
    used = f"Chat models have used {sum(tokens.values()):,}{most} tokens ({each})."
    return " ".join([used, *refused])
