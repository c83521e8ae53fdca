"""What makes two runs the same run."""

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, Self

from wordfoil.attacks.engine.provenance import Resource
from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.attacks.plan import Plan
from wordfoil.settings.group import described
from wordfoil.text import Side


@dataclass(frozen=True)
class Identity:
    """Everything that makes a run the run that it is. Each field is a column of ``Run``."""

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

    @classmethod
    def of_run(cls, run: object) -> Self:
        """The identity of a stored run."""
        return cls(**{column.name: getattr(run, column.name) for column in fields(cls)})

    def matches(self, run: object) -> bool:
        """Whether this is the stored run, which an older wordfoil may have begun."""
        return self.of_run(run)._without_defaults() == self._without_defaults()

    def difference_from(self, other: "Identity") -> tuple[str, str, str] | None:
        """The first part in which two runs differ, with this one's value and the other's."""
        ours, theirs = self._without_defaults(), other._without_defaults()
        if ours == theirs:
            return None
        here, there = ours._parts(), theirs._parts()
        for part in here | there:
            if here.get(part) != there.get(part):
                return part, here.get(part, "none"), there.get(part, "none")
        return "attack", repr(ours), repr(theirs)

    def _without_defaults(self) -> "Identity":
        """A copy without the settings at their defaults, so that a new one makes no new run."""
        return replace(self, settings=unusual(self.settings))

    def _parts(self) -> dict[str, str]:
        """Each part in words, with those that most often change first."""
        return {
            "victim": _with_revision(self.victim, self.victim_revision),
            **{
                f"setting {key}": repr(value)
                for key, value in (_defaults() | self.settings).items()
            },
            **{
                f"resource for {role}": _with_revision(resource["name"], resource["revision"])
                for role, resource in self.resources.items()
            },
            "target class": str(self.target),
        }


def _with_revision(name: str, revision: str | None) -> str:
    return f"{name} ({revision})" if revision else name


def unusual(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings of a run that differ from their defaults."""
    defaults = _defaults()
    return {key: v for key, v in settings.items() if key not in defaults or v != defaults[key]}


@cache
def _defaults() -> dict[str, Any]:
    return {key: value for key, value, _ in described(Plan())}
