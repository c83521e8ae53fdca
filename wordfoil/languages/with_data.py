"""The bases of the languages that have a folder of data, with and without a dictionary."""

import sys
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import ClassVar

import regex

from wordfoil.languages import own_words, scripts
from wordfoil.languages.language import Language
from wordfoil.languages.word_lists import entries_of
from wordfoil.text import Text


class WithLists(Language):
    """A language whose folder holds ``stop_words.txt`` and ``offensive.txt``."""

    def stop_words(self, name: str) -> frozenset[str]:
        return self._stop_words if name in ("nltk", "textfooler") else frozenset()

    def is_offensive(self, word: str) -> bool:
        parts = regex.split("['-]", self.fold(word))
        return any(map(self._offensive.fullmatch, {*parts, "".join(parts), "-".join(parts)}))

    @cached_property
    def _stop_words(self) -> frozenset[str]:
        return frozenset(map(self.fold, self._entries("stop_words.txt")))

    @cached_property
    def _offensive(self) -> regex.Pattern[str]:
        return regex.compile("|".join(self._entries("offensive.txt")))

    def _entries(self, name: str) -> list[str]:
        return entries_of(Path(sys.modules[type(self).__module__].__path__[0], name))


class WithDictionary(WithLists):
    """A language in Latin script, whose word forms simplemma lists with their capitals."""

    has_dictionary = True
    imitations = rf"{Language.imitations}|{scripts.PHONETIC}|[ʻʼ]|\p{{M}}"
    #: A pattern for what an apostrophe may cut off at a word's start or at its end.
    elided: ClassVar[str]
    #: The words that before a hyphen make a phrase, and no compound.
    phrase_starts: ClassVar[frozenset[str]]

    def simpler_forms(self, word: str) -> Iterable[str]:
        """The words from which regular rules that the dictionary lacks could have made this one."""
        return ()

    def lemma(self, word: str) -> str | None:
        """The dictionary's form of the word, if it has the word with just these capitals."""
        return _lemmas(self.primary).get(word)

    def is_listed(self, word: str) -> bool:
        """Whether the dictionary has the word whole, with any capitals."""
        plain = self.fold(word)
        return any(map(self.lemma, (plain, plain.capitalize(), plain.upper())))

    @lru_cache(maxsize=100_000)  # noqa: B019 (a language lives as long as the process)
    def is_known_word(self, word: str) -> bool:
        parts = regex.sub(self.elided, "", self.fold(word)).split("-")
        return self.is_listed(word) or all(map(self._is_known_part, parts))

    def _is_known_part(self, part: str) -> bool:
        is_common = part.isdigit() or part.casefold() in _written(self.primary)
        return is_common or any(map(self.is_listed, (part, *self.simpler_forms(part))))

    def is_whole_word(self, letters: str) -> bool:
        # What people often write includes pieces of words and common misspellings.
        return own_words.is_common(self, letters) and self.is_listed(letters)

    def joins_by_apostrophe(self, word: str) -> bool:
        return "'" in regex.sub(self.elided, "", word) and not self.is_known_word(word)

    def joins_by_hyphen(self, word: str, old: str) -> bool:
        first, hyphen, _ = word.partition("-")
        is_phrase = (hyphen and first in self.phrase_starts) or super().joins_by_hyphen(word, old)
        return bool(is_phrase) and not self.is_listed(word)

    def imitates(self, word: str, old: str) -> bool:
        """Another accent makes another word, as in schon and schön, if there is such a word."""
        first, second = (scripts.without_marks(self.fold(one)) for one in (word, old))
        is_odd = not word.isascii() and first == second and not self.is_known_word(word)
        return is_odd or super().imitates(word, old)

    def is_shouted(self, word: str) -> bool:
        return len(word) > 1 and not self.lemma(word) and self.is_listed(word)

    def own_spelling(self, text: Text, index: int, word: str) -> str:
        plain = self.lower(word)
        if word == plain or self.lemma(word):
            return word
        listed = (one for one in (plain, plain.capitalize()) if self.lemma(one))
        return next(listed, None) or super().own_spelling(text, index, word)


@cache
def _written(primary: str) -> frozenset[str]:
    """The words that make up at least one in ten million of those that people write."""
    import wordfreq

    # The list has a band of words for each hundredth of a power of ten.
    bands = wordfreq.read_cBpack(wordfreq.available_languages("large")[primary])
    return frozenset(word for band in bands[:700] for word in band)


@cache
def _lemmas(primary: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(primary)
