"""Simulated studies, put to the report's own test. They are for planning, and are no results."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import ndtri

from wordfoil.analysis.planning.spread import Spread
from wordfoil.analysis.stats.clustered import Outcomes, paired_difference

POWER = 0.8
MOST_WORKERS = 1000
_STUDIES = 1000


@dataclass(frozen=True)
class Design:
    """A planned comparison on shared texts, of people with other people or with an algorithm."""

    spread: Spread
    difference: float
    texts_each: int
    #: The texts that there are. More workers than these serve get some again.
    pool: int
    both_people: bool
    #: The tests over which Holm's correction runs. The plan takes its strictest step.
    tests: int = 1

    @property
    def rates(self) -> tuple[float, float]:
        """The two attackers' rates of success, the higher first."""
        rate = self.spread.rate
        if rate + self.difference < 1:
            return rate + self.difference, rate
        return max(rate, self.difference), max(rate - self.difference, 0)

    def texts(self, workers: int) -> int:
        return min(workers * self.texts_each, self.pool)


def simulated(design: Design, workers: int, rng: np.random.Generator) -> tuple[Outcomes, Outcomes]:
    """The outcomes of both attackers in one simulated study, with ``workers`` on a human side."""
    spread, count = design.spread, design.texts(workers)
    ease = rng.normal(0, np.sqrt(spread.texts), count)
    each = min(design.texts_each, count)

    def side(rate: float, people: bool) -> Outcomes:
        places = np.arange(workers * each if people else count)
        texts, who = places % count, places // each if people else None
        own = np.zeros(len(places))
        if who is not None:
            own = rng.normal(0, np.sqrt(spread.workers), workers)[who]
        unexplained = 1 - spread.texts - (spread.workers if people else 0)
        luck = rng.normal(0, np.sqrt(unexplained), len(places))
        return Outcomes((ease[texts] + own + luck < ndtri(rate)).astype(float), texts, who)

    higher, lower = design.rates
    return side(higher, design.both_people), side(lower, True)


@cache
def power(design: Design, workers: int) -> float:
    """The share of simulated studies with this many workers whose test finds the difference."""
    rng = np.random.default_rng(workers)
    tests = (paired_difference(*simulated(design, workers, rng)) for _ in range(_STUDIES))
    return sum(test["p"] < 0.05 / design.tests for test in tests) / _STUDIES


def workers_needed(design: Design) -> int | None:
    """The fewest workers on a side that reach ``POWER``; None if ``MOST_WORKERS`` do not."""
    most = 4
    while power(design, most) < POWER:
        if most == MOST_WORKERS:
            return None
        most = min(2 * most, MOST_WORKERS)
    sizes = range(most // 2, most + 1)
    return sizes[bisect_left(sizes, POWER, key=lambda workers: power(design, workers))]


def curve(design: Design, needed: int | None) -> dict[int, float]:
    """The power for several numbers of workers around the number that is ``needed``."""
    shares = (0.25, 0.5, 0.75, 1, 1.25, 1.5, 2) if needed else (1 / 8, 1 / 4, 1 / 2, 1)
    sizes = {max(round(share * (needed or MOST_WORKERS)), 2) for share in shares}
    return {workers: power(design, workers) for workers in sorted({2, *sizes})}
