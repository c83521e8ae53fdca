"""Finding the victim that the settings or the caller name."""

from os import PathLike, fspath
from typing import Any, Protocol

from wordfoil.errors import WordfoilError
from wordfoil.models.chat.settings import LlmSettings
from wordfoil.models.runtime.hub import own_folder, victim_revision
from wordfoil.models.victims.function import (
    Function,
    FunctionVictim,
    can_classify,
    import_function,
    names_function,
)
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.victim import DEFAULT_VICTIM, Victim
from wordfoil.settings.task import Task

TOKEN_VARIABLE = "WORDFOIL_VICTIM_TOKEN"
#: As a victim's name: the chat model of ``llm.victim``.
CHAT = "llm"


class NamesVictim(Protocol):
    """Any settings that name a victim, such as a study's or a plan's."""

    @property
    def victim(self) -> VictimSettings: ...

    @property
    def task(self) -> Task: ...

    @property
    def llm(self) -> LlmSettings: ...


def victim_of(settings: NamesVictim) -> Victim:
    """The victim of a study or of a plan, which may be a chat model."""
    if settings.victim.name != CHAT:
        check_named(settings)
        return load_victim(settings.victim)
    from wordfoil.models.victims.chat import ChatVictim

    return ChatVictim(CHAT, settings.llm, settings.task.labels, settings.victim.revision)


def check_named(settings: NamesVictim) -> None:
    """Refuse settings that name no victim, in a language that has none by default."""
    language = settings.task.language
    if not (settings.victim.name.strip() or language.models.victim):
        raise WordfoilError(
            f"There is no default victim for {language.name}: the usual one reads only English. "
            f"Name a classifier of {language.name} texts as the victim (--victim, or victim.name), "
            f"or make one with: wordfoil train DIR --texts FILE --arch transformer --set "
            f"task.language={language}"
        )


def load_victim(settings: VictimSettings, token_variable: str = TOKEN_VARIABLE) -> Victim:
    """Load the victim that the settings name. A chat model needs ``victim_of`` instead."""
    if not settings.name.strip():
        raise WordfoilError(
            f"victim.name is empty, and this needs a victim. Name one, such as {DEFAULT_VICTIM}."
        )
    if names_endpoint(settings.name):
        from wordfoil.models.victims.endpoint import EndpointVictim

        return EndpointVictim(settings, token_variable)
    if names_function(settings.name):
        function = _from_python(import_function(settings.name), settings.name, settings.label)
        function.revision = settings.revision or None
        return function
    # A wrong name fails here, seconds before torch would have been imported.
    revision = victim_revision(settings.name, settings.revision or None)

    from wordfoil.models.victims.bilstm import BiLSTMVictim, is_bilstm
    from wordfoil.models.victims.huggingface import HuggingFaceVictim

    if (folder := own_folder(settings.name)) and is_bilstm(folder):
        return BiLSTMVictim(settings.name, folder, revision)
    return HuggingFaceVictim(settings.name, revision, label=settings.label)


def names_endpoint(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def is_remote(name: str) -> bool:
    """Whether the victim of this name is an endpoint or a chat model, whose queries may cost."""
    return name == CHAT or names_endpoint(name)


def as_victim(victim: str | PathLike[str] | Victim | Function, label: str = "") -> Victim:
    """The victim for a model's name or folder, or for a function. A victim stays as it is."""
    if isinstance(victim, Victim):
        return victim
    if isinstance(victim, str | PathLike):
        return load_victim(VictimSettings(name=fspath(victim), label=label))
    if can_classify(victim):
        return _from_python(victim, None, label)
    raise WordfoilError(
        f"A {type(victim).__name__} cannot be a victim. Give a Hugging Face model's name or "
        "folder, or a function from a list of texts to their class probabilities."
    )


def _from_python(model: Any, name: str | None, label: str) -> Victim:
    """A transformers pipeline, a scikit-learn model or a function as a victim."""
    if type(model).__module__.startswith("transformers.pipelines"):
        from wordfoil.models.victims.pipeline import PipelineVictim

        return PipelineVictim(model, name, label)
    if callable(model):
        return FunctionVictim(model, name)
    return FunctionVictim(model.predict_proba, name or type(model).__name__)
