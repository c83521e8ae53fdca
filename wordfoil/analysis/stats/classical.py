"""Means, the ANOVA and Pearson's r, without missing values. What cannot be computed is NaN."""

from collections.abc import Sequence
from math import nan, sqrt

import numpy as np
import pandas as pd
from scipy import special

from wordfoil.analysis.stats.cell_means import CellMeans, shared_columns
from wordfoil.analysis.stats.design_matrix import NOISE, design_matrix


def describe(values: pd.Series) -> dict[str, float]:
    """The ``n``, ``mean`` and sample ``sd`` of the known values. A single value has no SD."""
    known = values.dropna().astype(float)
    return {"n": len(known), "mean": float(known.mean()), "sd": float(known.std())}


def anova(
    frame: pd.DataFrame, value: str, factors: Sequence[str], groups: Sequence[str] | None = None
) -> pd.DataFrame:
    """A one- or two-way ANOVA with sequential (Type I) sums of squares, as R's ``aov``.

    F = (SS / df) / (SS_error / df_error), where SS is the fall in the residual sum of squares when
    the term joins those before it. df is the rank that the term adds to the design, so an empty
    cell costs the interaction a degree of freedom. The adjusted F is SS over the value that a
    cluster-robust covariance expects of it by chance, on Satterthwaite's degrees of freedom (Box
    1954; Brunner, Dette and Munk 1997).

    Args:
        frame: A row for each observation. A row that lacks the value or a factor is left out.
        value: The column of the measure.
        factors: The columns of one factor or two, in the order in which they are tested.
        groups: The columns in which rows that depend on each other share a value. By default,
            ``text_id`` and ``worker`` where the frame has them. With ``[]``, nothing is adjusted.

    Returns:
        A row for each factor, and for two an ``interaction``. It has ``F``, ``df``, ``df_error``,
        the same three with ``_adjusted`` after them, and the ``p`` of the adjusted F. A single
        worker gives no p.

    Example:
        >>> frame = pd.DataFrame({"attacker": list("aaabbb"), "queries": [1, 2, 3, 4, 5, 6]})
        >>> anova(frame, "queries", ["attacker"]).loc["attacker", ["F", "p"]].round(2).tolist()
        [13.5, 0.02]
    """
    known = frame.dropna(subset=[value, *factors])
    y = known[value].to_numpy(dtype=float)
    design, columns = design_matrix(known, factors)
    basis = np.linalg.qr(design).Q
    effects = basis.T @ y
    error = float(np.sum((y - basis @ effects) ** 2))
    df_error = len(y) - design.shape[1]
    cells = np.asarray(known.groupby(list(factors), observed=True).ngroup(), np.intp)
    shared = shared_columns(known, groups, factors)
    means = None if shared is None else CellMeans(y, cells, shared)
    rows = {}
    for term, own in columns.items():
        testable = own and df_error and error > NOISE * (y @ y)
        squares = float(np.sum(effects[own] ** 2))
        f = squares / len(own) / (error / df_error) if testable else nan
        f_adjusted, df_adjusted, df_error_adjusted = f, float(len(own)), float(df_error)
        if testable and means is not None:
            contrasts = np.array([np.bincount(cells, column) for column in basis[:, own].T], float)
            by_chance, df_adjusted, df_error_adjusted = means.uncertainty(contrasts)
            f_adjusted = squares / by_chance
        rows[term] = {
            "F": f,
            "df": len(own),
            "df_error": df_error,
            "F_adjusted": f_adjusted,
            "df_adjusted": df_adjusted,
            "df_error_adjusted": df_error_adjusted,
            "p": float(special.fdtrc(df_adjusted, df_error_adjusted, f_adjusted)),
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def pearson(
    frame: pd.DataFrame, x: str, y: str, groups: Sequence[str] | None = None
) -> dict[str, float]:
    """Pearson's correlation of two columns, with its 95% interval.

    The interval is Fisher's (1921): tanh(artanh r ± z / √(n − 3)). Where rows share a group, it is
    widened to the cluster-robust error of r, with Student's t in place of z.

    Args:
        frame: A row for each observation. A row that lacks either value is left out.
        x: One column.
        y: The other column.
        groups: As for ``anova``.

    Returns:
        ``r``, its interval from ``low`` to ``high``, and the number of rows ``n``. The interval
        needs four rows, and at r = ±1 both its ends are r.

    Example:
        >>> found = pearson(pd.DataFrame({"x": [1, 2, 3, 4, 5], "y": [2, 1, 4, 3, 5]}), "x", "y")
        >>> [round(found[key], 2) for key in ("r", "low", "high")]
        [0.8, -0.28, 0.99]
    """
    known = frame.dropna(subset=[x, y])
    pairs, n = known[[x, y]].astype(float), len(known)
    if not (pairs.var() > NOISE * (pairs**2).mean()).all():
        return {"r": nan, "low": nan, "high": nan, "n": n}
    a, b = ((pairs - pairs.mean()) / pairs.std(ddof=0)).to_numpy().T
    r = float(np.clip(np.mean(a * b), -1, 1))
    if abs(r) > 1 - 1e-12:
        r = float(round(r))
    # Any two points lie on a line, so on so few rows even a perfect r is no evidence.
    if n < 4:
        return {"r": r, "low": nan, "high": nan, "n": n}
    if abs(r) == 1:
        return {"r": r, "low": r, "high": r, "n": n}
    half = special.ndtri(0.975) / sqrt(n - 3)
    if (shared := shared_columns(known, groups)) is not None:
        # Each row's influence on artanh r, whose mean varies as artanh r does.
        influence = (a * b - r * (a**2 + b**2) / 2) / (1 - r**2)
        cell = CellMeans(influence, np.zeros(n, np.intp), shared)
        variance, _, df = cell.uncertainty(np.ones((1, 1)))
        half = special.stdtrit(df, 0.975) * sqrt(max(variance, 1 / n) * n / (n - 3))
    low, high = np.tanh(np.arctanh(r) + np.array([-half, half]))
    return {"r": r, "low": float(low), "high": float(high), "n": n}
