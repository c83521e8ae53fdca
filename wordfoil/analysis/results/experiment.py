"""What a study's own design adds: the use of suggestions, and its own criteria."""

from math import nan
from typing import Any

import pandas as pd

from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.stats.classical import describe
from wordfoil.analysis.stats.comparisons import rate_among
from wordfoil.analysis.stats.rates import rates_of
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.storage.tables import ORIGINAL


def use_of_suggestions(examples: pd.DataFrame) -> dict[Any, dict[str, Any]]:
    """For each helped attacker: how often suggestions were used, and how those examples fared."""
    found: dict[Any, Any] = {}
    for key, own in examples.dropna(subset="suggestions").groupby("attacker"):
        used = pd.DataFrame(list(own["suggestions"]), index=own.index)
        kept = used["kept"] > 0
        found[key] = {
            **used.sum().to_dict(),
            "examples": len(own),
            "used": rate_among(own, used["taken"] > 0),
            "share_of_words": used["kept"].sum() / (own["words_changed"].sum() or nan),
            "with_suggestion": rates_of(own[kept]),
            "without": rates_of(own[~kept]),
        }
    return found


def answers_to(data: Comparison, criterion: str) -> pd.DataFrame:
    """A row for each rating of each example by this criterion, and of its original."""
    ratings = data.frames.ratings
    ratings = ratings[ratings["criterion"] == criterion].astype({"item_id": float})
    ratings = ratings.reset_index(names="rating")
    shown = data.shown[["attacker", "example_id", "text_id", "item_id", "worker"]]
    originals = ratings[(ratings["source"] == ORIGINAL) & ratings["text_id"].isin(shown["text_id"])]
    originals = originals.assign(attacker=ORIGINAL, example_id=-originals["text_id"])
    both = [originals, shown.merge(ratings[["item_id", "rating", "value"]], on="item_id")]
    return pd.concat(both)[["attacker", "example_id", "text_id", "worker", "rating", "value"]]


def scores(answers: pd.DataFrame) -> pd.DataFrame:
    """A row for each example and original, whose ``value`` is the mean of its ratings."""
    keys = ["attacker", "example_id", "text_id", "worker"]
    return answers.groupby(keys, dropna=False)["value"].mean().reset_index()


def by_attacker(answers: pd.DataFrame, scale: Criterion) -> dict[Any, dict[str, Any]]:
    """The share of each answer and, on a scale, the mean of the texts' scores."""
    return {
        key: {
            "ratings": len(own),
            "shares": scale.shares(own["value"]),
            **({"score": describe(scores(own)["value"])} if scale.ordered else {}),
        }
        for key, own in answers.groupby("attacker")
    }
