"""BeamAttack as extended by Fazla et al. (2025)."""

from typing import Literal

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.beam import Beam
from wordfoil.attacks.searches.importance import ByLime, Importance, by_logit
from wordfoil.settings.group import SettingsGroup


class BeamSettings(SettingsGroup):
    """BeamAttack: `beam` and `beam-lime`."""

    k: int = Field(default=10, ge=1)
    """The texts kept in the beam."""
    b: int = Field(default=10, ge=1)
    """The substitutes tried for a word in each of those texts."""
    h: int = Field(default=10, ge=1)
    """The successes to collect before the most similar is chosen."""
    words: Literal["masked-lm", "llm"] = "masked-lm"
    """Where the substitutes come from: `resources.masked_lm`, or each text's own list."""
    delete: bool = True
    """Whether a word may be deleted."""
    lime_samples: int = Field(default=500, ge=2)
    """The texts from which `beam-lime` estimates importance."""


def beam(kit: Kit, settings: BeamSettings, importance: Importance = by_logit) -> Recipe:
    count, from_chat = settings.b, settings.words == "llm"
    words = kit.llm_words(count) if from_chat else kit.masked_words(count, paper="RoBERTa-large")
    return Recipe(
        candidates=words,
        deletes=settings.delete,
        search=Beam(importance, settings.k, settings.h),
        similarity=kit.similarity("BLEURT-20"),
    )


def beam_lime(kit: Kit, settings: BeamSettings) -> Recipe:
    """BeamAttack with the words ranked by LIME."""
    return beam(kit, settings, ByLime(settings.lime_samples))


ATTACKS = [
    BuiltIn("beam", beam, BeamSettings),
    BuiltIn("beam-lime", beam_lime, BeamSettings, shares_settings_with="beam"),
]
