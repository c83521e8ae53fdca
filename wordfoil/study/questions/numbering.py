"""Which number each answer to a question stands for.

Stored answers and the migration to format 3 both follow these rules, so a change to them needs a
new format.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

_DIGITS = r"[+-]?(?:\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})"
#: As in "3", "3 very" and "3: very", but not "3D", "1,000", "1/2" or the range "3 to 5".
_LEADING = re.compile(rf"[(\[]?({_DIGITS})(?!\w|[.,:/]\d|\s*(?:-|to\b)\s*{_DIGITS})")
#: As in "very (3)" and "very = 3".
_TRAILING = re.compile(rf"[(\[=:]\s*({_DIGITS})\s*[)\]]?$")
_DASHES = dict.fromkeys(map(ord, "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}"), "-")


def plain_number(number: float) -> float:
    """The number as an int if it is whole, so that it is written without a decimal point."""
    return int(number) if float(number).is_integer() else number


def number_shown(answer: str) -> float | None:
    """The number with which an answer's name begins or ends, or None if it has none."""
    name = unicodedata.normalize("NFKC", answer).translate(_DASHES).strip()
    found = _LEADING.match(name) or _TRAILING.search(name)
    return plain_number(float(found[1])) if found else None


def own_numbers(answers: Sequence[str], ordered: bool) -> list[float] | None:
    """The number of each answer, going by their names, or None if the names give no numbering.

    Answers that show no number take theirs from their neighbours, if those are evenly spaced:
    "none", "1", "", "3 very" are 0 to 3.
    """
    shown = {
        place: number
        for place, answer in enumerate(answers)
        if (number := number_shown(answer)) is not None
    }
    numbers = list(shown.values())
    if len(shown) < len(answers):
        numbers = _evenly_spaced(shown, len(answers))
    if not numbers or len(set(numbers)) < len(numbers):
        return None
    # "30 minutes", "1 hour" and "2 hours" count different things.
    directions = {low < high for low, high in pairwise(numbers)}
    return None if ordered and len(directions) > 1 else numbers


def is_numbered_as_shown(answers: dict[float, str]) -> bool:
    """Whether no answer's name shows another number than the value that is stored for it."""
    return all(number_shown(name) in (None, value) for value, name in answers.items())


def _evenly_spaced(shown: dict[int, float], count: int) -> list[float]:
    """``count`` numbers in equal steps that agree with those ``shown``; empty if there are none."""
    if not shown:
        return []
    first, last = min(shown), max(shown)
    step = (shown[last] - shown[first]) / (last - first) if last > first else 1
    filled = [plain_number(round(shown[first] + step * (n - first), 2)) for n in range(count)]
    # A single number, as in "No", "Maybe", "100% sure", says too little about the others.
    is_evident = last > first or 0 in filled or filled[0] == 1
    return filled if is_evident and all(filled[n] == shown[n] for n in shown) else []
