"""Whether a hyphen or an apostrophe makes one English word, or smuggles in a second."""

import regex

from wordfoil.languages.english.dictionary import is_known_word, is_listed

_CONTRACTION = regex.compile(r"(?:\p{L}['’])?[^'’]+(?:['’](?:s|t|d|m|re|ve|ll))*")
# Before a hyphen these make a phrase, not a compound.
_PHRASE_STARTS = frozenset(
    {"not", "very", "really", "never", "quite", "too", "the", "and", "but", "is", "was", "isn't"}
)


def joins_by_hyphen(word: str, old: str) -> bool:
    """Whether the word is a phrase with hyphens, as "not-good" is, and no usual compound."""
    parts = word.split("-")
    if len(parts) == 1 or is_listed(word):
        return False
    return len(parts) > 2 or old in parts or parts[0] in _PHRASE_STARTS


def joins_by_apostrophe(word: str) -> bool:
    """Whether the word has an apostrophe that no contraction and no known word explains."""
    return not all(_CONTRACTION.fullmatch(part) or is_known_word(part) for part in word.split("-"))
