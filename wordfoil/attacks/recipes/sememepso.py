"""Sememe substitution with particle swarm optimisation (Zang et al. 2020)."""

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.swarm import Swarm
from wordfoil.settings.group import SettingsGroup


class SwarmSettings(SettingsGroup):
    """The particle swarm: `sememepso`."""

    particles: int = Field(default=60, ge=1)
    """The texts in the swarm."""
    rounds: int = Field(default=20, ge=1)
    """The moves that the swarm makes, at most."""


def sememepso(kit: Kit, settings: SwarmSettings) -> Recipe:
    return Recipe(
        candidates=kit.sememes(),
        protected=kit.language.stop_words("nltk"),
        search=Swarm(settings.particles, settings.rounds),
    )


ATTACKS = [BuiltIn("sememepso", sememepso, SwarmSettings, word_list="sememes")]
