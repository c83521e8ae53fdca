"""The Python interface, and attacks that other packages add."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import wordfoil
from tests.attacks.fakes import Spy
from wordfoil.attacks.engine import shared_models
from wordfoil.attacks.registry import attack_names
from wordfoil.models.helpers.masked_lm import MaskedLM
from wordfoil.settings.group import described
from wordfoil.study.design.settings import Settings

pytestmark = pytest.mark.usefixtures("fake_models")
DOCS = Path(__file__).parents[1] / "docs"


def dislikes_change(texts):
    return [[0.1, 0.9] if "superb" in text else [0.8, 0.2] for text in texts]


def test_a_plain_function_is_a_victim():
    result = wordfoil.attack("A superb film.", dislikes_change, attack="deepwordbug")
    assert isinstance(result, wordfoil.Result)
    assert (result.outcome, result.label, result.prediction) == ("success", 1, 0)
    assert [(edit["index"], edit["old"]) for edit in result.edits] == [(1, "superb")]


def test_label_budget_seed_and_settings_reach_the_attack():
    def attacked(**arguments):
        return wordfoil.attack("a great film", Spy(), **arguments)

    assert attacked(label="Negative").outcome == attacked(label=np.int64(0)).outcome == "skipped"
    assert attacked(budget=np.int64(2)).queries == 2
    assert attacked(settings={"attacks.beam.h": 1}).queries < attacked().queries
    assert len({attacked(attack="deepwordbug", seed=seed).text for seed in (0, 0, 1)}) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"attack": "TextFooler"}, "Did you mean textfooler"),
        ({"label": "happy"}, "one of: negative, positive"),
        ({"label": 2}, "Use 0 to 1"),
        ({"label": -1}, "Use 0 to 1"),
        ({"budget": 0}, "None for no limit"),
        ({"budget": 2.5}, "None for no limit"),
        ({"seed": -1}, "seed = -1"),
        ({"settings": {"beam.k": 3}}, "^settings: .*did you mean attacks.beam.k"),
        ({"settings": {"attacks.beam.k": 0}}, "attacks.beam.k = 0"),
        ({"attack": "ensemble", "settings": {"attacks.ensemble.members": ["ensemble"]}}, "itself"),
        ({"attack": "ensemble", "settings": {"attacks.ensemble.members": ["bea"]}}, "no attack"),
        ({"attack": "bae", "settings": {"resources.tagger": "absent"}}, "resources.tagger"),
        ({"text": ["one", "two"]}, "one string"),
        ({"text": " "}, "empty"),
        ({"text": "a" * 100_001}, "limits.text_characters"),
    ],
)
def test_a_mistake_names_its_cure(arguments, message):
    with pytest.raises(wordfoil.WordfoilError, match=message):
        wordfoil.attack(**{"text": "a great film", "victim": Spy(), **arguments})


def test_a_missing_word_list_stops_the_attack():
    with pytest.raises(wordfoil.WordfoilError, match=r"resources\.synonyms"):
        wordfoil.attack("a great film", Spy(), attack="textfooler")


def test_the_diff_is_plain_in_a_file_and_coloured_in_a_terminal_and_a_notebook(monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    text = "<script> superb \x1b[2J {0}"
    result = wordfoil.attack(text, dislikes_change, attack="deepwordbug")
    new = result.edits[0]["new"]

    assert str(result).splitlines()[1] == f"<script> [-superb-] {{+{new}+}} \ufffd[2J {{0}}"
    html = result._repr_html_()
    assert re.search(f"&lt;script&gt; <del [^>]+>superb</del> <ins [^>]+>{new}</ins>", html)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert f"31msuperb\x1b[0m \x1b[1;4;32m{new}\x1b[0m" in repr(result)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in repr(result)


def test_a_notebook_shows_a_text_as_people_see_it():
    result = wordfoil.attack("<i>superb</i> &amp;<br />so", dislikes_change, attack="deepwordbug")
    assert re.search(
        'pre-wrap"><del [^>]+>superb</del> <ins .*</ins> &amp;\n', result._repr_html_()
    )


def test_naming_attacks_imports_no_torch():
    code = (
        "import sys, wordfoil, wordfoil.attacks, wordfoil.study.runs.attacking;"
        "[getattr(wordfoil, name) for name in wordfoil.__all__];"
        "wordfoil.attacks.registry.attack_names();"
        "sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A package that holds the manual's own example of an attack, and two broken entries."""
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "own-attack.md").read_text("utf-8"), re.S)
    (tmp_path / "my_attacks.py").write_text("\n".join(blocks), "utf-8")
    about = tmp_path / "my_attacks-1.2.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: my-attacks\nVersion: 1.2\n")
    entries = ["milder = my_attacks:milder", "random = my_attacks:at_random", "human = x:y"]
    entries += ["lost = nowhere:x", "odd = builtins:repr"]
    (about / "entry_points.txt").write_text("\n".join(["[wordfoil.attacks]", *entries]))
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("my_attacks", None)


@pytest.mark.parametrize("name", ["milder", "random"])
def test_a_registered_attack_works_like_any_other(installed, name):
    assert name in attack_names() and "human" not in attack_names()
    victim = Spy(lambda text: 1 if "Great" in text else -1)
    result = wordfoil.attack("Great film", victim, attack=name)
    assert result.text in ("Decent film", "Passable film")
    assert result.resources["attack"]["revision"] == "1.2"
    members = {"attacks.ensemble.members": [name]}
    result = wordfoil.attack("Great film", victim, attack="ensemble", settings=members)
    assert result.details["winner"] == name


@pytest.mark.parametrize(("name", "message"), [("lost", "cannot be loaded"), ("odd", "Recipe")])
def test_a_broken_registration_is_explained(installed, name, message):
    with pytest.raises(wordfoil.WordfoilError, match=message):
        wordfoil.attack("Great film", Spy(), attack=name)


def test_every_key_of_a_study_may_be_passed_along():
    keys = {key: value for key, value, _ in described(Settings())}
    with pytest.warns(UserWarning, match="no attack reads title, participants, database"):
        assert wordfoil.attack("a great film", Spy(), settings=keys).outcome == "success"


def test_a_model_that_fails_to_load_is_put_down_to_the_setting_that_named_it(monkeypatch):
    monkeypatch.setattr(shared_models, "masked_lm", MaskedLM)
    settings = {"attacks.bae.masked_lm": "not a name"}
    with pytest.raises(wordfoil.WordfoilError, match=r"^attacks\.bae\.masked_lm: there is no"):
        wordfoil.attack("a great film", Spy(), attack="bae", settings=settings)
