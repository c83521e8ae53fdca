"""How a table's raw values are shown on the page and in LaTeX."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import isfinite
from typing import Any, TypeAlias

from wordfoil import wording

Row: TypeAlias = dict[Hashable, Any]


@dataclass(frozen=True)
class Column:
    """A column as readers see it: its header, and the function that makes a row's cell."""

    header: str
    cell: Callable[[Row], str]
    numeric: bool = True


def text(header: str, key: str) -> Column:
    return Column(header, lambda row: str(row[key]), numeric=False)


def number(header: str, key: str, digits: int = 0) -> Column:
    return Column(header, lambda row: wording.number(row[key], digits))


def amount(header: str, key: str) -> Column:
    """A column of counts or their means, with a decimal only below 100."""
    return Column(header, lambda row: wording.amount(row[key]))


def percent(header: str, key: str) -> Column:
    """A column of fractions, shown as percentages."""
    return Column(f"{header}, %", lambda row: wording.number(100 * row[key], 1))


def p_value(header: str, key: str) -> Column:
    return Column(header, lambda row: wording.p_value(row[key]))


def degrees(df: float, df_error: float) -> str:
    """An F test's degrees of freedom, with a decimal only where they are not whole."""
    return f"{round(df, 1):g}, {round(df_error, 1):g}"


def f_test(header: str, f: str, df: str, df_error: str) -> Column:
    """A column of F statistics, each with its two degrees of freedom in brackets."""

    def cell(row: Row) -> str:
        if not isfinite(row[f]):
            return wording.MISSING
        return f"{wording.number(row[f], 2)} ({degrees(row[df], row[df_error])})"

    return Column(f"{header} (df)", cell)


def estimate(header: str, key: str, prefix: str = "", scale: int = 1, digits: int = 2) -> Column:
    """A column of values, each with the interval from ``PREFIXlow`` to ``PREFIXhigh``."""

    def cell(row: Row) -> str:
        value, low, high = (
            wording.number(scale * row[name], digits)
            for name in (key, f"{prefix}low", f"{prefix}high")
        )
        return value if low == wording.MISSING else f"{value} [{low}, {high}]"

    return Column(header, cell)


def rate(header: str, name: str) -> Column:
    """A column of ``NAME_rate`` with its interval, in percent."""
    return estimate(f"{header}, %", f"{name}_rate", f"{name}_", scale=100, digits=1)


def mean_sd(header: str, name: str, scale: int = 1, digits: int | None = 2) -> Column:
    """A column of ``NAME_mean`` with ``NAME_sd`` in brackets. ``digits=None`` goes by size."""

    def shown(value: float) -> str:
        return wording.amount(value) if digits is None else wording.number(scale * value, digits)

    def cell(row: Row) -> str:
        mean, sd = row[f"{name}_mean"], row[f"{name}_sd"]
        return f"{shown(mean)} ({shown(sd)})" if isfinite(mean) else wording.MISSING

    return Column(header, cell)


def flat(values: dict[str, Any], prefix: str = "", joint: str = "_") -> dict[str, Any]:
    """Nested results as one row of a table: ``{"a": {"n": 1}}`` becomes ``{"a_n": 1}``."""
    row: dict[str, Any] = {}
    for key, value in values.items():
        nested = isinstance(value, dict)
        row |= flat(value, prefix + key + joint, joint) if nested else {prefix + key: value}
    return row


def attacker_rows(results: dict[Any, dict[str, Any]]) -> list[dict[str, Any]]:
    """Results that are keyed by attacker as the rows of a table, each made ``flat``."""
    return [{"attacker": key, **flat(own)} for key, own in results.items()]
