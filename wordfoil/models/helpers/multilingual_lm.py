"""A masked language model for languages in which one word often takes several tokens."""

from collections.abc import Iterator, Sequence
from math import exp

from wordfoil.languages import own_words
from wordfoil.languages.language import Language
from wordfoil.models.helpers.masked_lm import Gap, MaskedLM
from wordfoil.models.victims.victim import Precision

#: No token holds this private character together with another.
_ANCHOR = "\ue000"
#: The likeliest tokens at each of several masks, from which words are put together.
_CHOICES = 40


def load_masked_lm(name: str, precision: Precision, language: Language) -> MaskedLM:
    """The masked language model of this name, set to propose words of the language."""
    return (MultilingualLM if language.most_pieces > 1 else MaskedLM)(name, precision, language)


class MultilingualLM(MaskedLM):
    """A masked language model that also fills several masks, and proposes only whole words.

    A word of several tokens ranks by the geometric mean of their probabilities.
    """

    def __init__(self, name: str, precision: Precision, language: Language) -> None:
        super().__init__(name, precision, language)
        # Most joins of tokens are no word, and only the language's counts can tell which are.
        self._most_pieces = language.most_pieces if own_words.has_counts(language) else 1
        [self._anchor] = self._ids([_ANCHOR])

    def respell(self, gap: Gap, count: int) -> tuple[int, list[str]]:
        pieces, words = super().respell(gap, count)
        return pieces, words if pieces == 1 or self._most_pieces > 1 else []

    def _fill_batch(
        self, gaps: Sequence[Gap], window: int, depth: int, least: float
    ) -> Iterator[list[str]]:
        wanted = [self._masks_for(gap) for gap in gaps]
        found: list[list[tuple[float, str]]] = [[] for _ in gaps]
        for masks in range(1, max(wanted) + 1):
            asked = [place for place, most in enumerate(wanted) if masks <= most]
            rows = self._at_masks([gaps[place] for place in asked], window, masks).log_softmax(-1)
            for place, row in zip(asked, rows, strict=True):
                top = self._likeliest(row, depth if masks == 1 else _CHOICES)
                joins = self._joins(top, gaps[place])
                found[place] += [(total / masks, word) for total, word in joins]
        for scored in found:
            ranked = (word for value, word in sorted(scored, reverse=True) if exp(value) >= least)
            yield list(filter(self._language.is_whole_word, dict.fromkeys(ranked)))[:depth]

    def _masks_for(self, gap: Gap) -> int:
        """As many masks as the old word has tokens, or as the words around it usually have."""
        [own] = self._pieces(gap, [gap.word])
        words = self._language.words(gap.before[-200:] + gap.word + gap.after[:200])
        pieces = self._pieces(gap, words) if words else []
        usual = round(sum(map(len, pieces)) / max(len(pieces), 1))
        return min(max(len(own), usual, 1), self._most_pieces)

    def _going_on(self, texts: list[str]) -> list[list[int]]:
        # SentencePiece would put a space before each, which Chinese or a comma never has.
        return [ids[len(self._anchor) :] for ids in self._ids([_ANCHOR + text for text in texts])]

    def _starts(self, token: int, gap: Gap) -> bool:
        return super()._starts(token, gap) or self._needs_no_space(token)

    def _continues_word(self, token: int) -> bool:
        return super()._continues_word(token) or self._needs_no_space(token)

    def _needs_no_space(self, token: int) -> bool:
        """Whether the token is in a script without spaces, where any may begin or go on a word."""
        letters = self._tokens[token].letters
        return bool(letters) and not self._language.space_between(letters, letters)
