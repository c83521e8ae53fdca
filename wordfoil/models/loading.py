"""Finding the victim that the settings name."""

from wordfoil.models.settings import VictimSettings
from wordfoil.models.victim import Victim


def load_victim(settings: VictimSettings) -> Victim:
    """The victim in full precision."""
    from wordfoil.models.huggingface import HuggingFaceVictim

    return HuggingFaceVictim(settings.name, settings.revision or None)
