"""Which classifier is attacked, and how it runs."""

from wordfoil.models.victim import DEFAULT_VICTIM, Precision
from wordfoil.section import Section


class VictimSettings(Section):
    """The classifier under attack."""

    name: str = DEFAULT_VICTIM
    """A Hugging Face sequence classifier, by name or folder, or a Python function as
    `module:function`. Empty in a study without a model."""
    revision: str = ""
    """The model's commit, or a hash of a folder's weights. `init` fills it in, so that an update
    cannot change the study."""
    precision: Precision = "fp32"
    """The arithmetic that steers the attacks' searches: `fp32`, `bf16` or `int8`. Every verdict
    and stored outcome is `fp32`. `wordfoil doctor DIR` measures which is fastest here."""
