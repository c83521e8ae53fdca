"""wordfoil's attack for flips that a reader does not notice."""

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.constraints.repetition import NotDoubled, Varied
from wordfoil.attacks.constraints.size import MaxChanged
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.steepest import steepest
from wordfoil.settings.group import SettingsGroup


class SubtleSettings(SettingsGroup):
    """The attack with words that were chosen for each text: `subtle`."""

    max_changed: float = Field(default=0.15, gt=0, le=1)
    """The share of a text's words that may change, rounded up to a whole word."""


def subtle(kit: Kit, settings: SubtleSettings) -> Recipe:
    return Recipe(
        candidates=kit.substitutes(),
        constraints=[MaxChanged(settings.max_changed), Varied(), NotDoubled()],
        search=steepest,
    )


ATTACKS = [BuiltIn("subtle", subtle, SubtleSettings)]
