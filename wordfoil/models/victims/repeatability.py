"""Stopping a victim that answers one text differently each time, as with dropout or sampling.

An attacker who tries enough texts "fools" such a victim by chance alone. These checks ask only
about texts that were asked about anyway, and outside any attacker's count of queries.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import TypeAlias

import numpy as np

from wordfoil.errors import WordfoilError
from wordfoil.models.victims.verdicts import Row, top_classes
from wordfoil.models.victims.victim import Input, Probabilities

Ask: TypeAlias = Callable[[Sequence[Input]], Probabilities]

#: The most texts that one check asks about.
_TEXTS_CHECKED = 16
_ROUNDS = 4
#: A victim that samples its class may stray only rarely, so a changed class is followed up longer.
_ROUNDS_AFTER_CHANGE = 50
#: Rounding may move a probability by a tenth of the victim's widest lead, within these bounds.
#: The upper one allows for half precision, and for probabilities that are given to two places.
_SHARE_OF_LEAD, _LEAST_ROUNDING, _MOST_ROUNDING = 0.1, 1e-3, 0.02


class NoisyVictim(WordfoilError):
    """The victim's answers for one text differ by more than rounding."""


def in_checking_order(answers: Mapping[Input, Row]) -> list[Input]:
    """The inputs in the order in which to check them for noise.

    Noise shows most where the victim is least sure. The surest input leads, to give it a scale.
    """
    ranked = sorted(answers, key=lambda shown: max(answers[shown], default=1))
    return ranked[-1:] + ranked[:-1]


def check_repeatable(name: str, ask: Ask, inputs: Iterable[Input], rounds: int = _ROUNDS) -> None:
    """Raise NoisyVictim if the answers for these inputs vary from one call to the next.

    Every call sends the same batch, so a victim whose answers depend on their batch passes.
    """
    batch = list(islice(inputs, _TEXTS_CHECKED))
    if not batch:
        return
    first = ask(batch)
    for _ in range(rounds - 1):
        again = ask(batch)
        if (index := _most_changed(first, again)) is not None:
            shown = batch[index]
            text = shown if isinstance(shown, str) else shown[1]
            raise NoisyVictim(
                f"The victim {name} answers one text differently each time: for {text[:60]!r} it "
                f"gave {_as_text(first[index])} and then {_as_text(again[index])}. Its own noise "
                "would count as successful attacks. Turn off its dropout (model.eval()) or its "
                "sampling, or seed its random numbers from each text."
            )


def check_answers_hold(
    name: str, ask: Ask, earlier: Mapping[Input, Row], now: Probabilities
) -> None:
    """Refuse a noisy victim, if its answers ``now`` differ from the ``earlier`` ones.

    An answer that has changed may only have come from another batch, so it leads to a full check.
    """
    inputs, then = list(earlier), np.array(list(earlier.values()))
    if _most_changed(then, now) is not None:
        same_classes = list(map(top_classes, then)) == list(map(top_classes, now))
        check_repeatable(name, ask, inputs, _ROUNDS if same_classes else _ROUNDS_AFTER_CHANGE)


def _most_changed(then: Probabilities, now: Probabilities) -> int | None:
    """The index of the row that changed most, or None if rounding explains every change."""
    ranked = np.sort(np.nan_to_num(then))
    widest_lead = (ranked[:, -1] - ranked[:, -2]).max()
    rounding = np.clip(_SHARE_OF_LEAD * widest_lead, _LEAST_ROUNDING, _MOST_ROUNDING)
    changes = np.nan_to_num(np.abs(now - then)).max(1)
    return int(changes.argmax()) if changes.max() > rounding else None


def _as_text(row: Probabilities) -> str:
    return f"{row.round(3).tolist()!r:.80}"
