import json

import pytest


@pytest.fixture(scope="session")
def mozes(shared_data, wordfoil, tmp_path_factory):
    """The published study, reported as published and without any model but the tagger."""
    folder = tmp_path_factory.mktemp("mozes") / "study"
    wordfoil("import", folder, shared_data / "mozes2021", "--format", "mozes")
    chosen = ("bodega=false", "perplexity=false", "grammar=false", "as_published=true")
    wordfoil("report", folder, *(f"--set=report.{setting}" for setting in chosen))
    return folder


@pytest.fixture(scope="session")
def mozes_results(mozes):
    return json.loads((mozes / "report" / "results.json").read_text(encoding="utf-8"))
