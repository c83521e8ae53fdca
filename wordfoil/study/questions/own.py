"""Questions that the researcher defines in ``study.toml``, and the criteria made from them."""

from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, model_validator

from wordfoil.settings.group import SettingsGroup
from wordfoil.settings.task import TaskSettings
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.questions.numbering import is_numbered_as_shown, number_shown, own_numbers

#: A name that the researcher chooses. It becomes part of links, file names and columns.
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,29}$")]


class OwnQuestion(SettingsGroup):
    """A question of the researcher's own, and the answers that it offers."""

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

    def as_shown(self) -> dict[str, Any]:
        """The settings that participants see. They give stored answers their meaning."""
        return self.model_dump(include={"question", "scale", "choices", "show_original"})

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.scale and self.choices:
            raise ValueError("give a scale or choices, not both")
        if len(self.answers) == 1 or len(set(self.answers.values())) < len(self.answers):
            raise ValueError("give two or more different answers")
        return self


class CustomCriterion(OwnQuestion):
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
    def _check_answers(self) -> Self:
        if not self.answers:
            raise ValueError("give a scale or choices")
        for named in self.valid:
            if len(self._values_named(named)) != 1:
                known = ", ".join(map(repr, self.answers.values()))
                raise ValueError(f"valid names {named!r}, which is not one of the answers: {known}")
        return self


class OwnCriterion(Criterion):
    """The criterion that a table ``[rating.custom.NAME]`` defines."""

    is_own = True

    def __init__(self, task: TaskSettings, name: str, defined: CustomCriterion) -> None:
        super().__init__(task)
        self.name, self._defined = name, defined
        self.paired, self.ordered = defined.show_original, bool(defined.scale)

    @property
    def text(self) -> str:
        return self._defined.question

    @cached_property
    def answers(self) -> dict[float, str]:
        return self._defined.answers

    @cached_property
    def _passing(self) -> set[float]:
        return self._defined.valid_values

    @property
    def decides(self) -> bool:
        return bool(self._defined.valid)

    def passes(self, value: float, label: int) -> bool:
        return value in self._passing

    @property
    def rule(self) -> str:
        accepted = " or ".join(f"“{self.answers[value]}”" for value in sorted(self._passing))
        return f"more than half of its raters of {self.name} answered {accepted}"
