"""Whether examples made against one victim fool another."""

from typing import Any

import pandas as pd

from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.stats.comparisons import rate_among
from wordfoil.analysis.stats.rates import whole_texts


def ask_second_victim(data: Comparison) -> tuple[pd.DataFrame, Measured]:
    """The examples of those texts on which it has given every answer."""
    examples = data.shown.sort_values("text_id", kind="stable")
    inputs = [
        (row[text], None if pd.isna(row[context]) else row[context])
        for row in examples[["original", "original_context", "text", "context"]].to_dict("records")
        for text, context in (("original", "original_context"), ("text", "context"))
    ]
    measured = data.measures.take(models.second_victim(data.settings, inputs[0]), inputs)
    said: list[Any] = [answer["prediction"] if answer else None for answer in measured.answers]
    asked = examples.assign(on_original=said[::2], on_example=said[1::2])
    asked = whole_texts(asked, asked[["on_original", "on_example"]].notna().all(axis=1))
    return asked, measured


def by_attacker(data: Comparison, asked: pd.DataFrame) -> dict[Any, dict[str, Any]]:
    label = asked["label"].map(dict(enumerate(data.settings.task.labels)))
    asked = asked.assign(right=asked["on_original"] == label, fooled=asked["on_example"] != label)
    return {
        key: {
            "n": len(own),
            "accuracy_before": own["right"].mean(),
            "accuracy_after": 1 - own["fooled"].mean(),
            "transfer": rate_among(own, own["fooled"][own["right"] & own["success"]]),
            "valid_transfer": rate_among(own, own["fooled"][own["right"] & own["valid"]]),
        }
        for key, own in asked.groupby("attacker")
    }
