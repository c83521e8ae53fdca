"""The two kinds of question in the exit survey: a choice, and free text."""

from typing import Literal

from wordfoil.study.questions.own import OwnQuestion
from wordfoil.text import storable


class SurveyQuestion(OwnQuestion):
    """A question at the end, which may be skipped. With no scale or choices it takes free text."""

    ask: Literal["all", "workers", "raters"] = "all"
    """Who is asked: `all`, `workers` or `raters`."""

    def kind(self) -> "SurveyKind":
        """The question as it is shown and stored."""
        return Choice(self) if self.answers else FreeText(self)


class SurveyKind:
    """The base class of the survey's kinds of question."""

    #: The template that shows the question.
    screen: str
    #: The most characters that are stored.
    longest = 2000

    def __init__(self, defined: SurveyQuestion) -> None:
        self.text, self._defined = defined.question, defined

    def stored(self, sent: str) -> tuple[str, float | None]:
        """The words and the number to store for what the form sent. No words mean no answer."""
        return storable(sent)[: self.longest], None


class FreeText(SurveyKind):
    """A question that a participant answers in their own words."""

    screen = "questions/free_text.html"


class Choice(SurveyKind):
    """A question with given answers. The form sends the answer's name."""

    screen = "questions/listed_answers.html"

    def options(self) -> list[tuple[str, str, str]]:
        """For each answer: its name, the number to show before it if any, and its caption."""
        answers, scale = self._defined.answers, self._defined.scale
        if "" not in scale:
            return [(name, "", name) for name in answers.values()]
        # Some points show only their number, so the others need theirs too.
        return [
            (name, "" if str(value) in caption else str(value), caption)
            for (value, name), caption in zip(answers.items(), scale, strict=True)
        ]

    def stored(self, sent: str) -> tuple[str, float | None]:
        words, _ = super().stored(sent)
        values = {name: value for value, name in self._defined.answers.items()}
        return words, values.get(words)
