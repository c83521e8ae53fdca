"""TextFooler (Jin et al. 2019)."""

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.constraints.part_of_speech import SamePartOfSpeech
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.greedy import Greedy
from wordfoil.attacks.searches.importance import by_deletion
from wordfoil.attacks.settings import PAPERS_TAGGER
from wordfoil.settings.group import SettingsGroup


class TextFoolerSettings(SettingsGroup):
    """TextFooler: `textfooler`."""

    candidates: int = Field(default=50, ge=1)
    """The synonyms tried for a word, at most."""
    similarity: float = Field(default=0.8, ge=0, le=1)
    """The least similarity of the 15 words around an edit before and after it; 0 for no check."""


def textfooler(kit: Kit, settings: TextFoolerSettings) -> Recipe:
    recipe = Recipe(
        candidates=kit.synonyms(settings.candidates, cosine=0.5),
        constraints=[SamePartOfSpeech(kit.tagger(PAPERS_TAGGER))],
        protected=kit.language.stop_words("textfooler"),
        search=Greedy(by_deletion),
    )
    return kit.kept_similar(recipe, settings.similarity, window=15, to_original=False)


ATTACKS = [BuiltIn("textfooler", textfooler, TextFoolerSettings, word_list="synonyms")]
