"""From a victim's probabilities to its answer. No outcome depends on the order of the classes."""

from collections.abc import Sequence
from typing import TypeAlias

from wordfoil.models.victims.victim import Probabilities, answered

Row: TypeAlias = Probabilities | Sequence[float]

#: Probabilities that are closer than this differ only by the rounding of single precision.
_TIED = 1e-6


def top_classes(row: Row) -> list[int]:
    """The classes that share the highest probability. There are none if the victim named none."""
    if not answered(row):
        return []
    highest = max(row)
    return [index for index, value in enumerate(row) if value >= highest - _TIED]


def sole_class(row: Row) -> int | None:
    """The class that beats all others, or None for a tie or no answer.

    The victim gets an original right only if this is the original's label.
    """
    top = top_classes(row)
    return top[0] if len(top) == 1 else None


def predicted_class(row: Row, label: int, target: int | None = None) -> int:
    """The victim's class for an attacker's text, where a tie goes against the attacker.

    Of tied classes it is the true one, ``label``, or else one that is not the ``target``.
    """
    return min(top_classes(row), key=lambda top: (top != label, top == target), default=label)


def is_flip(row: Row, label: int, target: int | None = None) -> bool:
    """Whether the victim is fooled: another class beats ``label``, or ``target`` beats all."""
    predicted = predicted_class(row, label, target)
    return predicted != label if target is None else predicted == target
