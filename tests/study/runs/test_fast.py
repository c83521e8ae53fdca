"""A search is exact unless `--fast` or `fast=True` asks for the quicker one."""

import pytest

from tests.crowd.studies import reviews
from wordfoil import attack
from wordfoil.datasets.texts import LabelledText
from wordfoil.models.runtime.precision import fast_precision
from wordfoil.models.victims.victim import DEFAULT_VICTIM
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.storage.tables import Run

LONG = "The songs are lovely and the story is warm. " * 4


def speed_of(run):
    return run.settings["victim.precision"], run.settings.get("attacks.estimate", False)


def test_init_writes_full_precision_on_any_machine(wordfoil, tmp_path):
    rows = "".join(f'"{one.text}",{one.label}\n' for one in reviews(4))
    (texts := tmp_path / "texts.csv").write_text(f"text,label\n{rows}")
    wordfoil("init", tmp_path / "study", "--texts", texts)
    settings = read_settings(tmp_path / "study" / "study.toml")
    assert (settings.victim.precision, settings.attacks.estimate) == ("fp32", False)


@pytest.mark.long
@pytest.mark.parametrize("command", ["attack", "grid"])
def test_the_option_turns_on_both_for_one_run(wordfoil, sqlite_lab, real_victim, command):
    texts = [LabelledText("The songs are lovely.", 1)]
    study = sqlite_lab(f"victim.name={DEFAULT_VICTIM}", texts=texts, victim=real_victim)
    for options in (["--fast"], [], ["--fast", "--set=attacks.estimate=false"]):
        wordfoil(command, study.folder, "--attack=deepwordbug", "--set=attacks.budget=3", *options)
    fast = fast_precision(real_victim)
    # Where nothing is faster than fp32, the third run is the second.
    expected = dict.fromkeys([(fast, True), ("fp32", False), (fast, False)])
    assert [speed_of(run) for run in study.rows(Run)] == list(expected)


def test_the_victim_itself_still_decides_from_python(real_victim):
    exact, fast = (
        attack(LONG, real_victim, attack="deepwordbug", budget=45, fast=fast)
        for fast in (False, True)
    )
    assert "estimated_queries" not in exact.details
    assert fast.details["estimated_queries"] > 0
    assert fast.probabilities == pytest.approx(real_victim.probabilities([fast.text])[0], abs=1e-6)
