import os
import signal

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from wordfoil.cli import main

pytest_plugins = [
    "tests.chance",
    "tests.left_out",
    "tests.research_data",
    "tests.shared_work",
    "tests.attacks.fixtures",
    "tests.crowd.browser_fixtures",
    "tests.crowd.fixtures",
    "tests.crowd.outside",
    "tests.crowd.prolific_api",
    "tests.crowd.pseudo",
    "tests.models.fixtures",
]

os.environ["WORDFOIL_DOWNLOADS"] = "off"
# Tests run servers beside the test process, and threads that fight for cores slow them all.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis would also draw constants from whichever of our modules earlier tests had imported,
# which gives other examples in each run.
providers.is_local_module_file = lambda _path: False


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
