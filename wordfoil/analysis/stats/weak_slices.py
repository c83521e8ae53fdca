"""The search for slices of the texts in which errors are clearly more common than in the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import sqrt

import numpy as np
from scipy import special, stats

from wordfoil.analysis.data.slices import SMALLEST, Slice
from wordfoil.analysis.stats.design_matrix import Array, Codes

#: The chance that a study in which no slice is weak reports one.
_ALPHA = 0.05
#: The most slices that are picked for one outcome.
_MOST = 20
#: Two slices whose memberships correlate more than this are one weakness.
_ALIKE = 0.5


@dataclass(frozen=True)
class Weakness:
    """A slice with more errors of one outcome than the other texts have."""

    slice: Slice
    #: The key of the errors that it was found in.
    outcome: str | None
    n: int
    errors: int
    other_n: int
    other_errors: int
    p: float
    p_adjusted: float
    #: Whether it leaves out some of the slice's texts, which other weak slices hold.
    is_part: bool = False

    @property
    def explained(self) -> float:
        """The errors that it has beyond those that the other texts' rate would give it."""
        return self.errors - self.n * self.other_errors / self.other_n


def weak_slices(
    slices: Sequence[Slice], errors: Mapping[str | None, Array]
) -> tuple[list[Weakness], int]:
    """The clearly weak slices, with those that explain most errors first, and the number of tests.

    ``errors`` has for each outcome a 1, a 0 or NaN for every text. Each slice is compared with all
    other texts by Fisher's one-sided exact test, with Bonferroni's correction over all slices and
    outcomes. A slice is kept only if its errors are not explained by the others that are kept.

    A large weakness hides smaller ones, since it lowers the rate that they are compared with. So
    the texts outside the weak slices are searched once more, and those tests add to the correction.
    """
    counts = {outcome: _counts(slices, own) for outcome, own in errors.items()}
    tests = sum(map(len, counts.values()))
    found: list[Weakness] = []
    for outcome, own in errors.items():
        if not (first := _search(slices, counts[outcome], outcome, own, tests)):
            continue
        left = own.copy()
        for one in first:
            left[one.slice.rows] = np.nan
        others = [one for one in slices if not any(_extends(one, weak.slice) for weak in first)]
        second = _search(others, _counts(others, left), outcome, left, 2 * tests)
        found += [*first, *(_outside(one, own, left) for one in second)]
    return sorted(found, key=lambda one: -one.explained), tests


def _search(
    slices: Sequence[Slice], counts: Codes, outcome: str | None, errors: Array, tests: int
) -> list[Weakness]:
    """The distinct slices whose errors stay significant after a correction for so many tests."""
    places, n, wrong = counts.T
    total, all_wrong = int(np.sum(~np.isnan(errors))), int(np.nansum(errors))
    p = stats.hypergeom.sf(wrong - 1, total, all_wrong, n)
    clear = [
        Weakness(
            slices[places[at]],
            outcome,
            int(n[at]),
            int(wrong[at]),
            int(total - n[at]),
            int(all_wrong - wrong[at]),
            float(p[at]),
            float(p[at] * tests),
        )
        for at in np.flatnonzero(p * tests < _ALPHA)
    ]
    return _distinct(clear, errors, -special.ndtri(_ALPHA / tests)) if clear else []


def _outside(one: Weakness, errors: Array, left: Array) -> Weakness:
    """A weakness of the second search, cut down to the texts that were ``left`` for it."""
    rows = one.slice.rows
    return replace(
        one,
        slice=replace(one.slice, rows=rows[~np.isnan(left[rows])]),
        is_part=one.n < np.sum(~np.isnan(errors[rows])),
    )


def _extends(one: Slice, other: Slice) -> bool:
    """Whether two slices are overlapping ranges of one column, and so tell of one weakness."""
    is_same = (one.kind, one.column) == (other.kind, other.column)
    return is_same and one.is_range and other.is_range and bool(np.isin(one.rows, other.rows).any())


def without_repeats(found: Sequence[Weakness], texts: int) -> list[Weakness]:
    """The weaknesses, less those that an earlier one of another outcome already describes."""
    repeats = {
        id(later)
        for earlier, later in combinations(found, 2)
        if earlier.outcome != later.outcome
        and _correlation(earlier.slice.rows, later.slice.rows, texts) > _ALIKE
    }
    return [one for one in found if id(one) not in repeats]


def _counts(slices: Sequence[Slice], errors: Array) -> Codes:
    """A row for each slice that can be tested: its place, its known texts, and their errors."""
    known, wrong = ~np.isnan(errors), errors == 1
    rows = [(at, known[one.rows].sum(), wrong[one.rows].sum()) for at, one in enumerate(slices)]
    counts = np.array(rows, np.intp).reshape(-1, 3)
    return counts[(counts[:, 1] >= SMALLEST) & (counts[:, 1] <= known.sum() - SMALLEST)]


def _distinct(clear: list[Weakness], errors: Array, least_z: float) -> list[Weakness]:
    """Pick, one by one, the slice that adds most evidence, and drop those that others explain."""
    picked: list[Weakness] = []
    waiting = list(clear)
    while waiting and len(picked) < _MOST:
        strata = _Strata(picked, errors)
        scores = [strata.z(one) for one in waiting]
        best = int(np.argmax(scores))
        if picked and scores[best] < least_z:
            break
        picked.append(waiting.pop(best))
        waiting = [one for one in waiting if not _extends(one.slice, picked[-1].slice)]
    for one in list(picked):
        others = [other for other in picked if other is not one]
        if others and _Strata(others, errors).z(one) < least_z:
            picked = others
    return picked


class _Strata:
    """The texts in groups that are alike in which of some slices they belong to."""

    def __init__(self, given: Sequence[Weakness], errors: Array) -> None:
        memberships = np.zeros(len(errors), np.intp)
        for bit, one in enumerate(given):
            memberships[one.slice.rows] |= 1 << bit
        self._groups = np.unique(memberships, return_inverse=True)[1]
        self._known, self._wrong = ~np.isnan(errors), errors == 1
        self._sizes = np.bincount(self._groups, self._known)
        self._rates = np.bincount(self._groups, self._wrong) / np.maximum(self._sizes, 1)

    def z(self, one: Weakness) -> float:
        """How clearly a slice has more errors than the rest of its groups (Mantel and Haenszel)."""
        rows, sizes, rates = one.slice.rows, self._sizes, self._rates
        inside = np.bincount(self._groups[rows], self._known[rows], len(sizes))
        excess = one.errors - inside @ rates
        variance = np.sum(
            inside * (sizes - inside) * rates * (1 - rates) / np.maximum(sizes - 1, 1)
        )
        return float((excess - 0.5) / sqrt(variance)) if variance else 0.0


def _correlation(first: Codes, second: Codes, texts: int) -> float:
    """The correlation between being in one set of rows and being in another."""
    a, b, both = len(first), len(second), len(np.intersect1d(first, second))
    return (texts * both - a * b) / sqrt(a * (texts - a) * b * (texts - b))
