"""The settings of the classification task: its classes, its language and its nouns."""

from typing import Self

from pydantic import Field, model_validator

from wordfoil.languages.language import Language, load_language
from wordfoil.settings.group import SettingsGroup
from wordfoil.text import Side, Text


class Task(SettingsGroup):
    """What attacks need to know of the task."""

    labels: list[str] = Field(default=["negative", "positive"], min_length=2)
    """The names of the classes, in the victim's order."""
    editable: Side = "text"
    """In a pair task, the half that workers and attacks may change: `text` or `context`."""

    @property
    def language(self) -> Language:
        """The language of the texts. All code gets a study's or a plan's language from here."""
        return load_language()

    def editable_text(self, text: str, context: str | None) -> Text:
        """The editable half of a text that is not stored, split into words."""
        return Text.of(text, context, self.editable, self.language)

    @model_validator(mode="after")
    def _check_labels_differ(self) -> Self:
        if len(set(self.labels)) < len(self.labels):
            raise ValueError("task.labels names a class twice")
        return self


class TaskSettings(Task):
    """What the victim decides, in the words that participants and the report use."""

    noun: str = "review"
    """What one text is called."""
    subject: str = "sentiment"
    """What the label is about, as in "keep the sentiment"."""

    context_noun: str = "background"
    """In a pair task, what the other half is called, such as "evidence"."""

    @property
    def halves(self) -> tuple[str, str]:
        """The nouns for the editable half of a pair and for the fixed half."""
        nouns = self.noun, self.context_noun
        return nouns if self.editable == "text" else nouns[::-1]

    @property
    def positive(self) -> int | None:
        """The class at the top of the sentiment scale; None unless this is a sentiment task."""
        names = [label.lower() for label in self.labels]
        return names.index("positive") if sorted(names) == ["negative", "positive"] else None
