"""The settings of the classification task: its classes, its language and its nouns."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator, model_validator

from wordfoil.languages.language import Language, load_language
from wordfoil.languages.tags import canonical
from wordfoil.settings.group import SettingsGroup
from wordfoil.text import Side, Text


def _language(tag: object) -> Language:
    return load_language(str(tag))


#: A setting that is written as a tag, and read as a ``Language``.
LanguageTag = Annotated[Language, PlainValidator(_language), PlainSerializer(str, return_type=str)]


class Task(SettingsGroup):
    """What attacks need to know of the task."""

    labels: list[str] = Field(default=["negative", "positive"], min_length=2)
    """The names of the classes, in the victim's order."""
    editable: Side = "text"
    """In a pair task, the half that workers and attacks may change: `text` or `context`."""
    language: LanguageTag = load_language()
    """The language of the texts, as a BCP 47 tag such as `de`, `pt-BR` or `zh-Hant`. It decides
    what a word is, so it cannot change once texts are stored."""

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

    participants_language: Annotated[str, AfterValidator(lambda tag: tag and canonical(tag))] = ""
    """The language of the participants' pages, as a BCP 47 tag. Empty means that of the texts."""
    noun: str = "review"
    """What one text is called."""
    subject: str = "sentiment"
    """What the label is about, as in "keep the sentiment"."""

    context_noun: str = "background"
    """In a pair task, what the other half is called, such as "evidence"."""

    @property
    def pages_language(self) -> Language:
        """The language in which participants are to be addressed."""
        return load_language(self.participants_language or self.language.code)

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
