import json
from functools import partial

import pytest

from wordfoil.analysis.data.validity import verdicts_by_example
from wordfoil.study.exchange.exporting import export, writer_of
from wordfoil.study.folder import open_study


@pytest.fixture(scope="session")
def contents(tmp_path_factory):
    """A study's tables, as its export lists them."""

    def read(folder):
        out = tmp_path_factory.mktemp("export")
        with open_study(folder) as study:
            export(study, out, writer_of("jsonl", "", partial(verdicts_by_example, study.settings)))
        return {
            path.stem: [json.loads(line) for line in path.read_text().splitlines()]
            for path in out.glob("*.jsonl")
        }

    return read


@pytest.fixture
def study(tmp_path):
    return tmp_path / "study"


@pytest.fixture
def bring(wordfoil, study):
    """Import into ``study``, and give what the command printed."""

    def run(source, format_name, *options, into=study, exit_code=0):
        existed = into.exists()
        arguments = ("import", into, source, "--format", format_name, *options)
        output = wordfoil(*arguments, exit_code=exit_code).output
        assert into.exists() == (existed or exit_code == 0)
        return output

    return run
