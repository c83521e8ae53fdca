"""Whether a string is a real English word. Workers and machines are held to the same list."""

import unicodedata
from functools import cache

_CLITICS = ("'s", "'ll", "'d", "'ve", "'re")


def is_known_word(word: str) -> bool:
    """Whether pyspellchecker's English list has the word, whatever its case and accents.

    A hyphenated word is known if all its parts are.
    """
    plain = fold(word)
    return plain in _words() or all(_is_known_part(part) for part in plain.split("-"))


def fold(word: str) -> str:
    """The word in lower case, without accents and with a straight apostrophe."""
    if word.isascii():
        return word.lower()
    decomposed = unicodedata.normalize("NFD", word.lower().replace("’", "'"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def _is_known_part(part: str) -> bool:
    return part in _words() or any(
        part.endswith(clitic) and part.removesuffix(clitic) in _words() for clitic in _CLITICS
    )


@cache
def _words() -> frozenset[str]:
    from spellchecker import SpellChecker

    return frozenset(fold(word) for word in SpellChecker(language="en"))
