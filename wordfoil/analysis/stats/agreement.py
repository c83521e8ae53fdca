"""How far raters agree."""

from collections.abc import Container, Sequence
from math import nan
from typing import Any, Literal

import numpy as np
import pandas as pd

from wordfoil.analysis.stats.design_matrix import Array
from wordfoil.study.questions.kinds import SCORED

Level = Literal["nominal", "ordinal", "interval"]


def krippendorff_alpha(
    ratings: pd.DataFrame,
    level: Level = "ordinal",
    unit: str = "item_id",
    value: str = "value",
    order: Sequence[Any] | None = None,
) -> float:
    """Krippendorff's alpha, which measures how far any number of raters agree.

    α = 1 − (n − 1) · Σ o_ck δ²_ck / Σ n_c n_k δ²_ck. o counts the pairs of ratings within a unit,
    each weighted 1 / (its ratings − 1); n_c are its margins and n their sum. δ is 1 for unequal
    ``nominal`` values, the difference of ``interval`` ones, and the difference of mid-ranks for
    ``ordinal`` ones (Krippendorff 2011, "Computing Krippendorff's Alpha-Reliability").

    Args:
        ratings: A row for each rating. It needs no raters' ids, and a unit may have any number.
        level: The kind of scale: ``nominal``, ``ordinal`` or ``interval``.
        unit: The column that says what was rated.
        value: The column of the answers.
        order: The answers from the lowest up. Answers that are words need this, unless they are
            ``nominal`` or an ordered categorical.

    Returns:
        1 for full agreement and 0 for chance. NaN if no unit has two ratings, or all are the same.

    Example:
        >>> ratings = pd.DataFrame({"item_id": [1, 1, 2, 2, 3, 3], "value": [1, 1, 2, 2, 1, 2]})
        >>> round(krippendorff_alpha(ratings, "nominal"), 2)
        0.44
    """
    if level not in ("nominal", "ordinal", "interval"):
        raise ValueError(f"level must be nominal, ordinal or interval, not {level!r}.")
    if level != "nominal":
        ratings = ratings.assign(**{value: _as_numbers(ratings[value], order)})
    values, observed = _coincidences(ratings, unit, value)
    margins = observed.sum(axis=0)
    if level == "nominal":
        distance = 1 - np.eye(len(values))
    else:
        places = margins.cumsum() - margins / 2 if level == "ordinal" else values.to_numpy(float)
        distance = np.subtract.outer(places, places) ** 2
    expected = margins @ distance @ margins
    if not expected:
        return nan
    return float(1 - (margins.sum() - 1) * np.sum(observed * distance) / expected)


def cohens_kappa(frame: pd.DataFrame, first: str, second: str) -> float:
    """Cohen's (1960) kappa, which measures how far two raters agree beyond chance.

    κ = (p_o − p_e) / (1 − p_e). p_o is the share of rows on which they agree, and p_e the share
    expected from how often each gives each answer. For more raters, or changing ones, use
    ``krippendorff_alpha``.

    Args:
        frame: A row for each thing that was rated. A row that lacks an answer is left out.
        first: The column of one rater's answers.
        second: The column of the other's.

    Returns:
        1 for full agreement and 0 for chance. NaN if all answers are the same.

    Example:
        >>> cohens_kappa(pd.DataFrame({"ann": [1, 1, 0, 0], "bob": [1, 1, 1, 0]}), "ann", "bob")
        0.5
    """
    from sklearn.metrics import cohen_kappa_score

    both = frame[[first, second]].dropna()
    # As codes, since scikit-learn would take 1.5 for a measurement and not for an answer.
    codes, answers = pd.factorize(pd.concat([both[first], both[second]]))
    return float(cohen_kappa_score(*np.split(codes, 2))) if len(answers) > 1 else nan


def agreement(ratings: pd.DataFrame, scales: Container[str] = ()) -> pd.DataFrame:
    """A row for each criterion in the ratings, with Krippendorff's ``alpha`` and its ``level``.

    ``exact`` is the share of pairs of ratings of one text that are equal, weighted as in alpha.
    ``texts`` counts those with two ratings or more. ``scales`` are a study's own ordered criteria.
    """
    rows = {}
    for criterion, own in ratings.groupby("criterion"):
        level: Level = "ordinal" if criterion in SCORED or criterion in scales else "nominal"
        _, observed = _coincidences(own, "item_id", "value")
        rows[criterion] = {
            "alpha": krippendorff_alpha(own, level),
            "level": level,
            "exact": observed.trace() / observed.sum() if observed.size else nan,
            "texts": int((own["item_id"].value_counts() > 1).sum()),
            "ratings": len(own),
        }
    columns = ["alpha", "level", "exact", "texts", "ratings"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns)


def agreement_with(one: pd.DataFrame, people: pd.DataFrame, level: Any) -> dict[str, float]:
    """How well ``one`` rater agrees with ``people``, pairing each of their ratings with its own."""
    pairs = people[["item_id", "value"]].merge(one[["item_id", "value"]], on="item_id")
    values = pd.concat([pairs["value_x"], pairs["value_y"]]).astype(float)
    return {
        "texts": pairs["item_id"].nunique(),
        "alpha": krippendorff_alpha(
            pd.DataFrame({"item_id": values.index, "value": values.to_numpy()}), level
        ),
        "exact": float(pairs["value_x"].eq(pairs["value_y"]).mean()),
    }


def _as_numbers(answers: pd.Series, order: Sequence[Any] | None) -> pd.Series:
    """Each answer's place in ``order`` or, without one, the number that the answer is."""
    given = answers.dropna().unique().tolist()
    numbers = pd.to_numeric(answers.astype(object), errors="coerce").astype(float)
    all_numbers = numbers.count() == answers.count()
    if order is None and isinstance(answers.dtype, pd.CategoricalDtype) and answers.cat.ordered:
        order = None if all_numbers else list(answers.cat.categories)
    if order is None and all_numbers:
        return numbers
    # Two answers are equally far apart whichever comes first.
    if order is None and len(given) > 2:
        raise ValueError(
            f"The answers in the column {answers.name!r} are words, such as {given[0]!r}, so their "
            "order is not known. List them from the lowest up in order=[...], or pass "
            "level='nominal' if they have none."
        )
    places = {answer: place for place, answer in enumerate(given if order is None else order)}
    if missing := [answer for answer in given if answer not in places]:
        raise ValueError(f"order lacks the answer {missing[0]!r}. List every answer in it.")
    return answers.astype(object).map(places).astype(float)


def _coincidences(ratings: pd.DataFrame, unit: str, value: str) -> tuple[pd.Index, Array]:
    """The distinct values, and Krippendorff's matrix of how often each two meet in a unit."""
    known = ratings.dropna(subset=[unit, value])
    paired = known[known.duplicated(unit, keep=False)]
    table = paired.groupby([unit, value], observed=True).size().unstack(fill_value=0)
    counts = table.to_numpy(dtype=float)
    weighted = counts / (counts.sum(axis=1, keepdims=True) - 1)
    return table.columns, weighted.T @ counts - np.diag(weighted.sum(axis=0))
