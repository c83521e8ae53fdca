"""A linear mixed model with crossed random intercepts.

statsmodels fits crossed effects with dense matrices, which a few thousand ratings outgrow.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import nan

import numpy as np
import pandas as pd
from scipy import optimize, sparse, stats
from scipy.sparse.linalg import splu

from wordfoil.analysis.stats.design_matrix import Array, design_matrix

# The largest variance of a random intercept, as a multiple of the residual variance.
_MAX_RATIO = 1e6
# The step of numerical derivatives, relative to a random intercept's SD or the residual SD.
_STEP = 5e-3


@dataclass(frozen=True)
class MixedModel:
    """The tests, the estimates and the random parts of a model that ``mixed_model`` fitted."""

    #: For each term, given those before it: ``F`` on ``df`` and Satterthwaite's ``df_error``, its
    #: ``p``, and Wald's ``chi2``, which is F times df.
    tests: pd.DataFrame
    #: For each cell of the factors, the ``estimate`` and its ``se``, ``df``, ``low`` and ``high``
    #: (95%).
    cells: pd.DataFrame
    #: The SD of each random intercept, and the ``residual`` one.
    sd: dict[str, float]
    n: int


def mixed_model(
    frame: pd.DataFrame,
    value: str,
    factors: Sequence[str],
    groups: Sequence[str],
    baseline: str | None = None,
) -> MixedModel | None:
    """Fit a linear model with random intercepts, ``value ~ a * b + (1 | group) + ...``, by REML.

    y = Xβ + Zu + e, with one variance for each group's intercepts u. β and the residual variance
    are profiled out, and the rest is found numerically (Bates, Mächler, Bolker and Walker 2015).
    The tests are sequential, like ``anova``'s. Tests and intervals have Satterthwaite's degrees of
    freedom (Kuznetsova, Brockhoff and Christensen 2017).

    Args:
        frame: A row for each observation.
        value: The column of the measure.
        factors: The columns of one factor or two, in the order in which they are tested.
        groups: The columns that get random intercepts. A row with no value in one has no such
            intercept. A column is left out unless it has two values and one of them repeats.
        baseline: A column of booleans. Its true rows belong to no cell, and each cell's estimate
            is its difference from them.

    Returns:
        The fitted model, or None if the data cannot support one.

    Example:
        >>> frame = pd.DataFrame({"attacker": list("aaaabbbb"), "text_id": [1, 2, 3, 4] * 2})
        >>> frame["queries"] = [1, 3, 5, 7, 3, 4, 8, 9]
        >>> model = mixed_model(frame, "queries", ["attacker"], ["text_id"])
        >>> model.cells["estimate"].round(2).tolist()
        [4.0, 6.0]
    """
    known = frame.dropna(subset=[value])
    outside = known[baseline].to_numpy(dtype=bool) if baseline else np.zeros(len(known), bool)
    usable = outside | known[list(factors)].notna().all(axis=1).to_numpy()
    known, outside = known[usable], outside[usable]
    groups = [name for name in groups if 1 < known[name].nunique() < known[name].count()]
    design, columns = design_matrix(known, factors, baseline)
    y = known[value].to_numpy(dtype=float)
    if not groups or len(y) <= design.shape[1] + len(groups) or (baseline and not outside.any()):
        return None
    unexplained = y - design @ np.linalg.lstsq(design, y, rcond=None)[0]
    if outside.all() or unexplained @ unexplained <= 1e-10 * (y @ y):
        return None
    problem = _Reml(design, y, [_indicators(known[name]) for name in groups])
    ratios = problem.fit()
    if ratios is None:
        return None
    root, _ = problem.factorise(ratios)
    effects, variance = root[-1, :-1], root[-1, -1] ** 2 / problem.df
    freedom = problem.satterthwaite(ratios)
    tests = {}
    for term, own in columns.items():
        f = df_error = nan
        if own:
            f = float(np.mean(effects[own] ** 2) / variance)
            df_error = _joint_df(freedom(root[:-1, own].T))
        p = float(stats.f.sf(f, len(own), df_error))
        tests[term] = {"chi2": f * len(own), "F": f, "df": len(own), "df_error": df_error, "p": p}

    first = ~outside & ~known[list(factors)].assign(_outside=outside).duplicated().to_numpy()
    contrasts = design[first] - (design[outside][0] if baseline else 0)
    weights = np.linalg.solve(root[:-1, :-1], contrasts.T)
    estimate, se = effects @ weights, np.sqrt(variance * np.sum(weights**2, axis=0))
    df = freedom(contrasts)
    half = stats.t.ppf(0.975, df) * se
    cells = known.loc[first, list(factors)].assign(
        estimate=estimate, se=se, df=df, low=estimate - half, high=estimate + half
    )
    sd = dict(zip([*groups, "residual"], np.sqrt(variance * np.r_[ratios, 1]), strict=True))
    return MixedModel(
        tests=pd.DataFrame.from_dict(tests, orient="index"),
        cells=cells.sort_values(list(factors), ignore_index=True),
        sd={name: float(size) for name, size in sd.items()},
        n=len(y),
    )


def _joint_df(each: Array) -> float:
    """The error degrees of freedom of an F test, from those of each of its contrasts.

    The formula is that of Fai and Cornelius (1996).
    """
    if each.min() <= 2:
        return float(each.min())
    expected = np.sum(each / (each - 2))
    return float(2 * expected / (expected - len(each)))


def _indicators(levels: pd.Series) -> sparse.csc_matrix:
    codes, names = pd.factorize(levels)
    rows = np.flatnonzero(codes >= 0)
    return sparse.csc_matrix((np.ones(len(rows)), (rows, codes[rows])), (len(codes), len(names)))


class _Reml:
    """The REML criterion, as a function of each group's variance over the residual variance."""

    def __init__(self, design: Array, y: Array, indicators: list[sparse.csc_matrix]) -> None:
        z = sparse.hstack(indicators, format="csc")
        xy = np.column_stack([design, y])
        self.df = len(y) - design.shape[1]
        self._sizes = [block.shape[1] for block in indicators]
        self._zz, self._z_xy, self._xy_xy = (z.T @ z).tocsc(), z.T @ xy, xy.T @ xy
        self._rows = self._zz.indices
        self._columns = np.repeat(np.arange(z.shape[1]), np.diff(self._zz.indptr))

    def factorise(self, ratios: Array) -> tuple[Array, float]:
        """The Cholesky factor of [X y]ᵀ V⁻¹ [X y], and log |V|, for V = I + Z diag(ratios) Zᵀ."""
        scale = np.repeat(np.sqrt(ratios), self._sizes)
        # Scaling the stored entries is several times faster than multiplying sparse matrices.
        penalised = self._zz.copy()
        penalised.data *= scale[self._rows] * scale[self._columns]
        penalised.data[self._rows == self._columns] += 1
        factor = splu(
            penalised, "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True}
        )
        crossed = scale[:, np.newaxis] * self._z_xy
        root = np.linalg.cholesky(self._xy_xy - crossed.T @ factor.solve(crossed))
        return np.asarray(root, dtype=float), float(np.log(factor.U.diagonal()).sum())

    def deviance(self, root: Array, log_determinant: float) -> float:
        """−2 times the restricted log-likelihood, up to a constant, from ``factorise``'s result."""
        logs = 2 * np.log(root.diagonal())
        return float(log_determinant + logs[:-1].sum() + self.df * logs[-1])

    def satterthwaite(self, ratios: Array) -> Callable[[Array], Array]:
        """A function from contrasts of the fixed effects, one a row, to their degrees of freedom.

        These are 2 / Var(log v) for a contrast's estimated variance v. The residual variance gives
        2 / df of Var(log v), and the random intercepts' relative SDs give the rest, by the delta
        method.
        """
        sds = np.sqrt(ratios)
        steps = np.diag(_STEP * np.maximum(sds, 1))
        centre = self.deviance(*self.factorise(ratios))

        def around(step: Array) -> tuple[list[Array], float]:
            """The factors one step to either side, and the deviance's second difference there."""
            sides = [self.factorise(point**2) for point in (sds + step, sds - step)]
            bend = sum(self.deviance(*side) for side in sides) - 2 * centre
            return [root for root, _ in sides], bend

        roots, bends = zip(*map(around, steps), strict=True)
        hessian = np.diag(bends)
        for i, j in combinations(range(len(steps)), 2):
            both = around(steps[i] + steps[j])[1]
            hessian[i, j] = hessian[j, i] = (both - bends[i] - bends[j]) / 2
        # Two groups that divide the rows alike leave a flat direction, which affects no contrast.
        covariance = 2 * np.linalg.pinv(hessian, 1e-6, hermitian=True)

        def log_variance(root: Array, contrasts: Array) -> Array:
            weights = np.linalg.solve(root[:-1, :-1], contrasts.T)
            return np.asarray(np.log(root[-1, -1] ** 2 * np.sum(weights**2, axis=0)))

        def freedom(contrasts: Array) -> Array:
            slopes = np.array(
                [log_variance(up, contrasts) - log_variance(down, contrasts) for up, down in roots]
            )
            of_groups = np.sum(slopes * (covariance @ slopes), axis=0) / 4
            return np.asarray(np.maximum(2 / (2 / self.df + of_groups.clip(min=0)), 1))

        return freedom

    def fit(self) -> Array | None:
        """The ratios that minimise the deviance, or None if the search does not settle."""

        # Searched as log(1 + ratio): it reaches zero, has a slope there, and tames large ratios.
        def criterion(point: Array) -> float:
            return self.deviance(*self.factorise(np.expm1(point))) / self.df

        top = np.log1p(_MAX_RATIO)
        try:
            found = optimize.minimize(
                criterion,
                np.full(len(self._sizes), 0.3),
                method="L-BFGS-B",
                bounds=[(0, top)] * len(self._sizes),
                options={"eps": 1e-6, "ftol": 1e-11, "gtol": 1e-6},
            )
        except np.linalg.LinAlgError:
            return None
        slope = np.where(found.x > 0, np.abs(found.jac), -found.jac)
        # At the top the groups explain everything, and nothing is left to test against.
        return np.expm1(found.x) if slope.max() < 1e-3 and found.x.max() < top else None
