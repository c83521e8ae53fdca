"""BAE-R (Garg and Ramakrishnan 2020)."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.constraints.part_of_speech import SamePartOfSpeech
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.greedy import Greedy
from wordfoil.attacks.searches.importance import by_deletion
from wordfoil.attacks.settings import DEFAULT_MODELS, PAPERS_BERT, PAPERS_TAGGER, helper_model
from wordfoil.errors import blaming
from wordfoil.settings.group import SettingsGroup


class BaeSettings(SettingsGroup):
    """BAE-R: `bae`."""

    masked_lm: Annotated[str, helper_model("bert", "Masked LM for bae")] = DEFAULT_MODELS.bert
    """The masked language model that proposes words."""
    candidates: int = Field(default=50, ge=1)
    """The words proposed for each position."""
    similarity: float = Field(default=0.8, ge=0, le=1)
    """The least similarity of the 15 words around an edit to the original's; 0 for no check."""


def bae(kit: Kit, settings: BaeSettings) -> Recipe:
    with blaming("attacks.bae.masked_lm"):
        words = kit.masked_words(settings.candidates, settings.masked_lm, PAPERS_BERT)
    recipe = Recipe(
        candidates=replace(words, refill=False),
        constraints=[SamePartOfSpeech(kit.tagger(PAPERS_TAGGER))],
        protected=kit.language.stop_words("nltk"),
        search=Greedy(by_deletion, at_a_time=4),
    )
    return kit.kept_similar(recipe, settings.similarity, window=15)


ATTACKS = [BuiltIn("bae", bae, BaeSettings)]
