"""Writing a PostgreSQL database to a file, and reading that back in one transaction."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection

from wordfoil.errors import WordfoilError
from wordfoil.study.storage.tables import Base

#: Commands for psql alone, and a setting that servers older than pg_restore do not know.
_SKIPPED = (b"\\", b"SET transaction_timeout")


def dump(url: URL, target: Path) -> None:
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
    import psycopg

    script, schema = scratch / "study.sql", connection.dialect.default_schema_name
    plain = ["--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces"]
    _run(
        "pg_restore", [*plain, f"--schema={schema}", f"--file={script}", str(source.resolve())], {}
    )
    tables = ", ".join(["alembic_version", *Base.metadata.tables])
    connection.exec_driver_sql(f"DROP TABLE IF EXISTS {tables} CASCADE")
    try:
        with script.open("rb") as lines:
            _execute(connection.connection.cursor(), lines)
    except psycopg.Error as error:
        raise WordfoilError(
            f"PostgreSQL refused {source}: {str(error).splitlines()[0]}."
        ) from error
    connection.exec_driver_sql("RESET ALL")  # the script empties the search path


def _execute(cursor: Any, lines: Iterator[bytes]) -> None:
    """Run a script of pg_restore's, in which each COPY is followed by its rows."""
    statements = []
    for line in lines:
        if line.startswith(b"COPY "):
            cursor.execute(b"".join(statements))
            statements.clear()
            with cursor.copy(line) as copy:
                for row in takewhile(lambda row: row.rstrip() != b"\\.", lines):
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
