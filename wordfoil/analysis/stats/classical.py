"""Classical statistics. Missing values are left out; what cannot be computed is NaN."""

from collections.abc import Sequence
from itertools import combinations
from math import nan, sqrt

import numpy as np
import pandas as pd
from scipy import stats

from wordfoil.analysis.stats.design_matrix import NOISE, design_matrix


def describe(values: pd.Series) -> dict[str, float]:
    """``n``, ``mean`` and the sample ``sd`` (n − 1), which one value does not have."""
    known = values.dropna().astype(float)
    return {"n": len(known), "mean": float(known.mean()), "sd": float(known.std())}


def share_interval(shares: pd.Series) -> tuple[float, float]:
    """Student's 95% interval for the mean of values from 0 to 1, cut to that range."""
    half = stats.t.ppf(0.975, shares.count() - 1) * shares.sem()
    low, high = np.clip([shares.mean() - half, shares.mean() + half], 0, 1)
    return float(low), float(high)


def anova(frame: pd.DataFrame, value: str, factors: Sequence[str]) -> pd.DataFrame:
    """A one- or two-way ANOVA with sequential (Type I) sums of squares, as R's ``aov``.

    One row for each factor, in the order given, and for two factors an ``interaction``, with
    ``F``, ``df``, ``df_error`` and ``p``. F = (SS / df) / (SS_error / df_error), where SS is the
    fall in the residual sum of squares when the term joins those before it. df is the rank that
    the term adds to the design, so an empty cell costs the interaction a degree of freedom.
    """
    known = frame.dropna(subset=[value, *factors])
    y = known[value].to_numpy(dtype=float)
    design, columns = design_matrix(known, factors)
    basis = np.linalg.qr(design).Q
    effects = basis.T @ y
    error = float(np.sum((y - basis @ effects) ** 2))
    df_error = len(y) - design.shape[1]
    rows = {}
    for term, own in columns.items():
        testable = own and df_error and error > NOISE * (y @ y)
        f = float(np.mean(effects[own] ** 2)) / (error / df_error) if testable else nan
        p = float(stats.f.sf(f, len(own), df_error))
        rows[term] = {"F": f, "df": len(own), "df_error": df_error, "p": p}
    return pd.DataFrame.from_dict(rows, orient="index")


def cohens_d(first: pd.Series, second: pd.Series, alpha: float = 0.05) -> dict[str, float]:
    """Cohen's ``d`` of two independent groups, with its 1 − alpha interval, ``low`` to ``high``.

    d = (mean₁ − mean₂) / pooled SD, without a small-sample correction (Cohen 1988). The interval
    is d ± t(1 − alpha/2, n₁ + n₂ − 2) · √((n₁ + n₂)/(n₁n₂) + d²/(2(n₁ + n₂))), with the standard
    error of Hedges and Olkin (1985). Each group needs two values, and one of them some spread.
    """
    a, b = describe(first), describe(second)
    n, df = a["n"] + b["n"], a["n"] + b["n"] - 2
    squares = (a["n"] - 1) * a["sd"] ** 2 + (b["n"] - 1) * b["sd"] ** 2
    if not squares > NOISE * (a["mean"] ** 2 + b["mean"] ** 2):
        return {"d": nan, "low": nan, "high": nan}
    d = (a["mean"] - b["mean"]) / sqrt(squares / df)
    half = float(stats.t.ppf(1 - alpha / 2, df)) * sqrt(n / (a["n"] * b["n"]) + d**2 / (2 * n))
    return {"d": d, "low": d - half, "high": d + half}


def pairwise_alpha(groups: int) -> float:
    """Bonferroni's 0.05 / (k(k − 1)) for k groups, as in Mozes et al. (2021)."""
    return 0.05 / max(groups * (groups - 1), 1)


def effect_sizes(
    frame: pd.DataFrame, value: str, by: str = "attacker", alpha: float | None = None
) -> pd.DataFrame:
    """``cohens_d`` for each pair of groups, in rows named ``"a - b"`` in alphabetical order.

    The columns are ``first``, ``second``, ``d``, ``low`` and ``high``. A group with fewer than two
    values is skipped. ``alpha`` defaults to 0.05 / (k(k − 1)) for the k groups in the frame.
    """
    groups = {str(name): values for name, values in frame.groupby(by)[value]}
    alpha = alpha or pairwise_alpha(len(groups))
    usable = sorted(name for name, values in groups.items() if values.count() > 1)
    rows = {
        f"{a} - {b}": {"first": a, "second": b, **cohens_d(groups[a], groups[b], alpha)}
        for a, b in combinations(usable, 2)
    }
    columns = ["first", "second", "d", "low", "high"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns)


def pearson(frame: pd.DataFrame, x: str, y: str) -> dict[str, float]:
    """Pearson's ``r`` of two columns, its 95% interval, ``low`` to ``high``, and ``n``.

    The interval is Fisher's (1921): tanh(artanh r ± z / √(n − 3)). It needs four pairs, and a
    correlation of exactly ±1 has none.
    """
    pairs = frame[[x, y]].dropna().astype(float)
    result = {"r": nan, "low": nan, "high": nan, "n": len(pairs)}
    if not (pairs.var() > NOISE * (pairs**2).mean()).all():
        return result
    found = stats.pearsonr(pairs[x], pairs[y])
    result["r"] = float(found.statistic)
    if len(pairs) > 3 and abs(found.statistic) < 1 - 1e-12:
        result["low"], result["high"] = map(float, found.confidence_interval())
    return result


def paired_d(first: pd.Series, second: pd.Series, alpha: float = 0.05) -> dict[str, float]:
    """Cohen's d_z of values that share an index: the mean difference over its SD.

    Its interval is d ± t(1 − alpha/2, n − 1) · √(1/n + d²/(2n)) for n ``pairs``. The differences
    1, 2 and 3 give a ``paired_d`` of 2.
    """
    gaps = describe(first - second)
    n, d, half = gaps["n"], nan, nan
    if gaps["sd"] ** 2 > NOISE * gaps["mean"] ** 2:
        d = gaps["mean"] / gaps["sd"]
        half = float(stats.t.ppf(1 - alpha / 2, n - 1)) * sqrt((1 + d**2 / 2) / n)
    return {"pairs": n, "paired_d": d, "paired_low": d - half, "paired_high": d + half}
