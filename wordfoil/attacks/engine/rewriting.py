"""An attack that is one function from a text to a new text."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial, update_wrapper
from itertools import groupby
from typing import Any

import numpy as np
import regex

from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.queries import BudgetSpent, Edits
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.victim import Probabilities
from wordfoil.text import Rewrite

#: PostgreSQL holds no NUL, and UTF-8 no half of a surrogate pair.
_UNSTORABLE = regex.compile(r"[\x00\p{Surrogate}]")


class CountedVictim:
    """The ``victim`` that a rewriter is handed. It scores texts, and counts each as a query."""

    def __init__(self, job: Job, longest: int) -> None:
        self._job, self._longest = job, longest
        #: The names of the classes, in the order of the probabilities.
        self.labels = job.labels
        #: The index of the class that a success must reach, or None for any wrong class.
        self.target = job.target
        #: The other half of a pair, which the victim reads with every text.
        self.context = job.text.context
        #: What went wrong in the victim, kept in case the rewriter catches it.
        self.failure: Exception | None = None

    def __call__(self, texts: Iterable[str]) -> Probabilities:
        """A row of class probabilities for each text. This ends the attack if the budget does."""
        given = [] if isinstance(texts, str) else list(texts)
        if isinstance(texts, str) or not all(isinstance(text, str) for text in given):
            raise TypeError("victim() takes a list of strings, as in victim([text]).")
        try:
            rows = [self._probabilities(run) for run in _by_fitness(given, self._longest)]
        except Exception as error:
            self.failure = error
            raise
        return np.array([row for some in rows for row in some]).reshape(-1, len(self.labels))

    def _probabilities(self, texts: list[str]) -> list[Any]:
        """The rows for texts that could all be a result, or of which none could."""
        ask = self._job.probe if _fault_of(texts[0], self._longest) else self._job.ask
        return [answer.probabilities for answer in ask([_edits(self._job, t) for t in texts])]


class Rewriter:
    """A function that ``@wordfoil.rewriter`` has made into an attack. It can still be called."""

    __name__: str

    def __init__(self, function: Callable[..., str], longest: int = sys.maxsize) -> None:
        self.__name__ = type(function).__name__
        update_wrapper(self, function, updated=())
        self._function, self._longest = function, longest

    def __call__(self, *arguments: Any, **keywords: Any) -> str:
        return self._function(*arguments, **keywords)

    def with_settings(self, keywords: dict[str, Any], longest: int) -> "Rewriter":
        """The same attack with more arguments for its function, and a limit on a text's length."""
        bound = Rewriter(partial(self._function, **keywords), longest)
        bound.__name__ = self.__name__
        return bound

    def run(self, job: Job) -> Version:
        """The text that the function returns, or the best that it tried if the budget ran out."""
        longest = max(self._longest, len(job.text.original))
        victim, version = CountedVictim(job, longest), None
        with suppress(BudgetSpent):
            [version] = job.ask([_edits(job, self._rewritten(job, victim, longest))])
            job.confirm(version)
        if victim.failure:
            raise victim.failure
        return version or job.best_tried()

    def _rewritten(self, job: Job, victim: CountedVictim, longest: int) -> str:
        original = job.text.original
        try:
            with _seeded(int(job.rng.integers(2**32))):
                text = self._function(original, job.label, victim)
        except Exception as error:
            error.add_note(f"The attack {self.__name__} stopped at the text {original!r:.80}.")
            raise
        if text != original and (fault := _fault_of(text, longest)):
            raise WordfoilError(
                f"The attack {self.__name__} returned {fault} for {original!r:.80}. It must "
                "return the new text, or the original to give up."
            )
        return text


def rewriter(function: Callable[..., str]) -> Rewriter:
    """Make an attack of a function that rewrites a text in any way that it likes.

    Args:
        function: It gets the text, the index of its true class, and ``victim``, and returns the
            new text. ``victim(texts)`` gives a row of class probabilities for each text, and
            counts the queries.

    Returns:
        The attack, for ``wordfoil.attack`` or ``--attack module:function``. It has the
        function's name.

    Example:
        >>> @wordfoil.rewriter
        ... def afterthought(text, label, victim):
        ...     tries = [f"{text} {ending}" for ending in ("Really.", "But it is a dull mess.")]
        ...     return tries[victim(tries)[:, label].argmin()]
        >>> result = wordfoil.attack("A fine film.", attack=afterthought)
        >>> result.outcome, result.text, result.queries
        ('success', 'A fine film. But it is a dull mess.', 3)
    """
    return Rewriter(function)


def _edits(job: Job, text: str) -> Edits:
    return () if text == job.text.original else (Rewrite(0, str(text)),)


def _fault_of(text: object, longest: int) -> str | None:
    """Why this cannot be an attack's result, or None if it can."""
    if not isinstance(text, str):
        return f"{text!r:.60}, which is no string,"
    if len(text) > longest:
        return f"{len(text):,} characters, more than limits.text_characters allows,"
    if found := _UNSTORABLE.search(text):
        return f"a text with the character U+{ord(found[0]):04X}, which cannot be stored,"
    return None if text.strip() else "an empty text"


def _by_fitness(texts: list[str], longest: int) -> Iterator[list[str]]:
    """The texts in their order, cut wherever they change between fit and unfit to be a result."""
    return (list(run) for _, run in groupby(texts, lambda text: _fault_of(text, longest) is None))


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Seed the shared generators of Python, NumPy and PyTorch for the block, and restore them."""
    with ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        stack.callback(np.random.set_state, np.random.get_state())
        random.seed(seed)
        np.random.seed(seed)
        if torch := sys.modules.get("torch"):
            stack.callback(torch.set_rng_state, torch.get_rng_state())
            torch.manual_seed(seed)
        yield
