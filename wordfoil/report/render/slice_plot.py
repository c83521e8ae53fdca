"""The figure of a victim's weak slices."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import PercentFormatter

from wordfoil.report.render.drawing import INK, is_narrow, legend_below
from wordfoil.report.render.lettering import fill
from wordfoil.wording import capital, percent

_WEAK, _REST = "#b3243c", "#8b93a3"


def slice_bars(canvas: Canvas, slices: Sequence[Mapping[str, Any]], x: str) -> None:
    """Draw each slice's rate with its interval, and beside it the rate of the rest."""
    narrow = is_narrow(canvas)
    canvas.set_figheight(0.65 + len(slices) * (0.46 if narrow else 0.3))
    plot = canvas.add_subplot(xlabel=x)
    for place, one in enumerate(slices):
        (weak,) = plot.plot(one["rate"], place, "o", color=_WEAK, markersize=5, clip_on=False)
        plot.plot([one["low"], one["high"]], [place, place], color=_WEAK, linewidth=1)
        (rest,) = plot.plot(
            one["others"]["rate"], place, "D", color=_REST, markersize=4, clip_on=False
        )
        # The figure stands nearer the mark of the rest, so its colour says whose it is.
        rate = percent(one["rate"])
        plot.text(1.04, place, rate, va="center_baseline", weight="bold", size=8, color=_WEAK)
    width, lines = (22, 3) if narrow else (48, 2)
    names = [fill(capital(one["name"]), width, max_lines=lines, placeholder=" …") for one in slices]
    plot.set_yticks(range(len(slices)), names, color=INK, size=7.5 if narrow else None)
    plot.set(xlim=(-0.03, 1), ylim=(len(slices) - 0.5, -0.5))
    plot.set_xticks(np.linspace(0, 1, 3 if narrow else 5))
    plot.xaxis.set_major_formatter(PercentFormatter(1))
    plot.spines["left"].set_visible(False)
    plot.tick_params(axis="y", length=0)
    plot.grid(axis="x")
    legend_below(canvas, [weak, rest], ["The slice", "The rest"])
