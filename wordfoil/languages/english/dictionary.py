"""Whether a string is a real English word. Workers and machines are held to the same list."""

import re
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

_FREQUENT = 1100
_CLITICS = ("'s", "'ll", "'d", "'ve", "'re")
# The list is American, and many workers are not.
_BRITISH = [
    (re.compile(pattern), american)
    for pattern, american in (
        (r"(?<=\w\w)our(?=(?:s|ed|ing|fu|it|ab|less|hood|ly|al|er|ist|$))", "or"),
        (r"(?<=\w\w[iy])s(?=(?:e[sdr]?|ers|ing(?:ly)?|ations?|abl[ey])$)", "z"),
        (r"(?<=\w[bt])re(?=s?$)", "er"),
        (r"(?<=(?:def|off|lic|ret)en)c(?=e)", "s"),
        (r"(?<=\w\w[ae])ll(?=(?:ed|ing|ers?|ous(?:ly)?|ors?)$)", "l"),
    )
]


def is_known_word(word: str) -> bool:
    """Whether pyspellchecker's English list or our supplement has the word, in any case.

    Common British spellings count, and so does a hyphenated word whose parts all do.
    """
    plain = fold(word)
    return is_listed(plain) or all(_is_known_part(part) for part in plain.split("-"))


def is_listed(word: str) -> bool:
    """Whether the dictionary has the word whole, and not just its parts."""
    return fold(word) in _words()


def is_frequent(word: str) -> bool:
    """Whether the word is among the thousand or so words that people use most."""
    return _words().get(fold(word), _FREQUENT) < _FREQUENT


def fold(word: str) -> str:
    """The word in lower case, without accents and with a straight apostrophe."""
    if word.isascii():
        return word.lower()
    decomposed = unicodedata.normalize("NFD", word.lower().replace("’", "'"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def _is_known_part(part: str) -> bool:
    stems = {part.removesuffix(clitic) for clitic in _CLITICS} | {part}
    return any(stem in _words() or _american_spelling(stem) in _words() for stem in stems)


def _american_spelling(word: str) -> str:
    for pattern, american in _BRITISH:
        word = pattern.sub(american, word)
    return word


@cache
def _words() -> dict[str, int]:
    """Each known word with its rank, which is 0 for the most frequent."""
    from spellchecker import SpellChecker

    counted = Counter(SpellChecker(language="en").word_frequency.dictionary).most_common()
    ranked = dict.fromkeys([*(fold(word) for word, _ in counted), *newer_words()])
    return {word: rank for rank, word in enumerate(ranked)}


@cache
def newer_words() -> dict[str, str]:
    """The words that we add to the dictionary, each as it is spelled, by its lower case."""
    lines = (Path(__file__).parent / "data" / "newer_words.txt").read_text("utf-8").splitlines()
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    return {word.lower(): word for word in words}
