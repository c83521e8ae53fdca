"""What workers did from one query to the next."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from math import log, nan
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from wordfoil.languages.language import Language
from wordfoil.text import Change, words_changed

#: The rank above which a word is in the most salient tenth of its text.
TOP = 0.9
_STEPS = (
    "attempt_id",
    "text_id",
    "words",
    "index",
    "kind",
    "old",
    "new",
    "rank",
    "drop",
    "flipped",
)
_LEAST_PROBABILITY = 1e-6


def worker_steps(
    iterations: pd.DataFrame, saliency: Mapping[int, Sequence[float | None]], language: Language
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Two frames of workers' moves up to each first flip: their steps, and the words they picked.

    A step is a query that changed something.

    A step's ``drop`` is the fall in the log-odds of the true label. One that changed a single word
    also has its ``index``, ``kind``, ``old``, ``new`` and ``rank``. A word's ``rank`` is the share
    of the text's words that are less salient, equal ones counting half, so chance gives 0.5. It
    uses the saliency on the worker's screen, or else the original's, by text id in ``saliency``.
    A pick's ``chance`` is that of a random word's rank being above ``TOP``.
    """
    steps, picks = [], []
    for attempt_id, rows in groupby(iterations.to_dict("records"), lambda row: row["attempt_id"]):
        touched: set[int] = set()
        for before, after in pairwise(rows):
            if _fooled_victim(before):
                break
            changes = _changes(before["edits"], after["edits"])
            values = after["saliency_seen"] or saliency.get(after["text_id"], ())
            ranks = _ranks(values, [change["index"] for change in changes])
            if new := [rank for index, rank in ranks.items() if index not in touched]:
                chance = _share_on_top(values)
                picks += [(attempt_id, rank, chance) for rank in new]
            step = {
                "attempt_id": attempt_id,
                "text_id": after["text_id"],
                "words": words_changed(changes, language),
            }
            if len(changes) == 1 and "span" not in changes[0]:
                index = changes[0]["index"]
                kind = "changed again" if index in touched else "first changed"
                if all(change["index"] != index for change in after["edits"]):
                    kind = "put back"
                step |= {**changes[0], "kind": kind, "rank": ranks.get(index, nan)}
            if changes:
                drop = _log_odds(before) - _log_odds(after)
                steps.append(step | {"drop": drop, "flipped": _fooled_victim(after)})
            touched.update(change["index"] for change in changes)
    return (
        pd.DataFrame(steps, columns=_STEPS).astype({"rank": float, "drop": float}),
        pd.DataFrame(picks, columns=["attempt_id", "rank", "chance"]),
    )


def _changes(before: list[Change], after: list[Change]) -> list[Change]:
    """The words that differ between two versions, each given as its edits of the original."""
    originals = {change["index"]: change["old"] for change in (*before, *after)}
    old = originals | {change["index"]: change["new"] for change in before}
    new = originals | {change["index"]: change["new"] for change in after}
    spans = {change["index"]: change["span"] for change in (*before, *after) if "span" in change}
    found = [Change(index=i, old=old[i], new=new[i]) for i in originals if old[i] != new[i]]
    return [c | {"span": spans[c["index"]]} if c["index"] in spans else c for c in found]


def _ranks(saliency: Sequence[float | None], indices: list[int]) -> dict[int, float]:
    """For the word at each index, the share of the text's words that are less salient."""
    values = np.array(saliency, dtype=float)
    read = values[~np.isnan(values)]
    return {
        index: float(np.mean(read < values[index]) + np.mean(read == values[index]) / 2)
        for index in indices
        if index < len(values) and not np.isnan(values[index])
    }


def _share_on_top(saliency: Sequence[float | None]) -> float:
    """The share of a text's words whose rank is above ``TOP``.

    It is less than a tenth in a short text, or where the most salient words are equal.
    """
    values = np.array(saliency, dtype=float)
    read = values[~np.isnan(values)]
    return float(np.mean((rankdata(read) - 0.5) / len(read) > TOP + 1e-9))


def _fooled_victim(iteration: dict[Any, Any]) -> bool:
    prediction = iteration["prediction"]
    if pd.notna(iteration["target"]):
        return bool(prediction == iteration["target"])
    return bool(pd.notna(prediction) and prediction != iteration["label"])


def _log_odds(iteration: dict[Any, Any]) -> float:
    if not iteration["probabilities"]:
        return nan
    share = min(
        max(iteration["probabilities"][iteration["label"]], _LEAST_PROBABILITY),
        1 - _LEAST_PROBABILITY,
    )
    return log(share / (1 - share))
