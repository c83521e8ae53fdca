"""Having a study's database to oneself, as a migration and a restore need.

Every release keeps a connection open for as long as it serves a study or runs a command on it.
So the database itself can say whether it is in use, whichever release uses it and from where.
A server also locks a file in the folder, which still tells when its connections have been cut.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock
from sqlalchemy import URL, Connection, inspect

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import is_abandoned, replace_file
from wordfoil.study.storage.database import altering, connected

_SERVER_MARK = ".serving-{}.lock"
#: Long enough for a connection that was just closed to end, or for a command to read the format.
_PATIENCE_SECONDS = 2
_PAUSE_SECONDS = 0.05
#: PostgreSQL hides the kind of another user's connection. Its own workers have no user.
_OTHER_CLIENTS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
        AND coalesce(backend_type, 'client backend') = 'client backend'
"""


class InUse(WordfoilError):
    """Another program has the database open."""


class ServerMark:
    """A locked file that says that the study is being served. The lock ends with the process."""

    def __init__(self, folder: Path) -> None:
        self._lock = FileLock(folder / _SERVER_MARK.format(uuid4().hex), thread_local=False)
        with suppress(OSError):  # where none can be made, the connections still tell
            _live_marks(folder)
            self._lock.acquire()

    def note_address(self, address: str | None) -> None:
        """Tell other commands where this server's way out leads, or that it is down."""
        with suppress(OSError):  # a full disk must not cost the tunnel
            replace_file(_address_file(Path(self._lock.lock_file)), (address or "").encode())

    def remove(self) -> None:
        self._lock.release()
        with suppress(OSError):
            _delete_mark(Path(self._lock.lock_file))


def served_address(folder: Path) -> str | None:
    """The address of a running server's way out: empty while it is down, and None without one."""
    for mark in _live_marks(folder):
        with suppress(FileNotFoundError):
            return _address_file(mark).read_text("utf-8")
    return None


def refuse_if_served(folder: Path) -> None:
    """Raise ``InUse`` if a server is serving the study."""
    if _live_marks(folder):
        raise InUse("a server is serving it")


def _live_marks(folder: Path) -> list[Path]:
    """The lock files of running servers. Files that killed servers left behind are deleted."""
    for mark in folder.glob(_SERVER_MARK.format("*")):
        if is_abandoned(mark):
            _delete_mark(mark)
    return list(folder.glob(_SERVER_MARK.format("*")))


def _address_file(mark: Path) -> Path:
    return mark.with_suffix(".address")


def _delete_mark(mark: Path) -> None:
    for path in (_address_file(mark), mark):
        path.unlink(missing_ok=True)


def maintenance_lock(folder: Path) -> FileLock:
    """The lock by which migrations and restores of one folder take turns."""
    return FileLock(folder / ".maintenance.lock")


@contextmanager
def alone(url: URL) -> Iterator[Connection]:
    """A transaction for altering tables, during which nobody else can open the study.

    Raises ``InUse`` if another connection is open, even an idle one of this process.
    """
    with connected(url) as engine, engine.connect() as connection:
        driver = connection.connection.driver_connection
        if isinstance(driver, sqlite3.Connection):
            claim_sqlite(driver)
        with altering(connection):
            if not isinstance(driver, sqlite3.Connection):
                _claim_postgres(connection)
            yield connection


def refuse_if_in_use(folder: Path, url: URL) -> None:
    """Raise ``InUse`` if a server or any other program has the study open."""
    refuse_if_served(folder)
    with alone(url):
        pass


def claim_sqlite(connection: sqlite3.Connection) -> None:
    """Lock the database until the connection closes. Raises ``InUse`` if another is open."""
    connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_SECONDS * 1000}")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise InUse("a server or another program has its database open") from error
    connection.execute("COMMIT")


def _claim_postgres(connection: Connection) -> None:
    """Lock out newcomers until the transaction ends. Raises ``InUse`` if anyone is connected."""
    _wait_until_alone(connection)
    if inspect(connection).has_table("alembic_version"):
        # Every release reads this table first. One may have done so since the last look.
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_PATIENCE_SECONDS}s'")
        connection.exec_driver_sql("LOCK TABLE alembic_version")
        _wait_until_alone(connection, "AND wait_event_type IS DISTINCT FROM 'Lock'")


def _wait_until_alone(connection: Connection, only: str = "") -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
        if not connection.exec_driver_sql(f"{_OTHER_CLIENTS} {only}").scalar():
            return
        if time.monotonic() > deadline:
            raise InUse("a server or another program is connected to its database")
        time.sleep(_PAUSE_SECONDS)
