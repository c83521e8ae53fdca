"""The stretches of the report's English that are in the study's language, or in another script.

A topic says which words come from the texts with ``set_apart``. Other scripts are found unasked,
since a label, a noun or a question may be in one wherever it stands.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import regex

from wordfoil.languages.language import Language

# These are Unicode's own marks for text that is laid out apart from what surrounds it.
_OPENERS, _CLOSER = {"ltr": "\u2066", "rtl": "\u2067"}, "\u2069"
# A text's own marks of this kind could turn the numbers after it around.
_DIRECTION_MARKS = regex.compile("[\u202a-\u202e\u2066-\u2069]")
RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")

_LETTER = r"[\p{L}--\p{Latin}--\p{Common}]"
# A lone Greek letter is a statistic's name. A run stops at the signs with which the report itself
# joins things, so that a list of Arabic words keeps the order of the sentence around it.
_RUN = (
    rf"(?![αχ](?!\p{{L}})){_LETTER}"
    rf"(?:[^\p{{Latin}},;()\[\]“”→/·†`\u2066-\u2069]*[\p{{L}}\p{{M}}؟。？！।--\p{{Latin}}])?"
)
_STRETCH = regex.compile(
    rf"[\u2066\u2067](?P<marked>[^\u2066-\u2069]*)(?:\u2069|$)"
    rf"|(?<=“)(?=[^\p{{L}}“”\u2066-\u2069]*{_LETTER})[^“”`\u2066-\u2069]+(?=”)|{_RUN}",
    regex.VERSION1,
)


class Stretch(NamedTuple):
    """A part of a sentence, with its own direction unless it is the report's English."""

    text: str
    direction: Literal["ltr", "rtl"] | None = None


def set_apart(words: str, language: Language) -> str:
    """Words from the study's texts, marked so that each format can give them their language."""
    if language.is_default or not words:
        return words
    return _OPENERS[language.direction] + unmarked(words) + _CLOSER


def unmarked(sentence: str) -> str:
    """A sentence as plain text."""
    return _DIRECTION_MARKS.sub("", sentence)


def stretches(sentence: str) -> Iterator[Stretch]:
    """A sentence cut where its English begins and ends."""
    position = 0
    for found in () if sentence.isascii() else _STRETCH.finditer(sentence):
        yield Stretch(unmarked(sentence[position : found.start()]))
        backwards = found[0][0] == _OPENERS["rtl"] or (
            found["marked"] is None and RIGHT_TO_LEFT.search(found[0])
        )
        yield Stretch(unmarked(found[0]), "rtl" if backwards else "ltr")
        position = found.end()
    yield Stretch(unmarked(sentence[position:]))
