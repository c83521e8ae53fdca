"""From ratings to scores, and to the raters' verdict on whether a text kept its label."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from wordfoil.study.design.criteria import MEANING_KEPT
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.questions import CustomCriterion

MATCH, MISMATCH, TIE, UNRATED = "match", "mismatch", "tie", "unrated"
_NEUTRAL = 3


def deciding_criterion(settings: Settings, rated: Iterable[str]) -> str | None:
    """The criterion that valid success follows; None if the study asks none that could."""
    asked = {*settings.rating.criteria, *rated}
    if settings.task.positive is None:
        asked.discard("sentiment")
    built_in = (name for name in ("sentiment", "label", "meaning") if name in asked)
    return next(built_in, None) or next(iter(own_deciders(settings)), None)


def own_deciders(settings: Settings) -> dict[str, CustomCriterion]:
    """The study's own criteria that raters are asked, and that a valid success must pass."""
    rating = settings.rating
    return {
        name: own for name, own in rating.custom.items() if own.valid and name in rating.criteria
    }


def judge(
    ratings: pd.DataFrame,
    by: str,
    criterion: str | None,
    settings: Settings,
    originals: bool = False,
) -> pd.DataFrame:
    """For each value of ``by``: mean scores, the ``verdict`` and the ``ratings`` behind it.

    A text matches when its mean sentiment lies on its label's side of 3, or when more than half
    of its raters chose its label, or said that it kept its meaning. Exactly 3, or half, is a tie.
    Where a study's own criteria decide too, the worst verdict holds, once each has a rating.
    """
    own = [n for n, c in own_deciders(settings).items() if not (originals and c.show_original)]
    cast = [votes(ratings, name, settings).groupby(ratings[by]) for name in {criterion, *own}]
    margin = pd.concat([each.sum() for each in cast], axis=1).min(axis=1, skipna=False)
    fewest = pd.concat([each.size() for each in cast], axis=1).fillna(0).min(axis=1)
    scores = {
        name: ratings[ratings["criterion"] == name].groupby(by)["value"].mean()
        for name in ("sentiment", "naturalness")
    }
    verdict = margin.clip(-1, 1).map({1: MATCH, 0: TIE, -1: MISMATCH}).astype(object)
    return pd.DataFrame({**scores, "verdict": verdict, "ratings": fewest})


def votes(ratings: pd.DataFrame, criterion: str | None, settings: Settings) -> pd.Series:
    """How far each rating by this criterion speaks for the text."""
    own = ratings[ratings["criterion"] == criterion]
    if criterion == "sentiment":
        return (own["value"] - _NEUTRAL) * np.where(own["label"] == settings.task.positive, 1, -1)
    if custom := settings.rating.custom.get(criterion or ""):
        return own["value"].isin(custom.valid_values) * 2 - 1
    return (own["value"] == (own["label"] if criterion == "label" else MEANING_KEPT)) * 2 - 1


def with_judgments(frame: pd.DataFrame, on: str, judged: pd.DataFrame) -> pd.DataFrame:
    """``frame`` with the columns of ``judge``, looked up by its column ``on``."""
    found = judged.reindex(frame[on]).set_axis(frame.index)
    return frame.assign(
        sentiment=found["sentiment"].astype(float),
        naturalness=found["naturalness"].astype(float),
        verdict=found["verdict"].fillna(UNRATED),
        ratings=found["ratings"].fillna(0).astype(int),
    )


def score_examples(
    examples: pd.DataFrame, texts: pd.DataFrame, items: pd.DataFrame, settings: Settings
) -> pd.DataFrame:
    """Examples with their own judgments and the differences from their originals'."""
    scored = with_judgments(examples, "item_id", items)
    before = texts.set_index("text_id").reindex(scored["text_id"]).set_axis(scored.index)
    towards_label = np.where(scored["label"] == settings.task.positive, 1, -1)
    return scored.assign(
        original_verdict=before["verdict"],
        sentiment_delta=(before["sentiment"] - scored["sentiment"]) * towards_label,
        naturalness_delta=before["naturalness"] - scored["naturalness"],
        valid=scored["success"] & (scored["verdict"] == MATCH),
    )


def with_unchanged(examples: pd.DataFrame, offered: pd.Series) -> pd.DataFrame:
    """Let failures that changed nothing keep their meaning, which no rater is asked.

    They belong in the denominator, but only to the share that their attacker's other ``offered``
    examples are rated: all at once, they would drag a provisional rate towards zero.
    """
    same = (examples["text"] == examples["original"]) & (
        examples["context"].fillna("") == examples["original_context"].fillna("")
    )
    rated, attacker = examples["ratings"] > 0, examples["attacker"]
    asked = rated.astype(float).where(rated | (offered & ~same))
    progress = asked.groupby(attacker).transform("mean").fillna(float(rated.any()))
    waiting = same & offered & ~rated
    place = (waiting.groupby(attacker).cumsum() - 0.5) / waiting.groupby(attacker).transform("sum")
    kept = waiting & (place <= progress)
    return examples.assign(
        settled=examples["settled"] | kept, verdict=examples["verdict"].mask(kept, MATCH)
    )


def attacked(examples: pd.DataFrame) -> pd.DataFrame:
    """The examples without skipped and unfinished texts.

    A frame that is not a study's has no people and no ratings.
    """
    plain: dict[str, Any] = {
        **dict.fromkeys(("verdict", "original_verdict"), UNRATED),
        **dict.fromkeys(("valid", "human"), False),
        **dict.fromkeys(("worker", "kept_iteration"), np.nan),
        "settled": True,
    }
    whole = examples.assign(**{name: v for name, v in plain.items() if name not in examples})
    return whole[~whole["outcome"].isin(("skipped", "unfinished"))] if "outcome" in whole else whole
