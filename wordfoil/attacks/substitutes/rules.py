"""Holding a list's substitutes to the word rules, whoever wrote it."""

from collections.abc import Iterable
from contextlib import suppress

from wordfoil.attacks.substitutes.places import Entries, place_names
from wordfoil.errors import Refused
from wordfoil.languages import word_rules
from wordfoil.settings.limits import Limits
from wordfoil.text import Edit, Text, as_read

_LONGEST = Limits().replacement_characters


def usable_words(
    text: Text, entries: Entries, phrases: bool = False, longest: int = _LONGEST
) -> dict[int, list[str]]:
    """The substitutes that keep the rules, with their capitals, by the index of their word.

    Articles stay right in any combination of them. ``phrases`` allows several words for one, and
    ``longest`` is the most characters that a worker may type.
    """
    found = {
        index: _allowed(text, index, entries[name], phrases, longest)
        for index, name in enumerate(place_names(text.words))
        if name in entries
    }
    return {
        index: fitting
        for index, words in found.items()
        if (fitting := [w for w in words if _articles_suit(text, index, w, found.get(index + 1))])
    }


def _allowed(
    text: Text, index: int, words: Iterable[str], phrases: bool, longest: int
) -> list[str]:
    """Those of the words that a worker could type there, and that are real and inoffensive."""
    allowed = []
    for word in words:
        parts = text.language.split(word)
        if len(parts) == 1 or (parts and phrases):
            with suppress(Refused):
                new = word_rules.phrase(text, Edit(index, word), longest=longest, strict=True).new
                is_real = not word_rules.unknown_words(text, new)
                if is_real and all(map(text.language.is_presentable, parts)):
                    allowed.append(new)
    return [new for new in dict.fromkeys(allowed) if new != text.words[index].text]


def _articles_suit(text: Text, index: int, new: str, next_words: list[str] | None) -> bool:
    """Whether articles are right around the new word, whichever of ``next_words`` follows it."""
    before = text.words[index - 1].text + text.gap_before(index) if index else ""
    endings = [""]
    if index + 1 < len(text.words):
        gap = text.gap_before(index + 1)
        endings = [gap + word for word in (text.words[index + 1].text, *(next_words or ()))]
    passages = (" ".join(as_read(f"{before}{new}{ending}").split()) for ending in endings)
    return not any(map(text.language.wrong_articles, passages))
