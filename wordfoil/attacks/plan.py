"""The settings of one attack, gathered in an object that can be sent to a cluster."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from pydantic import create_model

from wordfoil.attacks.registry import built_in, material
from wordfoil.attacks.settings import CommonAttackSettings, CommonPlan
from wordfoil.settings.group import SettingsGroup

if TYPE_CHECKING:
    AttackSettings = CommonAttackSettings
else:
    #: The table ``[attacks]``, with a table inside for each built-in attack that has settings.
    AttackSettings = create_model(
        "AttackSettings",
        __base__=CommonAttackSettings,
        __doc__=CommonAttackSettings.__doc__,
        __module__=__name__,
        **{
            attack.table: (attack.settings, attack.settings())
            for attack in built_in().values()
            if attack.settings.model_fields
        },
    )


class Plan(CommonPlan):
    """Every setting on which an attack's result depends. It pickles, for a cluster's workers."""

    attacks: AttackSettings = AttackSettings()

    @classmethod
    def of(cls, attack: str, settings: SettingsGroup, under_attack: Iterable[str] = ()) -> Self:
        """The plan for one attack, from a study's or a call's settings.

        ``under_attack`` holds the texts that an attack which learns from a file must leave out.
        """
        plan = cls.shared(settings).model_copy(update={"attack": attack})
        found = material(attack, plan, under_attack)
        return plan.model_copy(update={"material": found})

    @classmethod
    def shared(cls, settings: SettingsGroup) -> Self:
        """What the plans of all attacks share under these settings. It reads no file."""
        return cls(**{key: value for key, value in settings if key in cls.model_fields})


def budget_overrides(budget: int | None, attacks: Iterable[str]) -> dict[str, object]:
    """The overrides that give these attacks a budget, also those that have one of their own."""
    if budget is None:
        return {}
    known = (built_in()[name] for name in attacks if name in built_in())
    own = [f"attacks.{one.table}.budget" for one in known if "budget" in one.settings.model_fields]
    return dict.fromkeys(["attacks.budget", *own], budget)
