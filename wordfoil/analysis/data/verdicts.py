"""Turns ratings into each text's scores, and into the raters' verdict on whether it is valid."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from wordfoil.study.design.settings import Settings
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.questions.kinds import SCORED

MATCH, MISMATCH, TIE, UNRATED = "match", "mismatch", "tie", "unrated"


def deciding_criterion(settings: Settings, rated: Iterable[str]) -> str | None:
    """The name of the main criterion that a valid success must pass, or None if there is none.

    ``rated`` names the criteria that have stored ratings, which count even if no longer asked.
    """
    asked = {*settings.rating.criteria, *rated}
    by_rank = {
        criterion.rank: name
        for name, criterion in settings.known_criteria.items()
        if criterion.rank is not None and criterion.decides and name in asked
    }
    return by_rank[min(by_rank)] if by_rank else next(iter(_further_tests(settings)), None)


def deciders(settings: Settings, main: str | None) -> list[Criterion]:
    """All the criteria that a valid success must pass, beginning with the one named ``main``."""
    if main is None:
        return []
    return list(({main: settings.known_criteria[main]} | _further_tests(settings)).values())


def _further_tests(settings: Settings) -> dict[str, Criterion]:
    """The asked criteria that a valid success must pass besides keeping its label."""
    return {
        name: criterion
        for name, criterion in settings.known_criteria.items()
        if criterion.rank is None and criterion.decides and name in settings.rating.criteria
    }


def judge(
    ratings: pd.DataFrame, by: str, main: str | None, settings: Settings, originals: bool = False
) -> pd.DataFrame:
    """A row for each value of the column ``by``, with its scores, ``verdict`` and ``ratings``.

    A text matches if the sum of its votes is above zero, and ties at zero. Where several criteria
    decide, the worst verdict holds once each has a rating, and ``ratings`` is the fewest of any.
    An answer that a panel settled takes the place of the first ones.
    """
    ratings = as_settled(ratings)
    criteria = deciders(settings, main)
    if originals:  # nobody compares an original with itself, so a paired test is not waited for
        criteria = [one for one in criteria if one.name == main or not one.paired]
    cast = [votes(ratings, criterion).groupby(ratings[by]) for criterion in criteria]
    cast = cast or [ratings.iloc[:0].groupby(by)["value"]]
    margin = pd.concat([each.sum() for each in cast], axis=1).min(axis=1, skipna=False)
    fewest = pd.concat([each.size() for each in cast], axis=1).fillna(0).min(axis=1)
    scores = {
        name: ratings[ratings["criterion"] == name].groupby(by)["value"].mean() for name in SCORED
    }
    verdict = margin.clip(-1, 1).map({1: MATCH, 0: TIE, -1: MISMATCH}).astype(object)
    return pd.DataFrame({**scores, "verdict": verdict, "ratings": fewest})


def as_settled(ratings: pd.DataFrame) -> pd.DataFrame:
    """The ratings, each with the ``agreed`` answer as its value where a panel settled on one."""
    if "agreed" not in ratings:
        return ratings
    return ratings.assign(value=ratings["value"].where(ratings["agreed"].isna(), ratings["agreed"]))


def votes(ratings: pd.DataFrame, criterion: Criterion) -> pd.Series:
    """How strongly each rating by this criterion speaks for its text. Below zero is against."""
    own = ratings[ratings["criterion"] == criterion.name]
    cast = map(criterion.vote, own["value"].tolist(), own["label"].tolist())
    return pd.Series(list(cast), index=own.index, dtype=float)


def with_judgments(frame: pd.DataFrame, on: str, judged: pd.DataFrame) -> pd.DataFrame:
    """``frame`` with the columns that ``judge`` made, looked up by the frame's column ``on``."""
    found = judged.reindex(frame[on]).set_axis(frame.index)
    return frame.assign(
        **{name: found[name].astype(float) for name in SCORED},
        verdict=found["verdict"].fillna(UNRATED),
        ratings=found["ratings"].fillna(0).astype(int),
    )


def score_examples(
    examples: pd.DataFrame, texts: pd.DataFrame, items: pd.DataFrame, settings: Settings
) -> pd.DataFrame:
    """The examples with their scores and verdicts, and what each lost against its original.

    An example that was not ``drawn`` for raters has none.
    """
    counted = examples.assign(item_id=examples["item_id"].where(examples["drawn"]))
    scored = with_judgments(counted, "item_id", items).assign(item_id=examples["item_id"])
    before = texts.set_index("text_id").reindex(scored["text_id"]).set_axis(scored.index)
    losses = {}
    for name in SCORED:
        direction = scored["label"].map(settings.known_criteria[name].direction).astype(float)
        losses[f"{name}_delta"] = (before[name] - scored[name]) * direction
    return scored.assign(
        original_verdict=before["verdict"],
        **losses,
        valid=scored["success"] & (scored["verdict"] == MATCH),
    )


def with_unchanged(examples: pd.DataFrame, offered: pd.Series) -> pd.DataFrame:
    """The examples, with the failures that changed nothing marked as keeping their meaning.

    No rater is asked to compare such a failure with its original. These failures belong in the
    denominator, but only to the share that their attacker's other ``offered`` examples are rated:
    all at once, they would drag a provisional rate towards zero.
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
