"""The simple splitting of English, by which all studies were read before there were others."""

from collections.abc import Iterable

from wordfoil.languages.language import Language
from wordfoil.languages.splitting import Boundaries, runs_of_letters


class Spaced(Language):
    """A language in which spaces part all words, and only Western punctuation is tidied.

    It needs no library. Stored English edits are read by these rules, whatever their script.
    """

    scripts: frozenset[str] = frozenset()

    def letters_in(self, passage: str) -> Boundaries:
        return runs_of_letters(passage)

    def split(self, passage: str) -> list[str]:
        return passage.split()

    def join(self, words: Iterable[str]) -> str:
        return " ".join(words)

    def plain_mark(self, mark: str, passage: str) -> str:
        return mark

    def capitalised(self, word: str) -> str:
        return word[:1].upper() + word[1:]
