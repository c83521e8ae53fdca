"""The genetic attack (Alzantot et al. 2018), as sped up by Jia et al. (2019)."""

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.constraints.fluent import Fluent
from wordfoil.attacks.constraints.size import MaxChanged
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.genetic import Genetic
from wordfoil.settings.group import SettingsGroup


class GeneticSettings(SettingsGroup):
    """The genetic attack: `genetic`."""

    population: int = Field(default=60, ge=2)
    """The texts in each generation."""
    generations: int = Field(default=20, ge=1)
    """The generations bred, at most."""
    max_changed: float = Field(default=0.2, gt=0, le=1)
    """The share of a text's words that may change, rounded up to a whole word."""
    fluency_drop: float = Field(default=5.0, ge=0)
    """A synonym must cost its surroundings less log-probability than this; 0 for no check."""


def genetic(kit: Kit, settings: GeneticSettings) -> Recipe:
    # Between unit vectors, a squared distance of 0.5 is a cosine of 0.75.
    candidates = kit.synonyms(8, cosine=0.75)
    drop = settings.fluency_drop
    if drop and not kit.plan.resources.language_model:
        drop = 0
        kit.provenance.warnings.append(
            "genetic does without its check of fluency, because resources.language_model is "
            f"empty. Name a model of {kit.language.name} there, or set "
            "attacks.genetic.fluency_drop to 0 to choose this without the warning."
        )
    fluent = [Fluent(kit.language_model("Learning to Write's model"), drop)] if drop else []
    return Recipe(
        candidates=candidates,
        constraints=[MaxChanged(settings.max_changed), *fluent],
        protected=kit.language.stop_words("nltk"),
        search=Genetic(settings.population, settings.generations),
    )


ATTACKS = [BuiltIn("genetic", genetic, GeneticSettings, word_list="synonyms")]
