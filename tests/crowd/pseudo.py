"""A made-up translation in which no Latin letter is left, so that any English stands out."""

import re
import shutil
import string
import tomllib

import pytest
import tomlkit
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from tests.messages import written
from wordfoil.languages.language import load_language
from wordfoil.messages import SOURCE_CODE
from wordfoil.settings.task import TaskSettings
from wordfoil.study.design import translations

#: Arabic is written from right to left, and has six plural forms.
CODE = "ar"
_LETTERS = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))
_KEPT = re.compile(r"(\{\w+\}|<[^>]*>)")


def pseudo(english):
    """The message in Cyrillic letters, but for its placeholders and tags."""
    parts = _KEPT.split(english)
    return "".join(part if _KEPT.match(part) else part.translate(_LETTERS) for part in parts)


def _write_catalogue(path):
    catalogue = Catalog(locale=CODE)
    with translations.TEMPLATE.open("rb") as file:
        for entry in read_po(file):
            if entry.pluralizable:
                forms = range(catalogue.num_plurals)
                catalogue.add(entry.id, [f"{pseudo(entry.id[1])}§{form}" for form in forms])
            elif entry.id:
                catalogue.add(entry.id, pseudo(entry.id))
    path.write_text(written(catalogue), "utf-8")


def _translated_document(path):
    text = path.read_text("utf-8")
    if path.suffix == ".md":
        return pseudo(text)
    practice = tomllib.loads(text)
    for entry in (entry for entries in practice.values() for entry in entries):
        entry |= {key: pseudo(value) for key, value in entry.items() if key != "accept"}
    return tomlkit.dumps(practice)


@pytest.fixture
def pseudo_locale(tmp_path, monkeypatch):
    """Adds the translation's folder and nothing else, and has every study address people in it."""
    locales = tmp_path / "locales"
    english = shutil.copytree(translations.LOCALES / SOURCE_CODE, locales / SOURCE_CODE)
    shutil.copy(translations.LOCALES / "no-practice.toml", locales)
    (folder := locales / CODE).mkdir()
    _write_catalogue(folder / "messages.po")
    for path in english.iterdir():
        (folder / path.name).write_text(_translated_document(path), "utf-8")
    shutil.copy(folder / "practice.toml", english)  # practice is in the texts' language
    monkeypatch.setattr(translations, "LOCALES", locales)
    monkeypatch.setattr(TaskSettings, "pages_language", load_language(CODE))
    translations._shipped.cache_clear()
    yield folder
    translations._shipped.cache_clear()


def pseudo_catalogue():
    return translations.load_catalogue(load_language(CODE))
