"""Rates and their differences, where examples share a text or a worker, or only some were rated.

This is plain NumPy, since a power analysis calls it thousands of times.
"""

from math import hypot, nan, sqrt
from typing import NamedTuple

import numpy as np
from scipy import special

from wordfoil.analysis.stats.design_matrix import Array, Codes
from wordfoil.analysis.stats.sampled import filled, weights

_Z = special.ndtri(0.975)


class Outcomes(NamedTuple):
    """One attacker's examples as arrays: 1 for a hit or 0, and the text and the worker of each."""

    hits: Array
    texts: Codes
    #: None for an algorithm, or where the workers are not known.
    workers: Codes | None = None
    #: Where only a sample is rated, the stratum that each example was drawn from, or -1 if its hit
    #: is known without raters. An example that was not rated then has NaN for its hit.
    strata: Codes | None = None
    #: Who gave each answer, where a hit is one rater's answer.
    raters: Codes | None = None

    def on(self, texts: Codes) -> "Outcomes":
        """The examples on these sorted texts, with the texts numbered afresh."""
        kept = np.isin(self.texts, texts)
        others = (None if codes is None else codes[kept] for codes in self[2:])
        return Outcomes(self.hits[kept], np.searchsorted(texts, self.texts[kept]), *others)


def estimated_rate(outcomes: Outcomes) -> float:
    """The share of hits among all the examples, in which the rated ones stand for the others."""
    return float(np.mean(weights(outcomes.hits, outcomes.strata) * np.nan_to_num(outcomes.hits)))


def rate_interval(outcomes: Outcomes) -> tuple[float, float]:
    """The 95% interval of a rate: Wilson's (1927), on the effective sample size.

    Where only a sample is rated, each stratum has a Wilson interval too, for the share of hits in
    the whole stratum. The reaches of all add up in squares (Zou and Donner 2008).
    """
    values, samples = filled(outcomes.hits, outcomes.strata)
    rate = estimated_rate(outcomes)
    low, high = wilson(rate, effective_size(outcomes._replace(hits=values), rate))
    for sample in samples:
        least, most = wilson(sample.share, sample.rated / sample.unrated_share)
        part = sample.size / len(values)
        low = rate - hypot(rate - low, part * (sample.share - least))
        high = rate + hypot(high - rate, part * (most - sample.share))
    return float(np.maximum(low, 0)), float(np.minimum(high, 1))


def wilson(rate: float, size: float) -> tuple[float, float]:
    """Wilson's 95% interval of a rate among so many independent examples."""
    middle = rate * size + _Z**2 / 2
    half = _Z * sqrt(rate * (1 - rate) * size + _Z**2 / 4)
    low, high = np.clip(np.array([middle - half, middle + half]) / (size + _Z**2), 0, 1)
    # Rounding must not push a rate of 0 or 1 out of its own interval.
    return float(np.minimum(low, rate)), float(np.maximum(high, rate))


def effective_size(outcomes: Outcomes, rate: float) -> float:
    """The number of independent examples that would say as much about the rate as these do.

    It is n over the design effect of workers, raters and texts, cut further by Student's t for
    whichever are fewest (Korn and Graubard 1998). It is NaN where one worker made every example,
    or several examples are all of one text, because those do not show how others differ.
    """
    hits, texts = outcomes.hits, outcomes.texts
    n = len(hits)
    groupings = [codes for codes in (outcomes.workers, outcomes.raters) if codes is not None]
    if len(np.unique(texts)) < n:
        groupings.append(texts)
    if not groupings:
        return n
    if (fewest := min(len(np.unique(groups)) for groups in groupings)) < 2:
        return nan
    rest = (hits - hits.mean()) / n
    effect = n / fewest
    if 0 < rate < 1:
        alone = _variance(rest, np.arange(n))
        first, *others = (_variance(rest, groups) for groups in groupings)
        variance = first + sum(max(other - alone, 0) for other in others)
        effect = max(1 + (variance - float(rest @ rest)) * n / (rate * (1 - rate)), 1)
    return float(n / effect * (_Z / special.stdtrit(fewest - 1, 0.975)) ** 2)


def paired_difference(first: Outcomes, second: Outcomes) -> dict[str, float]:
    """The first attacker's rate minus the second's on the texts that they share, with its test.

    Its variance is that of the texts' differences, with half a pair added each way (Agresti and
    Min 2005), plus what each side's workers share beyond it (Cameron, Gelbach and Miller 2011).
    The interval and p are Student's, on Satterthwaite's degrees of freedom. With one example a
    text on each side, p is never below that of McNemar's exact test, and the interval reaches to
    zero if that test leaves it standing.

    Where only a sample is rated, the test runs on the values of ``filled``, and each stratum's
    sample has its own degrees of freedom.
    """
    shared = np.intersect1d(first.texts, second.texts)
    count = len(shared)
    found = {"texts": count, "difference": nan, "low": nan, "high": nan, "p": nan}
    if not count:
        return found
    sides, samples = [], []
    for side in (first.on(shared), second.on(shared)):
        values, own_samples = filled(side.hits, side.strata)
        sides.append(side._replace(hits=values))
        samples += [(sample, len(values)) for sample in own_samples]
    means = [np.bincount(side.texts, side.hits) / np.bincount(side.texts) for side in sides]
    gaps = means[0] - means[1]
    found["difference"] = difference = float(gaps.mean())
    crowds = [len(np.unique(side.workers)) for side in sides if side.workers is not None]
    sizes = np.array([*crowds, *(sample.rated for sample, _ in samples), count])
    if np.isnan(difference) or min(count, *crowds, 2) < 2:
        return found

    variance = (float(np.sum((gaps - difference) ** 2)) + 1) / (count * (count - 1))
    of_workers = []
    for side, own in zip(sides, means, strict=True):
        if side.workers is not None:
            rest = (side.hits - own.mean()) / (count * np.bincount(side.texts)[side.texts])
            of_workers.append(_variance(rest, side.workers))
            variance += max(of_workers[-1] - _variance(rest, np.arange(len(rest))), 0)
    parts = of_workers
    for sample, n in samples:
        scale = (sample.size / n) ** 2 * sample.unrated_share
        parts.append(scale * sample.cautious_spread / max(sample.rated - 1, 1))
        # The filled values have brought in the plain estimate of this part, which it replaces.
        variance += parts[-1] - scale * sample.share * (1 - sample.share) / sample.rated
    parts.append(max(variance - sum(parts), 0))
    freedom = min(sum(parts) ** 2 / np.sum(np.square(parts) / np.maximum(sizes - 1, 1)), count - 1)
    error = sqrt(variance)
    half = special.stdtrit(freedom, 0.975) * error
    p = 2 * special.stdtr(freedom, -abs(difference) / error)
    if not samples and all(len(side.hits) == count for side in sides):
        wins, losses = int(np.sum(gaps > 0)), int(np.sum(gaps < 0))
        p = max(p, min(2 * special.bdtr(min(wins, losses), wins + losses, 0.5), 1))
    low, high = max(difference - half, -1), min(difference + half, 1)
    if p >= 0.05:
        low, high = min(low, 0), max(high, 0)
    return found | {"low": float(low), "high": float(high), "p": float(p)}


def holm(p: Array) -> Array:
    """Holm's (1979) adjusted p-values. NaN stays NaN, and is not counted as a test."""
    order = np.argsort(p)[: np.count_nonzero(~np.isnan(p))]
    adjusted = np.full(len(p), nan)
    adjusted[order] = np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1)).clip(max=1)
    return adjusted


def _variance(rest: Array, groups: Codes) -> float:
    """The variance of a sum, allowing for correlation within each group."""
    count = len(np.unique(groups))
    return float(np.sum(np.bincount(groups, rest) ** 2)) * count / (count - 1)
