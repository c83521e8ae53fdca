"""From a caller's arguments to a victim, checked texts and loaded attacks."""

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from pydantic import Field

from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.attacks.plan import AttackSettings, Plan, budget_overrides
from wordfoil.attacks.registry import Builder, check_name
from wordfoil.attacks.settings import ConstraintSettings, ResourceSettings
from wordfoil.datasets.labels import are_unnamed
from wordfoil.errors import WordfoilError
from wordfoil.models.chat.settings import LlmSettings
from wordfoil.models.runtime.precision import fast_settings
from wordfoil.models.victims.function import Function
from wordfoil.models.victims.loading import CHAT, as_victim, check_named, load_victim, victim_of
from wordfoil.models.victims.repeatability import check_repeatable
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.victim import Victim, as_input
from wordfoil.settings.group import SettingsGroup
from wordfoil.settings.limits import Limits
from wordfoil.settings.overrides import overridden
from wordfoil.settings.task import TaskSettings
from wordfoil.text import Text

VictimLike: TypeAlias = str | os.PathLike[str] | Victim | Function | None
AttackLike: TypeAlias = str | Builder

_named_victim = lru_cache(maxsize=1)(load_victim)
#: The rest of ``study.toml``, which a caller may pass along and which changes no attack.
_STUDY_ONLY = (
    "title",
    "participants",
    "database",
    "editor",
    "conditions",
    "survey",
    "rating",
    "report",
    "server",
    "lesson",
    "recruitment",
)


class CallSettings(SettingsGroup):
    """The part of ``study.toml`` that a call from Python can set."""

    seed: int = Field(default=0, ge=0)
    victim: VictimSettings = VictimSettings()
    task: TaskSettings = TaskSettings()
    attacks: AttackSettings = AttackSettings()
    constraints: ConstraintSettings = ConstraintSettings()
    resources: ResourceSettings = ResourceSettings()
    limits: Limits = Limits()
    llm: LlmSettings = LlmSettings()


class Call:
    """One call's settings, and the victim and the attacks that they name."""

    def __init__(
        self,
        victim: VictimLike,
        attacks: Sequence[AttackLike] = (),
        budget: int | None = None,
        seed: int = 0,
        settings: Mapping[str, Any] | None = None,
        fast: bool = False,
        language: str | None = None,
    ) -> None:
        self._attacks = {_name_of(attack): attack for attack in attacks}
        if len(self._attacks) < len(attacks):
            raise WordfoilError("Two of the attacks have the same name. Give each its own.")
        if budget is not None and (not hasattr(budget, "__index__") or budget < 1):
            raise WordfoilError(f"budget={budget!r}: give 1 or more queries, or None for no limit.")
        self._values: dict[str, Any] = {
            "seed": seed,
            **budget_overrides(budget, self._attacks),
            **_for_attacks(settings or {}),
        }
        if language is not None:
            self._values["task.language"] = language
        if isinstance(victim, str | os.PathLike):
            self._values["victim.name"], victim = victim, None
        self._given, self._fast = victim, fast
        self.settings = _settings(self._values)

    @cached_property
    def victim(self) -> Victim:
        if self._given is not None:
            return as_victim(self._given, self.settings.victim.label)
        if self.settings.victim.name == CHAT:
            return victim_of(self.settings)
        check_named(self.settings)
        return _named_victim(self.settings.victim)

    @property
    def given_labels(self) -> list[str]:
        """The names that the caller has given to the victim's classes, if any."""
        named = self._values.keys() & {"task.labels"} or "labels" in self._values.get("task", ())
        return self.settings.task.labels if named else []

    def check_for_noise(self, texts: Sequence[Text]) -> None:
        """Refuse a victim whose answers for these texts vary from one call to the next."""
        if self.victim.may_vary:
            check_repeatable(self.victim.name, self.victim.probabilities, map(as_input, texts))

    def text(self, text: str, context: str | None) -> Text:
        """The caller's text, checked and split into words."""
        _check_text(text, self.settings.limits.text_characters)
        if context is not None:
            _check_text(context, self.settings.limits.text_characters, "context")
        return self.settings.task.editable_text(text, context)

    def attackers(self, texts: Sequence[Text]) -> list[LoadedAttack]:
        """The call's attacks, loaded for these texts. Their warnings go to ``warnings.warn``."""
        self.check_for_noise(texts)
        defaults = fast_settings(self.victim) if self._fast else {}
        # For two classes that have only numbers, negative and positive are the better guess.
        if texts and (len(own := self.victim.labels) > 2 or not are_unnamed(own)):
            defaults["task.labels"] = list(own)
        settings = _settings({**defaults, **self._values})
        loaded = [
            LoadedAttack(
                Plan.of(name, settings, [text.original for text in texts]),
                self.victim,
                None if isinstance(attack, str) else attack,
            )
            for name, attack in self._attacks.items()
        ]
        for warning in dict.fromkeys(w for one in loaded for w in one.provenance.warnings):
            warnings.warn(warning, stacklevel=3)
        return loaded


def _name_of(attack: AttackLike) -> str:
    if callable(attack):
        return str(getattr(attack, "__name__", type(attack).__name__))
    if not isinstance(attack, str):
        raise WordfoilError(
            f"A {type(attack).__name__} cannot be an attack. Give an attack's name, a rewriter, "
            "or a function that takes the kit and returns a recipe."
        )
    check_name(attack)
    return attack


def _for_attacks(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The caller's settings without those that only a study reads, which get a warning."""
    given = {str(key).strip(): value for key, value in settings.items()}
    if given.pop("editor.edits", None) in ("phrase", "free"):
        given["constraints.phrases"] = True
    if idle := [key for key in given if key.split(".")[0] in _STUDY_ONLY]:
        warnings.warn(f"settings: no attack reads {', '.join(idle)}.", stacklevel=4)
    return {key: value for key, value in given.items() if key not in idle}


def _settings(values: Mapping[str, Any]) -> CallSettings:
    def plain(value: Any) -> Any:
        return value.item() if hasattr(value, "item") else str(value)  # numpy's numbers, and paths

    return overridden(CallSettings(), json.loads(json.dumps(values, default=plain)), "settings")


def _check_text(text: object, limit: int, name: str = "text") -> None:
    if not isinstance(text, str):
        raise WordfoilError(
            f"{name} must be one string, not a {type(text).__name__}. "
            "For several, use wordfoil.attack_many."
        )
    if not text.strip():
        raise WordfoilError(f"{name} is empty. Give it some words.")
    if len(text) > limit:
        raise WordfoilError(
            f"{name} has {len(text):,} characters. Shorten it, or raise limits.text_characters "
            f"from {limit:,}."
        )
