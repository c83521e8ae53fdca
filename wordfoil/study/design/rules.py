"""The rules under which a worker attacks one text."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from wordfoil.study.design.settings.editor import EditorSettings


class Rules(BaseModel):
    """The editor's settings that an attempt keeps from its start, whatever changes later."""

    model_config = ConfigDict(frozen=True)

    min_iterations: int
    keep: str
    saliency: str
    min_words: int
    # A run's settings leave out those that are at these defaults.
    max_iterations: int = 0
    suggestions: str = "off"
    saliency_values: str = "exact"
    edits: str = "word"
    max_changed: float | None = None

    @classmethod
    def of(cls, editor: EditorSettings) -> Self:
        """The rules that these settings give. Settings with no effect stay at their defaults."""
        idle = set() if editor.edits == "phrase" else {"max_changed"}
        if editor.edits == "free":
            idle.add("suggestions")
        if editor.saliency == "off":
            idle.add("saliency_values")
        return cls(**editor.model_dump(include=cls.model_fields.keys() - idle))

    @property
    def checks_to_move_on(self) -> int:
        """The number of checks after which a worker may move on without a flip."""
        return min(self.min_iterations, self.max_iterations or self.min_iterations)

    @property
    def run_settings(self) -> dict[str, Any]:
        """The rules that bear on an example. Workers under other rules are another attacker."""
        return {"editor": self.model_dump(exclude={"min_words"}, exclude_defaults=True)}
