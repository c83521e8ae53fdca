"""The base of every group of settings."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator

from wordfoil.languages.language import Language

LARGEST = 10**12
#: What an integer column holds in any database.
LARGEST_STORED = 2**31 - 1
#: A century, which any date can be moved by.
MOST_MINUTES = 52_560_000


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


def described(group: SettingsGroup, prefix: str = "") -> Iterator[tuple[str, Any, str]]:
    """Every setting as its dotted key, its value and its help text."""
    for name, field in type(group).model_fields.items():
        value = getattr(group, name)
        if isinstance(value, SettingsGroup):
            yield from described(value, f"{prefix}{name}.")
        else:
            written = value.code if isinstance(value, Language) else value
            yield prefix + name, written, " ".join((field.description or "").split())
