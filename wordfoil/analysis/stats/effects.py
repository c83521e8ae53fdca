"""Cohen's d between groups, paired and unpaired. What cannot be computed is NaN."""

from collections.abc import Sequence
from itertools import combinations
from math import isnan, nan, sqrt

import numpy as np
import pandas as pd
from scipy import special

from wordfoil.analysis.stats.cell_means import CellMeans, shared_columns
from wordfoil.analysis.stats.classical import describe
from wordfoil.analysis.stats.design_matrix import NOISE, Array, codes_of

PAIRED = ["pairs", "paired_d", "paired_low", "paired_high"]
UNPAIRED = ["d", "low", "high"]
#: SciPy's noncentral t loses accuracy far beyond this, and then hangs. Stopping here only widens
#: the interval of an enormous d a little.
_LARGEST_T = 200


def cohens_d(first: pd.Series, second: pd.Series, alpha: float = 0.05) -> dict[str, float]:
    """Cohen's d, the difference between two independent groups' means in standard deviations.

    d = (mean₁ − mean₂) / pooled SD, without a small-sample correction (Cohen 1988). The interval
    is d ± t(1 − alpha/2, n₁ + n₂ − 2) · √((n₁ + n₂)/(n₁n₂) + d²/(2(n₁ + n₂))), with the standard
    error of Hedges and Olkin (1985). For examples that share texts or workers, use
    ``effect_sizes``.

    Args:
        first: One group's values.
        second: The other group's values.
        alpha: The chance that the interval misses.

    Returns:
        ``d``, and its interval from ``low`` to ``high``. All are NaN unless each group has two
        values, and one group has some spread.

    Example:
        >>> cohens_d(pd.Series([3, 4, 5]), pd.Series([1, 2, 3]))["d"]
        2.0
    """
    n1, n2 = first.count(), second.count()
    d = float((first.mean() - second.mean()) / _pooled_sd(first, second))
    if isnan(d):
        return dict.fromkeys(UNPAIRED, nan)
    error = sqrt((n1 + n2) / (n1 * n2) + d**2 / (2 * (n1 + n2)))
    half = float(special.stdtrit(n1 + n2 - 2, 1 - alpha / 2)) * error
    return {"d": d, "low": d - half, "high": d + half}


def pairwise_alpha(groups: int) -> float:
    """Bonferroni's 0.05 / (k(k − 1)) for k groups, as in Mozes et al. (2021)."""
    return 0.05 / max(groups * (groups - 1), 1)


def effect_sizes(
    frame: pd.DataFrame,
    value: str,
    by: str = "attacker",
    alpha: float | None = None,
    groups: Sequence[str] | None = None,
) -> pd.DataFrame:
    """Cohen's d between every two attackers, both paired by text and unpaired.

    Prefer the paired d: two attackers succeed on different texts, so the unpaired d also compares
    easy texts with hard ones, and can even have the other sign. Where rows share a group, the
    intervals come from the noncentral t of a cluster-robust test.

    Args:
        frame: A row for each observation.
        value: The column of the measure.
        by: The column whose values are compared. One with fewer than two rows is skipped.
        alpha: The chance that an interval misses. By default, 0.05 / (k(k − 1)) for k values.
        groups: As for ``anova``. The first of these columns makes the pairs. With ``[]``, nothing
            is paired, and the interval of ``d`` is that of ``cohens_d``.

    Returns:
        A row named ``"a - b"`` for each pair, in alphabetical order, with its ``first`` and
        ``second``. ``d``, from ``low`` to ``high``, is over all their rows. ``paired_d``, from
        ``paired_low`` to ``paired_high``, is the mean difference on the ``pairs`` of texts that
        both have, over the SD of those differences.

    Example:
        >>> frame = pd.DataFrame({"attacker": list("aaabbb"), "queries": [3, 4, 5, 1, 2, 3]})
        >>> effect_sizes(frame, "queries")["d"].to_dict()
        {'a - b': 2.0}
    """
    alpha = alpha or pairwise_alpha(frame[by].nunique())
    known = frame.dropna(subset=value)
    sides = {str(name): own for name, own in known.groupby(by) if len(own) > 1}
    rows = {}
    for a, b in combinations(sorted(sides), 2):
        both = pd.concat([sides[a], sides[b]], ignore_index=True)
        is_second = pd.Series(both.index >= len(sides[a]))
        values, shared = both[value].astype(float), shared_columns(both, groups, [by])
        row = {"first": a, "second": b, **cohens_d(values[~is_second], values[is_second], alpha)}
        row |= dict.fromkeys(PAIRED, nan) | {"pairs": 0}
        if shared is not None:
            sd = _pooled_sd(values[~is_second], values[is_second])
            row["low"], row["high"] = _interval(values, is_second, shared, sd, alpha)
            row |= _paired_d(values, is_second, shared, alpha)
        rows[f"{a} - {b}"] = row
    columns = ["first", "second", *UNPAIRED, *PAIRED]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns)


def _pooled_sd(first: pd.Series, second: pd.Series) -> float:
    a, b = describe(first), describe(second)
    squares = (a["n"] - 1) * a["sd"] ** 2 + (b["n"] - 1) * b["sd"] ** 2
    if not squares > NOISE * (a["mean"] ** 2 + b["mean"] ** 2):
        return nan
    return sqrt(squares / (a["n"] + b["n"] - 2))


def _paired_d(
    values: pd.Series, is_second: pd.Series, shared: pd.DataFrame, alpha: float
) -> dict[str, float]:
    """Cohen's d_z with its interval. A text counts once, however many examples a side has of it."""
    texts = pd.Series(codes_of(shared.iloc[:, 0]))
    means = values.groupby([is_second, texts]).mean()
    differences = (means.loc[False] - means.loc[True]).dropna()
    gaps = describe(differences)
    if not gaps["sd"] ** 2 > NOISE * (values**2).mean():
        return {"pairs": gaps["n"]}
    paired = texts.isin(differences.index)
    weights = 1 / values.groupby([is_second, texts]).transform("size")[paired].to_numpy(float)
    ends = _interval(values[paired], is_second[paired], shared[paired], gaps["sd"], alpha, weights)
    return dict(zip(PAIRED, (gaps["n"], gaps["mean"] / gaps["sd"], *ends), strict=True))


def _interval(
    values: pd.Series,
    is_second: pd.Series,
    shared: pd.DataFrame,
    sd: float,
    alpha: float,
    weights: Array | None = None,
) -> tuple[float, float]:
    """The interval of the first side's mean less the second's, in units of ``sd``.

    It holds the noncentralities that the observed t leaves plausible (Steiger and Fouladi 1997),
    so it excludes zero exactly when the t-test is significant.
    """
    cells = CellMeans(values.to_numpy(), is_second.to_numpy(np.intp), shared, weights)
    variance, _, df = cells.uncertainty(np.array([[1.0, -1.0]]))
    gap = cells.means[0] - cells.means[1]
    error = np.maximum(sqrt(variance), abs(gap) / _LARGEST_T)
    low, high = special.nctdtrinc(df, [1 - alpha / 2, alpha / 2], gap / error) * error / sd
    return float(low), float(high)
