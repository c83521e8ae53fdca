"""Changing some settings, for one command or for one new study."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import attrgetter, getitem
from typing import Any, TypeAlias

from wordfoil.errors import WordfoilError
from wordfoil.settings.group import SettingsGroup, language_defaults
from wordfoil.settings.validation import Group, no_such_setting, validated

#: New values by dotted key.
Overrides: TypeAlias = Mapping[str, object]


@dataclass(frozen=True)
class Written:
    """The text of a ``--set`` value, which is read as TOML unless its setting holds text."""

    text: str

    def in_place_of(self, old: object) -> object:
        """The value that the text means for a setting whose present value is ``old``."""
        if isinstance(old, str) and not self.text.startswith(('"', "'")):
            return self.text
        try:
            return tomllib.loads(f"value = {self.text}")["value"]
        except tomllib.TOMLDecodeError:
            return self.text


def parsed(assignments: Iterable[str]) -> dict[str, object]:
    """The overrides that ``--set KEY=VALUE`` gives."""
    overrides: dict[str, object] = {}
    for assignment in assignments:
        key, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise WordfoilError(f"--set {assignment}: write KEY=VALUE, as in attacks.beam.k=10.")
        overrides.pop(key, None)  # the later one also comes later, after any of its table
        overrides[key] = Written(value)
    return overrides


def overridden(settings: Group, overrides: Overrides, source: str = "--set") -> Group:
    """A checked copy of the settings with the new values. An error names ``source``."""
    values = settings.model_dump()
    for key, value in overrides.items():
        *tables, name = key.split(".")
        table = values
        for part in tables:
            table = table.setdefault(part, {})
            if not isinstance(table, dict):
                raise WordfoilError(f"{source}: {no_such_setting(type(settings), key)}.")
        if isinstance(value, Written):
            value = value.in_place_of(table.get(name))
        elif isinstance(table.get(name), str) and isinstance(value, int | float):
            value = str(value)  # a revision or a class may look like a number
        table[name] = value
    if overrides.keys() & {"task", "task.language"}:
        _drop_language_defaults(values, settings, overrides)
    return validated(type(settings), values, source)


def _drop_language_defaults(
    values: dict[str, Any], settings: SettingsGroup, overrides: Overrides
) -> None:
    """Take out what only the old language had chosen, so that the new one chooses again."""
    for (*tables, name), mark in language_defaults(type(settings)).items():
        keys = accumulate([*tables, name], "{}.{}".format)
        if overrides.keys().isdisjoint(keys):
            table = reduce(getitem, tables, values)
            if table[name] == mark.default(attrgetter("task.language")(settings)):
                del table[name]
