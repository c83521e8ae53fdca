"""Questions of the researcher's own, for raters and for the exit survey."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from wordfoil.settings.group import SettingsGroup
from wordfoil.study.design.settings.numbering import number_shown, own_numbers

#: It is part of links, file names and columns.
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,29}$")]


class Question(SettingsGroup):
    """A question and the answers that it offers."""

    question: str = Field(min_length=1)
    """What is asked."""
    scale: list[str] = Field(default=[])
    """Ordered answers, from the lowest. Answers such as `0` or `3 very` count as those numbers, and
    answers in words count from 1. An empty name shows only the number."""
    choices: list[str] = Field(default=[])
    """Answers with no order, in place of a scale. They are numbered in the same way."""

    @property
    def answers(self) -> dict[float, str]:
        """The answers' names by the value that is stored, in the order in which they are shown."""
        names = self.scale or self.choices
        values = own_numbers(names, bool(self.scale)) or range(1, len(names) + 1)
        return {value: name or str(value) for value, name in zip(values, names, strict=True)}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.scale and self.choices:
            raise ValueError("give a scale or choices, not both")
        if len(self.answers) == 1 or len(set(self.answers.values())) < len(self.answers):
            raise ValueError("give two or more different answers")
        return self


class CustomCriterion(Question):
    """A criterion of your own. Raters get it once its name is in `rating.criteria`."""

    show_original: bool = False
    """Show the original beside the text, with the differences marked."""
    valid: list[int | float | str] = Field(default=[])
    """If any: a success is valid only if most of its raters gave one of these answers, by name or
    by number."""

    @property
    def valid_values(self) -> set[float]:
        """The stored values of the answers that `valid` names."""
        return {value for named in self.valid for value in self._values_named(named)}

    def _values_named(self, named: float | str) -> list[float]:
        """The values of the answers that one entry of `valid` may mean."""
        answers, text = self.answers, str(named)
        if by_name := [value for value, name in answers.items() if name == text]:
            return by_name
        try:
            number = float(named)
        except ValueError:
            return []
        if is_numbered_as_shown(answers):
            return [value for value in answers if value == number]
        return [value for value, name in answers.items() if number_shown(name) == number]

    @model_validator(mode="after")
    def _answerable(self) -> Self:
        if not self.answers:
            raise ValueError("give a scale or choices")
        for named in self.valid:
            if len(self._values_named(named)) != 1:
                known = ", ".join(map(repr, self.answers.values()))
                raise ValueError(f"valid names {named!r}, which is not one of the answers: {known}")
        return self


class SurveyQuestion(Question):
    """A question at the end, which may be skipped. With no scale or choices it takes free text."""

    ask: Literal["all", "workers", "raters"] = "all"
    """Who is asked: `all`, `workers` or `raters`."""


def is_numbered_as_shown(answers: dict[float, str]) -> bool:
    """Whether no answer's name shows another number than the value that is stored for it."""
    return all(number_shown(name) in (None, value) for value, name in answers.items())
