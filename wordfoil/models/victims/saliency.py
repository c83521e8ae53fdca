"""Occlusion: a word's saliency is the drop in a class's probability when the word is hidden."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from wordfoil.models.victims.victim import (
    Estimate,
    Input,
    Probabilities,
    Victim,
    answered,
    as_input,
)
from wordfoil.text import Edit, Text

#: The estimate's widths: the usual one, and that of a crowded server.
WIDE = 3
NARROW = 1
_NEVER = 1e-300


def hiding(
    indices: Iterable[int], filler: str, edits: Sequence[Edit] = ()
) -> list[tuple[Edit, ...]]:
    """For each word, the edits with that one hidden. An empty ``filler`` leaves it out."""
    # A phrase is hidden whole, and what was deleted is hidden already.
    within = {index: edit for edit in edits for index in edit.covered}
    places = (within.get(index, Edit(index, filler, tidy=False)) for index in indices)
    return [
        (*edits, replace(place, new=filler, tidy=False) if place.new else place) for place in places
    ]


def hidden_inputs(
    victim: Victim, text: Text, indices: Iterable[int], edits: Sequence[Edit] = ()
) -> list[Input]:
    return [as_input(text, hidden) for hidden in hiding(indices, victim.unknown_token, edits)]


def drops(whole: Sequence[float], without: Probabilities, label: int) -> list[float]:
    """The saliency of the words whose hiding gave those answers."""
    return [float(whole[label] - row[label]) if answered(row) else 0.0 for row in without]


def log_odds(rows: Probabilities, label: int) -> Probabilities:
    """Of that class against all others, along the last axis."""
    others = np.delete(rows, label, -1).sum(-1)
    return np.log(rows[..., label].clip(_NEVER)) - np.log(others.clip(_NEVER))


def shifted(
    whole: Sequence[float] | Probabilities, shifts: Probabilities, label: int
) -> Probabilities:
    """The answers in which the log-odds of that class have moved so far from ``whole``."""
    rows = np.tile(np.clip(whole, _NEVER, None), (len(shifts), 1))
    rows[:, label] *= np.exp(shifts.clip(-100, 100))
    return rows / rows.sum(1, keepdims=True)


def estimated_shifts(
    estimate: Estimate, victim: Victim, text: Text, label: int, width: int
) -> Probabilities:
    """How hiding each readable word would move the log-odds of that class."""
    hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
    return estimate(as_input(text), label)(hidden, width)
