"""Where the words of a text are, and how a study stores that."""

from collections.abc import Callable, Iterable
from itertools import accumulate, chain, pairwise
from typing import TypeAlias

import regex

from wordfoil.languages.not_words import IN_LETTERS, KAOMOJI, NOT_WORDS
from wordfoil.languages.scripts import UNSPACED, is_unspaced

#: The start and the end of a stretch of a passage, counted in code points.
Span: TypeAlias = tuple[int, int]
#: The span of each word of a passage.
Boundaries: TypeAlias = tuple[Span, ...]

_WORD = r"(?P<word>\p{L}[\p{L}\p{M}\p{N}]*+(?:['’\-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*+)*+)"
# Letters before a space or a comma start no link or address. Trying that first halves the time.
_TOKEN = regex.compile(rf"(?=\S)(?:{IN_LETTERS}|{_WORD}(?=[ ,])|{'|'.join(NOT_WORDS)}|{_WORD})")
#: A link, a handle or a number ends where a script without spaces, or its punctuation, begins.
_ENDS_A_LINK = rf"[{UNSPACED}\u3000-\u303f\uff01-\uff0f\uff1a-\uff20]"
#: What is no word even where it touches one, and what only other languages than English write.
_MORE_NOT_WORDS = "|".join(
    (
        KAOMOJI,
        r"(?<![A-Za-z0-9])@[\w\-]{1,15}+(?=[\s:：]|$)",
        # Laughter and tears in Korean and Japanese.
        rf"[ㅋㅎㅠㅜ]++|(?<=[{UNSPACED}。、！])[wｗ]{{2,}}+(?![\p{{Latin}}\p{{N}}.])",
        # The ending of a number or a placeholder: 2020'de, [NAME]'in, 90-х.
        r"(?<=[\d\]}])['’]\p{Ll}++|(?<=\d)-\p{Ll}{1,2}+(?!\p{L})",
        r"(?<= )[ๆໆ]",  # the sign that repeats a Thai or Lao word
    )
)
#: ICU reads on across these, but in "good.But" and "Note:Plot" only a space is missing.
#: French puts a narrow space before some marks.
_PARTS_WORDS = r"[.:_．：\p{Surrogate}\x00]|\u202f(?!\p{Mongolian})"
#: The space that stands in a number's place while a passage is cut into segments.
FOR_A_DIGIT = "\u2007"
_HYPHENS = ("-", "‐", "‑", "־")
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"


def runs_of_letters(passage: str) -> Boundaries:
    """The boundaries of each run of letters, with the hyphens and apostrophes inside it."""
    return tuple(found.span() for found in _TOKEN.finditer(passage) if found.lastgroup == "word")


def icu_segments(passage: str, language: str) -> Iterable[Span]:
    """The passage cut by Unicode's rules, and by ICU's dictionaries where there are no spaces."""
    from icu4py.breakers import WordBreaker

    # The breaker's own offsets count an emoji twice, as UTF-16 does.
    return pairwise(accumulate(map(len, WordBreaker(passage, language)), initial=0))


def words_among(segments: Callable[[str], Iterable[Span]], passage: str) -> Boundaries:
    """The words among the segments of a passage. Those that a hyphen joins are one."""
    plain = _without_not_words(passage)
    words: list[Span] = []
    for start, end in segments(plain):
        if not plain[start].isalnum():
            continue
        end = start + len(plain[start:end].rstrip(_DIRECTION_MARKS))
        first, last = words[-1] if words else (0, 0)
        is_tied = start == last or (start == last + 1 and plain[last] in _HYPHENS)
        if words and is_tied and not is_unspaced(plain[last - 1] + plain[start]):
            words[-1] = first, end
        elif plain[start].isalpha():
            words.append((start, end))
    return tuple(words)


def _without_not_words(passage: str) -> str:
    """The passage with a space for each character of its markup, links, numbers and the like."""
    found = chain(
        _TOKEN.finditer(regex.sub(_ENDS_A_LINK, " ", passage)),
        regex.finditer(_MORE_NOT_WORDS, passage),
    )
    characters = list(regex.sub(_PARTS_WORDS, " ", passage))
    for start, end in (token.span() for token in found if token.lastgroup != "word"):
        characters[start:end] = (FOR_A_DIGIT if passage[end - 1].isdigit() else " ") * (end - start)
    return "".join(characters)


def without_escapes(
    passage: str, boundaries: Boundaries, is_real: Callable[[str], bool]
) -> Boundaries:
    """The boundaries without the t of a written \\t before a word, or the r of a \\r.

    Some corpora write a bare backslash for a line break, so a real word keeps its first letter.
    """
    if "\\t" not in passage and "\\r" not in passage:
        return boundaries
    return tuple(
        (start + 1, end)
        if start
        and passage[start - 1 : start + 1] in ("\\t", "\\r")
        and not is_real(passage[start:end])
        else (start, end)
        for start, end in boundaries
    )


def packed(boundaries: Boundaries) -> str:
    """Boundaries as a study stores them: the lengths of each gap and the word after it, in turn.

    "A good film." is "0 1 1 4 1 4". Lengths take less room than positions would.
    """
    return " ".join([str(end - start) for start, end in pairwise(chain([0], *boundaries))])


def unpacked(lengths: str) -> Boundaries:
    """The boundaries that ``packed`` turned into these lengths."""
    places = list(accumulate(map(int, lengths.split())))
    return tuple(zip(places[::2], places[1::2], strict=True))
