import subprocess
import sys

RECIPE = '''
from wordfoil.attacks import Greedy, Lookup, Recipe, by_deletion
from wordfoil.attacks.built_in import BuiltIn
from wordfoil.settings.group import SettingsGroup

class Settings(SettingsGroup):
    """Always the same word."""
    word: str = "fine"

def build(kit):
    word = kit.setting("attacks.one_word.word")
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
