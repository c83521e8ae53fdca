"""What a victim is: texts in, class probabilities out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordfoil.languages.language import load_language
from wordfoil.text import Edit, Text

DEFAULT_VICTIM = load_language().models.victim

#: A text, or ``(context, text)`` in a pair task.
Input: TypeAlias = str | tuple[str, str]
Probabilities: TypeAlias = NDArray[np.float64]
Precision: TypeAlias = Literal["fp32", "bf16", "int8"]
#: Guesses how inputs that are one edit from a known one move its log-odds, at a width.
Shifts: TypeAlias = Callable[[Sequence[Input], int], NDArray[np.float64]]
#: Prepares that for an input and a class.
Estimate: TypeAlias = Callable[[Input, int], Shifts]


def as_input(text: Text, edits: Sequence[Edit] = ()) -> Input:
    """What the victim is shown for a text with these edits."""
    return input_of(*text.stored(text.apply(edits)))


def input_of(text: str, context: str | None) -> Input:
    """What the victim is shown for a stored text: the text, or ``(context, text)`` for a pair."""
    return text if context is None else (context, text)


def answered(row: Probabilities | Sequence[float]) -> bool:
    """Whether the row holds probabilities. It is NaN if a chat model refused or named no class."""
    return not np.isnan(row).any()


class Victim(ABC):
    """A classifier under attack. A subclass gives ``name``, ``labels`` and ``probabilities``.

    Example:
        >>> import numpy
        >>> class Keyword(wordfoil.Victim):
        ...     name, labels = "keyword", ("ham", "spam")
        ...
        ...     def probabilities(self, inputs):
        ...         return numpy.array([[0, 1] if "prize" in t else [1, 0] for t in inputs])
        >>> wordfoil.attack("Claim a prize", Keyword(), attack="deepwordbug").outcome
        'success'
    """

    name: str
    labels: tuple[str, ...]
    revision: str | None = None
    unknown_token: str = "[UNK]"
    #: Whether several threads may ask it at once.
    shared_by_threads: bool = False
    #: False if it only names a class, which then has a probability of 1.
    gives_scores: bool = True
    #: Whether each answer costs tokens, so that nothing is worked out before it is wanted.
    spends_tokens: bool = False

    @property
    def may_vary(self) -> bool:
        """Whether the victim's answers for one text could vary. If so, wordfoil checks them."""
        return not self.spends_tokens

    @abstractmethod
    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        """Score some texts.

        Args:
            inputs: The texts or, in a pair task, ``(context, text)`` pairs.

        Returns:
            An array with a row for each input, and a column for each of ``labels``.
        """

    def reduced(self, precision: Precision) -> "Victim":
        """A faster copy of the victim in this precision, or the victim itself if it has none."""
        return self

    def shift_estimator(self) -> Estimate | None:
        """The victim's quick estimate of an edit's effect, or None if it has no good one."""
        return None

    def copy_files_to(self, folder: Path) -> None:
        """Give a new study's folder the files that belong to the victim, if it has any."""
        return

    def texts_at_once(self, text: Text) -> int:
        """How many texts like this one to attack side by side, to fill the victim's batches."""
        return 1

    def readable_words(self, text: Text) -> int:
        """How many of the text's words the victim reads before it cuts the text off."""
        return len(text.words)

    def likely_salient(self, text: Text, edits: Sequence[Edit] = ()) -> list[int] | None:
        """Indices of the readable words, probably salient ones first; None if it cannot tell.

        This only orders work. It is never shown as saliency, and attacks never use it.
        """
        return None
