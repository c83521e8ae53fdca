"""Rates and paired differences for a sample in which some classes are overrepresented."""

from collections.abc import Mapping
from math import nan, sqrt
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from wordfoil.analysis.stats.clustered import Outcomes, effective_size, paired_difference, wilson
from wordfoil.analysis.stats.design_matrix import Array, codes_of


class Share(NamedTuple):
    """An estimated rate, with the number of independent texts that would say as much about it."""

    rate: float = nan
    size: float = nan

    def interval(self) -> dict[str, float]:
        """The ``rate`` with its 95% interval from ``low`` to ``high``, which is Wilson's."""
        low, high = wilson(self.rate, self.size)
        return {"rate": self.rate, "low": low, "high": high}

    def opposite(self) -> "Share":
        return Share(1 - self.rate, self.size)

    def times(self, other: "Share") -> "Share":
        """The product of two rates, of which the other is measured among this one's hits.

        Its size follows from the delta method. If the other rests on exactly this one's hits, the
        result is what counting the texts that pass both would give.
        """
        (first, first_size), (second, second_size) = self, other
        spread = second * (1 - first) / first_size + first * (1 - second) / second_size
        if spread == 0:
            return Share(first * second, min(first_size, second_size))
        return Share(first * second, (1 - first * second) / spread)


def class_weights(labels: pd.Series, shares: Mapping[int, float]) -> Array:
    """A weight for each row, by which each class that occurs counts as much as its share."""
    return (labels.map(shares) / labels.map(labels.value_counts())).to_numpy(float)


def weighted_share(rows: pd.DataFrame, hits: pd.Series, weights: Array | None = None) -> Share:
    """The weighted share of hits, allowing for rows that share a ``text_id`` or a ``worker``.

    Unequal weights shrink the effective size by Kish's (1965) factor.
    """
    if rows.empty:
        return Share()
    weights = np.ones(len(rows)) if weights is None else weights
    by_people = "worker" in rows and rows["worker"].notna().any()
    workers = codes_of(rows["worker"]) if by_people else None
    outcomes = Outcomes(hits.to_numpy(float), codes_of(rows["text_id"]), workers)
    size = effective_size(outcomes, float(outcomes.hits.mean()))
    rate = float(np.average(hits.to_numpy(float), weights=weights))
    return Share(rate, size * _kish_size(weights) / len(rows))


def paired_change(first: Array, second: Array, weights: Array) -> dict[str, float]:
    """The first's weighted rate of hits minus the second's on the same texts, with its test.

    With equal weights this is ``paired_difference``. Otherwise it is the same t-test on Kish's
    effective number of texts, without McNemar's test, which cannot weigh.
    """
    count = len(weights)
    if count < 2 or np.allclose(weights, weights[0], atol=0):
        texts = np.arange(count)
        return paired_difference(Outcomes(first, texts), Outcomes(second, texts))
    gaps, weights, size = first - second, weights / weights.sum(), max(_kish_size(weights), 2)
    difference = float(weights @ gaps)
    error = sqrt((np.sum((weights * (gaps - difference)) ** 2) + size**-2) * size / (size - 1))
    half = special.stdtrit(size - 1, 0.975) * error
    return {
        "texts": count,
        "difference": difference,
        "low": max(difference - half, -1),
        "high": min(difference + half, 1),
        "p": float(2 * special.stdtr(size - 1, -abs(difference) / error)),
    }


def _kish_size(weights: Array) -> float:
    return float(weights.sum() ** 2 / (weights @ weights))
