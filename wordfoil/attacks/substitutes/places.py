"""How a list names a place in its text: ``film``, or ``film#2`` for the second occurrence."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from wordfoil.text import Text, Word
from wordfoil.wording import counted

_NAMED = 5
#: One text's list: the substitutes, by the name of their place.
Entries: TypeAlias = dict[str, list[str]]


class Labelled(NamedTuple):
    """A text and the index of its true class, which is all that a list depends on."""

    text: Text
    label: int


def place_names(words: Sequence[Word]) -> list[str]:
    """The name of each word's place. Words are told apart, and counted, with their case."""
    seen: Counter[str] = Counter()
    names = []
    for word in words:
        seen[name := usual_name(word.text)] += 1
        names.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return names


def usual_name(name: str) -> str:
    """The name with composed accents and straight apostrophes, and without spaces or ``#1``."""
    plain = unicodedata.normalize("NFC", name).replace("’", "'")
    return "#".join(part.strip() for part in plain.split("#")).removesuffix("#1")


def unplaced(text: Text, entries: Entries) -> list[str]:
    """The names of the entries that fit no word of the text."""
    names = set(place_names(text.words))
    return [name for name in entries if name not in names]


def on_unplaced(names: Sequence[str]) -> str:
    """The sentence that reports these entries, which fit no word."""
    examples = ", ".join(f"{name!r:.40}" for name in list(dict.fromkeys(names))[:_NAMED])
    return (
        f"Left out {counted(len(names), 'entry')} of the lists of substitutes that no word of the "
        f"text fits, such as {examples}. Words match, and occurrences count, with their case."
    )
