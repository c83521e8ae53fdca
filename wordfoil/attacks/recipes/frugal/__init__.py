"""wordfoil's own attack: few queries, and the meaning kept."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Annotated, cast

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.constraints.repetition import NotDoubled
from wordfoil.attacks.constraints.size import MaxChanged
from wordfoil.attacks.engine import shared_models
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.recipes.frugal.fitting import FitsTogether, FittingWords, FluencyBudget
from wordfoil.attacks.recipes.frugal.lessons import Lessons, read_lessons
from wordfoil.attacks.recipes.frugal.search import Guided
from wordfoil.attacks.recipes.frugal.surrogate import Surrogate, from_lessons, from_names
from wordfoil.attacks.settings import DEFAULT_MODELS, helper_model
from wordfoil.errors import SettingError, blaming
from wordfoil.models.helpers.similarity import Encoder
from wordfoil.settings.group import SettingsGroup
from wordfoil.settings.limits import Limits
from wordfoil.settings.task import Task


class FrugalSettings(SettingsGroup):
    """The attack on a person's budget: `frugal`."""

    budget: int = Field(default=11, ge=1)
    """The most queries for one text, the original included. `attacks.budget` can only lower it."""
    train: str = ""
    """A file of labelled texts, as for `init`, from which to learn what sways a classifier. Those
    under attack are left out. Empty goes by the names of the classes."""
    encoder: Annotated[str, helper_model("similarity", "Encoder for frugal")] = (
        DEFAULT_MODELS.similarity
    )
    """The sentence encoder that ranks candidates and guesses their effect."""
    candidates: int = Field(default=12, ge=1)
    """The synonyms considered for a word, at most."""
    fluency: float = Field(default=0.25, gt=0)
    """What all edits together may cost, in the masked LM's log-probability for each word of the
    text."""
    sense: float = Field(default=0.01, ge=0, lt=1)
    """How likely the masked LM must find a new word once it has read the old one. Less flips more
    texts, with more words of a wrong sense."""
    max_changed: float = Field(default=0.25, gt=0, le=1)
    """The share of a text's words that may change, rounded up to a whole word."""


#: The words that are tested for each one that is kept.
_EXAMINED = 3

_from_names = lru_cache(maxsize=2)(from_names)
_from_lessons = lru_cache(maxsize=1)(from_lessons)


def frugal(kit: Kit, settings: FrugalSettings) -> Recipe:
    # Its results are no continuation of those from before its words were held to fit.
    kit.provenance.describe("search", "frugal", "2")
    if kit.has_substitutes:
        # A list's writer has judged fit and meaning.
        return Recipe(
            candidates=kit.llm_words(settings.candidates),
            constraints=[MaxChanged(settings.max_changed), NotDoubled()],
            search=Guided(_surrogate(kit, _encoder(settings.encoder)), settings.budget),
        )
    meaning, surrogate = kit.meaning(), _surrogate(kit, _encoder(settings.encoder))
    count = settings.candidates
    thesaurus = kit.thesaurus(_EXAMINED * count, meaning, surrogate.encoder)
    return Recipe(
        candidates=FittingWords(thesaurus, count, settings.sense),
        constraints=[
            MaxChanged(settings.max_changed),
            NotDoubled(),
            FluencyBudget(settings.fluency),
            meaning,
            FitsTogether(thesaurus.masked_lm, meaning),
        ],
        protected=kit.language.stop_words("textfooler") | kit.language.stop_words("auxiliaries"),
        search=Guided(surrogate, settings.budget),
    )


def _surrogate(kit: Kit, encoder: Encoder) -> Surrogate:
    """A model that guesses at the victim, from ``attacks.frugal.train`` or the classes' names."""
    used = kit.provenance
    used.note("encoder", encoder)
    if lessons := kit.plan.material.get("frugal"):
        if lessons.left_out:
            used.warnings.append(
                f"attacks.frugal.train: left out {lessons.left_out:,} of the texts in "
                f"{lessons.name}, since they are under attack."
            )
        return _from_lessons(encoder, used.note("surrogate", lessons), kit.language)
    names = kit.plan.task.labels
    used.describe("surrogate", f"the classes' names: {', '.join(names)}")
    return _from_names(encoder, tuple(names), kit.language)


def _encoder(name: str) -> Encoder:
    setting = "attacks.frugal.encoder"
    with blaming(setting):
        model = shared_models.similarity(name, "auto")
    if not hasattr(model, "vectors"):
        raise SettingError(setting, f"{name} scores pairs of texts. Name a sentence encoder.")
    return cast(Encoder, model)


def _lessons(
    settings: FrugalSettings, task: Task, limits: Limits, under_attack: Iterable[str]
) -> Lessons | None:
    if not settings.train:
        return None
    with blaming("attacks.frugal.train"):
        return read_lessons(Path(settings.train).expanduser(), task, limits, under_attack)


ATTACKS = [BuiltIn("frugal", frugal, FrugalSettings, gather=_lessons)]
