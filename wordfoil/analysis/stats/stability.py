"""How often the verdict on a text would change if other raters judged it.

Drawing again from a text's own few votes would understate that, since three raters who agree
would seem certain. So a model of all texts says what each one's votes leave open. A text has a
leaning ``θ``, and a rater gives it the vote ``v`` with a chance in proportion to
``base(v) · exp(θv)``, as in Andrich's (1978) rating scale model. The leanings may have any
distribution, which is fitted by EM on a grid.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import softmax

from wordfoil.analysis.stats.design_matrix import Array

#: The leanings for votes from −1 to 1. At the ends, all raters give the same vote.
_LEANINGS = np.linspace(-1, 1, 61) * np.abs(np.linspace(-1, 1, 61)) * 9
_STEPS = 200
#: The numbers of ratings a text that tables show. Odd numbers give fewer ties.
USUAL_RATINGS = (1, 3, 5, 7, 9)


@dataclass(frozen=True)
class VoteModel:
    """What the votes on one criterion say about each text's leaning."""

    #: The votes that can be cast, in steps of one from the lowest to the highest.
    values: Array
    #: A row for each leaning, with the chance of each vote.
    chances: Array
    #: A row for each text, with the chance of each leaning.
    leanings: pd.DataFrame
    #: How many votes each text has.
    votes: pd.Series

    def passing(self, raters: int) -> Array:
        """For each leaning, the chance that the votes of so many raters sum above zero."""
        sums = np.arange(raters * self.values[0], raters * self.values[-1] + 1)
        # A power of the Fourier transform is the distribution of a sum.
        spectrum = np.fft.rfft(self.chances, len(sums)) ** raters
        return np.asarray(np.fft.irfft(spectrum, len(sums))[:, sums > 0].sum(axis=1).clip(0, 1))

    def moment(self, power: int, raters: int | None) -> pd.Series:
        """Each text's chance to pass with each of ``power`` sets of new raters."""
        sizes = self.votes if raters is None else pd.Series(raters, self.votes.index)
        return pd.concat(
            self.leanings[sizes == size] @ self.passing(size) ** power for size in sizes.unique()
        )


def fit_votes(votes: pd.Series, texts: pd.Series) -> VoteModel:
    """The model of these whole-numbered votes. ``texts`` says which text each was cast on."""
    values = np.arange(votes.min(), votes.max() + 1)
    tally = pd.get_dummies(pd.Categorical(votes, values)).groupby(texts.to_numpy()).sum()
    patterns, of_text, copies = np.unique(
        tally.to_numpy(float), axis=0, return_inverse=True, return_counts=True
    )
    tilts = np.outer(_LEANINGS, values / max(np.abs(values).max(), 1))
    # The floor keeps the logarithm finite for a vote that nobody cast.
    observed = copies @ patterns + 1e-9
    base, shares = np.log(observed), np.full(len(_LEANINGS), 1 / len(_LEANINGS))
    for _ in range(_STEPS):
        chances = softmax(base + tilts, axis=1)
        leanings = softmax(patterns @ np.log(chances).T + np.log(shares + 1e-300), axis=1)
        shares = copies @ leanings / copies.sum()
        base = base + np.log(observed / ((copies * patterns.sum(axis=1)) @ leanings @ chances))
    by_text = pd.DataFrame(leanings[of_text], tally.index)
    return VoteModel(values, chances, by_text, tally.sum(axis=1))


def chance_of_change(models: Sequence[VoteModel], raters: int | None = None) -> pd.Series:
    """For each text, the chance that one set of raters passes it and another does not, or reverse.

    A text must pass on the criteria of all ``models``, which have the same texts and are taken as
    independent. Each set has so many ``raters``, or else as many as the text had.
    """
    once, twice = (
        pd.concat([model.moment(power, raters) for model in models], axis=1).prod(axis=1)
        for power in (1, 2)
    )
    return 2 * (once - twice)
