"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, InterfaceError, OperationalError
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError

_WRITES = "wordfoil_writes"
_ADVISORY_LOCK = 0x776F7264
_WAIT_SECONDS = 30
_STEP, _STEP_PAUSE_SECONDS = 40, 0.001
_CURES = {
    "locked": "Close the other program that is writing to it",
    "full": "Free some disk space",
    "space": "Free some disk space",
    "readonly": "Give this user the right to write there",
}

T = TypeVar("T")
# SQLite makes a waiting writer sleep and poll; within a process a lock hands over at once.
_turn = threading.RLock()
# Ordinary writers line up here, so that an urgent one finds at most one of them at the turn.
_queue = threading.RLock()


def postgres_url(address: str) -> URL:
    """A user's PostgreSQL URL, set to the driver that wordfoil uses."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise WordfoilError(
            "The database setting (or WORDFOIL_DATABASE) must be empty, for SQLite, or look like "
            "postgresql://user:password@host/name."
        )
    return url.set(drivername="postgresql+psycopg")


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def engine_options(url: URL) -> dict[str, Any]:
    """The options of SQLAlchemy's pool of connections for this database."""
    return {"pool_size": 8, "max_overflow": 24, "pool_pre_ping": not is_sqlite(url)}


def connect(url: URL) -> Engine:
    """A new engine for the database, with wordfoil's transactions."""
    try:
        return set_up(create_engine(url, **engine_options(url)))
    except ImportError as error:
        raise WordfoilError(
            "PostgreSQL needs its driver: pip install 'psycopg[binary]'."
        ) from error


@contextmanager
def connected(url: URL) -> Iterator[Engine]:
    """A new engine whose connections are closed after the block."""
    engine = connect(url)
    try:
        yield engine
    finally:
        engine.dispose()


def set_up(engine: Engine) -> Engine:
    """Give a new engine the transactions that ``writing`` relies on."""
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        event.listen(engine, "begin", _begin_postgres)
    return engine


@contextmanager
def writing(session: Session, urgent: bool = False) -> Iterator[Session]:
    """A transaction that no other writer overlaps. Keep it short: no inference inside.

    What the session read before is read again, since another writer may have changed it. An
    ``urgent`` writer goes ahead of those that wait in this process, and must start no other write.
    """
    if session.info.get(_WRITES) or session.new or session.deleted:
        raise RuntimeError("writing() would discard changes that are not committed.")
    session.rollback()
    session.expire_all()
    session.info[_WRITES] = True
    try:
        with nullcontext() if urgent else _queue, _turn:
            session.connection(execution_options={_WRITES: True})
            yield session
            session.commit()
    except BaseException:
        session.rollback()
        raise
    finally:
        session.info[_WRITES] = False


def begin_snapshot(session: Session) -> None:
    """Start a transaction whose reads all see the database at one instant."""
    session.rollback()
    if session.get_bind().dialect.name == "postgresql":
        session.connection(execution_options={"isolation_level": "REPEATABLE READ"})


@contextmanager
def altering(connection: Connection) -> Iterator[None]:
    """A write transaction in which tables may be rebuilt. The connection is closed afterwards."""
    driver = connection.connection.driver_connection
    sqlite = isinstance(driver, sqlite3.Connection)
    if isinstance(driver, sqlite3.Connection):
        driver.execute("PRAGMA foreign_keys = OFF")
    try:
        with connection.execution_options(**{_WRITES: True}).begin():
            yield
            if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise RuntimeError("The migration would break a link between rows.")
    finally:
        connection.invalidate()  # never back into the pool with its checks off


def in_steps(session: Session, values: Iterable[T], size: int = _STEP) -> Iterator[list[T]]:
    """The values in small groups, with pauses in which other writers can take their turn."""
    waiting = list(values)
    session.rollback()
    for start in range(0, len(waiting), size):
        yield waiting[start : start + size]
        time.sleep(_STEP_PAUSE_SECONDS)  # neither lock is fair to those who wait


def erase_log(engine: Engine) -> bool:
    """Move SQLite's write-ahead log into the database, which also erases deleted rows from it.

    Returns False while a reader still needs the log.
    """
    if engine.dialect.name != "sqlite":
        return True
    # Waiting for a reader would keep every writer waiting too.
    with closing(sqlite3.connect(str(engine.url.database), timeout=0)) as connection:
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
        with _turn:
            busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turn a failure of the database within the block into an error that says what to do."""
    try:
        yield
    except (OperationalError, InterfaceError) as error:
        raise WordfoilError(
            f"The database of {folder} failed: {reason_and_cure(error)}, and run the command "
            "again. What was saved before is safe."
        ) from error


def reason_of(error: Exception) -> str:
    """The first line of what the database's driver said, without a full stop."""
    told = str(getattr(error, "orig", error)).strip().splitlines()
    return (told or ["no reason given"])[0].rstrip(".")


def reason_and_cure(error: Exception) -> str:
    """Why the database failed and what to do, as two sentences without the last full stop."""
    reason = reason_of(error)
    cures = (cure for word, cure in _CURES.items() if word in reason)
    return f"{reason}. {next(cures, 'Check the database and the free space on its disk')}"


def _set_up_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # _begin_sqlite starts transactions, not the driver
    connection.execute(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # "saved" must survive a power cut
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a withdrawal leaves nothing in free pages


def _begin_sqlite(connection: Connection) -> None:
    writes = connection.get_execution_options().get(_WRITES)
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


def _begin_postgres(connection: Connection) -> None:
    # One writer at a time, as on SQLite, so that both keep quotas by the same reasoning.
    if connection.get_execution_options().get(_WRITES):
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})"))
