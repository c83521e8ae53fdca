"""Work that would come out the same in hundreds of tests, which each test process does once.

Commands and servers that run in a process of their own share none of it.
"""

import pytest
from flask import Flask
from jinja2 import BytecodeCache
from sqlalchemy import event

from wordfoil.study.storage import migrate


class CompiledTemplates(BytecodeCache):
    """Jinja's cache of compiled templates, in memory. Jinja checks each against its source."""

    def __init__(self):
        self._by_key = {}

    def load_bytecode(self, bucket):
        bucket.bytecode_from_string(self._by_key.get(bucket.key, b""))

    def dump_bytecode(self, bucket):
        self._by_key[bucket.key] = bucket.bytecode_to_string()


@pytest.fixture(scope="session", autouse=True)
def _compile_each_template_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": CompiledTemplates()})
        yield


@pytest.fixture(scope="session", autouse=True)
def _migrate_an_empty_database_once():
    """Later new studies get the SQL that the migrations sent for the first. Old ones migrate."""
    run_scripts, recorded = migrate._run_scripts, {}

    def run_or_replay(study):
        connection = study.connection
        key = connection.dialect.name, migrate.MIGRATIONS
        if migrate.format_of(connection) is not None:
            run_scripts(study)
        elif key in recorded:
            for statement, parameters in recorded[key]:
                connection.exec_driver_sql(statement, parameters)
        else:
            recorded[key] = _writes_of(connection, lambda: run_scripts(study))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(migrate, "_run_scripts", run_or_replay)
        yield


def _writes_of(connection, action):
    """Run an action, and return the statements with which it changed the database."""
    writes = []

    def note(_connection, _cursor, statement, parameters, _context, _many):
        if not statement.lstrip().startswith(("SELECT", "PRAGMA")):
            writes.append((statement, parameters))

    event.listen(connection, "before_cursor_execute", note)
    try:
        action()
    finally:
        event.remove(connection, "before_cursor_execute", note)
    return writes
