"""Checks the estimate of how often a verdict would change, on simulated raters.

None of the simulated crowds follows the estimator's own model. The truth is found by having two
sets of raters judge very many texts.
"""

import sys
from collections.abc import Callable
from itertools import product

import numpy as np
import pandas as pd

from wordfoil.analysis.stats.design_matrix import Array
from wordfoil.analysis.stats.stability import chance_of_change, fit_votes

#: Given a source of chance, the texts and the raters of each, a crowd returns their votes.
Crowd = Callable[[np.random.Generator, int, int], Array]

STUDIES, TEXTS = 100, 300
#: The most that the mean estimate may be off, in points.
MOST_BIAS = 4


def _on_scale(impressions: Array) -> Array:
    return np.digitize(impressions, [-1.5, -0.4, 0.4, 1.5]) - 2.0


def one_hump(chance: np.random.Generator, texts: int, raters: int) -> Array:
    """Five answers, on texts whose meaning is normally distributed."""
    return _on_scale(chance.normal(0.7, 1, (texts, 1)) + chance.normal(size=(texts, raters)))


def kept_or_lost(chance: np.random.Generator, texts: int, raters: int) -> Array:
    """Five answers, on texts that either keep their meaning or lose it."""
    meaning = chance.choice([1.5, -1], (texts, 1), p=[0.7, 0.3])
    return _on_scale(meaning + chance.normal(size=(texts, raters)))


def careless(chance: np.random.Generator, texts: int, raters: int) -> Array:
    """As ``kept_or_lost``, but one answer in seven is given at random."""
    shape = (texts, raters)
    guesses = chance.integers(-2, 3, shape)
    return np.where(chance.random(shape) < 1 / 7, guesses, kept_or_lost(chance, texts, raters))


def yes_or_no(chance: np.random.Generator, texts: int, raters: int) -> Array:
    """Two answers, on texts of which most are clear."""
    return np.where(chance.random((texts, raters)) < chance.beta(1, 0.5, (texts, 1)), 1.0, -1.0)


def guessing(chance: np.random.Generator, texts: int, raters: int) -> Array:
    """Two answers that have nothing to do with the text."""
    return np.where(chance.random((texts, raters)) < 0.7, 1.0, -1.0)


CROWDS: tuple[Crowd, ...] = (one_hump, kept_or_lost, careless, yes_or_no, guessing)


def truth(crowd: Crowd, raters: int, chance: np.random.Generator) -> float:
    """The share of texts on which two sets of so many raters give different verdicts."""
    passes = crowd(chance, 200_000, 2 * raters).reshape(-1, 2, raters).sum(axis=2) > 0
    return float((passes[:, 0] != passes[:, 1]).mean())


def estimates(votes: Array, *raters: int | None) -> list[float]:
    """The estimate for each number of raters, from a row of votes for each text."""
    texts = pd.Series(np.repeat(np.arange(len(votes)), votes.shape[1]))
    model = fit_votes(pd.Series(votes.ravel()), texts)
    return [chance_of_change([model], count).mean() for count in raters]


def main() -> None:
    chance, worst = np.random.default_rng(0), 0.0
    print("| Crowd | Ratings given | Ratings asked about | Truth, % | Estimate, % (SD) |")
    print("|---|---|---|---|---|")
    for crowd, given in product(CROWDS, (2, 3, 5)):
        found = [estimates(crowd(chance, TEXTS, given), None, 9) for _ in range(STUDIES)]
        for asked, own in zip((given, 9), 100 * np.transpose(found), strict=True):
            true = 100 * truth(crowd, asked, chance)
            if asked == given:
                worst = max(worst, abs(own.mean() - true))
            cells = f"{true:.1f} | {own.mean():.1f} ({own.std():.1f})"
            print(f"| {crowd.__name__} | {given} | {asked} | {cells} |")
    if worst > MOST_BIAS:
        sys.exit(f"An estimate was off by {worst:.1f} points. The limit is {MOST_BIAS}.")


if __name__ == "__main__":
    main()
