"""Attacking one text: a pure function of a plan, a victim, the text and its label."""

from time import perf_counter

from wordfoil.attacks.job import Job
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.queries import Queries
from wordfoil.attacks.registry import build
from wordfoil.attacks.result import Outcome, Result
from wordfoil.attacks.settings import Plan
from wordfoil.errors import WordfoilError
from wordfoil.models import memory
from wordfoil.models.victim import Victim
from wordfoil.text import Text


class Attacker:
    """An attack with everything loaded, so that whatever is missing shows before the first text."""

    def __init__(self, plan: Plan, victim: Victim) -> None:
        kit = Kit(plan)
        targeted = bool(plan.attacks.target)
        self.plan = plan
        self.victim = victim
        #: The class that a success must reach, if any.
        self.target = _target(kit.setting("attacks.target"), plan, victim) if targeted else None
        self._budget = kit.setting("attacks.budget") or None
        self._substitutions_only = kit.setting("constraints.substitutions_only")
        self._steering = victim.reduced(kit.setting("victim.precision"))
        self._attack = build(plan.attack, kit)
        #: The settings on which its results depend, by dotted key.
        self.settings = kit.settings
        self.resources = kit.resources
        self.warnings = kit.warnings

    def attack(self, text: Text, label: int | None = None) -> Result:
        """Without a ``label``, the victim's own answer counts as true."""
        memory.return_freed()
        started = perf_counter()
        queries = Queries(self.victim, self._steering, text, label, self.target, self._budget)
        job = Job(text, queries, self.plan.seed, self._substitutions_only)
        outcome: Outcome
        if int(queries.original.probabilities.argmax()) != job.label or self.target == job.label:
            found, outcome = job.original, "skipped"
        else:
            found = self._attack.run(job)
            outcome = "success" if found.flipped else "failure"
        return Result(
            attack=self.plan.attack,
            outcome=outcome,
            original=text.original,
            text=text.apply(found.edits),
            edits=text.changes(found.edits),
            labels=self.victim.labels,
            label=job.label,
            original_probabilities=job.original.probabilities,
            probabilities=found.probabilities,
            queries=queries.count,
            probes=queries.probes,
            first_flip=queries.first_flip,
            seconds=perf_counter() - started,
            resources=self.resources,
            details=job.details,
        )


def _target(name: str, plan: Plan, victim: Victim) -> int:
    # A study may have given the victim's classes better names than its own.
    named = plan.task.labels if len(plan.task.labels) == len(victim.labels) else []
    for names in (victim.labels, named, map(str, range(len(victim.labels)))):
        if name.lower() in (lowered := [label.lower() for label in names]):
            return lowered.index(name.lower())
    raise WordfoilError(
        f"attacks.target: there is no class {name!r}. Give an index from 0, or one of: "
        f"{', '.join(named or victim.labels)}."
    )
