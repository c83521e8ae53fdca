"""Matching a caller's labels with the victim's classes, as ``init`` matches a file's labels."""

import random
import warnings
from collections.abc import Sequence
from typing import Any

import pandas as pd

from wordfoil.api.arguments import Call
from wordfoil.attacks.engine.result import Result
from wordfoil.datasets.labels import (
    UnknownLabel,
    are_unnamed,
    can_name,
    class_names,
    is_far_below_chance,
    is_number,
    is_unlabelled,
    label_key,
    map_labels,
)
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.label_fit import FEWEST_TO_REFUTE, SAMPLE, LabelFit
from wordfoil.models.victims.victim import as_input
from wordfoil.text import Text

#: Fewer texts say nothing about the order of the classes.
_FEWEST_TO_DOUBT = 5
_TRUTH = {"False": "0", "True": "1"}
_NAMING = """name the victim's classes, in its order, with settings={"task.labels": [...]}"""


def class_of(call: Call, label: int | str | None) -> int | None:
    """The class of one label, or None if there is no label."""
    if label is None:
        return None
    names = _names(call)
    written = _written(label, names)
    try:
        return map_labels("label", {written: "label"}, names, call.victim.labels, {})[written]
    except UnknownLabel:
        raise WordfoilError(
            f"The victim has no class {label!r}. Use 0 to {len(names) - 1}, or one "
            f"of: {', '.join(names)}."
        ) from None


def classes_of_column(
    call: Call, column: pd.Series, of_data: Sequence[str], texts: Sequence[Text]
) -> list[int | None]:
    """The class of each of the ``texts``, or None for one without a label.

    ``of_data`` are the names that a data set has for the column's numbers, if it has any.
    """
    names = _names(call, of_data)
    named = {str(number): name for number, name in enumerate(of_data)}
    written = [_written(cell, names) for cell in column]
    written = [named.get(label_key(label), label) for label in written]
    every = set(written)
    found = {label: "A row" for label in every if not is_unlabelled(label, every, len(names))}
    try:
        classes = map_labels("the data", found, names, call.victim.labels, {})
    except UnknownLabel:
        own = call.victim.labels
        cure = "Replace each label by its class's name, or by None where a row has no label"
        raise WordfoilError(
            f"The column {column.name} has the labels {', '.join(sorted(found)[:10])}, but the "
            f"victim's classes are {', '.join(own)}. {cure}, or {_NAMING}."
        ) from None
    labelled = [pair for pair in zip(written, texts, strict=True) if pair[0] in classes]
    if len(labelled) >= FEWEST_TO_REFUTE and all(map(is_number, classes)):
        _refuse_other_order(call, labelled, classes, names)
    return [classes.get(label) for label in written]


def _refuse_other_order(
    call: Call, labelled: list[tuple[str, Text]], classes: dict[str, int], names: Sequence[str]
) -> None:
    labels, texts = zip(*random.Random(0).sample(labelled, min(SAMPLE, len(labelled))), strict=True)
    scores = call.victim.probabilities(list(map(as_input, texts)))
    fit = LabelFit.of_scores(zip(labels, scores, strict=True), classes, len(names))
    if other := fit.in_other_order(classes):
        meant = ", ".join(f"{label} = {names[index]}" for label, index in other.items())
        raise WordfoilError(
            "The labels seem to number the classes in another order than the victim, which has "
            f"{', '.join(names)} and gets only {fit.accuracy(classes):.0%} right in that order. "
            f"It gets {fit.accuracy(other):.0%} right with {meant}. Replace each label by its "
            f"class's name. If need be, {_NAMING}."
        )


def warn_if_swapped(results: Sequence[Result]) -> None:
    """Warn, as ``init`` does, if the victim's answers suggest another order of the classes."""
    scored = [(str(r.label), r.original_probabilities) for r in results if r.original_probabilities]
    if len(scored) < _FEWEST_TO_DOUBT:
        return
    names = results[0].labels
    classes = {str(result.label): result.label for result in results}
    fit = LabelFit.of_scores(scored, classes, len(names))
    accuracy = fit.accuracy(classes)
    if fit.far_better(classes) or is_far_below_chance(accuracy, len(names)):
        warnings.warn(
            f"The victim gets only {accuracy:.0%} of the texts right, and the others were skipped. "
            f"Its classes are {', '.join(names)}. If the labels count in another order, write "
            f"them as names. If need be, {_NAMING}.",
            stacklevel=3,
        )


def _names(call: Call, of_data: Sequence[str] = ()) -> list[str]:
    """The names of the victim's classes, taken from the caller or the data if it has none."""
    own, given = call.victim.labels, call.given_labels
    if given and not can_name(own, given):
        raise WordfoilError(
            f"task.labels names {', '.join(given)}, but the victim's classes are "
            f"{', '.join(own)}. Give one name for each, in that order."
        )
    names = class_names(own, given, of_data=of_data)
    return call.settings.task.labels if len(names) == 2 and are_unnamed(names) else names


def _written(cell: Any, names: Sequence[str]) -> str:
    """A label as a file would have it. True and False are indices, unless classes are so named."""
    if str(cell) in _TRUTH and "true" not in map(label_key, names):
        return _TRUTH[str(cell)]
    return "" if pd.isna(cell) is True else str(cell)
