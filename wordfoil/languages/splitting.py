"""Where the words of a text are, in a script that puts spaces between them.

Markup, links and numbers are no words, so nobody can edit them.
"""

from itertools import accumulate, chain, pairwise
from typing import TypeAlias

import regex

#: The start and the end of each word of a passage, counted in code points.
Boundaries: TypeAlias = tuple[tuple[int, int], ...]

ENTITY = r"&(?:[A-Za-z]{2,8}|#\d{1,7}|#x[0-9A-Fa-f]{1,6});"
#: As Yelp's reviews write a line break.
ESCAPED_BREAK = r"(?:\\r)?\\n"
TAG = r"</?(?P<tag>[A-Za-z][A-Za-z0-9]*+)(?:\s*+/?|\s[^<>=]{1,40}+=[^<>]{0,500}+)>"
NOT_WORDS = (
    TAG,
    ENTITY,
    ESCAPED_BREAK,
    r"(?i:https?://|www\.)[^\s<>]++",  # links
    r"[\w.+\-]{1,64}+@[\w\-]++(?:\.[\w\-]++)++",  # mail addresses
    r"(?:[\w\-]{1,63}+\.){1,3}(?:com|org|gov|edu)\b(?:/[^\s<>]*+)?",  # links without a scheme
    r"[\w\-]{1,63}+\.(?:co|io|ly|net)/[^\s<>]++",  # short links
    r"(?<!\w)@\w++",  # handles
    r"\p{N}[\p{L}\p{M}\p{N}]*+(?:['’]s\b)?",  # numbers, as in 90s and 2nd
)
_WORD = r"(?P<word>\p{L}[\p{L}\p{M}\p{N}]*+(?:['’\-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*+)*+)"
# Letters before a space or a comma start no link or address. Trying that first halves the time.
_TOKEN = regex.compile(rf"(?=\S)(?:{_WORD}(?=[ ,])|{'|'.join(NOT_WORDS)}|{_WORD})")


def runs_of_letters(passage: str) -> Boundaries:
    """The boundaries of each run of letters, with the hyphens and apostrophes inside it."""
    return tuple(found.span() for found in _TOKEN.finditer(passage) if found.lastgroup == "word")


def packed(boundaries: Boundaries) -> str:
    """Boundaries as a study stores them: the lengths of each gap and the word after it, in turn.

    "A good film." is "0 1 1 4 1 4". Lengths take less room than positions would.
    """
    return " ".join([str(end - start) for start, end in pairwise(chain([0], *boundaries))])


def unpacked(lengths: str) -> Boundaries:
    """The boundaries that ``packed`` turned into these lengths."""
    places = list(accumulate(map(int, lengths.split())))
    return tuple(zip(places[::2], places[1::2], strict=True))
