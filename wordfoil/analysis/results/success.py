"""Who fooled the victim, and whose texts still meant what they had."""

from itertools import pairwise, product
from typing import Any

import pandas as pd

from wordfoil.analysis.data.verdicts import MISMATCH, TIE, UNRATED
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.stats.rates import OUTCOMES, outcome_means, rates_of, success_rates
from wordfoil.errors import SettingError
from wordfoil.wording import listed

_MOST_GROUPS = 50


def by_attacker(data: Comparison, examples: pd.DataFrame) -> dict[str, Any]:
    results = {}
    for key, skipped in zip(data.runs["attacker"], data.runs["skipped"], strict=True):
        own = examples[examples["attacker"] == key]
        results[key] = rates_of(own) | {"skipped": skipped}
        for outcome, success in OUTCOMES.items():
            cell = own[own["success"] == success]
            results[key][outcome] = outcome_means(cell, data.matching(cell))
    return results


def on_shared_texts(data: Comparison) -> dict[str, Any]:
    return {
        "texts": data.shared["text_id"].nunique(),
        "sets_differ": data.sets_differ,
        "attacks": by_attacker(data, data.shared),
    }


def doubted_originals(examples: pd.DataFrame) -> dict[str, int]:
    """How many originals raters saw, and on how many they tied or contradicted the label."""
    verdicts = examples.drop_duplicates("text_id")["original_verdict"]
    return {"rated": (verdicts != UNRATED).sum(), "doubted": verdicts.isin([TIE, MISMATCH]).sum()}


def tiers(rates: pd.Series, pairs: pd.DataFrame) -> list[list[str]]:
    """The attackers from best to worst, parted only where all above clearly beat all below."""
    beats = set(clear_wins(pairs))
    ranked = list(rates.sort_values(ascending=False, kind="stable").index)
    cuts = [n for n in range(1, len(ranked)) if beats >= set(product(ranked[:n], ranked[n:]))]
    return [ranked[start:end] for start, end in pairwise([0, *cuts, len(ranked)])]


def clear_wins(pairs: pd.DataFrame) -> list[tuple[str, str]]:
    """(Winner, loser) where Holm's p is below 0.05."""
    clear = pairs[pairs["p_adjusted"] < 0.05][["first", "second", "difference"]]
    return [(a, b) if gap > 0 else (b, a) for a, b, gap in clear.itertuples(index=False)]


def by_column(data: Comparison, column: str) -> dict[str, pd.DataFrame]:
    """``success_rates`` for each value in one of the other columns of the user's file."""
    others = data.frames.texts.set_index("text_id")["columns"].map(lambda own: own or {})
    if column not in (known := dict.fromkeys(name for own in others for name in own)):
        raise SettingError(
            "report.split_by",
            f"the texts have no column {column}. They have {listed(known) or 'none'}.",
        )
    values = data.shown["text_id"].map(others.map(lambda own: own.get(column, "(empty)")))
    if values.nunique() > _MOST_GROUPS:
        raise SettingError(
            "report.split_by", f"{column} has over {_MOST_GROUPS} values. Name a column with fewer."
        )
    return {str(value): success_rates(own) for value, own in data.shown.groupby(values)}
