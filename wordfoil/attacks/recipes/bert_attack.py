"""BERT-Attack (Li et al. 2020)."""

from typing import Annotated

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.candidates.predicted import UnmaskedWords
from wordfoil.attacks.constraints.size import MaxChanged
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.greedy import Greedy
from wordfoil.attacks.searches.importance import by_unknown
from wordfoil.attacks.settings import DEFAULT_MODELS, PAPERS_BERT, helper_model
from wordfoil.errors import blaming
from wordfoil.settings.group import SettingsGroup


class BertAttackSettings(SettingsGroup):
    """BERT-Attack: `bert-attack`."""

    masked_lm: Annotated[str, helper_model("bert", "Masked LM for bert-attack")] = (
        DEFAULT_MODELS.bert
    )
    """The masked language model that proposes words."""
    candidates: int = Field(default=48, ge=1)
    """The words proposed for each position (the paper's K)."""
    max_changed: float = Field(default=0.4, gt=0, le=1)
    """The share of a text's words that may change, rounded up to a whole word."""
    similarity: float = Field(default=0.2, ge=0, le=1)
    """The least similarity of the whole text to the original; 0 for no check."""


def bert_attack(kit: Kit, settings: BertAttackSettings) -> Recipe:
    with blaming("attacks.bert_attack.masked_lm"):
        words = kit.masked_words(settings.candidates, settings.masked_lm, PAPERS_BERT)
    recipe = Recipe(
        candidates=UnmaskedWords(words),
        constraints=[MaxChanged(settings.max_changed)],
        protected=kit.language.stop_words("nltk"),
        search=Greedy(by_unknown, at_a_time=3),
    )
    return kit.kept_similar(recipe, settings.similarity)


ATTACKS = [BuiltIn("bert-attack", bert_attack, BertAttackSettings)]
