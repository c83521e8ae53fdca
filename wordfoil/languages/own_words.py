"""Whether a word that a machine proposes belongs to a language, by how often people write it.

A multilingual model's vocabulary holds the pieces of words of a hundred languages, and every
dictionary that was gathered from the web holds English words.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

import regex

from wordfoil.languages import tags

if TYPE_CHECKING:
    from wordfoil.languages.language import Language

#: A word is English if English texts have it this many times as often. Loans such as "cool" and
#: shared words such as "Film" stay below that.
_MORE_IN_ENGLISH = 5
#: The frequency from which an English word is foreign to a language whose own words are not known.
_COMMON_IN_ENGLISH = 1e-5
#: Nearly any two or three letters are written now and then. By length, the frequency of a word,
#: in a script with capitals and in one without, where few vowels take a letter.
_LEAST_FOR_SHORT = {1: 1e-3, 2: 1e-4, 3: 2e-5}
_LEAST_FOR_CASELESS = {1: 1e-3, 2: 5e-5, 3: 3e-6}
#: The words of this frequency hold every letter that a language's spelling has, and few others.
_VERY_COMMON = 2e-5
#: The scripts that many languages share, each with letters of its own.
_ALPHABETS = ("Latn", "Cyrl", "Grek", "Arab")
#: Letters that each stand for a syllable or a whole word.
_DENSE = regex.compile(r"[\p{Han}\p{Hangul}]")
_PART = regex.compile(r"[\p{L}\p{M}]+")
#: wordfreq's names for languages, where they are not the tag. Its Korean list holds bare stems.
_LISTS = {"no": "nb", "tl": "fil", "hr": "sh", "bs": "sh", "ko": ""}


@lru_cache(maxsize=100_000)
def is_foreign(language: Language, word: str) -> bool:
    """Whether the word has letters that the language does not use, or is an English word."""
    if not all(map(language.is_spelled_like_a_word, _PART.findall(word))):
        return True
    if not word.isascii() or tags.is_unspecific(language.primary):
        return False
    in_english = _frequencies("en").get(word.lower(), 0)
    if not _frequencies(language.primary):
        return in_english >= _COMMON_IN_ENGLISH
    return in_english > _MORE_IN_ENGLISH * max(frequency(language, word), 1e-6)


@lru_cache(maxsize=100_000)
def is_common(language: Language, word: str) -> bool:
    """Whether one word in a million is this one. Without counts, it must only not be very short."""
    is_caseless = word.lower() == word.upper()
    by_length = _LEAST_FOR_CASELESS if is_caseless else _LEAST_FOR_SHORT
    least = 0 if _DENSE.search(word) else by_length.get(len(word), 0)
    if not has_counts(language):
        return len(word) > (1 if is_caseless else 2) or not least
    return frequency(language, word) > least


def differ_in_ending(one: str, other: str) -> bool:
    """Whether two words look like forms of one, as buena, bueno and buenas do."""
    shorter, longer = sorted((one, other), key=len)
    stem = shorter[: max(len(shorter) - 1, 3)]
    return len(shorter) >= 3 and longer.startswith(stem) and len(longer) - len(stem) <= 3


def differs_by_rare_letters(language: Language, word: str, old: str) -> bool:
    """Whether the word is ``old`` but for letters or marks that the language hardly ever uses.

    The Ukrainian і is one in Russian, and so is the ɾ of phonetics in Polish.
    """
    letters, old_letters = (regex.findall(r"\X", one) for one in (word, old))
    is_alphabet = language.script in _ALPHABETS and language.script == tags.script_of(
        language.primary
    )
    if len(letters) != len(old_letters) or not is_alphabet or not has_counts(language):
        return False
    new = (one for one, other in zip(letters, old_letters, strict=True) if one != other)
    usual = _usual_letters(language.primary)
    is_disguised = all(not usual.issuperset(_as_listed(language, one)) for one in new)
    return is_disguised and not frequency(language, word)


def has_counts(language: Language) -> bool:
    """Whether the frequencies of the language's words are known."""
    return bool(_frequencies(language.primary))


def frequency(language: Language, word: str) -> float:
    """The word's share of all words that are written in the language, or 0 if it is rare."""
    return _frequencies(language.primary).get(_as_listed(language, word), 0)


def _as_listed(language: Language, word: str) -> str:
    from wordfreq.preprocess import preprocess_text

    name: Any = _LISTS.get(language.primary, language.primary)  # wordfreq also takes a tag
    return preprocess_text(word, name)


@cache
def _usual_letters(primary: str) -> frozenset[str]:
    """The characters of the language's commonest words."""
    common = (word for word, share in _frequencies(primary).items() if share >= _VERY_COMMON)
    return frozenset(ascii_lowercase).union(*common)


@cache
def _frequencies(primary: str) -> Mapping[str, float]:
    import wordfreq

    name = _LISTS.get(primary, primary)
    is_listed = name in wordfreq.available_languages("small")
    return wordfreq.get_frequency_dict(name, "small") if is_listed else {}
