"""What makes two runs the same run."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from wordfoil.attacks.engine.provenance import Resource
from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.attacks.plan import Plan
from wordfoil.settings.group import described
from wordfoil.text import Side


@dataclass(frozen=True)
class Identity:
    """Each field is a column of ``Run``."""

    attacker: str
    victim: str
    victim_revision: str | None
    seed: int
    target: int | None
    editable: Side
    settings: dict[str, Any]
    resources: dict[str, Resource]

    @classmethod
    def of(cls, attacker: LoadedAttack) -> Self:
        return cls(
            attacker=attacker.name,
            victim=attacker.victim.name,
            victim_revision=attacker.victim.revision,
            seed=attacker.plan.seed,
            target=attacker.target,
            editable=attacker.plan.task.editable,
            settings=attacker.provenance.settings,
            resources=attacker.provenance.resources,
        )

    def matches(self, stored: object) -> bool:
        """Whether this is the stored run, which an older wordfoil may have begun."""
        theirs = Identity(**{name: getattr(stored, name) for name in vars(self)})
        return theirs._essence() == self._essence()

    def _essence(self) -> "Identity":
        """Without the settings at their defaults, so that a new one makes no new run."""
        return replace(self, settings=unusual(self.settings))


def unusual(settings: dict[str, Any]) -> dict[str, Any]:
    """Those of a run's settings that are not at their defaults."""
    defaults = _defaults()
    return {key: v for key, v in settings.items() if key not in defaults or v != defaults[key]}


@cache
def _defaults() -> dict[str, Any]:
    return {key: value for key, value, _ in described(Plan())}
