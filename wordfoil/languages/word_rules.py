"""The workers' rule: one word for one word, or where the study allows it, a phrase for a phrase."""

import unicodedata
from collections import Counter
from dataclasses import replace
from functools import lru_cache

import regex

from wordfoil.errors import Refused
from wordfoil.languages.english.casing import cased_edit, cased_phrase
from wordfoil.languages.english.dictionary import fold, is_known_word, is_listed
from wordfoil.text import Edit, Text, is_word

_ONE_WORD = "Please type just one word, with no spaces or punctuation."
_NO_PHRASE = "That joins several words with hyphens. Please use one word, or a usual compound."
# Some of these count as letters, yet show as a blank or a dot between two words.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u02b0-\u02ff]")
# Latin by name, but used in phonetics and to imitate ordinary letters.
_PHONETIC = regex.compile(r"[\u0131\u01c0-\u01c3\u0250-\u02af\u1d00-\u1dbf\ua700-\ua7ff]")
# A stroke or an accent that no Latin letter has, or it would have been composed.
_DECORATED = regex.compile(r"\p{Latin}\p{M}")
_CONTRACTION = regex.compile(r"(?:\p{L}['’])?[^'’]+(?:['’](?:s|t|d|m|re|ve|ll))*")
# Before a hyphen these make a phrase, not a compound.
_PHRASE_STARTS = frozenset(
    {"not", "very", "really", "never", "quite", "too", "the", "and", "but", "is", "was", "isn't"}
)


def replacement(text: Text, index: int, typed: str, *, longest: int, strict: bool) -> Edit:
    """The edit that a worker means by ``typed``. ``strict`` also refuses look-alike letters."""
    old = text.words[index].text
    word = unicodedata.normalize("NFC", typed.strip(" \t\r\n"))
    if _plain(word) == _plain(old):
        return Edit(index, old)
    if not word:
        raise Refused("Please type a word. Words can be swapped, but not removed.", index)
    if len(word) > longest:
        raise Refused(f"That is too long. A word can have at most {longest} letters.", index)
    if not is_word(word) or _INVISIBLE.search(word) or _has_joining_apostrophe(_plain(word)):
        raise Refused(_ONE_WORD, index)
    if _is_phrase(_plain(old), _plain(word)):
        raise Refused(_NO_PHRASE, index)
    if strict and _has_look_alikes(text, old, word):
        raise Refused(
            "Please use ordinary letters, from the same alphabet as the rest of the text.", index
        )
    return cased_edit(text, index, word)


def phrase(text: Text, edit: Edit, *, longest: int, strict: bool) -> Edit:
    """The edit that a worker means by any number of typed words, each of which must be one."""
    words = unicodedata.normalize("NFC", edit.new).split()
    if edit.span == len(words) == 1:
        return replacement(text, edit.index, words[0], longest=longest, strict=strict)
    if not text.are_adjacent(edit.covered):
        raise Refused("Please pick words with no punctuation between them.", edit.index)
    old = text.old(edit)
    if _plain(" ".join(words)) == _plain(" ".join(old.split())):
        return replace(edit, new=old)
    for word in set(words) - set(old.split()):
        if not is_word(word):
            raise Refused("Please type only words, with no numbers or punctuation.", edit.index)
        replacement(text, edit.index, word, longest=longest, strict=strict)
    return cased_phrase(text, edit.index, words, edit.span)


def unknown_words(text: Text, new: str) -> list[str]:
    return [word for word in new.split() if is_unknown(text, word)]


def is_unknown(text: Text, word: str) -> bool:
    """Whether neither the dictionary nor the original has this word."""
    return not is_known_word(word) and _plain(word) not in _vocabulary(text)


# These two are cached so that a check reads its text once, and not once for each edit.
@lru_cache(maxsize=16)
def _vocabulary(text: Text) -> frozenset[str]:
    return frozenset(_plain(word.text) for word in text.words)


@lru_cache(maxsize=16)
def _alphabet(text: Text) -> tuple[str, frozenset[str]]:
    """The script that most of the text is written in, and all its characters."""
    return Counter(_scripts(text.original)).most_common(1)[0][0], frozenset(text.original)


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("’", "'")


def _is_phrase(old: str, word: str) -> bool:
    """Whether a hyphen smuggles in a second word."""
    parts = word.split("-")
    if len(parts) == 1 or is_listed(word):
        return False
    return len(parts) > 2 or old in parts or parts[0] in _PHRASE_STARTS


def _has_joining_apostrophe(word: str) -> bool:
    return not all(_CONTRACTION.fullmatch(part) or is_known_word(part) for part in word.split("-"))


def _has_look_alikes(text: Text, old: str, word: str) -> bool:
    if word.isascii() and old.isascii():
        return False
    # The dictionary ignores accents, so it would let these through without a mark.
    if (fold(word) == fold(old) and not word.isascii()) or _DECORATED.search(word):
        return True
    usual, characters = _alphabet(text)
    foreign = set(_scripts(word)) - {usual, *_scripts(old)}
    return bool(foreign) or not characters.issuperset(_PHONETIC.findall(word))


def _scripts(letters: str) -> list[str]:
    # A letter's name starts with its alphabet: LATIN, CYRILLIC, FULLWIDTH, MATHEMATICAL.
    return [unicodedata.name(char, "?").split()[0] for char in letters if char.isalpha()]
