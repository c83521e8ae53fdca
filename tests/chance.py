"""Seeded ids and pseudonyms, so that a test meets the same draws in every run.

A participant's uid seeds their condition, their texts and their order. Secrets stay random.
"""

import os
from contextlib import contextmanager
from random import Random
from types import SimpleNamespace
from unittest.mock import patch
from uuid import UUID

import pytest

from wordfoil.study.participants import admission
from wordfoil.study.storage.tables import base

_chances = [Random()]
# A fork would otherwise give its rows the same uids as its parent gives the next ones.
os.register_at_fork(after_in_child=lambda: _chances[-1].seed())


def token_hex(size):
    return _chances[-1].randbytes(size).hex()


@contextmanager
def seeded(seed):
    """A block whose draws follow from the seed alone, and leave those around it as they are."""
    _chances.append(Random(seed))
    try:
        with (
            patch.object(base, "uuid4", lambda: UUID(token_hex(16), version=4)),
            patch.object(admission, "secrets", SimpleNamespace(token_hex=token_hex)),
        ):
            yield
    finally:
        _chances.pop()


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(request):
    """A fixture has a seed of its own, so that it is the same whichever test asks for it first."""
    with seeded(f"{request.node.nodeid} {request.fixturename} {request.param_index}"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    with seeded(item.nodeid):
        return (yield)
