"""Guessing the victim's answer for a version from its real answer for one edit fewer."""

from collections.abc import Sequence

import numpy as np

from wordfoil.models.victims.saliency import log_odds, shifted
from wordfoil.models.victims.victim import Estimate, Probabilities, Shifts, as_input
from wordfoil.text import Edit, Text, fit_together

#: A shorter text's real pass is about as cheap.
FEWEST_WORDS = 30
_WIDTH = 2
#: Effects are worked out anew once the search has come this much nearer a flip, in log-odds.
_DRIFT = 0.5


class Screen:
    """The estimate's guesses at the victim's answers for the versions of one text.

    Each edit's effect is estimated around one version, the anchor, and reused for versions near it.
    """

    def __init__(self, estimate: Estimate, text: Text, label: int, target: int | None) -> None:
        self._estimate, self._text = estimate, text
        self._class, self._towards_flip = (label, -1) if target is None else (target, 1)
        self._anchor: tuple[Edit, ...] = ()
        self._progress = 0.0
        self._shifts: Shifts | None = None
        self._effects: dict[Edit, float] = {}

    def guess(
        self, parent: tuple[Edit, ...], answer: Probabilities, added: Sequence[Edit]
    ) -> Probabilities:
        """The guessed probabilities for ``parent`` plus each edit, given the parent's answer."""
        progress = self._towards_flip * float(log_odds(answer, self._class))
        if self._shifts is None or not self._is_current(parent, progress, added):
            self._shifts = None  # its memory goes before the next is made
            self._shifts = self._estimate(as_input(self._text, parent), self._class)
            self._anchor, self._progress, self._effects = parent, progress, {}
        if fresh := [edit for edit in added if edit not in self._effects]:
            inputs = [as_input(self._text, (*self._anchor, edit)) for edit in fresh]
            self._effects.update(zip(fresh, self._shifts(inputs, _WIDTH), strict=True))
        return shifted(answer, np.array([self._effects[edit] for edit in added]), self._class)

    def forget(self) -> None:
        """Drop the anchor, so that the next guess is made around its own parent."""
        self._shifts = None

    def _is_current(self, parent: tuple[Edit, ...], progress: float, added: Sequence[Edit]) -> bool:
        """Whether the effects around the present anchor still hold for this parent and edits."""
        taken = {edit.index for edit in self._anchor}
        free = all(e.index not in taken and fit_together((*self._anchor, e)) for e in added)
        started_over = self._anchor and not parent
        return free and not started_over and progress < self._progress + _DRIFT
