"""Each attacker's rates and means, by the conventions of Mozes et al. (2021)."""

from collections.abc import Sequence
from math import nan
from typing import Any

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import MATCH, MISMATCH, UNRATED, attacked
from wordfoil.analysis.stats.classical import describe
from wordfoil.analysis.stats.comparisons import hits_of, is_estimated, outcome_rate, stands_for

OUTCOMES = {"successful": True, "unsuccessful": False}


def shared_texts(examples: pd.DataFrame) -> pd.DataFrame:
    """Keep the examples of those texts that every attacker attacked, so that attackers compare.

    Args:
        examples: A row for each example, with its ``text_id`` and ``attacker``.

    Returns:
        Those rows whose text has an example by every attacker in the frame.

    Example:
        >>> examples = pd.DataFrame({"attacker": list("aab"), "text_id": [1, 2, 2]})
        >>> shared_texts(examples)["text_id"].tolist()
        [2, 2]
    """
    attackers = examples.groupby("text_id")["attacker"].transform("nunique")
    return examples[attackers == examples["attacker"].nunique()]


def successes_by_text(examples: pd.DataFrame) -> pd.DataFrame:
    """The successes, sorted by text so that a model that runs out of time finishes whole texts."""
    return examples[examples["success"]].sort_values("text_id", kind="stable")


def whole_texts(versions: pd.DataFrame, measured: pd.Series) -> pd.DataFrame:
    """The rows of those texts whose versions were all measured, for a fair comparison."""
    return versions[measured.groupby(versions["text_id"]).transform("all")]


def success_rates(examples: pd.DataFrame) -> pd.DataFrame:
    """How often each attacker fooled the victim, how often validly, and for how many queries.

    Args:
        examples: A study's ``examples``, or the result of ``wordfoil.attack_many``.

    Returns:
        A row for each attacker. ``success_rate`` is over all ``n`` examples.
        ``valid_success_rate`` is the share of the ``rated`` ones that fooled the victim and kept
        their label, ties in the denominator. ``confirmed_valid_success_rate`` counts only the
        ``confirmed`` examples, whose original matched its label too. ``natural_valid_successes``
        also have a mean naturalness of 3 or more. Every rate has the 95% interval of
        ``proportion`` (``..._low``, ``..._high``), which allows for shared texts and ``workers``.
        ``queries_per_valid_success`` divides the queries of all rated examples, failures included,
        by the valid successes. With ``_probes_charged`` after it, people pay for the saliency that
        they were shown, and with ``_probes_free`` algorithms do not pay for theirs.
        ``provisional`` says that ratings are still due. ``estimated`` says that raters were given
        only a sample or the successes, and that the rates and queries are over all ``n`` even so.

    Example:
        >>> examples = pd.DataFrame({"attacker": list("aabb"), "text_id": [1, 2, 1, 2]})
        >>> examples["success"] = [True, True, True, False]
        >>> success_rates(examples.assign(queries=10))["success_rate"].to_dict()
        {'a': 1.0, 'b': 0.5}
    """
    examples = attacked(examples).reset_index(drop=True)
    rows = {name: rates_of(own) for name, own in examples.groupby("attacker")}
    return pd.DataFrame.from_dict(rows, orient="index", columns=list(rates_of(examples[:0])))


def rates_of(examples: pd.DataFrame) -> dict[str, Any]:
    """One attacker's row of ``success_rates``."""
    rated = examples[examples["verdict"] != UNRATED]
    natural = hits_of(examples, "natural_valid_success")
    row: dict[str, Any] = {
        "n": len(examples),
        "workers": examples["worker"].nunique(),
        "successes": int(examples["success"].sum()),
        "rated": len(rated),
        "valid_successes": int(rated["valid"].sum()),
        "confirmed": len(hits_of(examples, "confirmed_valid_success")),
        "provisional": not examples["settled"].all(),
        "estimated": is_estimated(examples),
    }
    for name in ("success", "valid_success", "confirmed_valid_success"):
        row |= outcome_rate(examples, name)
    costs = {"": examples["queries"]} | {
        f"_probes_{way}": _all_queries(examples, way == "charged") for way in ("charged", "free")
    }
    for way, queries in costs.items():
        for name in ("success", "valid_success"):
            spent = queries if row["estimated"] else queries[hits_of(examples, name).index]
            rate = row[f"{name}_rate"]
            row[f"queries_per_{name}{way}"] = spent.mean(skipna=False) / rate if rate else nan
    row["natural_rated"] = len(natural)
    row["natural_valid_successes"] = int(natural.sum()) if len(natural) else nan
    return row | outcome_rate(examples, "natural_valid_success")


def _all_queries(examples: pd.DataFrame, charge_probes: bool) -> pd.Series:
    """Each example's queries, with probes either charged to everyone or free for everyone."""
    probes, human = (
        _column_or_zeros(examples, "counted_probes"),
        _column_or_zeros(examples, "human") > 0,
    )
    if charge_probes:
        return examples["queries"] + (probes + _column_or_zeros(examples, "refreshes")).where(
            human, 0
        )
    return (examples["queries"] - probes.mask(human, 0)).clip(lower=(~human).astype(int))


def _column_or_zeros(examples: pd.DataFrame, column: str) -> pd.Series:
    """A column as numbers, with 0 for gaps, or all 0 if the user's frame lacks the column."""
    return examples.reindex(columns=[column])[column].astype(float).fillna(0)


def outcome_means(examples: pd.DataFrame, matching: pd.DataFrame) -> dict[str, Any]:
    """The counts and means that the published tables give for one attacker and outcome."""
    untied = examples[examples["verdict"].isin([MATCH, MISMATCH])]
    means = ("naturalness_delta", "substitution_rate", "queries")
    return {
        "n": len(examples),
        "untied": len(untied),
        "match_rate": float(untied["verdict"].eq(MATCH).mean()),
        "sentiment_delta": describe(untied["sentiment_delta"]),
        **{name: describe(matching[name]) for name in means},
    }


def success_by_budget(
    examples: pd.DataFrame, budgets: Sequence[float], charge_probes: bool, valid: bool = False
) -> pd.DataFrame:
    """The share of each attacker's examples that fooled the victim within so many queries.

    An example costs the queries up to its first flip, or all its queries if that moment is not
    known. Where an import recorded no probes, they are assumed as in the report.

    Args:
        examples: A study's ``examples``, or the result of ``wordfoil.attack_many``.
        budgets: The numbers of queries to allow.
        charge_probes: An algorithm pays for the probes that rank words, and a worker is shown them
            free. True adds them to the worker's count, and False takes them off the algorithm's.
        valid: Count valid successes, as ``success_rates`` does. Raters saw the text that was kept,
            which need not be the first flip, so an algorithm then pays for its whole search.

    Returns:
        A row for each budget and a column for each attacker. An attacker that has a success
        without a count of queries is left out.

    Example:
        >>> examples = pd.DataFrame({"attacker": list("aabb"), "text_id": [1, 2, 1, 2]})
        >>> examples["success"] = [True, True, True, False]
        >>> examples = examples.assign(queries=50, first_flip=[5, 40, 20, None])
        >>> success_by_budget(examples, [10, 50], charge_probes=True).to_dict("list")
        {'a': [0.5, 1.0], 'b': [0.0, 0.5]}
    """
    outcome, curves = "valid_success" if valid else "success", {}
    for name, own in attacked(examples).reset_index(drop=True).groupby("attacker"):
        weights = stands_for(own, outcome)
        own = own.loc[weights.index]
        won = own["valid" if valid else "success"]
        costs = flip_costs(own, charge_probes, valid).where(won, np.inf)
        if len(costs) and costs.notna().all():
            costs = costs.sort_values()
            shares = np.append(0, weights[costs.index].cumsum()) / weights.sum()
            curves[name] = shares[np.searchsorted(costs, budgets, side="right")]
    return pd.DataFrame(curves, index=pd.Index(budgets, name="budget"))


def flip_costs(examples: pd.DataFrame, charge_probes: bool, kept: bool) -> pd.Series:
    """The queries that it took to reach the first flip, or the text that was ``kept``."""
    human, spent = examples["human"], examples["first_flip"]
    probes = _column_or_zeros(
        examples, "counted_probes" if "counted_probes" in examples else "probes"
    )
    if kept:
        spent = examples["kept_iteration"].fillna(spent.where(human))
    spent = spent.fillna(examples["queries"])
    if charge_probes:
        refreshes = _column_or_zeros(examples, "refreshes_to_kept" if kept else "refreshes_to_flip")
        return spent + (probes + refreshes).where(human, 0)
    if not kept:
        # An ensemble goes on probing after a flip, and those probes were not part of its cost.
        late = examples["first_flip"] <= probes
        probes = examples["probes_to_flip"].fillna(probes.mask(late, 0))
    return (spent - probes.mask(human, 0)).clip(lower=1)
