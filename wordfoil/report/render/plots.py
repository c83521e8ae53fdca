"""The figures. Each draws given numbers on a canvas, and computes no result."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Any, cast

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, PowerNorm
from matplotlib.figure import Figure as Canvas
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator, PercentFormatter

from wordfoil.analysis.stats.design_matrix import Array
from wordfoil.report.attackers import LONGEST_LABEL, AttackerStyle
from wordfoil.report.render.drawing import (
    DASHES,
    INK,
    MUTED,
    is_narrow,
    legend_below,
    panels,
    short,
    side_by_side,
    tint,
)
from wordfoil.report.render.lettering import fill
from wordfoil.wording import number, percent

# Neither scale borrows an attacker's colour.
_DIVERGING = LinearSegmentedColormap.from_list("d", ["#74a9b3", "#f7f6f2", "#d09f7c"])
_COUNTS = LinearSegmentedColormap.from_list("counts", ["#f7f6f2", "#39445c"])


def rate_bars(
    canvas: Canvas,
    attackers: Sequence[AttackerStyle],
    rates: pd.DataFrame,
    kinds: dict[str, str],
    originals: float | None = None,
) -> None:
    """Draw rates as bars with intervals. ``kinds`` labels each rate; the last is in full colour.

    A dashed line marks the rate of the untouched ``originals``.
    """
    canvas.set_figheight(0.7 + len(attackers) * (0.16 + 0.18 * len(kinds)))
    plot = canvas.add_subplot()
    height = 0.74 / len(kinds)
    strengths = [0.35, 1][-len(kinds) :]
    for place, attacker in enumerate(attackers):
        for step, (kind, strength) in enumerate(zip(kinds, strengths, strict=True)):
            rate, low, high = (
                rates[f"{kind}_{end}"][attacker.key] for end in ("rate", "low", "high")
            )
            y = place + (step - (len(kinds) - 1) / 2) * height
            if np.isnan(rate):
                plot.text(0.01, y, "not rated", va="center", color=MUTED)
                continue
            plot.barh(y, rate, height * 0.92, color=tint(attacker.colour, strength))
            plot.plot([low, high], [y, y], color="white", linewidth=1.8)  # shows on a dark bar
            plot.plot([low, high], [y, y], color=INK, linewidth=0.8, marker="|", markersize=3.5)
            weight = "bold" if strength == 1 else "normal"
            plot.text(
                np.fmax(high, rate) + (0.035 if is_narrow(canvas) else 0.012),
                y,
                percent(rate),
                va="center_baseline",
                weight=weight,
                size=8,
                bbox={"color": "white", "pad": 0.4},
            )
    if originals is not None:
        plot.axvline(originals, color=MUTED, linewidth=0.8, linestyle=DASHES[1], zorder=0.8)
        plot.annotate(
            f"Originals valid: {percent(originals)}",
            (originals, -0.5),
            (0, 3),
            textcoords="offset points",
            ha="center",
            color=MUTED,
            size=8,
        )
    names = [fill(short(a.label), 14 if is_narrow(canvas) else LONGEST_LABEL) for a in attackers]
    plot.set_yticks(range(len(attackers)), names, color=INK)
    plot.set(
        xlim=(0, 1.33 if is_narrow(canvas) else 1.1),
        ylim=(len(attackers) - 0.5, -0.5),
        xticks=np.linspace(0, 1, 5),
    )
    plot.xaxis.set_major_formatter(PercentFormatter(1))
    plot.spines["bottom"].set_bounds(0, 1)
    plot.tick_params(axis="y", length=0)
    plot.grid(axis="x")
    if len(kinds) > 1:
        legend_below(canvas, [Patch(color=tint(MUTED, s)) for s in strengths], [*kinds.values()])
    else:
        plot.set_xlabel(next(iter(kinds.values())))


def budget_curves(
    canvas: Canvas, attackers: Sequence[AttackerStyle], curves: dict[str, pd.DataFrame], y: str
) -> None:
    """Draw success against the budget, with a panel for each of the ``curves`` by title."""
    plots = side_by_side(canvas, len(curves), 2.8, sharey=True)
    for plot, (title, shares) in zip(plots, curves.items(), strict=True):
        lines = [
            plot.step(shares.index, shares[a.key], where="post", **_line_style(a))[0]
            for a in attackers
        ]
        plot.set(xscale="log", xlabel="Queries allowed", ylim=(-0.02, 1.02), title=title)
        few = shares.index.max() < 2000
        plot.xaxis.set_major_locator(LogLocator(subs=(1, 3) if few else (1,), numticks=12))
        plot.set_xlim(1, shares.index.max())
        plot.xaxis.set_major_formatter(FuncFormatter(lambda value, _: _compact(value)))
        plot.xaxis.set_minor_locator(NullLocator())
        plot.grid()
    for plot in plots if is_narrow(canvas) else plots[:1]:
        plot.set_ylabel(y)
    plots[0].yaxis.set_major_formatter(PercentFormatter(1))
    legend_below(canvas, lines, [attacker.label for attacker in attackers])


def grouped_bars(
    canvas: Canvas, attackers: Sequence[AttackerStyle], shares: pd.DataFrame, x: str
) -> None:
    """Draw a group of bars for each row of ``shares``, with a bar for each attacker."""
    canvas.set_figheight(0.7 + len(shares) * (0.2 + 0.13 * len(attackers)))
    plot, height = canvas.add_subplot(xlabel=x), 0.8 / len(attackers)
    bars = [
        plot.barh(
            np.arange(len(shares)) + step * height, shares[a.key], height * 0.9, color=a.colour
        )
        for step, a in enumerate(attackers)
    ]
    names = [fill(short(name), 14 if is_narrow(canvas) else LONGEST_LABEL) for name in shares.index]
    plot.set_yticks(np.arange(len(shares)) + 0.4 - height / 2, names, color=INK)
    plot.invert_yaxis()
    plot.set_xlim(0, max(plot.get_xlim()[1], 0.05))
    plot.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    plot.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    plot.tick_params(axis="y", length=0)
    plot.grid(axis="x")
    legend_below(canvas, bars, [attacker.label for attacker in attackers])


def rounds(canvas: Canvas, attackers: Sequence[AttackerStyle], shares: pd.DataFrame) -> None:
    """Draw each attacker's success as a line over the rounds."""
    plot = canvas.add_subplot(xlabel="Round", ylabel="Success", ylim=(-0.02, 1.02))
    lines = [
        plot.plot(shares[a.key], marker="o", markersize=4, **_line_style(a))[0] for a in attackers
    ]
    plot.set_xticks(shares.index)
    plot.yaxis.set_major_formatter(PercentFormatter(1))
    plot.grid(axis="y")
    legend_below(canvas, lines, [attacker.label for attacker in attackers])


def densities(
    canvas: Canvas, attackers: Sequence[AttackerStyle], curves: pd.DataFrame, x: str
) -> None:
    """Draw each attacker's density of a share, on a logarithmic axis."""
    plot = canvas.add_subplot(xlabel=x, ylabel="Density", xscale="log")
    plot.grid(axis="y")
    lines = [plot.plot(curves.index, curves[a.key], **_line_style(a))[0] for a in attackers]
    plot.set(xlim=(curves.index.min(), curves.index.max()), ylim=(0, None))
    plot.xaxis.set_major_locator(LogLocator(subs=(1, 3) if is_narrow(canvas) else (1, 2, 5)))
    plot.xaxis.set_minor_locator(NullLocator())
    plot.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{100 * value:g}%"))
    legend_below(canvas, lines, [attacker.label for attacker in attackers])


def histograms(
    canvas: Canvas,
    layers: Mapping[AttackerStyle, Sequence[pd.Series]],
    edges: Array,
    x: str,
    y: str,
    ticks: dict[float, str] | None = None,
) -> None:
    """Draw a histogram for each attacker. A second layer is stacked on the first, paler."""
    for plot, (attacker, series) in zip(
        panels(canvas, [*layers], x, y), layers.items(), strict=True
    ):
        below = np.zeros(len(edges) - 1)
        for values, strength in zip(series, (1, 0.35), strict=False):
            counts = np.histogram(values.dropna(), edges)[0]
            colour = tint(attacker.colour, strength)
            plot.bar(
                (edges[:-1] + edges[1:]) / 2, counts, np.diff(edges) * 0.88, below, color=colour
            )
            below = below + counts
        plot.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        if ticks:
            plot.set_xticks([*ticks], [*ticks.values()])
    plot.set_ylim(bottom=0)


def effect_matrices(
    canvas: Canvas, attackers: Sequence[AttackerStyle], effects: dict[str, pd.DataFrame]
) -> None:
    """Draw each pair's effect as row minus column, with a star if its interval excludes zero.

    Each frame's columns are the first attacker, the second, the effect, and its interval's ends.
    """
    rows, columns = attackers[1:], attackers[:-1]
    longest = max(len(short(attacker.label)) for attacker in attackers)
    beside = len(attackers) <= 6 and longest <= 16 and not is_narrow(canvas)
    shape = (1, len(effects)) if beside else (len(effects), 1)
    canvas.set_figheight(shape[0] * (0.7 + 0.045 * longest + 0.32 * len(rows)))
    plots = canvas.subplots(*shape, squeeze=False, gridspec_kw={"wspace": 0.1}).ravel()
    size = min(8, 11 * canvas.get_figwidth() / len(columns))
    for plot, (title, pairs) in zip(plots, effects.items(), strict=True):
        found = {}
        for first, second, d, low, high in pairs.itertuples(index=False):
            found[first, second], found[second, first] = (d, low * high > 0), (-d, low * high > 0)
        cells = np.full((len(rows), len(columns)), np.nan)
        for j, i in combinations_with_replacement(range(len(rows)), 2):
            cells[i, j], clear = found.get((rows[i].key, columns[j].key), (np.nan, False))
            weight = "bold" if clear else "normal"
            label = number(cells[i, j]) + ("*" if clear else "")
            plot.text(j + 0.5, i + 0.5, label, ha="center", va="center", weight=weight, size=size)
        _grid(plot, cells, cmap=_DIVERGING, vmin=-2, vmax=2)
        _name_cells(plot, [a.label for a in rows], [a.label for a in columns])
        plot.set_title(title)


def count_matrix(canvas: Canvas, counts: pd.DataFrame, x: str, y: str) -> None:
    """Draw a table of counts as cells that are darker for larger counts."""
    canvas.set_figheight(1 + 0.27 * len(counts))
    plot = canvas.add_subplot(xlabel=x, ylabel=y)
    cells = counts.to_numpy(dtype=float)
    shade = PowerNorm(0.5, 0, cells.max())
    _grid(plot, cells, cmap=_COUNTS, norm=shade)
    size = min(7.5, 24 * canvas.get_figwidth() / len(cells))
    for i, j in np.argwhere(cells):
        colour = "white" if shade(cells[i, j]) > 0.6 else INK
        label = number(cells[i, j], 0)
        plot.text(j + 0.5, i + 0.5, label, ha="center", va="center", color=colour, size=size)
    _name_cells(plot, list(counts.index), list(counts.columns))


def _line_style(attacker: AttackerStyle) -> dict[str, Any]:
    """The colour and dashes of an attacker's line."""
    return {"color": attacker.colour, "linestyle": DASHES[attacker.place % len(DASHES)]}


def _compact(value: float) -> str:
    """A number for an axis, as in "30k"."""
    for size, suffix in ((1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"


def _grid(plot: Axes, cells: Array, **colours: Any) -> None:
    """Fill a plot with coloured cells, from the top left."""
    plot.pcolormesh(np.ma.masked_invalid(cells), edgecolors="white", linewidth=1.2, **colours)
    plot.invert_yaxis()
    plot.spines[:].set_visible(False)
    plot.tick_params(length=0, labelcolor=INK)


def _name_cells(plot: Axes, rows: list[str], columns: list[str]) -> None:
    plot.set_yticks(np.arange(len(rows)) + 0.5, [*map(short, rows)])
    plot.set_xticks(np.arange(len(columns)) + 0.5, [*map(short, columns)])
    if len(columns) > 2 or is_narrow(cast(Canvas, plot.figure)):
        for label in plot.get_xticklabels():
            label.set(rotation=35, horizontalalignment="right", rotation_mode="anchor")
