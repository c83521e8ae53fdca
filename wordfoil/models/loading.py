"""Finding the victim that the settings or the caller name."""

from wordfoil.models.function import Function, FunctionVictim
from wordfoil.models.settings import VictimSettings
from wordfoil.models.victim import Victim


def load_victim(settings: VictimSettings) -> Victim:
    """The victim in full precision."""
    from wordfoil.models.huggingface import HuggingFaceVictim

    return HuggingFaceVictim(settings.name, settings.revision or None)


def as_victim(victim: str | Victim | Function) -> Victim:
    """A model's name or folder, a function from texts to probabilities, or a victim."""
    if isinstance(victim, Victim):
        return victim
    if callable(victim):
        return FunctionVictim(victim)
    return load_victim(VictimSettings(name=victim))
