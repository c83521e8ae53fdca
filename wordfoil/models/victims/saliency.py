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
#: An effect below this, in log-odds, may be noise. The editor's ``saliency.js`` has the same scale.
FLOOR = 0.1
#: The shares of the strongest effect at which a colour deepens.
_THRESHOLDS = (0.12, 0.3, 0.6)
_NEVER = 1e-300


def hiding(
    indices: Iterable[int], filler: str, edits: Sequence[Edit] = ()
) -> list[tuple[Edit, ...]]:
    """For each index, the set of edits that hides that word behind ``filler``, or deletes it."""
    # A phrase is hidden whole, and what was deleted is hidden already.
    within = {index: edit for edit in edits for index in edit.covered}
    places = (within.get(index, Edit(index, filler, tidy=False)) for index in indices)
    return [
        (*edits, replace(place, new=filler, tidy=False) if place.new else place) for place in places
    ]


def hidden_inputs(
    victim: Victim, text: Text, indices: Iterable[int], edits: Sequence[Edit] = ()
) -> list[Input]:
    """For each index, the victim's input with the unknown token in that word's place."""
    return [as_input(text, hidden) for hidden in hiding(indices, victim.unknown_token, edits)]


def drops(whole: Sequence[float], without: Probabilities, label: int) -> list[float]:
    """Each word's saliency: how far the label's probability falls when the word is hidden."""
    return [float(whole[label] - row[label]) if answered(row) else 0.0 for row in without]


def log_odds(rows: Probabilities, label: int) -> Probabilities:
    """The log-odds of the class ``label`` against all others, along the last axis."""
    others = np.delete(rows, label, -1).sum(-1)
    return np.log(rows[..., label].clip(_NEVER)) - np.log(others.clip(_NEVER))


def shade_edges(effects: Probabilities) -> Probabilities:
    """The sizes at which a word among these effects gets the first, second and third shade."""
    edges = np.multiply(_THRESHOLDS, abs(effects).max(initial=FLOOR))
    return np.maximum(edges, (0, FLOOR, FLOOR))


def shades(effects: Probabilities) -> list[int]:
    """For each word's drop in log-odds, its colour from -3 (against the label) to 3 (for it)."""
    depths = np.searchsorted(shade_edges(effects), abs(effects), side="right")
    return [int(shade) for shade in np.sign(effects) * depths]


def no_word_matters(effects: Probabilities, margin: float) -> bool:
    """Whether no exact effect passes the floor or could close the ``margin`` to a flip.

    Both are in log-odds. An effect that is NaN is unknown, and may be any size.
    """
    return bool(effects.size and (abs(effects) < FLOOR).all() and margin > FLOOR)


def shifted(
    whole: Sequence[float] | Probabilities, shifts: Probabilities, label: int
) -> Probabilities:
    """For each shift, the probabilities ``whole`` with the label's log-odds moved by that much."""
    rows = np.tile(np.clip(whole, _NEVER, None), (len(shifts), 1))
    rows[:, label] *= np.exp(shifts.clip(-100, 100))
    return rows / rows.sum(1, keepdims=True)


def estimated_shifts(
    estimate: Estimate, victim: Victim, text: Text, label: int, width: int
) -> Probabilities:
    """For each readable word, the estimated change in the label's log-odds if it is hidden."""
    hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
    return estimate(as_input(text), label)(hidden, width)
