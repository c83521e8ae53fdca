"""Which chat model plays each role."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator, Field

from wordfoil.errors import SettingError
from wordfoil.models.credentials import same_server
from wordfoil.models.victims.victim import Precision
from wordfoil.settings.addresses import WebAddress, web_address
from wordfoil.settings.group import SettingsGroup

Role: TypeAlias = Literal["attacker", "words", "victim", "judge"]
_LOCAL = "local"


def _local_or_web_address(url: str) -> str:
    return url if url == _LOCAL else web_address(url)


class RoleSettings(SettingsGroup):
    """One role's own model."""

    model: str = ""
    """In place of `llm.model`."""
    url: Annotated[str, AfterValidator(_local_or_web_address)] = ""
    """In place of `llm.url`. `local` runs this role's model in the process."""


class Address(NamedTuple):
    """Where a role's chat model is, and the environment variable that holds its key."""

    model: str
    #: Empty for a model in this process.
    url: str
    key_variable: str


class LlmSettings(SettingsGroup):
    """Chat models, which can attack, propose words, be the victim and judge."""

    model: str = ""
    """A Hugging Face chat model, by name or folder; with `url`, a model on that server."""
    url: WebAddress = ""
    """An OpenAI-compatible server, such as `https://api.openai.com/v1`. Texts are sent there."""
    token_limit: int = Field(default=5_000_000, ge=0)
    """The most tokens that all roles together may use in this study; 0 for no limit."""
    temperature: float = Field(default=0.7, ge=0, le=2)
    """For the attacker. The other roles always get the likeliest reply."""
    reply_tokens: int = Field(default=0, ge=0)
    """The longest reply, for a model that reasons first. 0 allows what each role needs."""
    precision: Precision = "fp32"
    """The arithmetic of a model in this process. On a CPU, `int8` is about three times as fast."""
    timeout: float = Field(default=120, gt=0, le=3600)
    """The seconds within which a reply must have arrived whole."""
    retries: int = Field(default=4, ge=0, le=100)
    """How often a failed request is sent again."""
    connections: int = Field(default=4, ge=1, le=64)
    """The most requests that are sent at once."""
    folder: str = ""
    """From Python: a folder for `prompts/` and the cached replies. A study uses its own."""
    attacker: RoleSettings = RoleSettings()
    words: RoleSettings = RoleSettings()
    victim: RoleSettings = RoleSettings()
    judge: RoleSettings = RoleSettings()

    def has(self, role: Role) -> bool:
        """Whether a model is named for this role."""
        return bool(getattr(self, role).model or self.model)

    def address(self, role: Role) -> Address:
        if not self.has(role):
            raise SettingError(
                "llm.model",
                "this needs a chat model. Name one, such as HuggingFaceTB/SmolLM2-1.7B-Instruct, "
                "or one on a server together with llm.url.",
            )
        own: RoleSettings = getattr(self, role)
        url = own.url or self.url
        variable = "WORDFOIL_LLM_KEY"
        if not same_server(url, self.url):
            variable += f"_{role.upper()}"
        return Address(own.model or self.model, "" if url == _LOCAL else url, variable)
