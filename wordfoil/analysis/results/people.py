"""How people attack: the practice tasks, the words that they pick and the edits that work."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from wordfoil.analysis.data.originals import originals_of
from wordfoil.analysis.data.verdicts import MATCH, UNRATED
from wordfoil.analysis.data.worker_moves import TOP
from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.stats.cell_means import mean_interval
from wordfoil.analysis.stats.comparisons import proportion
from wordfoil.study.design.tasks import MAIN_TASK

_FEW = 10
_LISTED = 15


def _worked_on(data: Comparison, rows: pd.DataFrame) -> pd.DataFrame:
    """A worker's example for each text behind these rows. It knows which half was edited."""
    examples = data.examples
    return examples[examples["attempt_id"].isin(rows["attempt_id"])].drop_duplicates("text_id")


def _parts_of_speech(data: Comparison, steps: pd.DataFrame) -> pd.Series:
    single = steps.dropna(subset="index")
    texts = _worked_on(data, single)
    originals = originals_of(texts, data.settings.task.language)
    words = [[word.text for word in text.words] for text in originals]
    answers = data.measures.take(models.tagger(data.settings), words).answers
    tags = {
        (text_id, index): tag
        for text_id, answer in zip(texts["text_id"], answers, strict=True)
        for index, tag in enumerate(answer["tags"] if answer else ())
    }
    found = pd.Series(
        map(tags.get, zip(steps["text_id"], steps["index"], strict=True)), steps.index
    )
    return found.mask(found.map(found.value_counts()) < _FEW, "other")


def practice(attempts: pd.DataFrame, iterations: pd.DataFrame) -> dict[Any, dict[str, Any]]:
    queries = iterations[iterations["number"] > 0]["attempt_id"].value_counts()
    found: dict[Any, dict[str, Any]] = {}
    for task, own in attempts[attempts["task"] != MAIN_TASK.number].groupby("task"):
        rated, success = own["verdict"] != UNRATED, own["status"] == "success"
        # Everyone practises on the same few texts, so the rates are about those texts alone.
        workers = own["worker"]
        found[task] = {
            "success": proportion(success, workers),
            "gave_up": (own["status"] == "gave_up").sum(),
            "median_queries": own["attempt_id"].map(queries).fillna(0).median(),
            "median_minutes": own["seconds"].median() / 60,
            "valid_success": proportion((success & (own["verdict"] == MATCH))[rated], workers),
        }
    return found


def stored_saliency(texts: pd.DataFrame) -> dict[int, Sequence[float | None]]:
    stored = texts.dropna(subset="saliency")
    return dict(zip(stored["text_id"], stored["saliency"], strict=True))


def missing_saliency(
    data: Comparison, iterations: pd.DataFrame
) -> tuple[dict[int, Sequence[float | None]], Measured]:
    """The victim's saliency for the originals that were attempted with none stored."""
    unseen = iterations[(iterations["number"] > 0) & iterations["saliency_seen"].isna()]
    stored = list(stored_saliency(data.frames.texts))
    due = _worked_on(data, unseen[~unseen["text_id"].isin(stored)])
    labels = [data.settings.task.labels[label] for label in due["label"]]
    inputs = list(zip(due["original"], due["original_context"], due["side"], labels, strict=True))
    originals = dict(zip(inputs, originals_of(due, data.settings.task.language), strict=True))
    measured = data.measures.take(models.saliency(data.settings, originals), inputs)
    answers = zip(due["text_id"], measured.answers, strict=True)
    return {text_id: answer["saliency"] for text_id, answer in answers if answer}, measured


def salience_of_picks(picks: pd.DataFrame) -> dict[str, Any]:
    """How salient the picked words were. Each worker counts alike in the mean and its interval."""
    ranks = picks.groupby("worker")["rank"]
    by_worker, weights = ranks.mean(), 1 / ranks.transform("size").to_numpy(float)
    low, high = mean_interval(picks["rank"], picks[["worker", "text_id"]], weights)
    return {
        "words": len(picks),
        "workers": len(by_worker),
        "mean_rank": by_worker.mean(),
        "low": low,
        "high": high,
        "top_tenth": (picks["rank"] > TOP).mean(),
        "top_tenth_by_chance": picks["chance"].mean(),
    }


def effects(data: Comparison, steps: pd.DataFrame) -> list[dict[str, Any]]:
    """What each kind of edit did to the victim."""
    bands = ["less salient half", "in between", "most salient tenth"]
    kinds = {
        "words": pd.cut(steps["words"], [0, 1, 3, np.inf], labels=["1", "2 or 3", "4 or more"]),
        "history": steps["kind"],
        "saliency": pd.cut(steps["rank"], [0, 0.5, TOP, 1], labels=bands),
        "part_of_speech": _parts_of_speech(data, steps),
    }
    return [
        {
            "grouping": grouping,
            "edit": name,
            "n": len(own),
            "helped": (own["drop"] > 0).mean(),
            "mean_drop": own["drop"].mean(),
            "flipped": own["flipped"].mean(),
        }
        for grouping, groups in kinds.items()
        for name, own in steps.groupby(groups, observed=True)
    ]


def best_swaps(swaps: pd.DataFrame) -> pd.DataFrame:
    return (
        swaps.groupby([swaps["old"].str.lower(), swaps["new"].str.lower()])
        .agg(n=("drop", "size"), total_drop=("drop", "sum"), flips=("flipped", "sum"))
        .query("total_drop > 0")
        .nlargest(_LISTED, "total_drop")
        .reset_index()
    )
