"""How long the attacks take for one text."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from time import monotonic, perf_counter
from typing import NamedTuple

import pandas as pd

from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.models.victims.loading import victim_of
from wordfoil.models.victims.victim import Estimate, Input, Precision, Probabilities, Victim
from wordfoil.progress import Progress
from wordfoil.study.editing.pool import attackable
from wordfoil.study.folder import Study
from wordfoil.study.runs.attacking import settings_for_attacks
from wordfoil.study.runs.plans import plan_in_study
from wordfoil.text import Text

_TEXTS = 5
_SECONDS_AN_ATTACK = 60
_Case = tuple[Text, int]


class Pace(NamedTuple):
    """An attack's mean time for one text."""

    seconds: float
    #: The texts that it rests on.
    texts: int
    #: ``timed`` now, ``stored`` with a run, or ``cut short`` and so only a floor.
    source: str


class _OutOfTime(Exception):
    pass


class _VictimWithDeadline(Victim):
    """A victim that ends the attack when its time is up."""

    def __init__(self, victim: Victim, deadline: list[float]) -> None:
        self._victim, self._deadline = victim, deadline
        self.name, self.labels = victim.name, victim.labels
        self.unknown_token, self.gives_scores = victim.unknown_token, victim.gives_scores

    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        if monotonic() > self._deadline[0]:
            raise _OutOfTime
        return self._victim.probabilities(inputs)

    def reduced(self, precision: Precision) -> Victim:
        twin = self._victim.reduced(precision)
        return self if twin is self._victim else _VictimWithDeadline(twin, self._deadline)

    def shift_estimator(self) -> Estimate | None:
        return self._victim.shift_estimator()

    def texts_at_once(self, text: Text) -> int:
        return self._victim.texts_at_once(text)

    def readable_words(self, text: Text) -> int:
        return self._victim.readable_words(text)


def stored_paces(examples: pd.DataFrame) -> dict[str, Pace]:
    """Each algorithm's pace, from the times that are stored with its examples."""
    timed = examples[~examples["human"]].dropna(subset="seconds").groupby("attacker")["seconds"]
    return {str(key): Pace(own.mean(), len(own), "stored") for key, own in timed}


def timed_paces(study: Study, attacks: Sequence[str], progress: Progress) -> dict[str, Pace]:
    """Each attack's pace, timed on a few texts for at most a minute. Nothing is stored."""
    settings, deadline, found = settings_for_attacks(study.settings), [inf], {}
    with study.session() as session:
        rows = session.scalars(attackable(settings).limit(_TEXTS)).all()
    texts = [(row.editable_half(settings.task), row.label) for row in rows]
    victim = _VictimWithDeadline(victim_of(settings), deadline)
    for name in attacks if texts else ():
        deadline[0] = inf
        plan = plan_in_study(name, settings, [text.original for text, _ in texts])
        attack = LoadedAttack(plan, victim)
        deadline[0], start = monotonic() + _SECONDS_AN_ATTACK, perf_counter()
        begun: list[_Case] = []
        source = "cut short"
        with suppress(_OutOfTime):
            # Side by side where a run would be. A text that is cut short counts with what it had
            # taken, which makes the mean a floor.
            for _ in attack.attack_each(
                _with_progress(texts, begun, name, progress), lambda case: case
            ):
                pass
            source = "timed"
        found[name] = Pace((perf_counter() - start) / len(begun), len(begun), source)
    return found


def _with_progress(
    texts: list[_Case], begun: list[_Case], name: str, show: Progress
) -> Iterator[_Case]:
    """Yield each text, after adding it to ``begun`` and showing the progress."""
    for case in texts:
        show(f"Timing {name}", len(begun), len(texts))
        begun.append(case)
        yield case
