"""The workers' rule: one word for one word, or where the study allows it, phrases or any text."""

import unicodedata
from collections import Counter
from dataclasses import replace
from functools import lru_cache

import regex

from wordfoil.errors import Refused
from wordfoil.languages.scripts import is_unspaced, without_idle_signs
from wordfoil.messages import _, ngettext
from wordfoil.text import Edit, Text

# Some of these count as letters, yet show as a blank or a dot between two words.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u02b0-\u02ff]")
# The joiner and the variation selector of an emoji are a part of what one sees.
_UNSEEN = regex.compile(
    r"(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\p{Default_Ignorable_Code_Point}"
)
#: A letter, or a vowel sign that belongs to one script.
_LETTER = regex.compile(r"\p{L}|(?!\p{Inherited})\p{M}")
#: Scripts with letters that look the same, so that no word mixes them.
_ALIKE = frozenset({"LATIN", "GREEK", "CYRILLIC", "ARMENIAN", "CHEROKEE"})


def replacement(text: Text, index: int, typed: str, *, longest: int, strict: bool) -> Edit:
    """The edit that a worker means by ``typed``. ``strict`` also refuses look-alike letters."""
    old, language = text.words[index].text, text.language
    word = _as_meant(typed).strip(" \t\r\n\u3000")
    folded = _folded(text, word)
    if folded == _folded(text, old):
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
    # Without spaces, a word of the text may be cut in two when it stands alone.
    is_whole = language.is_word(word) or (is_unspaced(word) and folded in _vocabulary(text))
    is_one_word = is_whole and not language.joins_by_apostrophe(folded)
    if not is_whole and is_unspaced(word) and "".join(parts := language.words(word)) == word:
        # No space shows where the words end, and the splitter may see more than the worker does.
        raise Refused(
            _(
                "The computer reads that as several words: {words}. Please type just one word.",
                words=" / ".join(parts),
            ),
            index,
        )
    if not is_one_word or _INVISIBLE.search(language.without_signs(word)):
        raise Refused(_("Please type just one word, with no spaces or punctuation."), index)
    if language.joins_by_hyphen(folded, _folded(text, old)):
        raise Refused(
            _("That joins several words with hyphens. Please use one word, or a usual compound."),
            index,
        )
    if strict and _has_look_alikes(text, old, word):
        raise _look_alikes(index)
    return text.cased_edit(index, word)


def phrase(text: Text, edit: Edit, *, longest: int, strict: bool) -> Edit:
    """The edit that a worker means by any number of typed words, each of which must be one."""
    language = text.language
    words = language.split(_as_meant(edit.new))
    if edit.span == len(words) == 1:
        return replacement(text, edit.index, words[0], longest=longest, strict=strict)
    if not text.are_adjacent(edit.covered):
        raise Refused(_("Please pick words with no punctuation between them."), edit.index)
    old = text.old(edit)
    old_words = language.split(unicodedata.normalize("NFC", old))
    if _folded(text, " ".join(words)) == _folded(text, " ".join(old_words)):
        return replace(edit, new=old)
    for word in set(words) - set(old_words):
        # Without spaces, what is one word in the phrase may be two on its own.
        if "".join(parts := language.words(word)) != word:
            raise Refused(_("Please type only words, with no numbers or punctuation."), edit.index)
        for part in parts:
            replacement(text, edit.index, part, longest=longest, strict=strict)
    if strict and is_unspaced(old) and language.imitates(language.join(words), old):
        raise _look_alikes(edit.index)
    return text.cased_phrase(edit.index, words, edit.span)


def check_rewrite(text: Text, rewritten: str, *, strict: bool) -> None:
    """Refuse what readers of a free rewrite could not see. ``strict`` also refuses look-alikes."""
    if (
        set(_UNSEEN.findall(text.language.without_signs(without_idle_signs(rewritten))))
        - _alphabet(text)[1]
    ):
        raise Refused(_("Your text has an invisible character. Please type it without pasting."))
    new = (w for w in text.language.words(rewritten) if _folded(text, w) not in _vocabulary(text))
    if strict and any(not w.isascii() and _has_look_alikes(text, "", w) for w in new):
        raise _look_alikes(None)


def unknown_words(text: Text, new: str) -> list[str]:
    """The words of a replacement that neither the dictionary nor the original has."""
    return [word for word in text.language.split(new) if is_unknown(text, word)]


def is_unknown(text: Text, word: str) -> bool:
    """Whether neither the dictionary nor the original has this word."""
    return not text.language.is_known_word(word) and _folded(text, word) not in _vocabulary(text)


# These two are cached so that a check reads its text once, and not once for each edit.
@lru_cache(maxsize=16)
def _vocabulary(text: Text) -> frozenset[str]:
    return frozenset(_folded(text, word.text) for word in text.words)


@lru_cache(maxsize=16)
def _alphabet(text: Text) -> tuple[str, frozenset[str]]:
    """The script that most of the text is written in, and all its characters."""
    return Counter(_scripts(text.original)).most_common(1)[0][0], frozenset(text.original)


def _as_meant(typed: str) -> str:
    return without_idle_signs(unicodedata.normalize("NFC", typed))


def _folded(text: Text, word: str) -> str:
    # Case folding alone would take the German Maße for Masse.
    parts = text.language.lower(unicodedata.normalize("NFC", word)).split("ß")
    return "ß".join(part.casefold() for part in parts).replace("’", "'")


def _look_alikes(index: int | None) -> Refused:
    return Refused(
        _("Please use ordinary letters, from the same alphabet as the rest of the text."), index
    )


def _has_look_alikes(text: Text, old: str, word: str) -> bool:
    """Whether the word has letters that only imitate those of the text."""
    if word.isascii() and old.isascii():
        return False
    language, (usual, characters) = text.language, _alphabet(text)
    if language.imitates(word, old):
        return True
    letters = language.without_signs(word)
    foreign = set(_scripts(letters)) - {usual, *_scripts(old), *language.scripts}
    mixed = any(len(_ALIKE.intersection(_scripts(part))) > 1 for part in regex.split(r"\W", word))
    imitations = regex.findall(language.imitations, word)
    return bool(foreign) or mixed or not characters.issuperset(imitations)


def _scripts(letters: str) -> list[str]:
    # A letter's name starts with its alphabet: LATIN, CYRILLIC, FULLWIDTH, MATHEMATICAL.
    return [unicodedata.name(char, "?").split()[0] for char in _LETTER.findall(letters)]
