"""Choosing a victim's fast precision, and timing it on this machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import get_args

import numpy as np

from wordfoil.models.victims.saliency import NARROW, estimated_shifts, hidden_inputs
from wordfoil.models.victims.victim import Input, Precision, Probabilities, Victim
from wordfoil.text import Text

# The best of a few rounds, taken in turns, is least swayed by whatever else the machine does.
_ROUNDS = 3
_TEXTS = 8
_PROBES = 4
_CHARACTERS = 200
#: A precision is faithful if its ``Measurement.error`` on the trial texts is no larger.
_TOLERABLE_ERROR = 0.2
_TRIAL = (
    "The service was quick, but the food came cold and nobody said sorry.",
    "What a lovely surprise this turned out to be!",
    "Officials claim that the new bridge will open in May, two years late.",
    "I cannot tell whether it works, since the box was empty.",
    "You people never listen, and I am sick of it.",
    "The team won its third game in a row after a slow first half.",
    "Prices rose again last month while wages stayed flat.",
    "It is a quiet, odd and rather moving story about two sisters.",
)


@dataclass(frozen=True)
class Measurement:
    """The speed and the error of one precision of a victim."""

    precision: Precision
    #: For one text.
    seconds: float
    #: The mean change from fp32 of a text's most changed log-probability. Unlike a change in
    #: probability, it shows on the texts of which the victim is sure, and those are most.
    error: float


def measure_precisions(victim: Victim, inputs: Sequence[Input]) -> list[Measurement]:
    """Time each precision that the victim has here, finest first, on the starts of a few inputs."""
    sample = [_truncated(shown) for shown in inputs[:_TEXTS]]
    twins = _twins(victim)
    exact = victim.probabilities(sample)
    errors = {p: _rounding_error(exact, twin.probabilities(sample)) for p, twin in twins.items()}
    rounds = [{p: _seconds(twin, sample) for p, twin in twins.items()} for _ in range(_ROUNDS)]
    return [
        Measurement(
            precision,
            min(times[precision] for times in rounds) / len(sample),
            errors[precision],
        )
        for precision in twins
    ]


def fast_precision(victim: Victim) -> Precision:
    """The coarsest precision that this machine accelerates and that is faithful to the victim.

    Nothing is timed and the trial texts are fixed, so a machine always chooses the same one, and
    a stopped run is resumed.
    """
    twins = _twins(victim)
    for precision in reversed(twins):
        if precision != "fp32":
            exact, rounded = victim.probabilities(_TRIAL), twins[precision].probabilities(_TRIAL)
            if _rounding_error(exact, rounded) <= _TOLERABLE_ERROR:
                return precision
    return "fp32"


def fast_settings(victim: Victim) -> dict[str, object]:
    """The settings that ``--fast`` and ``fast=True`` stand for, with this victim."""
    return {
        "victim.precision": fast_precision(victim),
        "attacks.estimate": victim.shift_estimator() is not None,
    }


def saliency_seconds(victim: Victim, text: Text, exact: bool = False) -> float:
    """The seconds that a text's saliency takes. Exact saliency is timed on a few words only."""
    if not exact and (estimate := victim.shift_estimator()):
        start = perf_counter()
        estimated_shifts(estimate, victim, text, 0, NARROW)
        return perf_counter() - start
    words = victim.readable_words(text)
    hidden = hidden_inputs(victim, text, range(min(words, _PROBES)))
    return min(_seconds(victim, hidden) for _ in range(_ROUNDS)) * words / max(len(hidden), 1)


def _twins(victim: Victim) -> dict[Precision, Victim]:
    """The victim's distinct copies by precision, finest first."""
    twins: dict[Precision, Victim] = {"fp32": victim}
    for precision in get_args(Precision):
        if (twin := victim.reduced(precision)) not in twins.values():
            twins[precision] = twin
    return twins


def _seconds(victim: Victim, inputs: Sequence[Input]) -> float:
    start = perf_counter()
    victim.probabilities(inputs)
    return perf_counter() - start


def _rounding_error(exact: Probabilities, rounded: Probabilities) -> float:
    changes = np.log(rounded.clip(min=1e-12)) - np.log(exact.clip(min=1e-12))
    return float(abs(changes).max(1).mean())


def _truncated(shown: Input) -> Input:
    if isinstance(shown, str):
        return shown[:_CHARACTERS]
    return shown[0][: _CHARACTERS // 2], shown[1][: _CHARACTERS // 2]
