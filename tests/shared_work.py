"""Work that would come out the same in hundreds of tests, which each test process does once.

Commands and servers that run in a process of their own share only the imports.
"""

import gc
import subprocess
from contextlib import closing, nullcontext
from functools import cache, lru_cache
from types import SimpleNamespace

import pytest
from flask import Flask
from jinja2 import BytecodeCache
from matplotlib.backends import _backend_pdf_ps
from sqlalchemy import Engine, event
from sqlalchemy.util import LRUCache
from werkzeug.routing import Rule

from tests import forking
from tests.crowd import server
from wordfoil.models.victims.loading import victim_of
from wordfoil.study.storage import migrate
from wordfoil.webapp import commands
from wordfoil.webapp.setup.state import SetUp


class CompiledTemplates(BytecodeCache):
    """Jinja's cache of compiled templates, in memory. Jinja checks each against its source."""

    def __init__(self):
        self._by_key = {}

    def load_bytecode(self, bucket):
        bucket.bytecode_from_string(self._by_key.get(bucket.key, b""))

    def dump_bytecode(self, bucket):
        self._by_key[bucket.key] = bucket.bytecode_to_string()


class CompiledStatements(LRUCache):
    """SQLAlchemy's cache of compiled statements, for all engines of one kind of database."""

    def get(self, key, default=None):
        return super().get(self._shared(key), default)

    def __setitem__(self, key, value):
        super().__setitem__(self._shared(key), value)

    @staticmethod
    def _shared(key):
        dialect, *statement = key
        return type(dialect), *statement


def pytest_configure():
    gc.set_threshold(20_000)


@pytest.fixture(scope="module", autouse=True)
def _search_what_lasts_for_garbage_once():
    """Or every full collection would walk all the libraries, and all the collected tests."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _compile_each_statement_once():
    compiled = CompiledStatements(3000)

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        connection.execution_options(compiled_cache=compiled)


@pytest.fixture(scope="session", autouse=True)
def _compile_a_routes_address_when_it_is_needed():
    """Werkzeug would compile two functions for each of an app's routes, in every new app."""
    compile_builder = Rule._compile_builder

    def later(rule, append_unknown=True):
        builder = cache(lambda: compile_builder(rule, append_unknown))
        return lambda *arguments, **values: builder()(*arguments, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", later)
        yield


@pytest.fixture(scope="session", autouse=True)
def _cut_a_font_down_to_the_same_letters_once():
    """That is two fifths of the work of drawing a figure, and most figures come up many times."""
    cut = _backend_pdf_ps.get_glyphs_subset

    @lru_cache(maxsize=500)
    def saved(font, glyphs):
        with cut(font, glyphs) as subset:
            data = _backend_pdf_ps.font_as_file(subset.font).getvalue()
            return subset._replace(font=SimpleNamespace(save=lambda file, **_: file.write(data)))

    def remembered(font, glyphs):
        return nullcontext(saved(font, frozenset(glyphs)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_backend_pdf_ps, "get_glyphs_subset", remembered)
        yield


@pytest.fixture(scope="session", autouse=True)
def _compile_each_template_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": CompiledTemplates()})
        yield


@pytest.fixture(scope="session", autouse=True)
def _import_once_for_servers_and_the_dashboards_commands():
    """The commands of a server that has its own process still start from nothing."""
    with closing(forking.Parent()) as parent, pytest.MonkeyPatch.context() as patch:
        forks = SimpleNamespace(**vars(subprocess) | {"Popen": parent.popen})
        patch.setattr(server, "subprocess", forks)
        patch.setattr(commands, "subprocess", forks)
        yield


@pytest.fixture(scope="session", autouse=True)
def _keep_the_set_ups_victims_in_this_process():
    """Those of ``wordfoil new``, where a test runs that command, have their own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SetUp, "load_victim", staticmethod(victim_of))
        yield


@pytest.fixture
def servers_from_nothing(monkeypatch):
    """For a test whose servers must make their own imports, as a user's does."""
    monkeypatch.setattr(server, "subprocess", subprocess)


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
