"""What each varied setting, and BeamAttack's importance method, does to a grid's results."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import cycle, product
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from matplotlib.figure import Figure as Canvas
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from wordfoil import wording
from wordfoil.report.comparison.cells import MEASURES, Cells, key_column
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.render.drawing import (
    DASHES,
    MUTED,
    is_narrow,
    legend_below,
    short,
    side_by_side,
)

_Styles: TypeAlias = dict[str, dict[str, Any]]

_IMPORTANCE = "importance"
_METHODS = {"beam": "logit", "beam-lime": "LIME"}
_TITLES = {
    "k": "beam size k",
    "b": "substitutes for each word, b",
    "h": "successes collected, h",
    "k = b": "beam size k and substitutes b",
    _IMPORTANCE: "importance method",
}
_VICTIM_COLOURS = ("#3b4cca", "#d55e00", "#009e73", "#cc79a7", "#e0a100", "#3fa7dc")
_MARKERS = "osD^v"


def add_ablations(document: Document, cells: Cells, axes: Sequence[str], note: str) -> None:
    """Add a table and a figure for each varied setting, over the cells that have a value for it."""
    document.section, scores = "Ablations", cells.scores
    methods = scores.assign(**{_IMPORTANCE: scores["attacker"].map(_METHODS)}, attacker="beam")
    both = methods.groupby("victim")[_IMPORTANCE].transform("nunique") == len(_METHODS)
    ablations = dict.fromkeys(axes, scores) | {_IMPORTANCE: methods[both]}
    for axis, own in ablations.items():
        own = own.dropna(subset=axis)
        if own.empty:
            if axis != _IMPORTANCE:
                document.cautions.append(f"Varying {axis} changed none of these attacks’ runs.")
            continue
        others = [other for other in axes if other != axis and own[other].notna().any()]
        averaged = f"Means over all values of {wording.listed(others)}. " if others else ""
        caption = Caption(
            f"ablation-{re.sub(r'[^a-z0-9]+', '-', axis)}",
            f"The effect of the {_TITLES[axis]}" if axis in _TITLES else f"The effect of {axis}",
            cells.size,
            f"{averaged}The table of cells has the intervals. {note}",
        )
        keys = ["attacker", "victim", axis]
        means = own.groupby(keys, sort=False)[list(MEASURES)].mean().reset_index()
        document.add_table(
            caption,
            means,
            *map(key_column, ("victim", axis)),
            columns.number("BODEGA", "bodega", 3),
            columns.percent("Success", "success_rate"),
            columns.amount("Queries", "queries"),
        )
        if means["queries"].notna().any():
            draw = partial(_draw, document, means.dropna(subset="queries"), axis)
            document.add_figure(caption, draw, means["attacker"])


def _draw(document: Document, means: pd.DataFrame, axis: str, canvas: Canvas) -> None:
    """Draw a panel for each measure, with a line for each victim and attack."""
    values = list(means[axis].unique())
    positions = _positions(values)
    places = dict(zip(values, positions or range(len(values)), strict=True))
    victims, attacks = _styles(document, means)
    plots = side_by_side(canvas, len(MEASURES), 2.3, sharex=True)
    placed = means.assign(x=means[axis].map(places)).sort_values("x")
    if not positions:
        # Names have no order for a line to follow, so their points stand side by side.
        lines = placed.groupby(["victim", "attacker"]).ngroup()
        placed["x"] += (lines - lines.max() / 2) * min(0.12, 0.6 / (lines.max() + 1))
        plots[0].set_xlim(-0.5, len(values) - 0.5)
        for style in attacks.values():
            style.update(linestyle="none", markersize=6)
    for victim, attack in product(victims, attacks):
        line = placed[(placed["victim"] == victim) & (placed["attacker"] == attack)]
        style = attacks[attack] | victims[victim]
        for plot, measure in zip(plots, MEASURES, strict=True):
            plot.plot(line["x"], line[measure], clip_on=False, zorder=3, **style)
    for plot, (measure, title) in zip(plots, MEASURES.items(), strict=True):
        low, high = means[measure].min(), means[measure].max()
        limits = (0, 1.1 * high) if measure == "queries" else _limits_of_shares(low, high)
        plot.set(ylim=limits, xmargin=0.12)
        plot.set_title(title, pad=9)
        plot.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        plot.set_xticks(list(places.values()), list(map(short, values)))
        if sum(map(len, values)) > 20:
            for label in plot.get_xticklabels():
                label.set(rotation=30, horizontalalignment="right", rotation_mode="anchor")
        plot.grid(axis="y")
    plots[1].yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    plots[2].yaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
    plots[2 if is_narrow(canvas) else 1].set_xlabel(
        wording.capital(_TITLES[axis]) if axis in _TITLES else axis, color=MUTED
    )
    keys = [(label, style) for label, style in victims.items() if len(victims) > 1]
    keys += [(document.label(key), style) for key, style in attacks.items() if len(attacks) > 1]
    if keys:
        handles = [Line2D([], [], **style) for _, style in keys]
        legend_below(canvas, handles, [label for label, _ in keys])


def _styles(document: Document, means: pd.DataFrame) -> tuple[_Styles, _Styles]:
    """The line styles of victims, by colour, and of attacks, by dashes.

    With a single victim, the attacks have the colours too.
    """
    labels = means["victim"].unique()
    lone = len(labels) == 1
    victims = {
        label: {} if lone else {"color": colour}
        for label, colour in zip(labels, cycle(_VICTIM_COLOURS))
    }
    attacks = {
        key: {
            "color": document.attacker(key).colour if lone else MUTED,
            "linestyle": dashes,
            "marker": marker,
            "markersize": 4,
        }
        for key, dashes, marker in zip(means["attacker"].unique(), cycle(DASHES), cycle(_MARKERS))
    }
    return victims, attacks


def _limits_of_shares(low: float, high: float) -> tuple[float, float]:
    """An axis's limits: close enough to show an effect, but not so close that noise looks big."""
    if np.isnan(low):
        return 0, 1
    return max(np.floor(10 * low - 1) / 10, 0), min(np.ceil(10 * high + 1) / 10, 1)


def _positions(values: Sequence[str]) -> list[float]:
    """Where a setting's values stand on the x axis; empty unless they are numbers.

    Numbers stand to scale, unless their labels would then collide.
    """
    try:
        numbers = np.array(values, float)
    except ValueError:
        return []
    if np.diff(np.sort(numbers)).min(initial=np.inf) < np.ptp(numbers) / 8:
        numbers = numbers.argsort().argsort()
    return list(numbers)
