"""Lets a rated sample stand for all of an attacker's examples.

A failure is no valid success whatever raters say, so only the successes need raters. Within a
stratum, the rated successes are a simple random sample of all. In these functions, ``hits`` has NaN
for a success that was not rated, and ``strata`` has -1 for a failure, or is None without a sample.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordfoil.analysis.stats.design_matrix import Array, Codes


class Sample(NamedTuple):
    """A stratum of ``size`` successes, of which some were ``rated``, with their share of hits."""

    size: int
    rated: int
    share: float

    @property
    def unrated_share(self) -> float:
        """The correction for a finite population: a sample's variance shrinks to this share."""
        return 1 - self.rated / self.size

    @property
    def cautious_spread(self) -> float:
        """The variance of one hit, with a hit and a miss added (Agresti and Caffo 2000).

        A small sample with one answer throughout would otherwise pass for certain.
        """
        share = (self.share * self.rated + 1) / (self.rated + 2)
        return share * (1 - share)


def weights(hits: Array, strata: Codes | None) -> Array:
    """How many examples each one stands for. It is 0 if unrated, and NaN if none can stand in."""
    found = np.ones(len(hits))
    for members, sample in _samples(hits, strata):
        found[members] = sample.size / sample.rated
    unrated = np.isnan(hits)
    return np.where(unrated, np.where(found > 1, 0, np.nan), found)


def filled(hits: Array, strata: Codes | None) -> tuple[Array, list[Sample]]:
    """A value for every example, and the strata that were rated only in part.

    An unrated success gets its stratum's share of hits, and a rated one departs from that share as
    far as all those do that it stands for. The values' mean is the estimate, and their spread is
    that of the texts and of the sampling together (Särndal, Swensson and Wretman 1992, chapter 9).
    """
    values, samples = hits.copy(), []
    for members, sample in _samples(hits, strata):
        departures = np.nan_to_num(hits[members] - sample.share)
        values[members] = sample.share + departures * sample.size / sample.rated
        samples.append(sample)
    return values, samples


def _samples(hits: Array, strata: Codes | None) -> Iterator[tuple[NDArray[np.bool_], Sample]]:
    """Each stratum that is rated only in part, as a mask of its members and as a ``Sample``.

    A stratum without a rating, such as the successes that came after the draw, joins the largest.
    """
    if strata is None:
        return
    rated = ~np.isnan(hits) & (strata >= 0)
    known = np.unique(strata[rated])
    if not len(known):
        return
    largest = known[np.bincount(strata[strata >= 0])[known].argmax()]
    strata = np.where((strata < 0) | np.isin(strata, known), strata, largest)
    for stratum in known:
        members = strata == stratum
        own = hits[members & rated]
        if len(own) < (size := int(members.sum())):
            yield members, Sample(size, len(own), float(own.mean()))
