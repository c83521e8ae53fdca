"""Probability Weighted Word Saliency (Ren et al. 2019)."""

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.greedy import Greedy
from wordfoil.attacks.searches.importance import by_weighted_saliency
from wordfoil.settings.group import SettingsGroup


def pwws(kit: Kit, _settings: SettingsGroup) -> Recipe:
    return Recipe(
        candidates=kit.wordnet(),
        protected=kit.language.stop_words("nltk"),
        search=Greedy(by_weighted_saliency),
    )


ATTACKS = [BuiltIn("pwws", pwws, SettingsGroup, word_list="wordnet")]
