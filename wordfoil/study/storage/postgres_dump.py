"""Writing a PostgreSQL database to a file, reading that back, and changing its rows."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any, BinaryIO

from sqlalchemy import URL, Connection, Engine

from wordfoil.errors import WordfoilError
from wordfoil.study.storage.tables import Base

#: Commands for psql alone, and a setting that servers older than pg_restore do not know.
_SKIPPED = (b"\\", b"SET transaction_timeout")
#: How an archive of pg_dump's begins. A dump that ``rewrite`` has changed is a script.
_ARCHIVE = b"PGDMP"
_END_OF_ROWS = b"\\.\n"
#: How a whole script ends. One that is cut short would load without an error.
_COMPLETE = b"-- PostgreSQL database dump complete"
_CREATE = re.compile(rb"CREATE TABLE \S+\.(\S+ \(\s*)")
_COPY = re.compile(rb"COPY \S+\.(\S+ \(.*\)) FROM stdin;\s*")


def dump(url: URL, target: Path) -> None:
    """Write the whole database to ``target`` with pg_dump."""
    # The password goes by the environment, where other users of the machine cannot list it.
    address = URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database, url.query
    )
    password = {"PGPASSWORD": url.password} if url.password else {}
    _run(
        "pg_dump", ["--format=custom", "--no-password", f"--file={target}", str(address)], password
    )


def load(connection: Connection, source: Path, scratch: Path) -> None:
    """Replace the study's tables with those of a dump, within the connection's transaction.

    pg_restore only turns the dump into a script: a connection of its own would commit too early.
    """
    script = _script(connection, source, scratch)
    tables = ", ".join(["alembic_version", *Base.metadata.tables])
    connection.exec_driver_sql(f"DROP TABLE IF EXISTS {tables} CASCADE")
    with _explaining_errors(source), script.open("rb") as lines:
        _execute(connection.connection.cursor(), lines)
    connection.exec_driver_sql("RESET ALL")  # the script empties the search path


def rewrite(
    engine: Engine, source: Path, scratch: Path, change: Callable[[Connection], bool]
) -> None:
    """Let ``change`` work on a dump's rows, and store them if it says that it changed any.

    The rows go into temporary tables. The study's own are out of reach, and nothing is committed.
    """
    with engine.connect() as connection, _explaining_errors(source):
        script, changed = _script(connection, source, scratch), scratch / source.name
        connection.exec_driver_sql("SET LOCAL search_path = pg_temp")
        with script.open("rb") as lines:
            _execute(connection.connection.cursor(), _into_temporary_tables(lines))
        if not change(connection):
            return
        changed.touch(0o600)
        with script.open("rb") as lines, changed.open("wb") as target:
            _write_with_present_rows(connection.connection.cursor(), lines, target)
            target.flush()
            os.fsync(target.fileno())
    changed.replace(source)


def _script(connection: Connection, source: Path, scratch: Path) -> Path:
    """The dump as a file of SQL, which pg_restore writes into ``scratch`` if need be."""
    with source.open("rb") as file:
        if file.read(len(_ARCHIVE)) != _ARCHIVE:
            if not any(line.startswith(_COMPLETE) for line in file):
                raise WordfoilError(f"{source} is damaged. Choose another backup.")
            return source
    script, schema = scratch / "study.sql", connection.dialect.default_schema_name
    plain = ["--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces"]
    _run(
        "pg_restore", [*plain, f"--schema={schema}", f"--file={script}", str(source.resolve())], {}
    )
    return script


@contextmanager
def _explaining_errors(source: Path) -> Iterator[None]:
    import psycopg

    try:
        yield
    except psycopg.Error as error:
        raise WordfoilError(
            f"PostgreSQL refused {source}: {str(error).splitlines()[0]}."
        ) from error


def _into_temporary_tables(lines: Iterator[bytes]) -> Iterator[bytes]:
    """The lines of a script that make its tables and fill them, changed to do so temporarily."""
    for line in lines:
        if created := _CREATE.fullmatch(line):
            yield b"CREATE TEMPORARY TABLE " + created[1]
            yield from takewhile(lambda column: not column.startswith(b")"), lines)
            yield b");\n"
        elif copied := _COPY.fullmatch(line):
            yield b"COPY pg_temp.%b FROM stdin;\n" % copied[1]
            yield from _rows(lines)
            yield _END_OF_ROWS


def _write_with_present_rows(cursor: Any, lines: Iterator[bytes], target: BinaryIO) -> None:
    """Copy a dump's script, with the temporary tables' rows in place of its own."""
    for line in lines:
        target.write(line)
        if copied := _COPY.fullmatch(line):
            for _ in _rows(lines):
                pass
            with cursor.copy(b"COPY pg_temp.%b TO stdout" % copied[1]) as rows:
                target.writelines(rows)
            target.write(_END_OF_ROWS)


def _rows(lines: Iterator[bytes]) -> Iterator[bytes]:
    """The lines of a script up to the end of the current COPY's rows."""
    return takewhile(lambda row: row.rstrip() != _END_OF_ROWS.rstrip(), lines)


def _execute(cursor: Any, lines: Iterator[bytes]) -> None:
    """Run a script of pg_restore's, in which each COPY is followed by its rows."""
    statements: list[bytes] = []
    for line in lines:
        if line.startswith(b"COPY "):
            cursor.execute(b"".join(statements))
            statements.clear()
            with cursor.copy(line) as copy:
                for row in _rows(lines):
                    copy.write(row)
        elif not line.startswith(_SKIPPED):
            statements.append(line)
    cursor.execute(b"".join(statements))


def _run(program: str, arguments: list[str], environment: dict[str, str]) -> None:
    if not shutil.which(program):
        raise WordfoilError(f"Backups of PostgreSQL need {program}: install postgresql-client.")
    done = subprocess.run(
        [program, *arguments], env=os.environ | environment, capture_output=True, text=True
    )
    if done.returncode:
        raise WordfoilError(f"{program} failed: {done.stderr.strip()}")
