import subprocess
import sys

import pytest

from tests.attacks.fakes import Spy
from wordfoil.attacks import Greedy, Lookup, Recipe, by_deletion
from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.recipes.beam import BeamSettings
from wordfoil.attacks.registry import built_in
from wordfoil.text import Text

RECIPE = '''
from wordfoil.attacks import Greedy, Lookup, Recipe, by_deletion
from wordfoil.attacks.built_in import BuiltIn
from wordfoil.settings.group import SettingsGroup

class Settings(SettingsGroup):
    """Always the same word."""
    word: str = "fine"

def build(kit, settings):
    word = settings.word
    return Recipe(candidates=Lookup(lambda _: [word]), search=Greedy(by_deletion))

ATTACKS = [BuiltIn("one-word", build, Settings)]
'''
USE = """
import sys, wordfoil.attacks.recipes
wordfoil.attacks.recipes.__path__.append(sys.argv[1])
from tests.crowd.tiny import victim
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import to_toml
assert "[attacks.one_word]" in to_toml(Settings())
settings = {"attacks.one_word.word": "awful"}
print(wordfoil.attack("A good film", victim, attack="one-word", settings=settings).text)
"""


def test_a_new_attack_with_its_settings_is_one_file(tmp_path):
    (tmp_path / "one_word.py").write_text(RECIPE)
    output = subprocess.check_output([sys.executable, "-c", USE, tmp_path], text=True)
    assert output == "A awful film\n"


@pytest.mark.parametrize(
    ("name", "table", "read"),
    [
        ("beam", "beam", "b words delete k h"),
        ("beam-lime", "beam", "lime_samples b words delete k h"),
        ("bae", "bae", "candidates similarity"),
        ("frugal", "frugal", "candidates sense max_changed fluency budget"),
        ("pwws", "pwws", ""),
    ],
)
@pytest.mark.usefixtures("fake_models")
def test_a_run_records_the_settings_that_its_builder_reads(attacker, name, table, read):
    own = [key for key in attacker(name, Spy()).provenance.settings if key.count(".") == 2]
    assert own == [f"attacks.{table}.{key}" for key in read.split()]


def test_a_search_cannot_read_a_setting_that_its_run_would_not_record(attacker, monkeypatch):
    def late(kit, settings):
        return Recipe(candidates=Lookup(lambda _: [settings.words]), search=Greedy(by_deletion))

    monkeypatch.setitem(built_in(), "late", BuiltIn("late", late, BeamSettings))
    with pytest.raises(RuntimeError, match=r"attacks\.late\.words is read too late"):
        attacker("late", Spy()).attack(Text("A good film"))
