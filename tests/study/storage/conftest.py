import os

import pytest

from tests.programs import postgres_folder


@pytest.fixture(autouse=True)
def _postgres_programs(request, monkeypatch):
    if "postgres" in request.node.name:
        monkeypatch.setenv("PATH", f"{postgres_folder()}{os.pathsep}{os.environ['PATH']}")
