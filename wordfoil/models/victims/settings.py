"""Which classifier is attacked, and how it runs."""

from operator import attrgetter
from typing import Annotated

from pydantic import Field

from wordfoil.models.victims.victim import DEFAULT_VICTIM, Precision
from wordfoil.settings.group import ByLanguage, SettingsGroup


class VictimSettings(SettingsGroup):
    """The classifier under attack."""

    name: Annotated[str, ByLanguage(attrgetter("models.victim"))] = DEFAULT_VICTIM
    """A Hugging Face sequence classifier, by name or folder; a folder that `wordfoil train` wrote;
    a Python function as `module:function`; an HTTP endpoint's URL; or `llm` for a chat model.
    Empty in a study without a model. Only English has a default."""
    revision: str = ""
    """The model's commit, or a hash of a folder's weights. `init` fills it in, so that an update
    cannot change the study. For a function, any name that you give its model."""
    label: str = ""
    """For a model that gives a text several labels at once, such as toxic-bert: the one that is
    judged against its absence."""
    precision: Precision = "fp32"
    """The arithmetic that steers the attacks' searches: `fp32`, `bf16` or `int8`. Every verdict
    and stored outcome is `fp32`. `--fast` chooses a coarser one for a single run."""
    timeout: float = Field(default=30, gt=0, le=3600)
    """For an endpoint: the seconds within which a whole reply must have come."""
    retries: int = Field(default=4, ge=0, le=100)
    """For an endpoint: how often a failed request is sent again, after ever longer waits."""
    batch: int = Field(default=32, ge=1)
    """For an endpoint: the most texts in one request."""
    connections: int = Field(default=8, ge=1, le=64)
    """For an endpoint: the most requests that an attack sends at once."""
