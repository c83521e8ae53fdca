"""How uncertain means are when their rows share texts or workers."""

from collections.abc import Sequence
from math import nan
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from wordfoil.analysis.stats.design_matrix import NOISE, Array, Codes, codes_of

#: The columns by which a study's examples depend on each other.
SHARED = ("text_id", "worker")
#: A variance this far below the terms that it was summed from is their rounding error.
_CANCELLED = 1e-12


def shared_columns(
    frame: pd.DataFrame, groups: Sequence[str] | None, compared: Sequence[str] = ()
) -> pd.DataFrame | None:
    """The columns named by ``groups``, or None if no two rows share a value in any of them.

    ``groups`` defaults to those of ``SHARED`` that the frame has and that are not ``compared``.
    """
    if groups is None:
        groups = [name for name in SHARED if name in frame and name not in compared]
    repeats = any(frame[name].nunique() < frame[name].count() for name in groups)
    return frame[list(groups)] if repeats else None


class Uncertainty(NamedTuple):
    """The summed variance of some contrasts, with Satterthwaite's degrees of freedom."""

    variance: float
    #: How many independent contrasts of equal variance they amount to.
    df: float
    #: The degrees of freedom of the estimate of that variance.
    df_error: float


class _Clusters(NamedTuple):
    """The clusters into which one column, such as the worker, divides the rows."""

    #: For each cluster and cell, the part of the cell's weight that lies in the cluster.
    shares: Array
    #: The covariance of the cells' means that these clusters account for.
    covariance: Array


class CellMeans:
    """The ``means`` of cells of rows, whose covariance allows for the ``groups`` of the rows.

    The covariance is the cluster-robust one of the first column of ``groups``, plus what each
    further column adds to it (Cameron, Gelbach and Miller 2011), with the small-sample correction
    of Bell and McCaffrey (2002). Cells may differ in their variance. A row with no value in a
    column shares that group with no other row.
    """

    def __init__(
        self, values: Array, cells: Codes, groups: pd.DataFrame, weights: Array | None = None
    ) -> None:
        weights = np.ones(len(values)) if weights is None else weights
        self._cells = cells
        self._weights = weights / np.bincount(cells, weights)[cells]
        self.means = np.bincount(cells, self._weights * values)
        self._rest = values - self.means[cells]
        self._rounding = NOISE * float(np.mean(values**2))

        first = codes_of(groups.iloc[:, 0])
        self._first = self._clusters(first)
        self._further = []
        for name in groups.columns[1:]:
            if (known := groups[name].notna().to_numpy()).any():
                own = codes_of(groups[name])
                both = np.unique(first * len(own) + own, return_inverse=True)[1]
                self._further.append((self._clusters(own, known), self._clusters(both, known)))

    def uncertainty(self, contrasts: Array) -> Uncertainty:
        """The uncertainty of ``contrasts @ means``. It is NaN where the data cannot show it."""
        covariance = contrasts @ (self._first.covariance + self._borrowed_variances()) @ contrasts.T
        for own, counted_already in self._further:
            added = contrasts @ (own.covariance - counted_already.covariance) @ contrasts.T
            sizes, axes = np.linalg.eigh(added)
            covariance = covariance + (axes * sizes.clip(min=0)) @ axes.T
        variance = float(covariance.trace())
        # Where the cells differ by a constant on every text, their variances cancel to rounding.
        cancelled = _CANCELLED * np.sum(contrasts**2 * self._first.covariance.diagonal())
        if not variance > cancelled + self._rounding * np.sum(contrasts**2):
            return Uncertainty(nan, nan, nan)

        parts = [
            (float(np.trace(contrasts @ own.covariance @ contrasts.T)), noise)
            for own in self._groupings()
            if (noise := _sampling_noise(own, contrasts)) > NOISE * variance**2
        ]
        df_error = float(len(self._rest) - len(self.means))
        if parts:
            together = variance**2 / sum(noise for _, noise in parts)
            # The parts overlap, so their sum overstates the noise. The noisiest one bounds it.
            noisiest = min(size**2 / noise for size, noise in parts)
            df_error = min(max(together, noisiest, 1), df_error)
        return Uncertainty(variance, variance**2 / float(np.sum(covariance**2)), df_error)

    def _groupings(self) -> list[_Clusters]:
        return [self._first, *(own for own, _ in self._further)]

    def _clusters(self, codes: Codes, known: np.ndarray | bool = True) -> _Clusters:
        shares, sums = np.zeros((2, codes.max() + 1, len(self.means)))
        weights = np.where(known, self._weights, 0)
        np.add.at(shares, (codes, self._cells), weights)
        np.add.at(sums, (codes, self._cells), weights * self._rest)
        # A cluster pulls its cell's mean towards itself, which hides that part of its variance.
        scores = np.where(_is_whole(shares), 0, sums / np.sqrt((1 - shares).clip(min=1e-9)))
        return _Clusters(shares, scores.T @ scores)

    def _borrowed_variances(self) -> Array:
        """A variance for each cell that rests on one text or one worker, and so shows none.

        Such a cell counts as a single row of the most variable cell. If no cell shows how texts
        or workers differ, there is nothing to borrow, and the variance is NaN.
        """
        alone = np.zeros(len(self.means), bool)
        for own in self._groupings():
            if np.count_nonzero(own.shares, axis=0).max() < 2 and _is_whole(own.shares).any():
                return np.full((len(alone), len(alone)), nan)
            alone |= _is_whole(own.shares).any(axis=0)
        sizes = np.bincount(self._cells)
        variances = np.bincount(self._cells, self._rest**2) / (sizes - 1).clip(min=1)
        return np.diag(np.where(alone, variances.max(), 0))


def mean_interval(
    values: pd.Series, groups: pd.DataFrame, weights: Array | None = None
) -> tuple[float, float]:
    """Student's 95% interval for the mean of values from 0 to 1, allowing for their ``groups``."""
    if len(values) < 2 or values.isna().any():
        return nan, nan
    cell = CellMeans(values.to_numpy(float), np.zeros(len(values), np.intp), groups, weights)
    variance, _, df = cell.uncertainty(np.ones((1, 1)))
    half = special.stdtrit(df, 0.975) * np.sqrt(variance)
    low, high = np.clip([cell.means[0] - half, cell.means[0] + half], 0, 1)
    return float(low), float(high)


def _is_whole(shares: Array) -> np.ndarray:
    return shares > 1 - 1e-9


def _sampling_noise(clusters: _Clusters, contrasts: Array) -> float:
    """Half the sampling variance of what these clusters add to the contrasts' summed variance.

    Each cluster is expected to add to the covariance in proportion to its shares of the cells, so
    that one large cluster leaves few degrees of freedom, however many small ones there are.
    """
    shares = clusters.shares
    overlap = shares.T @ shares
    per_share = clusters.covariance / np.where(overlap > 0, overlap, 1)
    # Each cell spends one of its clusters, in effective numbers, on its own mean.
    count = (shares.sum(axis=0) ** 2 / overlap.diagonal().clip(min=NOISE)).clip(min=2)
    reach = contrasts * (shares * (count / (count - 1)) ** 0.25)[:, np.newaxis, :]
    return float(np.sum((reach @ per_share @ reach.transpose(0, 2, 1)) ** 2))
