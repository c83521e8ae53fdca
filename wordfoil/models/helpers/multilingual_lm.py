"""A masked language model for languages in which one word often takes several tokens."""

from collections.abc import Iterator, Sequence
from math import exp, inf
from statistics import fmean

import numpy as np

from wordfoil.languages import own_words
from wordfoil.languages.language import Language
from wordfoil.models.helpers.masked_lm import Gap, MaskedLM
from wordfoil.models.victims.victim import Precision

#: No token holds this private character together with another.
_ANCHOR = "\ue000"
#: The likeliest tokens at each of several masks, from which words are put together.
_CHOICES = 40
#: In log-probability, what each further token of a word is forgiven, since masks that are filled
#: side by side cannot tell each other what they hold. WordPiece needs more, for it cuts up even
#: the commonest words of Chinese, Arabic and Hindi.
_ALLOWANCE, _WORDPIECE_ALLOWANCE = 1.0, 3.5
#: In log-probability, how far a word of the same sense may fall behind the one that fits best.
_WORST_FIT = 7.0


def load_masked_lm(name: str, precision: Precision, language: Language) -> MaskedLM:
    """The masked language model of this name, set to propose words of the language."""
    return (MultilingualLM if language.most_pieces > 1 else MaskedLM)(name, precision, language)


class MultilingualLM(MaskedLM):
    """A masked language model that also fills several masks, and proposes only whole words."""

    def __init__(self, name: str, precision: Precision, language: Language) -> None:
        super().__init__(name, precision, language)
        # Most joins of tokens are no word, and only the language's counts can tell which are.
        self._most_pieces = language.most_pieces if own_words.has_counts(language) else 1
        self._foreign = np.array([not token.letters for token in self._tokens])
        [self._anchor] = self._ids([_ANCHOR])

    def rephrase(self, gaps: Sequence[Gap], depth: int) -> list[list[str]]:
        # No rules of inflection follow, so the model itself must drop what breaks agreement.
        near = super().rephrase(gaps, depth)
        fits = self.likelihoods(
            [(g, (g.word, *words)) for g, words in zip(gaps, near, strict=True)]
        )
        return [
            [word for word, fit in zip(words, row[1:], strict=True) if fit > max(row) - _WORST_FIT]
            for words, row in zip(near, fits, strict=True)
        ]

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
            rows[..., self._foreign] = -inf
            for place, row in zip(asked, rows, strict=True):
                top = self._likeliest(row, depth if masks == 1 else _CHOICES)
                found[place] += self._words_among(self._joins(top, gaps[place]), masks)
        for scored in found:
            ranked = (word for value, word in sorted(scored, reverse=True) if exp(value) >= least)
            yield list(dict.fromkeys(ranked))[:depth]

    def _words_among(self, joins: list[tuple[float, str]], masks: int) -> list[tuple[float, str]]:
        """The joins that are words, and that the model would not have written in fewer tokens."""
        whole = [(value, word) for value, word in joins if self._language.is_whole_word(word)]
        if masks == 1:
            return whole
        lengths = self._lengths([word for _, word in whole])
        allowance = _ALLOWANCE if self._marks_spaces else _WORDPIECE_ALLOWANCE
        return [
            (value + allowance * (masks - 1), word)
            for (value, word), length in zip(whole, lengths, strict=True)
            if length >= masks
        ]

    def _masks_for(self, gap: Gap) -> int:
        """As many masks as the old word has tokens, or as the words around it usually have."""
        around = self._language.words(f"{gap.before[-200:]} {gap.after[:200]}")
        lengths = self._lengths([gap.word, *around])
        return min(max(lengths[0], round(fmean(lengths)), 1), self._most_pieces)

    def _lengths(self, words: Sequence[str]) -> list[int]:
        """How many tokens each word has in the middle of a sentence."""
        spaced = [self._language.space_between(word, word) + word for word in words]
        return [len(ids) for ids in self._going_on(spaced)] if words else []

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
