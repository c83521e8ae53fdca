"""From estimated saliency to exact: which word to ask about next, and when to believe the rest.

Each exact value also shows how the estimate errs on its text. A straight line through those values
corrects the other guesses, and their scatter around it says how far each guess may still be off.
"""

from collections import deque
from collections.abc import Callable
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from wordfoil.models.victims.saliency import FLOOR, shade_edges, shades
from wordfoil.models.victims.victim import Probabilities

#: The number of words that a worker is likely to try first.
_STRONGEST = 5
#: With fewer exact values than this, the estimate has not been judged.
_FEWEST = 3
#: How many of the shades, and of the signs of effects above the floor, may be expected to be wrong.
_WRONG_SHADES, _WRONG_SIGNS = 0.08, 0.08
#: How many other words may be expected to outdo one of those that look strongest.
_OVERLOOKED = 0.7
#: The error that is assumed before any is seen, as a share of a guess's size.
_USUAL_ERROR = 0.5
#: A larger error counts as this one in a record, or one text of tiny guesses would outweigh all.
_WORST_ERROR = 2
#: The weights, in exact values, of the beliefs that the guesses need no factor and no offset.
#: The largest guesses are made exact first, and they say little about an offset.
_RESTRAINT = (0.25, 1)
#: A record has this many errors, and no more than so many from one text.
_REMEMBERED, _FROM_A_TEXT = 200, 10
#: A text of so few words is soon exact.
_SENTENCE = 20
_TINY = 1e-9


class TrackRecord:
    """The latest errors of one victim's estimate, on all the texts that share this record."""

    def __init__(self) -> None:
        self.errors: deque[float] = deque(maxlen=_REMEMBERED)

    def mean_square(self) -> float:
        errors = self.errors.copy() or [_USUAL_ERROR]  # a copy, since other threads add to it
        return fmean(min(abs(error), _WORST_ERROR) ** 2 for error in errors)


class Refinement:
    """One text's shifts in log-odds: exact where they are known, and else corrected guesses."""

    def __init__(self, guesses: Probabilities, record: TrackRecord | None = None) -> None:
        self._guesses, self._record = guesses, record or TrackRecord()
        typical = abs(guesses).sum() / max(len(guesses), 1) + _TINY
        #: An error grows with its own guess, and with the text's typical one.
        self._sizes = abs(guesses) + typical
        self._terms = np.column_stack([guesses, np.full_like(guesses, typical)])
        self._exact = np.full_like(guesses, np.nan)
        self.pending = np.ones(len(guesses), dtype=bool)
        self._revise()

    def learn(self, index: int, shift: float) -> None:
        """Take a word's exact shift, which is NaN if the victim gave no answer."""
        self._exact[index], self.pending[index] = shift, False
        if np.isfinite(shift) and (~self.pending).sum() <= _FROM_A_TEXT:
            self._record.errors.append((shift - self._guesses[index]) / self._sizes[index])
        self._revise()

    def least_sure(self) -> list[int]:
        """The words that are not yet exact, first those whose colour is likeliest to mislead."""
        order = np.lexsort((-abs(self.shifts), -self._among_strongest - self._wrong_sign))
        return [int(index) for index in order if self.pending[index]]

    @property
    def is_fit_to_show(self) -> bool:
        """Whether the errors seen so far promise that nearly all shades are about right."""
        most = _WRONG_SHADES * len(self.shifts)
        return len(self._record.errors) >= _FEWEST and bool(self._wrong_shade.sum() <= most)

    @property
    def is_settled(self) -> bool:
        """Whether it is fit to show, and its signs and strongest words are probably right too."""
        real = max((abs(self.shifts) >= FLOOR).sum(), 2 * _STRONGEST)
        others = np.argsort(-abs(self.shifts))[_STRONGEST:]
        return bool(
            self.is_fit_to_show
            and self._wrong_sign.sum() <= _WRONG_SIGNS * real
            and self._among_strongest[others].sum() <= _OVERLOOKED
        )

    def _fitted(self, known: NDArray[np.bool_]) -> tuple[Probabilities, Probabilities]:
        """Each guess as the known words' line corrects it, and the SD of its remaining error."""
        terms = self._terms / self._sizes[:, None]
        seen, errors = terms[known], ((self._exact - self._guesses) / self._sizes)[known]
        inverse = np.linalg.inv(seen.T @ seen + np.diag(_RESTRAINT))
        correction = inverse @ seen.T @ errors
        squares = errors @ (errors - seen @ correction) + self._record.mean_square()
        # The line itself is unsure for guesses that are unlike those that it was fitted to.
        leverage = (terms @ inverse * terms).sum(1) * known.any()
        spread = self._sizes * np.sqrt(squares / (len(errors) + 1) * (1 + leverage))
        return self._guesses + self._terms @ correction, spread + _TINY

    def _revise(self) -> None:
        """Fit the line again, and work out each pending word's chances of being wrong."""
        known = np.isfinite(self._exact)
        corrected, spread = self._fitted(known)
        self.shifts = np.where(known, self._exact, corrected)

        def chance_of_error_above(gap: Probabilities) -> Probabilities:
            """A logistic curve stands in for the normal one, whose tails are too thin."""
            return self.pending / (1 + np.exp((1.7 * gap / spread).clip(-100, 100)))

        strengths = abs(self.shifts)
        to_beat = np.sort([*strengths, *[FLOOR] * _STRONGEST])[-_STRONGEST]
        self._among_strongest = chance_of_error_above(to_beat - strengths)
        self._wrong_sign = chance_of_error_above(strengths + FLOOR)
        edges, depths = shade_edges(self.shifts), [abs(shade) for shade in shades(self.shifts)]
        # For each depth, the effects at which the shade would be two steps lower, and two higher.
        lowest = np.array([-edges[1], -edges[0], edges[0], edges[1]])[depths]
        highest = np.array([edges[1], edges[2], np.inf, np.inf])[depths]
        too_deep = chance_of_error_above(strengths - lowest)
        self._wrong_shade = too_deep + chance_of_error_above(highest - strengths)


def refined(guesses: Probabilities, exact: Callable[[int], float]) -> tuple[Probabilities, bool]:
    """Estimated shifts, made exact word by word until they are settled, and whether all are exact.

    ``exact`` gives the true shift of the word at an index. A sentence is made exact as a whole.
    """
    refinement = Refinement(guesses)
    while refinement.pending.any() and (len(guesses) <= _SENTENCE or not refinement.is_settled):
        index = refinement.least_sure()[0]
        refinement.learn(index, exact(index))
    return refinement.shifts, not refinement.pending.any()
