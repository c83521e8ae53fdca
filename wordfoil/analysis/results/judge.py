"""What a chat model made of the examples, and how far people agree with it."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from wordfoil.analysis.data import verdicts
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.stats.agreement import agreement, agreement_with
from wordfoil.analysis.stats.comparisons import named_rate
from wordfoil.study.storage.tables import ORIGINAL


def by_judge(data: Comparison) -> Iterator[dict[str, Any]]:
    """For each model and criterion: its answers by attacker, and its agreement with people."""
    judgments, ratings = data.frames.judgments, data.frames.ratings
    originals = judgments[judgments["source"] == ORIGINAL][["item_id"]].drop_duplicates()
    versions = pd.concat(
        [
            originals.assign(attacker=ORIGINAL),
            data.examples[["item_id", "attacker", "success", "worker"]],
        ]
    )
    for (judge, criterion), own in judgments.groupby(["judge", "criterion"]):
        own = own[own["item_id"].isin(versions["item_id"])]
        if (name := str(criterion)) not in data.settings.known_criteria or own.empty:
            continue
        answers = own.dropna(subset="value")
        people = ratings[
            (ratings["criterion"] == name) & ratings["item_id"].isin(answers["item_id"])
        ]
        level = "ordinal" if data.settings.known_criteria[name].ordered else "nominal"
        among = agreement(people, data.settings.rating.own_scales).reindex([name]).iloc[0]
        yield {
            "judge": judge,
            "criterion": name,
            "model_labelled": True,
            "answers": len(answers),
            "unanswered": len(own) - len(answers),
            "with_people": agreement_with(answers, people, level),
            "among_people": {"alpha": among["alpha"], "exact": among["exact"]},
            "attacks": dict(_by_attacker(data, name, answers, versions)),
        }


def _by_attacker(
    data: Comparison, criterion: str, answers: pd.DataFrame, versions: pd.DataFrame
) -> Iterator[tuple[Any, dict[str, Any]]]:
    judged = versions.astype({"item_id": float}).merge(
        answers.astype({"item_id": float}), on="item_id"
    )
    question = data.settings.known_criteria[criterion]
    ordered, decides = question.ordered, question.decides
    for key, own in judged.groupby("attacker"):
        kept = verdicts.votes(own, question) > 0
        found = {"n": len(own), "mean": own["value"].mean() if ordered else float("nan")}
        for name, hits in (
            ("kept", kept),
            ("valid_success", (kept & own["success"].eq(True))[own["success"].notna()]),
        ):
            found |= named_rate(name, own, hits if decides else hits[:0])
        yield key, found
