"""A user's Python function as a victim."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from wordfoil.datasets.labels import are_unnamed, in_natural_order, label_key
from wordfoil.errors import SettingError, WordfoilError
from wordfoil.models.victims.victim import Input, Probabilities, Victim

Function: TypeAlias = Callable[[list[Any]], Any]

# Wide enough for a softmax in half precision, or for probabilities rounded to two places.
_SUM_TOLERANCE = 0.02
_PROBE = "A short text."


class FunctionVictim(Victim):
    """A victim made of a function from a list of inputs to a row of probabilities for each.

    Its classes are named by its ``labels``, by the ``classes_`` of the scikit-learn model whose
    method it is, or by the names in its answers.
    """

    def __init__(self, function: Function, name: str | None = None, batch: int = 64) -> None:
        self._function = function
        self._batch = batch
        self._has_answered = False
        self.name = name or str(getattr(function, "__name__", type(function).__name__))
        self._labels = self._named_labels()

    @property
    def labels(self) -> tuple[str, ...]:  # type: ignore[override]
        """The classes' names. If nothing names them, a first call shows how many there are."""
        if not self._labels:
            try:
                self.probabilities([_PROBE])
            except (WordfoilError, ValueError):  # It may take nothing but pairs.
                self.probabilities([(_PROBE, _PROBE)])
        return self._labels

    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        starts = range(0, len(inputs), self._batch)
        parts = self._answers([inputs[start : start + self._batch] for start in starts])
        return np.concatenate(parts) if parts else np.empty((0, len(self.labels)))

    def _named_labels(self) -> tuple[str, ...]:
        given = getattr(self._function, "labels", None)
        if given is None:
            given = getattr(getattr(self._function, "__self__", None), "classes_", None)
        if given is None:
            return ()
        labels = tuple(map(str, given)) if isinstance(given, list | tuple | np.ndarray) else ()
        if len(set(labels)) < max(len(labels), 2):
            raise WordfoilError(
                f"The victim {self.name} has labels = {given!r}. They must be a list of two or "
                "more different names, in the order of its probabilities."
            )
        return labels

    def _answers(self, batches: list[Sequence[Input]]) -> list[Probabilities]:
        return [self._answer(batch) for batch in batches]

    def _answer(self, inputs: Sequence[Input]) -> Probabilities:
        try:
            answer = self._function(list(inputs))
        except (AttributeError, TypeError) as error:
            if self._has_answered:
                raise
            raise WordfoilError(
                f"The victim {self.name} failed on its first call ({error!r:.200}). The function "
                "gets a list of texts, or of (context, text) pairs, and not one text."
            ) from error
        self._has_answered = True
        try:
            answer = self._in_order(answer)
            # A tensor's own list needs no detaching, and no copy from another device.
            rows = np.array(answer.tolist() if hasattr(answer, "tolist") else answer, np.float64)
        except (KeyError, TypeError, ValueError):
            raise self._return_error(f"{answer!r:.80}, which is no table of numbers") from None
        classes = len(self._labels) or max(rows.shape[-1] if rows.ndim == 2 else 0, 2)
        if rows.shape != (len(inputs), classes):
            raise self._return_error(
                f"the shape {rows.shape} where {(len(inputs), classes)} was expected",
                " For one probability p, return [1 - p, p].",
            )
        proper = (rows >= 0).all(1) & (abs(rows.sum(1) - 1) <= _SUM_TOLERANCE)
        if not proper.all():
            raise self._return_error(
                f"{rows[proper.argmin()].round(4).tolist()!r:.80}, which are not probabilities",
                " Each row must sum to 1; put logits through a softmax.",
            )
        self._labels = self._labels or tuple(str(index) for index in range(classes))
        return rows

    def _in_order(self, answer: Any) -> Any:
        """The answer as rows in the order of the classes, if it gives its scores under names."""
        if hasattr(answer, "columns"):
            return self._frame_in_order(answer)
        first = answer[0] if isinstance(answer, list) and answer else None
        if isinstance(first, dict) and first.keys() == {"label", "score"}:
            raise self._return_error("only its likeliest label", " Give the pipeline top_k=None.")
        if isinstance(first, list) and first and isinstance(first[0], dict):
            answer = [{one["label"]: one["score"] for one in row} for row in answer]
        elif not isinstance(first, dict):
            return answer
        # A pipeline lists the likeliest class first, so the order of the names means nothing.
        names = in_natural_order(list(map(str, answer[0])))
        self._labels = self._labels or tuple(names)
        numbered = are_unnamed(names) and not are_unnamed(self._labels)
        rows = [{label_key(name): score for name, score in row.items()} for row in answer]
        wanted = list(map(label_key, names if numbered else self._labels))
        return [[row[key] for key in wanted] for row in rows]

    def _frame_in_order(self, frame: Any) -> Any:
        """A data frame's rows. Its columns name the classes, unless they have other names."""
        columns = list(map(str, frame.columns))
        names = in_natural_order(columns) if are_unnamed(columns) else columns
        self._labels = self._labels or tuple(names)
        keys, wanted = list(map(label_key, columns)), list(map(label_key, self._labels))
        if sorted(keys) != sorted(wanted):
            wanted = list(map(label_key, names))
        return np.array(frame, np.float64)[:, list(map(keys.index, wanted))]

    def _return_error(self, returned: str, cure: str = "") -> WordfoilError:
        return WordfoilError(
            f"The victim {self.name} returned {returned}. It must take a list of texts and "
            f"return a row of class probabilities for each.{cure}"
        )


def can_classify(candidate: object) -> bool:
    """Whether the object is a function, or a model with scikit-learn's ``predict_proba``."""
    return callable(candidate) or hasattr(candidate, "predict_proba")


def names_function(name: str) -> bool:
    """Whether the name reads ``module:function``. No Hugging Face name or Windows path does."""
    module, _, function = name.partition(":")
    return all(part.isidentifier() for part in (*module.split("."), *function.split(".")))


def import_function(name: str) -> Any:
    """The function or model named ``module:function``, installed or in the current folder."""
    module_name, _, path = name.partition(":")
    # Last, so that a stray file there cannot take the place of a library.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = import_module(module_name)
    except Exception as error:  # It is the user's code, and may raise anything.
        raise SettingError(
            "victim.name",
            f"cannot import {module_name} ({type(error).__name__}: {error}). The "
            f"module must import cleanly from the current folder ({here}) or from PYTHONPATH.",
        ) from error
    try:
        function = attrgetter(path)(module)
    except AttributeError:
        function = None
    if not can_classify(function):
        where = getattr(module, "__file__", None) or module_name
        raise SettingError("victim.name", f"{where} has no function {path}. Correct the name.")
    return function
