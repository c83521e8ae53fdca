"""--attack module:function, here and on workers that lack the file."""

import json
import sys

import pytest

from tests.study.runs.cluster.lab import stored
from wordfoil.study.storage.tables import Run

ROWS = [("a great film", 1), ("good cast, fine music", 1), ("okay and good", 1)]
MINE = """
import os
import wordfoil
from wordfoil.attacks import Greedy, Lookup, Recipe, by_deletion
from kitchen.endings import ENDING


@wordfoil.rewriter
def mine(text, label, victim):
    if "okay" in text and os.path.exists(STOP):
        raise LookupError("my own mistake")
    return text + ENDING


def swapping(kit):
    return Recipe(candidates=Lookup(lambda word: ["awful"]), search=Greedy(by_deletion))
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / "kitchen").mkdir()
    (tmp_path / "kitchen/endings.py").write_text("ENDING = '; awful, awful and bad!'")
    (tmp_path / "my_attack.py").write_text(f"STOP = {str(tmp_path / 'stop')!r}\n{MINE}")
    return tmp_path


def run(lab, home, *arguments, exit_code=0):
    process = lab.wordfoil(*arguments, cwd=home)
    assert process.wait(120) == exit_code, process.output()
    return process.output()


def test_an_exception_keeps_what_is_finished_and_the_run_resumes(lab, home):
    folder = lab.study(ROWS)
    (home / "stop").touch()
    said = run(lab, home, "attack", folder, "--attack", "my_attack.py:mine", exit_code=1)
    assert 'raise LookupError("my own mistake")' in said
    assert "stopped at the text 'okay and good'" in said
    assert [example.outcome for example in stored(folder)] == ["success", "success"]

    (home / "stop").unlink()
    run(lab, home, "attack", folder, "--resume", 1)
    assert [e.text for e in stored(folder)] == [f"{t}; awful, awful and bad!" for t, _ in ROWS]
    [only] = stored(folder, Run)
    assert (only.attacker, only.resources["attack"]["name"]) == ("mine", "my_attack:mine")


@pytest.mark.long
def test_workers_get_the_files_and_a_changed_one_makes_a_new_run(lab, home):
    scheduler = lab.scheduler()
    lab.workers(scheduler, 1)
    folder, remote = lab.study(ROWS), ("--scheduler", scheduler.address)
    (home / "stop").touch()
    said = run(lab, home, "attack", folder, "--attack", "my_attack:mine", *remote, exit_code=1)
    assert 'raise LookupError("my own mistake")' in said

    (home / "stop").unlink()
    (home / "kitchen/endings.py").write_text("ENDING = ', good'")
    both = ("--attack", "my_attack:mine", "--attack", "my_attack:swapping")
    run(lab, home, "grid", folder, *both, *remote)
    *_, changed, recipe = stored(folder, Run)
    assert (changed.attacker, recipe.attacker) == ("mine", "swapping")
    assert [one.settings["constraints.phrases"] for one in (changed, recipe)] == [True, False]
    texts = {example.text for example in stored(folder) if example.run_id == changed.id}
    assert texts == {f"{text}, good" for text, _ in ROWS}
    cells = json.loads((folder / "grid/results.json").read_text())["cells"]
    assert [cell["attacker"] for cell in cells] == ["mine", "swapping"]


@pytest.mark.parametrize(
    ("attacks", "said"),
    [
        (["nowhere:mine"], "there is no nowhere.py in"),
        (["my_attack:beam"], "uses the name beam itself"),
        (["my_attack:mine", "kitchen.endings:mine"], "would both be called mine"),
        (["random:mine"], "Python already has a module random"),
    ],
)
def test_a_wrong_name_is_explained(lab, home, wordfoil, monkeypatch, attacks, said):
    monkeypatch.chdir(home)
    monkeypatch.setattr("sys.path", [*sys.path])
    (home / "random.py").touch()
    named = [f"--attack={attack}" for attack in attacks]
    assert said in wordfoil("attack", lab.study(ROWS), *named, exit_code=2).output
