"""What each varied setting, and BeamAttack's importance method, does to a grid's results."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from wordfoil.analysis import columns, wording
from wordfoil.analysis.columns import Column
from wordfoil.analysis.document import Caption, Document
from wordfoil.analysis.drawing import DASHES, MUTED, legend_below, short

#: The three figures by which the paper compares attacks.
MEASURES = {"bodega": "BODEGA score", "success_rate": "Success", "queries": "Mean queries"}

_IMPORTANCE = "importance"
_METHODS = {"beam": "logit", "beam-lime": "LIME"}
_TITLES = {
    "k": "the beam size k",
    "b": "the substitutes for each word, b",
    "h": "the successes collected, h",
    _IMPORTANCE: "the importance method",
}
_VICTIM_COLOURS = ("#3b4cca", "#d55e00", "#009e73", "#cc79a7", "#e0a100", "#3fa7dc")
_MARKERS = "osD^v"


def setting_column(axis: str) -> Column:
    return Column(axis, lambda row: wording.MISSING if pd.isna(row[axis]) else row[axis])


def add(
    document: Document, cells: pd.DataFrame, axes: Sequence[str], size: str, model: str
) -> None:
    """``cells`` has no value on an axis that makes no difference to the cell."""
    methods = cells.assign(**{_IMPORTANCE: cells["attacker"].map(_METHODS)}, attacker="beam")
    both = methods.groupby("victim")[_IMPORTANCE].transform("nunique") == len(_METHODS)
    ablations = dict.fromkeys(axes, cells) | {_IMPORTANCE: methods[both]}
    for axis, own in ablations.items():
        own = own.dropna(subset=axis)
        if own.empty:
            if axis != _IMPORTANCE:
                document.cautions.append(f"Varying {axis} changed none of these attacks’ runs.")
            continue
        others = [other for other in axes if other != axis and own[other].notna().any()]
        averaged = f"Each figure is the mean over all values of {wording.listed(others)}. "
        caption = Caption(
            f"ablation-{re.sub(r'[^a-z0-9]+', '-', axis)}",
            f"The effect of {_TITLES.get(axis, axis)}",
            size,
            averaged * bool(others) + model,
        )
        keys = ["attacker", "victim", axis]
        means = own.groupby(keys, sort=False)[list(MEASURES)].mean().reset_index()
        document.add_table(
            caption,
            means,
            columns.text("Victim", "victim"),
            setting_column(axis),
            columns.number("BODEGA", "bodega", 3),
            columns.percent("Success", "success_rate"),
            columns.amount("Queries", "queries"),
        )
        if means["queries"].notna().any():
            draw = partial(_draw, document, means.dropna(subset="queries"), axis)
            document.add_figure(caption, draw, means["attacker"])


def _draw(document: Document, means: pd.DataFrame, axis: str, canvas: Canvas) -> None:
    """A panel for each measure. Colour tells victims apart, or the attacks on a lone victim."""
    values = list(means[axis].unique())
    places = dict(zip(values, _positions(values), strict=True))
    attacks, victims = (list(means[key].unique()) for key in ("attacker", "victim"))
    colours = dict(zip(victims, cycle(_VICTIM_COLOURS)))
    canvas.set_figheight(2.3)
    plots = canvas.subplots(1, len(MEASURES), sharex=True, gridspec_kw={"wspace": 0.06})
    handles, labels = [], []
    for _, line in means.assign(x=means[axis].map(places)).groupby(
        ["victim", "attacker"], sort=False
    ):
        line = line.sort_values("x")
        victim, attack = line["victim"].iloc[0], line["attacker"].iloc[0]
        style = {
            "color": colours[victim] if len(victims) > 1 else document.attacker(attack).colour,
            "linestyle": DASHES[attacks.index(attack) % len(DASHES)],
            "marker": _MARKERS[attacks.index(attack) % len(_MARKERS)],
        }
        for plot, measure in zip(plots, MEASURES, strict=True):
            [drawn] = plot.plot(line["x"], line[measure], markersize=4, clip_on=False, **style)
        handles.append(drawn)
        names = [victim] * (len(victims) > 1) + [document.label(attack)] * (len(attacks) > 1)
        labels.append(", ".join(names))
    for plot, (measure, title) in zip(plots, MEASURES.items(), strict=True):
        top = 1.1 * means[measure].max() if measure == "queries" else 1
        plot.set(title=title, ylim=(0, top), xmargin=0.12)
        plot.set_xticks(list(places.values()), list(map(short, values)))
        if sum(map(len, values)) > 20:
            for label in plot.get_xticklabels():
                label.set(rotation=30, horizontalalignment="right", rotation_mode="anchor")
        plot.grid(axis="y")
    plots[1].yaxis.set_major_formatter(PercentFormatter(1))
    plots[2].yaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
    plots[1].set_xlabel(axis, color=MUTED)
    if len(handles) > 1:
        legend_below(canvas, handles, labels)


def _positions(values: Sequence[str]) -> list[float]:
    """Numbers stand to scale, unless their labels would then collide; the rest, evenly."""
    try:
        numbers = np.array(values, float)
    except ValueError:
        return list(range(len(values)))
    if np.diff(np.sort(numbers)).min(initial=np.inf) < np.ptp(numbers) / 8:
        numbers = numbers.argsort().argsort()
    return list(numbers)
