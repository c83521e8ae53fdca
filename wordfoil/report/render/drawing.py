"""The look of every figure, and saving one as SVG and PDF."""

import io
import threading
from collections.abc import Sequence
from math import ceil
from typing import Any

import matplotlib
import regex
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure as Canvas
from rich.cells import cell_len

from wordfoil.languages.language import Language, load_language
from wordfoil.report.attackers import LONGEST_LABEL, AttackerStyle
from wordfoil.report.document import Figure
from wordfoil.report.render.lettering import fill, give_fonts

INK, MUTED, RULE = "#1d2433", "#566074", "#e4e2db"
#: Inches: the width of a two-column page, and of one of its columns or a phone.
WIDTH, COLUMN = 7.0, 3.3
DASHES = ("-", (0, (5, 1.5)), (0, (1.5, 1.2)), (0, (5, 1.5, 1.5, 1.5)), (0, (9, 2)))

_STYLE: dict[Any, Any] = {
    "font.size": 8.5,
    "text.color": INK,
    "text.parse_math": False,  # an attacker's name may hold a dollar sign
    "axes.edgecolor": "#9aa1af",
    "axes.labelcolor": MUTED,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 9,
    "axes.titlelocation": "left",
    "axes.axisbelow": True,
    "grid.color": RULE,
    "grid.linewidth": 0.6,
    "legend.frameon": False,
    "lines.linewidth": 1.7,
    **{f"{axis}tick.color": "#9aa1af" for axis in "xy"},
    **{f"{axis}tick.labelcolor": MUTED for axis in "xy"},
    **{f"{axis}tick.major.width": 0.6 for axis in "xy"},
    "figure.labelsize": 8.5,
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "svg.hashsalt": "wordfoil",  # the same data gives the same file
}
# matplotlib's settings are global, and a server may draw in several threads.
_LOCK = threading.Lock()


def render(
    figure: Figure, width: float = WIDTH, language: Language | None = None
) -> dict[str, bytes]:
    """Draw a figure so many inches wide, and return its SVG and PDF files by suffix."""
    with _LOCK, matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        canvas = Canvas((width, 2.8), layout="constrained")
        figure.draw(canvas)
        give_fonts(canvas, language or load_language())
        files = {}
        for suffix, date in (("svg", "Date"), ("pdf", "CreationDate")):
            buffer = io.BytesIO()
            canvas.savefig(buffer, format=suffix, metadata={date: None})
            files[suffix] = buffer.getvalue()
            canvas.set_layout_engine("none")
        return files


def is_narrow(canvas: Canvas) -> bool:
    """Whether the figure is being drawn for one column or a phone."""
    return canvas.get_figwidth() < WIDTH


def wrapped(canvas: Canvas, label: str) -> str:
    """A label broken into lines that fit the figure's width."""
    return fill(label, int(14 * canvas.get_figwidth()))


def side_by_side(canvas: Canvas, count: int, height: float, **sharing: Any) -> list[Axes]:
    """Make ``count`` plots of this height in a row or, in a narrow figure, one below the other."""
    shape = (count, 1) if is_narrow(canvas) else (1, count)
    canvas.set_figheight(height * (0.8 * count if shape[0] > 1 else 1))
    return list(
        canvas.subplots(*shape, squeeze=False, gridspec_kw={"wspace": 0.06}, **sharing).flat
    )


def tint(colour: str, strength: float = 0.35) -> tuple[float, float, float]:
    """A colour mixed with white. A strength of 1 leaves it as it is."""
    red, green, blue = (1 - strength * (1 - channel) for channel in to_rgb(colour))
    return red, green, blue


def short(label: str) -> str:
    """A label cut to ``LONGEST_LABEL`` characters in its middle, as its end tells runs apart."""
    if (width := cell_len(label)) <= LONGEST_LABEL:
        return label
    letters = regex.findall(r"\X", label)
    half = max(LONGEST_LABEL // 2 * len(letters) // width, 1)
    return "".join([*letters[: half - 1], "…", *letters[-half:]])


def legend_below(canvas: Canvas, handles: Sequence[Any], labels: Sequence[str]) -> None:
    """Put a legend under the plots, and make the figure taller to hold it."""
    names = [short(label) for label in labels]
    letters = int(88 * canvas.get_figwidth() / WIDTH) + (2 if is_narrow(canvas) else 0)
    across = min(len(names), letters // (max(map(cell_len, names)) + 7) or 1)
    canvas.set_figheight(canvas.get_figheight() + 0.18 * ceil(len(names) / across))
    canvas.legend(handles, names, loc="outside lower center", ncols=across, handlelength=2.6)


def panels(canvas: Canvas, attackers: Sequence[AttackerStyle], x: str, y: str) -> list[Axes]:
    """Make a small plot for each attacker, all on the same scales."""
    wide = max(cell_len(attacker.label) for attacker in attackers) > 28
    across = min(len(attackers), 2 if wide or len(attackers) == 4 else 3)
    if is_narrow(canvas):
        across = min(across, 1 if max(cell_len(a.label) for a in attackers) > 16 else 2)
    down = ceil(len(attackers) / across)
    canvas.set_figheight(0.9 + 1.3 * down)
    axes: list[Axes] = []
    for place, attacker in enumerate(attackers):
        first = axes[0] if axes else None
        plot = canvas.add_subplot(down, across, place + 1, sharex=first, sharey=first)
        plot.set_title(short(attacker.label))
        plot.grid(axis="y")
        plot.tick_params(labelleft=place % across == 0)
        axes.append(plot)
    canvas.supxlabel(wrapped(canvas, x), color=MUTED)
    canvas.supylabel(y, color=MUTED)
    return axes
