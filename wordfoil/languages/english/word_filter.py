"""Words that a machine never puts in, and words that it leaves alone."""

import re
from functools import cache
from pathlib import Path

from wordfoil.languages.english.dictionary import fold
from wordfoil.languages.word_lists import entries_of

_SHORT_WORDS = re.compile(
    "a|ad|ah|am|an|as|at|ax|be|by|do|ex|go|he|hi|i|if|in|is|it|me|my|no|of|oh|ok|on|or|ox|so|to"
    "|tv|up|us|we"
)
_FRAGMENTS = re.compile(
    "n't|ain|(?:are|could|did|does|had|has|is|might|must|need|should|was|were|would)n|shan"
    "|ing|ings|tion|ness|ment|ism|ist|ity|ish|ous|est|ers|ies|ful|ize|ive|dis|mis|non|pre|com"
)


def is_fragment(word: str) -> bool:
    """Whether this is a piece of a word, as dictionaries and models' vocabularies list them."""
    plain = fold(word)
    # They hold nearly every pair of letters.
    is_stray_letters = len(plain) <= 2 and not _SHORT_WORDS.fullmatch(plain)
    return is_stray_letters or _FRAGMENTS.fullmatch(plain) is not None


def is_offensive(word: str) -> bool:
    """Whether the word, or a part of it between hyphens, is a slur or an obscenity."""
    parts = re.split("['-]", fold(word))
    return any(_offensive().fullmatch(part) for part in {*parts, "".join(parts)})


@cache
def stop_words(name: str) -> frozenset[str]:
    """The words of the list with this name."""
    return frozenset(_entries(f"stop_words_{name}.txt"))


@cache
def _offensive() -> re.Pattern[str]:
    return re.compile("|".join(_entries("offensive.txt")))


def _entries(name: str) -> list[str]:
    return entries_of(Path(__file__).parent / "data" / name)
