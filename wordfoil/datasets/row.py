"""One row of a user's file, whose values are checked as they are taken."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from wordfoil.errors import WordfoilError
from wordfoil.languages.scripts import joined, roughly_counted
from wordfoil.settings.limits import Limits

#: How R, pandas, Excel and databases write a value that is not there.
_MISSING = frozenset(("", "na", "n/a", "#n/a", "nan", "null", "none", "\\n", "<na>"))
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?", re.ASCII)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
#: What an integer column holds on PostgreSQL.
LARGEST_INTEGER = 2**31 - 1
#: How many rows from the top show how a table is laid out.
SAMPLE_ROWS = 200
#: A row's number and its cells.
Line: TypeAlias = tuple[int, list[Any]]


class Broken(list[Any]):
    """The cells of a line that cannot be parsed, and what is wrong with it."""

    def __init__(self, cells: Iterable[Any], problem: str) -> None:
        super().__init__(cells)
        self.problem = problem


class RowError(WordfoilError):
    """One row cannot be used."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}")
        self.place, self.problem = place, problem


def is_filled(cell: object) -> bool:
    """Whether the cell holds anything but spaces."""
    return bool(cell.strip()) if isinstance(cell, str) else cell is not None


def is_missing(value: object) -> bool:
    """Whether the value is empty, or a mark for a missing value such as ``NA``."""
    return value is None or (isinstance(value, str) and value.strip().lower() in _MISSING)


def as_prose(cell: object) -> object:
    """A list of sentences as one text. Any other cell stays as it is."""
    return joined(cell) if isinstance(cell, list) and all(map(_is_sentence, cell)) else cell


def _is_sentence(part: object) -> bool:
    return isinstance(part, str) and (" " in part or roughly_counted(part) > 1)


def quoted(value: object) -> str:
    """A user's value in quotes, cut short enough for a message."""
    shown = repr(value[:60] if isinstance(value, str) else value)
    return shown if len(shown) <= 50 else f"{shown[:48]}…"


def some(values: Iterable[object], most: int = 10) -> str:
    """The first few of a user's values, in quotes, with a count of the rest."""
    every = list(values)
    shown = ", ".join(map(quoted, every[:most]))
    return f"{shown} and {len(every) - most:,} more" if len(every) > most else shown


def check_storable(place: object, text: str) -> None:
    """Refuse a text with a character that a database cannot store."""
    if found := _UNSTORABLE.search(text):
        problem = f"the character U+{ord(found[0]):04X} is not text and cannot be stored."
        raise RowError(str(place), f"{problem} Remove it.")


@dataclass(slots=True)
class Row:
    """A row's values by name, with its place in the file for error messages."""

    place: str
    values: Mapping[str, Any]
    limits: Limits

    def error(self, problem: str) -> RowError:
        """An error that names this row's place."""
        return RowError(self.place, problem)

    def text(self, name: str) -> str:
        """The named text exactly as it is written. A blank one is an error."""
        text = self.any_text(name)
        if not text.strip():
            raise self._missing_error(name)
        return text

    def any_text(self, name: str) -> str:
        """The named text, which may be blank, as an attack can leave it."""
        text = self.values.get(name)
        if text is None:
            return ""
        if not isinstance(text, str):
            raise self.error(f"the {name} is no string ({quoted(text)}). It must be a text.")
        if len(text) > self.limits.text_characters:
            raise self.error(
                f"a text is longer than {self.limits.text_characters:,} characters. Shorten it, or "
                "raise limits.text_characters."
            )
        check_storable(self.place, text)
        return text

    def number(self, name: str) -> float | None:
        """The named number, 0 or more, with a decimal point or comma. None if it is missing."""
        value = self.values.get(name)
        if is_missing(value):
            return None
        written = str(value).strip()
        number = float(written.replace(",", ".")) if _NUMBER.fullmatch(written) else math.nan
        if not 0 <= number < math.inf:
            raise self.error(f"the {name} is {quoted(value)}. Write a plain number, 0 or more.")
        return number

    def count(self, name: str) -> int | None:
        """The named whole number, which may be written ``3.0``. None if it is missing."""
        number = self.number(name)
        if number is None:
            return None
        value = self.values[name]
        grouped = isinstance(value, str) and _THOUSANDS.fullmatch(value.strip())
        if grouped or not number.is_integer() or number > LARGEST_INTEGER:
            raise self.error(
                f"the {name} is {quoted(value)}. Write a whole number of up to nine digits, "
                "without separators."
            )
        return int(number)

    def index(self, name: str) -> int:
        """The named whole number, such as a class. A missing one is an error."""
        number = self.count(name)
        if number is None:
            raise self._missing_error(name)
        return number

    def _missing_error(self, name: str) -> RowError:
        return self.error(f"the {name} is missing. Fill it in, or remove the row.")
