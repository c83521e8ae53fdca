"""A user's Python function as a victim."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from wordfoil.models.victim import Input, Probabilities, Victim

Function: TypeAlias = Callable[[list[Any]], Any]

_BATCH = 64
_CONTRACT = "It must take a list of texts and return one row of class probabilities for each."


class FunctionVictim(Victim):
    """``function`` takes a list of texts and may name its classes in a ``labels`` attribute."""

    def __init__(self, function: Function, name: str | None = None) -> None:
        self._function = function
        self.name = name or getattr(function, "__name__", type(function).__name__)
        self.labels = tuple(str(label) for label in getattr(function, "labels", ()))

    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        starts = range(0, len(inputs), _BATCH)
        parts = [self._checked(list(inputs[start : start + _BATCH])) for start in starts]
        return np.concatenate(parts) if parts else np.empty((0, len(self.labels)))

    def _checked(self, inputs: list[Input]) -> Probabilities:
        rows = np.array(self._function(inputs), dtype=np.float64)
        self.labels = self.labels or tuple(str(i) for i in range(rows.shape[1]))
        return rows
