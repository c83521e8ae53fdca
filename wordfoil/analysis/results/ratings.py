"""What raters made of the examples."""

from typing import Any

import pandas as pd

from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.results.differences import allowed_for
from wordfoil.analysis.stats.classical import pearson
from wordfoil.analysis.stats.rates import OUTCOMES, outcome_means
from wordfoil.study.questions.meaning import Meaning


def means_by_outcome(data: Comparison) -> list[dict[str, Any]]:
    return [
        {"attacker": key, "outcome": outcome} | outcome_means(cell, data.matching(cell))
        for key, own in data.shown.groupby("attacker")
        for outcome, success in OUTCOMES.items()
        for cell in [own[own["success"] == success]]
    ]


def meaning_ratings(data: Comparison) -> pd.DataFrame:
    """A row for each ``rating`` of each success."""
    ratings, shown = data.frames.ratings.reset_index(names="rating"), data.shown
    return shown[shown["success"]][["attacker", "item_id"]].merge(
        ratings[ratings["criterion"] == "meaning"].astype({"item_id": float}), on="item_id"
    )


def meaning_of_successes(data: Comparison) -> dict[Any, dict[str, Any]]:
    """For each attacker, its number of ``ratings`` and the share of each answer."""
    return {
        key: {"ratings": len(own)} | data.settings.known_criteria[Meaning.name].shares(own)
        for key, own in meaning_ratings(data).groupby("attacker")["value"]
    }


def correlations(data: Comparison) -> dict[str, dict[str, Any]]:
    texts, matching = data.frames.texts, data.matching(data.examples)
    positive = texts.assign(positive=texts["label"] == data.settings.task.positive)
    return {
        "label_vs_sentiment": pearson(positive, "positive", "sentiment"),
        "naturalness_vs_substitution_rate": pearson(
            matching, "naturalness", "substitution_rate", allowed_for(data)
        ),
    }
