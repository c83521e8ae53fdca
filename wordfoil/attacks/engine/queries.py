"""The one way to the victim: it batches, caches and counts queries, and keeps the budget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeAlias

import numpy as np

from wordfoil.attacks.engine.batching import call_batched
from wordfoil.attacks.engine.screening import FEWEST_WORDS, Screen
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.verdicts import is_flip
from wordfoil.models.victims.victim import (
    Estimate,
    Input,
    Probabilities,
    Victim,
    answered,
    as_input,
)
from wordfoil.text import Edit, Rewrite, Text

Edits: TypeAlias = tuple[Edit, ...]

# Bounds the strings held at once; the victim forms its own batches within this.
_CHUNK = 256
# Fewer are not worth an estimate.
_FEWEST_GUESSED = 3


class BudgetSpent(BaseException):
    """Raised to end a search whose budget is spent. The versions that it scored still count.

    It is no ``Exception``, so that a user's search cannot swallow it and go on for ever.
    """


@dataclass(slots=True)
class Answer:
    """What the victim said about one distinct text."""

    #: Which query this was, from 1.
    number: int
    probabilities: Probabilities
    score: float = 0.0
    flipped: bool = False
    #: Whether it is the full-precision victim's.
    exact: bool = False
    #: Whether it is only the estimate, and no pass of the victim.
    guessed: bool = False
    #: Whether the victim named no class. The probabilities then only say that it was not fooled.
    missing: bool = False


class Queries:
    """The victim's answers about one original and its versions, with their count and budget.

    A query is one distinct text that is scored.

    ``steering`` may be a faster, less exact twin of ``victim``. It answers everything but the
    original; ``confirm`` asks the victim itself, which is the same query again.
    With an ``estimate``, a version that adds one edit to a known one is guessed until it is
    settled, which is also the same query again.
    """

    def __init__(
        self,
        victim: Victim,
        steering: Victim,
        text: Text,
        label: int | None,
        target: int | None = None,
        budget: int | None = None,
        estimate: Estimate | None = None,
    ) -> None:
        self.victim = victim
        self._steering = steering
        self._text = text
        self._budget = budget
        shown = as_input(text)
        self.original = Answer(1, call_batched(victim.probabilities, [shown])[0])
        self.label = int(self.original.probabilities.argmax()) if label is None else label
        self.target = target
        self._answers = {_key(shown): self.original}
        #: The numbers of the queries that only measured importance.
        self.probes: list[int] = []
        self.first_flip: int | None = None
        self.unanswered = 0
        classes = len(self.original.probabilities)
        for index in (self.label, target or 0):
            if not 0 <= index < classes:
                raise WordfoilError(
                    f"The victim {victim.name} has no class {index}. Use 0 to {classes - 1}."
                )
        self._judge(self.original, exact=True)
        self._screen = None
        if estimate and len(text.words) >= FEWEST_WORDS:
            self._screen = Screen(estimate, text, self.label, target)
        self._known: dict[Edits, Answer] = {(): self.original}
        #: How many of the queries were first answered by the estimate.
        self.guesses = 0

    @property
    def screens(self) -> bool:
        """Whether the estimate answers first for this text."""
        return self._screen is not None

    @property
    def count(self) -> int:
        """The queries spent so far, the original included."""
        return len(self._answers)

    def ask(self, edit_sets: Sequence[Edits], probe: bool = False) -> list[Answer]:
        """An answer for each set of edits, in order; fewer once the budget is spent."""
        answers: list[Answer] = []
        for start in range(0, len(edit_sets), _CHUNK):
            chunk = edit_sets[start : start + _CHUNK]
            answers += self._ask_chunk(chunk, probe)
            if len(answers) < start + len(chunk):
                break
        return answers

    def confirm(self, edits: Edits, answer: Answer) -> bool:
        """Have the full-precision victim give this answer, and return whether it is a flip."""
        if not answer.exact:
            self._score({edits: answer}, self.victim)
        return answer.flipped

    def settle(self, answers: Mapping[Edits, Answer]) -> None:
        """Replace each of these answers that is only a guess by a real pass."""
        self._score({edits: a for edits, a in answers.items() if a.guessed}, self._steering)

    def renew_estimate(self) -> None:
        """Make the next guesses around the version that they add to, and not an earlier one."""
        if self._screen:
            self._screen.forget()

    def _score(self, answers: Mapping[Edits, Answer], victim: Victim) -> None:
        if answers:
            rows = call_batched(
                victim.probabilities, [as_input(self._text, edits) for edits in answers]
            )
            for answer, row in zip(answers.values(), rows, strict=True):
                answer.probabilities, answer.guessed = row, False
                self._judge(answer, exact=victim is self.victim)

    def _guess(self, screen: Screen, answers: Mapping[Edits, Answer]) -> None:
        """Answer by the estimate for the versions that add one edit to a known version."""
        families: dict[Edits, dict[Edit, Answer]] = {}
        for edits, answer in answers.items():
            fewer = {edits[:i] + edits[i + 1 :]: edit for i, edit in enumerate(edits)}
            known = [parent for parent in fewer if parent in self._known]
            if known and not isinstance(edits[0], Rewrite):
                parent = min(known, key=lambda parent: self._known[parent].guessed)
                families.setdefault(parent, {})[fewer[parent]] = answer
        for parent, children in families.items():
            if len(children) >= _FEWEST_GUESSED:
                self.settle({parent: self._known[parent]})
                rows = screen.guess(parent, self._known[parent].probabilities, list(children))
                for answer, row in zip(children.values(), rows, strict=True):
                    answer.probabilities, answer.guessed = row, True
                    self._judge(answer, exact=False)
                self.guesses += len(children)
        self._known.update(answers)

    def _ask_chunk(self, edit_sets: Sequence[Edits], probe: bool) -> list[Answer]:
        keys: list[bytes] = []
        new: dict[bytes, Edits] = {}
        for edits in edit_sets:
            key = _key(as_input(self._text, edits))
            if key not in self._answers and key not in new:
                if self._budget is not None and self.count + len(new) >= self._budget:
                    break
                new[key] = edits
            keys.append(key)
        numbered = enumerate(new.values(), self.count + 1)
        answers = {edits: Answer(number, self.original.probabilities) for number, edits in numbered}
        if self._screen:
            self._guess(self._screen, answers)
        self._score({edits: a for edits, a in answers.items() if not a.guessed}, self._steering)
        self._answers.update(zip(new, answers.values(), strict=True))
        if probe:
            self.probes += [answer.number for answer in answers.values()]
        return [self._answers[key] for key in keys]

    def _judge(self, answer: Answer, exact: bool) -> None:
        """Work out an answer's score, and whether it is a flip, from its probabilities."""
        row = answer.probabilities
        answer.exact, answer.missing = exact, not answered(row)
        if answer.missing:  # which is no flip, and no step towards one
            answer.probabilities = np.eye(len(row))[self.label]
            answer.score = 0.0
            self.unanswered += 1
        elif self.target is None:
            answer.score = 1 - float(row[self.label])
        else:
            answer.score = float(row[self.target])
        answer.flipped = is_flip(row, self.label, self.target)


def _key(shown: Input) -> bytes:
    # A swarm asks about 100,000 versions of a long text; their hashes fit in memory.
    text = shown if isinstance(shown, str) else "\0".join(shown)
    return blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()
