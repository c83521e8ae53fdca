"""What an attack was built from, as its run stores it."""

from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict, TypeVar

from wordfoil.attacks.settings import MASKED_LM
from wordfoil.languages.word_lists import Named, content_hash
from wordfoil.models.chat.prompts import Prompt

T = TypeVar("T", bound=Named)
#: What a run names among its resources in place of a word list that it did without.
MASKED_WORDS = "masked-LM candidates filtered by similarity"


class Resource(TypedDict):
    """A model or word list, as a run stores it."""

    name: str
    revision: str | None
    #: What the attack's authors used, if this is something else.
    stands_in_for: str | None
    #: A prompt, whole.
    text: NotRequired[str]


def stand_ins(resources: dict[str, Resource]) -> list[str]:
    """A phrase "ours for the paper's" for each resource that replaces one in the attack's paper."""
    used = (r for r in resources.values() if r["stands_in_for"])
    return list(dict.fromkeys(f"{r['name']} for {r['stands_in_for']}" for r in used))


def attacker_of(attack: str, resources: dict[str, Resource]) -> str:
    """The name under which results appear: with ``-masked-lm`` if that replaced a word list."""
    replaced = any(resource["name"] == MASKED_WORDS for resource in resources.values())
    return f"{attack}-{MASKED_LM}" if replaced else attack


@dataclass
class Provenance:
    """The settings, models and word lists that an attack was built from, and its warnings."""

    #: Those on which its results depend, by dotted key.
    settings: dict[str, Any] = field(default_factory=dict)
    resources: dict[str, Resource] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def note(self, role: str, resource: T, stands_in_for: str | None = None) -> T:
        """Record a model or word list under its role, and return it."""
        self.describe(role, resource.name, resource.revision, stands_in_for)
        return resource

    def describe(
        self, role: str, name: str, revision: str | None = None, stands_in_for: str | None = None
    ) -> None:
        """Record a resource by its name and revision."""
        self.resources[role] = Resource(name=name, revision=revision, stands_in_for=stands_in_for)

    def note_prompt(self, role: str, prompt: Prompt) -> None:
        self.note_text(f"{role}_prompt", prompt.name, prompt.text)

    def note_text(self, role: str, name: str, text: str) -> None:
        """Record a text on which the results depend, such as a prompt, whole."""
        self.describe(role, name, content_hash(text.encode()))
        self.resources[role]["text"] = text

    def include(self, name: str, member: "Provenance") -> None:
        """Add the provenance of an attack that is a member of this one."""
        self.settings.update(member.settings)
        self.resources.update({f"{name}.{role}": used for role, used in member.resources.items()})
        self.warnings += [warning for warning in member.warnings if warning not in self.warnings]
