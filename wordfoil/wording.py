"""Numbers and lists as a reader wants them."""

import unicodedata
from collections.abc import Iterable
from math import isfinite

MISSING = "–"


def number(value: float | None, digits: int = 2) -> str:
    if value is None or not isfinite(value):
        return MISSING
    return f"{value:z,.{digits}f}".replace("-", "−")


def amount(value: float | None) -> str:
    """A count's mean, with a decimal only where it matters."""
    return number(value, 0 if value is not None and abs(value) >= 100 else 1)


def percent(share: float | None) -> str:
    return MISSING if share is None or not isfinite(share) else f"{number(100 * share, 1)}%"


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else number(p, 3)


def p_equals(p: float) -> str:
    return f"p {p_value(p)}" if p < 0.001 else f"p = {p_value(p)}"


def counted(count: float, noun: str, many: str = "") -> str:
    return f"{count:,.0f} {noun if count == 1 else many or plural(noun)}"


def plural(noun: str) -> str:
    if noun[-1:].isalpha() and "LATIN" not in unicodedata.name(noun[-1], ""):
        return noun
    if noun.endswith(("s", "x", "ch", "sh")):
        return f"{noun}es"
    return f"{noun[:-1]}ies" if noun.endswith("y") and noun[-2:-1] not in "aeiou" else f"{noun}s"


def listed(parts: Iterable[str]) -> str:
    *others, last = [*parts] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
