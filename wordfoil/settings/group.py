"""The base of every group of settings."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator, model_validator

from wordfoil.languages.language import Language, load_language
from wordfoil.languages.tags import UnknownLanguage

LARGEST = 10**12
#: What an integer column holds in any database.
LARGEST_STORED = 2**31 - 1
#: A century, which any date can be moved by.
MOST_MINUTES = 52_560_000


@dataclass(frozen=True)
class ByLanguage:
    """Marks a setting whose default follows ``task.language``. The field's own is for English."""

    default: Callable[[Language], object]


class SettingsGroup(BaseModel):
    """A table of ``study.toml``.

    The docstring under each field is its help text: it becomes the comment in a new
    ``study.toml`` and the entry in the manual. Every field needs a default that TOML can hold.
    """

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )

    @field_validator("*")
    @classmethod
    def _bounded(cls, value: Any, info: ValidationInfo) -> Any:
        """Refuse a huge number, except as a seed, which is only ever hashed."""
        if info.field_name != "seed" and isinstance(value, int | float) and value > LARGEST:
            raise ValueError(f"{value} is too large; the most is {LARGEST:,}")
        return value

    @model_validator(mode="before")
    @classmethod
    def _follow_language(cls, given: Any) -> Any:
        """In the group that holds the task, give what is left out the default of its language."""
        if not (isinstance(given, Mapping) and "task" in given and language_defaults(cls)):
            return given
        task = given["task"]
        tag = task.get("language") if isinstance(task, Mapping) else getattr(task, "language", None)
        try:
            language = load_language() if tag is None else load_language(str(tag))
        except UnknownLanguage:  # the setting itself reports that
            return given
        for path, mark in language_defaults(cls).items():
            given = _with_default(given, path, mark.default(language))
        return given


@cache
def language_defaults(shape: type[SettingsGroup]) -> dict[tuple[str, ...], ByLanguage]:
    """The marks of the settings that follow the language, by the parts of their keys."""
    found: dict[tuple[str, ...], ByLanguage] = {}
    for name, field in shape.model_fields.items():
        if isinstance(field.default, SettingsGroup):
            inner = language_defaults(type(field.default))
            found |= {(name, *path): mark for path, mark in inner.items()}
        found.update(((name,), mark) for mark in field.metadata if isinstance(mark, ByLanguage))
    return found


def _with_default(given: Any, path: tuple[str, ...], default: object) -> Any:
    """A copy of a group, or of its values, that has this default at ``path`` if it had nothing."""
    name, *rest = path
    if isinstance(given, SettingsGroup):
        own = {key: value for key, value in given if key in given.model_fields_set}
        return type(given)(**_with_default(own, path, default))
    if not isinstance(given, Mapping):
        return given
    if rest:
        return {**given, name: _with_default(given.get(name, {}), tuple(rest), default)}
    return {name: default, **given}


def described(group: SettingsGroup, prefix: str = "") -> Iterator[tuple[str, Any, str]]:
    """Every setting as its dotted key, its value and its help text."""
    for name, field in type(group).model_fields.items():
        value = getattr(group, name)
        if isinstance(value, SettingsGroup):
            yield from described(value, f"{prefix}{name}.")
        else:
            written = value.code if isinstance(value, Language) else value
            yield prefix + name, written, " ".join((field.description or "").split())
