"""Which classifier is attacked, and how it runs."""

from wordfoil.models.victim import DEFAULT_VICTIM
from wordfoil.section import Section


class VictimSettings(Section):
    """The classifier under attack."""

    name: str = DEFAULT_VICTIM
    """A Hugging Face sequence classifier, by name or folder. Empty in a study without a model."""
    revision: str = ""
    """The model's commit. `init` fills it in, so that an update cannot change the study."""
