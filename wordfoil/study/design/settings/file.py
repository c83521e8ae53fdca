"""Reading and writing ``study.toml``."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap
from typing import Any

import tomlkit

from wordfoil.datasets.toml_files import BACKSLASH_CURE, read_toml
from wordfoil.errors import WordfoilError
from wordfoil.settings.group import SettingsGroup, described
from wordfoil.settings.validation import validated
from wordfoil.study.design.settings import Settings
from wordfoil.study.questions.kinds import BUILT_IN

#: The groups whose settings may name a file or a folder.
_PATHS = ("victim.", "attacks.", "resources.", "report.")


def read_settings(path: Path) -> Settings:
    settings = validated(Settings, read_toml(path), str(path))
    for key, value, _ in described(settings):
        # "models\bert" is valid TOML, with a backspace in it.
        if key.startswith(_PATHS) and isinstance(value, str) and re.search("[\b\t\n\f\r]", value):
            raise WordfoilError(
                f"{path}: in {key}, a backslash was read as an escape. {BACKSLASH_CURE}"
            )
    return settings


def to_toml(settings: Settings) -> str:
    """The text of a ``study.toml`` with these settings, and a comment that explains each."""
    unused = {f"recruitment.{name}" for name in BUILT_IN if name not in settings.rating.criteria}
    return "\n".join(_lines(settings, "", unused)).strip() + "\n"


def _lines(group: SettingsGroup, path: str, unused: set[str]) -> Iterator[str]:
    yield ""
    yield from _comment(inspect.cleandoc(type(group).__doc__ or "").partition("\n\n")[0])
    yield f"[{path}]" if path else ""
    for key, value, explanation in described(group):
        if "." in key:
            continue
        yield from _comment(explanation)
        if not isinstance(value, dict):
            yield f"{key} = {toml_value(value)}"
            continue
        # Never as an inline table, to which TOML lets nothing be added.
        for name, entry in value.items():
            if not isinstance(entry, SettingsGroup):
                yield f"{key}.{name} = {toml_value(entry)}"
    for name, value in group:
        inner = f"{path}.{name}".lstrip(".")
        if isinstance(value, SettingsGroup) and inner not in unused:
            yield from _lines(value, inner, unused)
        for own, entry in value.items() if isinstance(value, dict) else ():
            if isinstance(entry, SettingsGroup):
                yield from _lines(entry, f"{inner}.{own}", unused)


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(k).as_string()} = {toml_value(v)}" for k, v in value.items())
        return "{" + ", ".join(pairs) + "}"
    return tomlkit.item(value).as_string()


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in wrap(text, 96)]
