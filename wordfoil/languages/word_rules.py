"""The workers' rule: one word for one word, or where the study allows it, phrases or any text."""

import unicodedata
from collections import Counter
from dataclasses import replace
from functools import lru_cache

import regex

from wordfoil.errors import Refused
from wordfoil.messages import _, ngettext
from wordfoil.text import Edit, Text

# Some of these count as letters, yet show as a blank or a dot between two words.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u02b0-\u02ff]")
# The joiner and the variation selector of an emoji are a part of what one sees.
_UNSEEN = regex.compile(
    r"(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\p{Default_Ignorable_Code_Point}"
)
# Latin by name, but used in phonetics and to imitate ordinary letters.
_PHONETIC = regex.compile(r"[\u0131\u01c0-\u01c3\u0250-\u02af\u1d00-\u1dbf\ua700-\ua7ff]")
# A stroke or an accent that no Latin letter has, or it would have been composed.
_DECORATED = regex.compile(r"\p{Latin}\p{M}")


def replacement(text: Text, index: int, typed: str, *, longest: int, strict: bool) -> Edit:
    """The edit that a worker means by ``typed``. ``strict`` also refuses look-alike letters."""
    old, language = text.words[index].text, text.language
    word = unicodedata.normalize("NFC", typed.strip(" \t\r\n"))
    if _folded(word) == _folded(old):
        return Edit(index, old)
    if not word:
        raise Refused(_("Please type a word. Words can be swapped, but not removed."), index)
    if len(word) > longest:
        raise Refused(
            ngettext(
                "That is too long. A word can have at most {count} letter.",
                "That is too long. A word can have at most {count} letters.",
                longest,
            ),
            index,
        )
    is_one_word = language.is_word(word) and not language.joins_by_apostrophe(_folded(word))
    if not is_one_word or _INVISIBLE.search(word):
        raise Refused(_("Please type just one word, with no spaces or punctuation."), index)
    if language.joins_by_hyphen(_folded(word), _folded(old)):
        raise Refused(
            _("That joins several words with hyphens. Please use one word, or a usual compound."),
            index,
        )
    if strict and _has_look_alikes(text, old, word):
        raise Refused(
            _("Please use ordinary letters, from the same alphabet as the rest of the text."), index
        )
    return text.cased_edit(index, word)


def phrase(text: Text, edit: Edit, *, longest: int, strict: bool) -> Edit:
    """The edit that a worker means by any number of typed words, each of which must be one."""
    words = unicodedata.normalize("NFC", edit.new).split()
    if edit.span == len(words) == 1:
        return replacement(text, edit.index, words[0], longest=longest, strict=strict)
    if not text.are_adjacent(edit.covered):
        raise Refused(_("Please pick words with no punctuation between them."), edit.index)
    old = text.old(edit)
    if _folded(" ".join(words)) == _folded(" ".join(old.split())):
        return replace(edit, new=old)
    for word in set(words) - set(old.split()):
        if not text.language.is_word(word):
            raise Refused(_("Please type only words, with no numbers or punctuation."), edit.index)
        replacement(text, edit.index, word, longest=longest, strict=strict)
    return text.cased_phrase(edit.index, words, edit.span)


def check_rewrite(text: Text, rewritten: str, *, strict: bool) -> None:
    """Refuse what readers of a free rewrite could not see. ``strict`` also refuses look-alikes."""
    if set(_UNSEEN.findall(rewritten)) - _alphabet(text)[1]:
        raise Refused(_("Your text has an invisible character. Please type it without pasting."))
    new = (w for w in text.language.words(rewritten) if _folded(w) not in _vocabulary(text))
    if strict and any(not w.isascii() and _has_look_alikes(text, "", w) for w in new):
        raise Refused(
            _("Please use ordinary letters, from the same alphabet as the rest of the text.")
        )


def unknown_words(text: Text, new: str) -> list[str]:
    """The words of a replacement that neither the dictionary nor the original has."""
    return [word for word in new.split() if is_unknown(text, word)]


def is_unknown(text: Text, word: str) -> bool:
    """Whether neither the dictionary nor the original has this word."""
    return not text.language.is_known_word(word) and _folded(word) not in _vocabulary(text)


# These two are cached so that a check reads its text once, and not once for each edit.
@lru_cache(maxsize=16)
def _vocabulary(text: Text) -> frozenset[str]:
    return frozenset(_folded(word.text) for word in text.words)


@lru_cache(maxsize=16)
def _alphabet(text: Text) -> tuple[str, frozenset[str]]:
    """The script that most of the text is written in, and all its characters."""
    return Counter(_scripts(text.original)).most_common(1)[0][0], frozenset(text.original)


def _folded(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("’", "'")


def _has_look_alikes(text: Text, old: str, word: str) -> bool:
    """Whether the word has letters that only imitate those of the text."""
    if word.isascii() and old.isascii():
        return False
    # A dictionary that ignores accents would let these through without a mark.
    fold = text.language.fold
    if (fold(word) == fold(old) and not word.isascii()) or _DECORATED.search(word):
        return True
    usual, characters = _alphabet(text)
    foreign = set(_scripts(word)) - {usual, *_scripts(old), *text.language.scripts}
    return bool(foreign) or not characters.issuperset(_PHONETIC.findall(word))


def _scripts(letters: str) -> list[str]:
    # A letter's name starts with its alphabet: LATIN, CYRILLIC, FULLWIDTH, MATHEMATICAL.
    return [unicodedata.name(char, "?").split()[0] for char in letters if char.isalpha()]
