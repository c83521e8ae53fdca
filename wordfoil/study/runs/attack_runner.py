"""An attack that is ready for a study's texts, in this process or elsewhere. No database."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from wordfoil.attacks.engine.result import Result
from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.attacks.plan import Plan
from wordfoil.datasets.labels import can_name
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.models.victims.victim import Input, Probabilities, Victim
from wordfoil.study.runs.identity import Identity
from wordfoil.text import Text


class Case(NamedTuple):
    """A text to attack, with its id and its true class."""

    text_id: int
    text: Text
    label: int


Results: TypeAlias = Generator[tuple[Case, Result], None, None]


@dataclass(frozen=True, eq=False)
class Runner:
    """A loaded attack, in this process or on a cluster, with the identity of its run."""

    identity: Identity
    language: Language
    warnings: list[str]
    #: Takes cases only as it has room for them, and gives their results in any order.
    results: Callable[[Iterator[Case]], Results]
    #: The victim's answers, outside any count.
    ask: Callable[[Sequence[Input]], Probabilities]
    #: The settings that would make this runner again, by dotted key.
    asked: dict[str, Any] = field(default_factory=dict)
    #: Where a user's own attack is found, as ``module:function``.
    function: str | None = None


def in_process(plan: Plan, victim: Victim) -> Runner:
    """A runner that attacks here, with everything loaded."""
    check_classes(victim, plan.task.labels)
    attacker = LoadedAttack(plan, victim)

    def results(cases: Iterator[Case]) -> Results:
        return attacker.attack_each(cases, lambda case: (case.text, case.label))

    return Runner(
        Identity.of(attacker),
        plan.task.language,
        attacker.provenance.warnings,
        results,
        victim.probabilities,
    )


def check_classes(victim: Victim, labels: list[str]) -> None:
    """Refuse a victim that has more or fewer classes than the study, or another order."""
    if victim.labels and not can_name(victim.labels, labels):
        raise WordfoilError(
            f"The victim {victim.name} has the classes {', '.join(victim.labels)}, but this "
            f"study's are {', '.join(labels)}, in that order. Give that victim a study of its own."
        )
