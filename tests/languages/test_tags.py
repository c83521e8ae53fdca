"""Any BCP 47 tag gives a language, and anything else a clear error."""

import copy
import pickle

import pytest

from wordfoil.errors import WordfoilError
from wordfoil.languages.language import load_language
from wordfoil.settings.overrides import overridden, parsed
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import read_settings, to_toml


@pytest.mark.parametrize(
    ("tag", "code", "name", "script", "direction"),
    [
        ("en-gb", "en-GB", "English", "Latn", "ltr"),
        ("pt_BR", "pt-BR", "Portuguese", "Latn", "ltr"),
        ("zh-hant", "zh-Hant", "Chinese", "Hant", "ltr"),
        ("zh-TW", "zh-TW", "Chinese", "Hant", "ltr"),
        ("zh-yue", "yue", "Cantonese", "Hant", "ltr"),
        ("deu", "de", "German", "Latn", "ltr"),
        ("de-CH-1996", "de-CH-1996", "German", "Latn", "ltr"),
        ("es-419-u-nu-latn", "es-419-u-nu-latn", "Spanish", "Latn", "ltr"),
        ("iw", "he", "Hebrew", "Hebr", "rtl"),
        ("arz", "arz", "Egyptian Arabic", "Arab", "rtl"),
        ("ar-Latn", "ar-Latn", "Arabic", "Latn", "ltr"),
        ("pa-PK", "pa-PK", "Punjabi", "Arab", "rtl"),
        ("ace", "ace", "Acehnese", "Latn", "ltr"),
        ("mul", "mul", "Multiple languages", "Zyyy", "ltr"),
    ],
)
def test_a_tag_gives_its_language(tag, code, name, script, direction):
    language = load_language(tag)
    assert (language.code, language.name) == (code, name)
    assert (language.script, language.direction) == (script, direction)
    assert language is load_language(code) is pickle.loads(pickle.dumps(language))
    assert language.is_default == (name == "English")


@pytest.mark.parametrize(
    ("tag", "cure"),
    [
        ("german", 'for German, write "de"'),
        ("jp", 'for Japanese, write "ja"'),
        ("xx", '"pt-BR"'),
        ("", '"de"'),
        ("de/../x", '"de"'),
    ],
)
def test_anything_else_is_refused_with_the_settings_name(tag, cure):
    with pytest.raises(WordfoilError, match=f"task.language.*no BCP 47 tag.*{cure}"):
        overridden(Settings(), parsed([f"task.language={tag}"]))


def test_the_setting_is_written_as_its_tag(tmp_path):
    settings = overridden(Settings(), parsed(["task.language=pt_br"]))
    assert settings.model_dump(mode="json")["task"]["language"] == "pt-BR"
    (path := tmp_path / "study.toml").write_text(to_toml(settings), "utf-8")
    assert read_settings(path) == settings == copy.deepcopy(settings)
    assert Settings().task.language.code == "en"
