"""The design matrix that the ANOVA and the mixed model share."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
#: For each row, the number of its group, counted from 0.
Codes: TypeAlias = NDArray[np.intp]

#: A variance this far below the square of the values is rounding error, not spread.
NOISE = 1e-20


def codes_of(levels: pd.Series) -> Codes:
    """The number of each row's level. A row without a level gets a number of its own."""
    codes, names = pd.factorize(levels)
    return np.where(codes < 0, len(names) + np.cumsum(codes < 0) - 1, codes)


def design_matrix(
    frame: pd.DataFrame, factors: Sequence[str], baseline: str | None = None
) -> tuple[Array, dict[str, list[int]]]:
    """A design matrix of full rank for the factors, and the columns that each term adds to it.

    Rows that are true in the column ``baseline`` get a mean of their own, which no term tests.
    """
    if not 1 <= len(factors) <= 2:
        raise ValueError("Give one factor or two.")
    terms = {factor: [factor] for factor in factors}
    if len(factors) == 2:
        terms["interaction"] = list(factors)
    tested = ~frame[baseline].to_numpy(dtype=bool) if baseline else np.ones(len(frame), bool)
    kept: list[Array] = []
    basis = np.empty((len(frame), 0))

    def add(column: NDArray[np.bool_]) -> bool:
        nonlocal basis
        rest = column - basis @ (basis.T @ column)
        length = np.linalg.norm(rest)
        if length < 1e-6:
            return False
        basis = np.column_stack([basis, rest / length])
        kept.append(column.astype(float))
        return True

    add(~tested)
    add(tested)
    columns: dict[str, list[int]] = {term: [] for term in terms}
    for term, names in terms.items():
        cells = frame.groupby(names).ngroup().to_numpy()
        for cell in np.unique(cells[tested]):
            if add(tested & (cells == cell)):
                columns[term].append(len(kept) - 1)
    return np.column_stack(kept) if kept else basis, columns
