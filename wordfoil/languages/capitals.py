"""The capitals of a replacement in any language: those of its place, and those that are its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import regex

if TYPE_CHECKING:
    from wordfoil.text import Text

#: A capital that is neither first, nor in an abbreviation, nor the start of a part, as in iPhone.
_STRAY_CAPITAL = regex.compile(r"\p{Ll}\p{Lu}\p{Ll}?(?:\p{Lu}|$)")
#: A word in capitals that is longer than this is shouted, and no abbreviation.
_LONGEST_ABBREVIATION = 4


def cased(text: Text, index: int, words: Sequence[str], span: int) -> list[str]:
    """The words as they are written in the place of ``span`` words from ``index`` on."""
    language = text.language
    if _is_shouted(text, index) and (span == len(words) == 1 or text.is_upper):
        return [language.upper(word) for word in words]
    # A text without capitals gets none, since they would show raters what was changed.
    if text.is_lower and language.script in ("Latn", "Cyrl", "Grek", "Armn", "Zyyy"):
        return [language.lower(word) for word in words]
    old = text.words[index].text
    opens = text.opens_sentence(index) and old[0].isupper()
    staying = {word.text for word in text.words[index + opens : index + span]}
    spelled = [
        word if word in staying else language.own_spelling(text, index, word) for word in words
    ]
    if opens and spelled and spelled[0].split("-")[0].islower():
        spelled[0] = language.capitalised(spelled[0])
    return spelled


def could_be_meant(word: str) -> bool:
    """Whether the word's capitals are where a name or an abbreviation has them, unlike bUeNo's."""
    if word.isupper():
        return len(word) <= _LONGEST_ABBREVIATION
    return not _STRAY_CAPITAL.search(word)


def _is_shouted(text: Text, index: int) -> bool:
    """Whether the word is in capitals as SCHLECHT is. DVD is not, unless a neighbour is too."""
    old = text.words[index].text
    if not old.isupper() or regex.search(r"\p{Lo}", old):
        return False
    neighbours = [word.text for word in text.words[max(index - 1, 0) : index + 2]]
    among_capitals = sum(word.isupper() and len(word) > 1 for word in neighbours) > 1
    return among_capitals or len(old) > _LONGEST_ABBREVIATION or text.language.is_shouted(old)
