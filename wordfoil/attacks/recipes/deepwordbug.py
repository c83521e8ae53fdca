"""DeepWordBug (Gao et al. 2018)."""

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.candidates.typos import typos
from wordfoil.attacks.constraints.size import MaxDistance
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.greedy import Greedy
from wordfoil.attacks.searches.importance import by_unknown
from wordfoil.settings.group import SettingsGroup


class DeepWordBugSettings(SettingsGroup):
    """DeepWordBug: `deepwordbug`."""

    max_distance: int = Field(default=30, ge=1)
    """The largest Levenshtein distance from the original."""


def deepwordbug(kit: Kit, settings: DeepWordBugSettings) -> Recipe:
    return Recipe(
        candidates=typos,
        misspells=True,
        constraints=[MaxDistance(settings.max_distance)],
        protected=kit.language.stop_words("nltk"),
        search=Greedy(by_unknown, at_a_time=2),
    )


ATTACKS = [BuiltIn("deepwordbug", deepwordbug, DeepWordBugSettings)]
