"""The base class of the questions that raters answer about a text."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from itertools import chain, count, islice, product
from string import ascii_uppercase
from typing import NamedTuple

from wordfoil.settings.task import TaskSettings
from wordfoil.study.questions.numbering import is_numbered_as_shown, number_shown, own_numbers
from wordfoil.text import Side

_OPENING_NUMBER = re.compile(r"^[-+\N{MINUS SIGN}]?[\d.]+(\s*[=:]\s*|\s+-\s+|\s+|$)")


class Version(NamedTuple):
    """An original or an edited text, with the other half if it is one of a pair."""

    text: str
    context: str | None


class Criterion(ABC):
    """A question that raters answer about each text. A subclass is one kind of question.

    A subclass must give its ``name``, ``text`` and ``answers``. One that decides whether a success
    is valid also gives ``decides``, ``passes`` and ``rule``. The rest has defaults.
    """

    #: The criterion's name in ``study.toml``, in its link and in stored ratings.
    name: str
    #: Whether the researcher defined the criterion in ``study.toml``.
    is_own = False

    def __init__(self, task: TaskSettings) -> None:
        self.task = task

    def misfit(self) -> str | None:
        """Why the question cannot be asked about the study's task, or None if it can."""
        return None

    # The screen

    #: The template of the controls with which a rater answers.
    screen = "questions/keyed_answers.html"
    #: The name of the sample instructions that a new study gets.
    sample_instructions = "custom"
    #: Whether the rater sees the original beside the text. Then originals are not rated.
    paired = False
    #: Whether raters must get originals among the edited texts, even where a batch leaves them out.
    needs_originals = False
    #: Whether the question is about the label, which belongs to both halves of a pair.
    about_label = False

    @property
    @abstractmethod
    def text(self) -> str:
        """The question, as a rater reads it."""

    @property
    def side(self) -> Side:
        """The half of a pair that the rater judges."""
        return "text" if self.about_label else self.task.editable

    def texts_shown(self, version: Version, original: Version | None) -> dict[str, str | None]:
        """The ``text`` to judge, its ``context``, and the ``first`` text to compare it with.

        ``original`` is given only if the criterion is ``paired``.
        """
        judged, other = ("context", "text") if self.side == "context" else ("text", "context")
        text, context = getattr(version, judged), getattr(version, other)
        if original is None:
            return {"text": text, "first": None, "context": context}
        if context == getattr(original, other):
            return {"text": text, "first": getattr(original, judged), "context": context}
        first, second = (f"{one.context}\n\n{one.text}" for one in (original, version))
        return {"text": second, "first": first, "context": None}

    @property
    def keys(self) -> list[str]:
        """The key that a rater types for each answer.

        It is the answer's own number if the answers are numbered, and otherwise its place. If some
        show numbers that make no numbering, a place could be taken for one, so keys are letters.
        """
        names = list(self.answers.values())
        if numbers := own_numbers(names, self.ordered):
            return list(map(str, numbers))
        if is_numbered_as_shown(dict(enumerate(names, 1))):
            return [str(place) for place in range(1, len(names) + 1)]
        letters = (product(ascii_uppercase, repeat=length) for length in count(1))
        return list(map("".join, islice(chain.from_iterable(letters), len(names))))

    @property
    def captions(self) -> list[str]:
        """The words beside each answer's key: its name, without a number that repeats the key."""
        return [
            _OPENING_NUMBER.sub("", name) if str(number_shown(name)) == key else name
            for key, name in zip(self.keys, self.answers.values(), strict=True)
        ]

    # The stored answer

    #: Whether the answers form a scale, so that their mean is a score.
    ordered = False

    @property
    @abstractmethod
    def answers(self) -> dict[float, str]:
        """The answers' names by the value that is stored, in the order in which they are shown."""

    def import_fault(self, value: float) -> str | None:
        """Why an imported value can be an answer in no study, or None if it can be one."""
        return None if value in self.answers else f"{value} is not on this criterion's scale"

    # The rule for validity

    #: Among the criteria that test whether a text kept its label, only the one with the lowest
    #: rank decides. A criterion with no rank that decides is a further test.
    rank: int | None = None
    #: What the report calls the votes that add up to zero.
    tie = "exactly half of the raters"

    @property
    def decides(self) -> bool:
        """Whether the answers can make a success invalid."""
        return False

    def passes(self, value: float, label: int) -> bool:
        """Whether this answer speaks for a text with this label."""
        return True

    def vote(self, value: float, label: int) -> float:
        """How strongly an answer speaks for a text. The text passes if its votes sum above zero."""
        return 1 if self.passes(value, label) else -1

    @property
    def rule(self) -> str:
        """When a text passes, as the report says it after "if"."""
        return ""

    @property
    def subject(self) -> str:
        """What the report says that raters judged, as in "kept their meaning"."""
        return self.task.subject if self.about_label else self.name

    # The summary

    #: Whether the report gives the general table of answers. Some kinds have a topic of their own.
    has_table = True

    def direction(self, label: int) -> int:
        """1 if a higher score is better for a text with this label, and -1 if a lower one is."""
        return 1

    def share_key(self, value: float) -> str:
        """The key of an answer's share in ``results.json``."""
        return str(value)

    def shares(self, values: Collection[float]) -> dict[str, float]:
        """The share of each answer among one or more stored values."""
        counts = Counter(values)
        return {self.share_key(value): counts[value] / len(values) for value in self.answers}
