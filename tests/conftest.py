import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from wordfoil.cli import main

pytest_plugins = [
    "tests.attacks.fixtures",
    "tests.crowd.browser_fixtures",
    "tests.crowd.fixtures",
    "tests.crowd.prolific_api",
    "tests.crowd.pseudo",
    "tests.models.fixtures",
]

os.environ["WORDFOIL_DOWNLOADS"] = "off"
_DATA = os.environ.pop("WORDFOIL_DATA", None)
# Tests run servers beside the test process, and threads that fight for cores slow them all.
os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data_folder():
    """Where the public research data is, if it is there at all."""
    return Path(_DATA or Path(__file__).resolve().parents[2] / "shared" / "data")


@pytest.fixture(scope="session")
def shared_data(data_folder):
    """Public research data that the project may not hold a copy of."""
    if not data_folder.is_dir():
        pytest.skip("needs the research data, in the folder that WORDFOIL_DATA names")
    return data_folder


@pytest.fixture(scope="session")
def real_victim():
    from wordfoil.models.victims.loading import load_victim
    from wordfoil.models.victims.settings import VictimSettings

    return load_victim(VictimSettings())


@pytest.fixture(scope="session")
def wordfoil():
    """Run a command in this process: ``wordfoil("status", folder).output``."""

    def run(*arguments, exit_code=0):
        result = CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result

    return run


@pytest.fixture(autouse=True)
def _never_a_real_database(monkeypatch):
    monkeypatch.delenv("WORDFOIL_DATABASE", raising=False)
