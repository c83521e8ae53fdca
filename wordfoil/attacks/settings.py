"""The settings that all machine attacks share. Those of one attack are in its recipe."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from operator import attrgetter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from wordfoil.datasets.labels import label_key
from wordfoil.errors import SettingError
from wordfoil.languages.language import load_language
from wordfoil.models.chat.settings import LlmSettings
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.settings.group import ByLanguage, SettingsGroup
from wordfoil.settings.limits import Limits
from wordfoil.settings.task import Task

DEFAULT_MODELS = load_language().models
#: What the baselines' authors used, as the results name it beside a stand-in.
PAPERS_BERT, PAPERS_TAGGER = "bert-base-uncased", "NLTK's tagger"
#: As the name of a word list: use masked-LM candidates in its place.
MASKED_LM = "masked-lm"


@dataclass(frozen=True)
class HelperModel(ByLanguage):
    """Marks a setting that names a helper model, which ``wordfoil doctor`` then looks for."""

    #: What ``doctor`` calls the model.
    title: str


def helper_model(role: str, title: str) -> HelperModel:
    """The mark of a setting whose default is the model that has this role in the language."""
    return HelperModel(attrgetter(f"models.{role}"), title)


def helper_models(group: SettingsGroup) -> dict[str, HelperModel]:
    """The marks of the group's settings that name a helper model, by the settings' names."""
    return {
        name: mark
        for name, field in type(group).model_fields.items()
        for mark in field.metadata
        if isinstance(mark, HelperModel)
    }


class CommonAttackSettings(SettingsGroup):
    """How the machine attacks search."""

    budget: int = Field(default=0, ge=0)
    """The most queries for one text, the original included; 0 for no limit."""
    target: Annotated[str, BeforeValidator(str)] = ""
    """The class, by name or index, that a success must reach, for workers too. Empty takes any
    wrong class."""

    estimate: bool = False
    """Rank words and screen candidates with the estimate of saliency, which is several times as
    fast on long texts. The victim itself confirms each step and decides every outcome."""
    at_once: int = Field(default=0, ge=0, le=256)
    """Texts that are attacked side by side, to fill the models' batches. 0 suits it to the victim.
    Results are the same, up to rounding."""

    plugins: dict[str, dict[str, Any]] = Field(default={})
    """The settings of attacks from other packages, each as `[attacks.plugins.NAME]`. They become
    the keyword arguments of its function."""

    def target_class(self, *namings: Sequence[str]) -> int | None:
        """The index of the target class, by the first list of class names that has it, or None."""
        if not self.target:
            return None
        for names in (*namings, map(str, range(len(namings[0])))):
            if label_key(self.target) in (keys := [label_key(name) for name in names]):
                return keys.index(label_key(self.target))
        raise SettingError(
            "attacks.target",
            f"there is no class {self.target!r}. Give an index from 0, or one of: "
            f"{', '.join(namings[-1])}.",
        )


class ConstraintSettings(SettingsGroup):
    """Rules that every machine attack must keep."""

    substitutions_only: bool = False
    """Hold attacks to the workers' rule: one dictionary word for one word, and no deletions."""
    phrases: bool = False
    """Let an attack use candidates of several words. `editor.edits = "phrase"` turns it on too."""
    part_of_speech: bool = False
    """A new word must have the old one's part of speech, as the BeamAttack paper proposes."""
    meaning: bool = False
    """Reject antonyms, contradictions, broken inflection, and a change of negation, name, number
    or part of speech. `frugal` always does with its own words."""
    entailment: float = Field(default=0.8, ge=0, le=1)
    """For `meaning`: the least probability that the words around an edit follow from the
    original's."""


class ResourceSettings(SettingsGroup):
    """The helper models and word lists. Each default follows `task.language`."""

    masked_lm: Annotated[str, helper_model("masked_lm", "Masked LM for beam and frugal")] = (
        DEFAULT_MODELS.masked_lm
    )
    """Proposes words for `beam` and `frugal`, and for an attack whose word list is `masked-lm`."""
    masked_lm_window: int = Field(default=128, ge=8)
    """The tokens around a masked word that a masked language model reads."""
    similarity: Annotated[str, helper_model("similarity", "Similarity model")] = (
        DEFAULT_MODELS.similarity
    )
    """A sentence encoder, or a model that gives a pair of texts one score."""
    similarity_sigmoid: Literal["auto", "on", "off"] = "auto"
    """Whether such a score goes through a sigmoid. `auto` does that unless the model's
    configuration asks for none. BLEURT needs `off`."""
    language_model: Annotated[str, helper_model("language_model", "Language model")] = (
        DEFAULT_MODELS.language_model
    )
    """The left-to-right language model for `genetic`'s check of fluency, and for perplexity.
    Empty does without both."""
    inference: Annotated[str, helper_model("inference", "Inference model")] = (
        DEFAULT_MODELS.inference
    )
    """The model of natural language inference with which `constraints.meaning` checks an edit."""
    tagger: Annotated[str, ByLanguage(attrgetter("models.tagger"))] = DEFAULT_MODELS.tagger
    """The part-of-speech tagger: `textblob`, or a spaCy model such as `en_core_web_sm`. Where a
    language has none, empty tells only content words from stop words."""
    context_tagger: Annotated[str, ByLanguage(attrgetter("models.context_tagger"))] = (
        DEFAULT_MODELS.context_tagger
    )
    """A spaCy model that takes the place of `textblob`, where it is installed, in the report and
    in `constraints.part_of_speech`. Empty uses `tagger` there too."""
    synonyms: str = ""
    """For `textfooler`, `genetic` and `frugal`: a JSON file of word lists, a text file of word
    vectors, or `masked-lm`. Empty downloads the counter-fitted neighbours of Jia et al."""
    substitutes: str = ""
    """A JSON Lines file with a list of substitutes for each text, for `subtle`, `frugal` and
    workers' suggestions. Empty has the chat model of `llm.words` write the lists."""
    sememes: str = ""
    """For `sememepso`: a JSON file of word lists, or `masked-lm`. Empty uses HowNet if OpenHowNet
    and its data are installed."""
    wordnet: str = ""
    """For `pwws`, and for antonyms in the check of meaning: a WordNet folder or zip file, or
    `masked-lm` to do without. Empty finds NLTK's or the system's copy, or downloads one. In another
    language than English, a JSON file of word lists."""

    @property
    def best_tagger(self) -> str:
        """``context_tagger`` if it is installed and ``tagger`` is the default, else ``tagger``."""
        name = self.context_tagger
        installed = name.isidentifier() and all(map(find_spec, ("spacy", name)))
        return name if self.tagger in (DEFAULT_MODELS.tagger, "") and installed else self.tagger


class CommonPlan(SettingsGroup):
    """A ``Plan`` without the attacks' own tables of settings. It is all that a kit needs."""

    attack: str = "beam"
    seed: int = Field(default=0, ge=0)
    victim: VictimSettings = VictimSettings()
    task: Task = Task()
    attacks: CommonAttackSettings = CommonAttackSettings()
    constraints: ConstraintSettings = ConstraintSettings()
    resources: ResourceSettings = ResourceSettings()
    llm: LlmSettings = LlmSettings()
    limits: Limits = Limits()
    #: What each attack takes from files here that a cluster's workers could not read.
    material: dict[str, Any] = Field(default={})
