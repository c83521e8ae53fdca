"""Rates with their intervals, and tests between attackers on the texts that they share."""

from itertools import combinations
from math import nan

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import MATCH, UNRATED, attacked
from wordfoil.analysis.stats import sampled
from wordfoil.analysis.stats.clustered import (
    Outcomes,
    estimated_rate,
    holm,
    paired_difference,
    rate_interval,
)
from wordfoil.analysis.stats.design_matrix import Codes, codes_of
from wordfoil.study.questions.naturalness import Naturalness

OUTCOMES_TESTED = ("success", "valid_success", "natural_valid_success")
_COLUMNS = ["first", "second", "texts", "difference", "low", "high", "p"]


def hits_of(examples: pd.DataFrame, outcome: str) -> pd.Series:
    """Whether each example had this outcome, leaving out those for which that is not known yet.

    The rated examples may be a sample of successes, so take the rate from ``outcome_rate``.
    """
    if outcome == "success":
        return examples["success"]
    rated = examples[examples["verdict"] != UNRATED]
    if outcome == "confirmed_valid_success":
        # A sample does not show how often the attacker succeeds on the confirmed originals.
        rated = rated[:0] if is_estimated(examples) else rated
        return rated["valid"][rated["original_verdict"] == MATCH]
    if outcome == "natural_valid_success":
        scores = rated.reindex(columns=[Naturalness.name])[Naturalness.name]
        return (rated["valid"] & (scores >= Naturalness.natural_from))[scores.notna()]
    return rated["valid"]


def is_estimated(examples: pd.DataFrame) -> bool:
    """Whether raters were given only some of these examples, which then stand for the others."""
    return _is_sampled(examples) and bool((examples["verdict"] == UNRATED).any())


def outcome_rate(examples: pd.DataFrame, outcome: str) -> dict[str, float]:
    """One attacker's ``OUTCOME_rate``, with its interval from ``OUTCOME_low`` to ``OUTCOME_high``.

    Where raters were given a sample or the successes alone, it is over all the examples.
    """
    if outcome not in OUTCOMES_TESTED or not _is_sampled(examples):
        return named_rate(outcome, examples, hits_of(examples, outcome))
    outcomes = _outcomes(examples.assign(text_id=codes_of(examples["text_id"])), outcome)
    rate = estimated_rate(outcomes)
    low, high = (nan, nan) if np.isnan(rate) else rate_interval(outcomes)
    return {f"{outcome}_rate": rate, f"{outcome}_low": low, f"{outcome}_high": high}


def stands_for(examples: pd.DataFrame, outcome: str) -> pd.Series:
    """How many of one attacker's examples each one stands for in its rate of this outcome.

    The examples that count for nothing are left out. Without a sample, each of the rest is 1.
    """
    hits, strata = _hits_and_strata(examples, outcome)
    found = pd.Series(sampled.weights(hits.to_numpy(), strata), hits.index)
    return found[:0] if found.isna().any() else found[found > 0]


def compare_rates(examples: pd.DataFrame, outcome: str = "success") -> pd.DataFrame:
    """Test whether two attackers' rates differ, for each pair on the texts that those two share.

    The test allows for the pairing by text, for workers who made several examples, and for
    raters having seen only a sample.

    Args:
        examples: A study's ``examples``, or the result of ``wordfoil.attack_many``.
        outcome: ``success``, ``valid_success`` or ``natural_valid_success``.

    Returns:
        A row named ``"a - b"`` for each pair, in alphabetical order. It has the ``first`` and the
        ``second``, their shared ``texts``, the ``difference`` of their rates there, its 95%
        interval from ``low`` to ``high``, ``p``, and Holm's ``p_adjusted`` over all rows.

    Example:
        >>> examples = pd.DataFrame({"attacker": list("aabb"), "text_id": [1, 2, 1, 2]})
        >>> examples["success"] = [True, True, True, False]
        >>> compare_rates(examples)["difference"].to_dict()
        {'a - b': 0.5}
    """
    if outcome not in OUTCOMES_TESTED:
        raise ValueError(f"outcome must be one of {', '.join(OUTCOMES_TESTED)}, not {outcome!r}.")
    examples = attacked(examples)
    coded = examples.assign(text_id=pd.factorize(examples["text_id"])[0]).reset_index(drop=True)
    sides = {str(key): _outcomes(own, outcome) for key, own in coded.groupby("attacker")}
    rows = {
        f"{a} - {b}": {"first": a, "second": b, **paired_difference(sides[a], sides[b])}
        for a, b in combinations(sorted(sides), 2)
    }
    pairs = pd.DataFrame.from_dict(rows, orient="index", columns=_COLUMNS)
    return pairs.assign(p_adjusted=holm(pairs["p"].to_numpy(float)))


def proportion(
    hits: pd.Series, workers: pd.Series | None = None, texts: pd.Series | None = None
) -> dict[str, float]:
    """The share of true values, with its 95% interval.

    The interval is Wilson's (1927): (k + z²/2 ± z·√(k(n − k)/n + z²/4)) / (n + z²). Examples of
    one worker or one text are not independent. Given those, the interval rests on the effective
    sample size (Korn and Graubard 1998).

    Args:
        hits: True or false for each example. Missing values are left out.
        workers: Who made each example, with the index of ``hits``.
        texts: Which text each example is of, with the index of ``hits``.

    Returns:
        The ``count`` of true values among ``n``, their ``rate``, and its interval from ``low`` to
        ``high``. A single worker gives no interval.

    Example:
        >>> found = proportion(pd.Series([True] * 8 + [False] * 2))
        >>> [round(found[key], 2) for key in ("rate", "low", "high")]
        [0.8, 0.49, 0.94]
    """
    rows = pd.DataFrame({"hit": hits}).assign(worker=workers, text=texts).dropna(subset="hit")
    count, n = int(rows["hit"].sum()), len(rows)
    if not n:
        return {"count": 0, "n": 0, "rate": nan, "low": nan, "high": nan}
    outcomes = Outcomes(rows["hit"].to_numpy(float), codes_of(rows["text"]), _workers(rows))
    low, high = rate_interval(outcomes)
    return {"count": count, "n": n, "rate": count / n, "low": low, "high": high}


def rate_among(examples: pd.DataFrame, hits: pd.Series) -> dict[str, float]:
    """The ``proportion`` of hits, allowing for the workers and texts of their examples."""
    return proportion(hits, examples.get("worker"), examples.get("text_id"))


def named_rate(name: str, examples: pd.DataFrame, hits: pd.Series) -> dict[str, float]:
    """The rate of hits and its interval, as ``NAME_rate``, ``NAME_low`` and ``NAME_high``."""
    found = rate_among(examples, hits)
    return {f"{name}_{part}": found[part] for part in ("rate", "low", "high")}


def _outcomes(examples: pd.DataFrame, outcome: str) -> Outcomes:
    hits, strata = _hits_and_strata(examples, outcome)
    known = examples.loc[hits.index]
    return Outcomes(hits.to_numpy(), known["text_id"].to_numpy(np.intp), _workers(known), strata)


def _hits_and_strata(examples: pd.DataFrame, outcome: str) -> tuple[pd.Series, Codes | None]:
    """The hits that make up a rate as numbers, and their strata if they are only a sample's."""
    hits = hits_of(examples, outcome).astype(float)
    if outcome == "success" or not _is_sampled(examples):
        return hits, None
    success = examples["success"]
    strata = np.where(success, codes_of(examples["stratum"]), -1)
    return hits.reindex(examples.index).where(success, 0), strata


def _is_sampled(examples: pd.DataFrame) -> bool:
    return "stratum" in examples and bool(examples["stratum"].notna().any())


def _workers(rows: pd.DataFrame) -> Codes | None:
    return codes_of(rows["worker"]) if rows["worker"].notna().any() else None
