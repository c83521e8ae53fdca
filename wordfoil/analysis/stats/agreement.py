"""How far raters agree."""

from collections.abc import Container, Sequence
from math import nan
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy import special

from wordfoil.analysis.stats.design_matrix import Array, Codes, codes_of
from wordfoil.study.questions.kinds import SCORED

Level = Literal["nominal", "ordinal", "interval"]

#: The bootstrap's draws, and the groups into which it merges the originals of a large study.
_DRAWS, _MOST_GROUPS = 2000, 500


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
    table = _answer_counts(ratings, unit, value)
    return alpha_of(table.to_numpy(float), level, table.columns.to_numpy())


def alpha_of(counts: Array, level: Level, values: Any = None) -> float:
    """Krippendorff's alpha from ``counts``, which has a row for each unit and a column an answer.

    Each unit has two ratings or more. Only the ``interval`` level needs the answers' ``values``.
    """
    margins = counts.sum(axis=0)
    distance = _distances(margins, level, values)
    expected = margins @ distance @ margins
    if not expected:
        return nan
    return float(1 - (margins.sum() - 1) * _disagreements(counts, distance).sum() / expected)


def alpha_interval(counts: Array, originals: Codes, level: Level) -> tuple[float, float]:
    """The 95% interval of ``alpha_of``, by a Bayesian bootstrap (Rubin 1981) over the originals.

    The units that are versions of one original get one weight. The prior adds one unit of agreement
    and half a unit of disagreement, or a few raters who always agreed would pass for certain.
    """
    alpha, (units, answers) = alpha_of(counts, level), counts.shape
    groups = np.unique(originals, return_inverse=True)[1] % _MOST_GROUPS
    if np.isnan(alpha) or not groups.any():
        return nan, nan
    distance, size = _distances(counts.sum(axis=0), level, None), counts.sum() / units
    margins = np.zeros((groups.max() + 1, answers))
    np.add.at(margins, groups, counts)
    prior = np.append(np.full(answers, 1 / answers), 0.5)
    shapes = np.append(np.ones(len(margins)), prior)
    margins = np.vstack([margins, size * np.eye(answers), np.full(answers, size / answers)])
    apart = size * distance.sum() / (answers * (answers - 1))
    observed = np.concatenate(
        [np.bincount(groups, _disagreements(counts, distance)), np.zeros(answers), [apart]]
    )
    weights = np.random.default_rng(0).standard_gamma(shapes, (_DRAWS, len(shapes)))
    # Chance is measured between groups. Pairs within one are alike, and would bias alpha down.
    drawn, sizes = weights @ margins, margins.sum(axis=1)
    within = weights**2 @ np.column_stack([np.sum(margins @ distance * margins, axis=1), sizes**2])
    total = weights @ sizes
    expected = total * (np.sum(drawn @ distance * drawn, axis=1) - within[:, 0])
    expected /= total**2 - within[:, 1]
    # A bootstrap of few groups is too narrow, so its tails are Student's (Hesterberg 2015).
    freedom = groups.max()
    tail = special.ndtr(special.stdtrit(freedom, 0.025) * np.sqrt((freedom + 2) / freedom))
    low, high = np.quantile(1 - weights @ observed / expected, [tail, 1 - tail])
    return min(float(low), alpha), max(float(high), alpha)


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

    Alpha's 95% interval runs from ``low`` to ``high``. ``exact`` is the share of pairs of ratings
    of one text that are equal, weighted as in alpha. ``texts`` counts those with two ratings or
    more. ``scales`` are a study's own ordered criteria.
    """
    rows = {}
    for criterion, own in ratings.groupby("criterion"):
        level: Level = "ordinal" if criterion in SCORED or criterion in scales else "nominal"
        table = _answer_counts(own, "item_id", "value")
        counts = table.to_numpy(float)
        originals = own.get("text_id", own["item_id"]).groupby(own["item_id"]).first()[table.index]
        low, high = alpha_interval(counts, codes_of(originals), level)
        unequal = _disagreements(counts, 1 - np.eye(len(table.columns))).sum()
        rows[criterion] = {
            "alpha": alpha_of(counts, level),
            "low": low,
            "high": high,
            "level": level,
            "exact": 1 - unequal / counts.sum() if counts.size else nan,
            "texts": len(counts),
            "ratings": len(own),
        }
    columns = ["alpha", "low", "high", "level", "exact", "texts", "ratings"]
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


def _answer_counts(ratings: pd.DataFrame, unit: str, value: str) -> pd.DataFrame:
    """How often each unit with two ratings or more got each answer, with the answers in order."""
    known = ratings.dropna(subset=[unit, value])
    paired = known[known.duplicated(unit, keep=False)]
    return paired.groupby([unit, value], observed=True).size().unstack(fill_value=0)


def _distances(margins: Array, level: Level, values: Any) -> Array:
    """The squared distance between every two answers, given how often each was given."""
    if level == "nominal":
        return 1 - np.eye(len(margins))
    places = margins.cumsum() - margins / 2 if level == "ordinal" else np.asarray(values, float)
    return np.subtract.outer(places, places) ** 2


def _disagreements(counts: Array, distance: Array) -> Array:
    """Each unit's sum of distances between its pairs of ratings, over its ratings less one."""
    return np.asarray(np.sum(counts @ distance * counts, axis=1) / (counts.sum(axis=1) - 1))
