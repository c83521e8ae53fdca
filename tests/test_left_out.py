"""What a run says about the tests and checks that it left out."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
def test_with_a_set_that_is_there(shared_data):
    assert (shared_data / "sst2").is_dir()

def test_with_a_set_that_is_not(shared_data):
    shared_data / "pos_gold"

def test_with_a_file_of_that_set(shared_data):
    shared_data / "pos_gold/en_pud_first300.conllu"

def test_of_prolific(prolific_api):
    assert prolific_api.specification is None
"""
PLUGINS = ["xdist.plugin", "tests.left_out", "tests.research_data", "tests.crowd.prolific_api"]


@pytest.fixture
def run(tmp_path):
    """Run the tests above, with a data folder that holds only SST-2."""
    (tmp_path / "data" / "sst2").mkdir(parents=True)
    (tmp_path / "test_some.py").write_text(TESTS)

    def with_flags(*flags, ci):
        environment = os.environ | {
            "CI": ci,
            "WORDFOIL_DATA": "data",
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        command = [sys.executable, "-m", "pytest", *(f"-p{name}" for name in PLUGINS), *flags]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return with_flags


def test_a_run_ends_with_what_its_workers_left_out_and_how_to_get_it(run):
    done = run("--numprocesses=1", ci="")

    *_, heading, dropped, skipped, totals = done.stdout.splitlines()
    assert (done.returncode, heading.strip("= ")) == (0, "left out")
    assert dropped.startswith("1 test passed without a check: holding requests and replies to")
    assert "github.com/api-evangelist/prolific" in dropped
    assert skipped.startswith("2 tests skipped: needs $WORDFOIL_DATA/pos_gold. Save the first 300")
    assert "2 passed, 2 skipped" in totals
    assert "test-long" not in done.stdout


def test_a_run_without_the_long_tests_says_how_to_run_them(run):
    assert "Run them with: make test-long" in run("-m", "not long", ci="").stdout


def test_in_ci_missing_data_is_a_failure(run):
    done = run(ci="true")

    assert done.returncode == 1
    assert "2 failed, 1 passed, 1 error" in done.stdout
