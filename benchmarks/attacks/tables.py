"""The saved results as a table, and the targets that they miss."""

from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from benchmarks.markdown import show_table

MOST_POINTS_BELOW, MOST_MORE_WORDS, LEAST_SPEED_UP = 3, 1.1, 3
#: The largest share of TextAttack's time: by variant, and where PWWS has a smaller one.
SHARES = {"int8": 0.5, "estimate": 0.2}
PWWS_SHARES = {
    ("sentences", "one-by-one"): 0.75,
    ("sentences", "int8"): 0.33,
    ("reviews", "estimate"): 0.1,
}


class Summary(NamedTuple):
    """Means over the texts that the victim got right; words changed, over the successes."""

    attacked: int
    flipped: int
    queries: float
    changed: float
    seconds: float
    gigabytes: float

    @property
    def success(self):
        return 100 * self.flipped / self.attacked


def summary(cell, first=None):
    every = cell.rows()[:first]
    rows = [row for row in every if row["outcome"] != "skipped"]
    changed = [row["changed"] for row in rows if row["outcome"] == "success"]
    return Summary(
        attacked=len(rows),
        flipped=len(changed),
        queries=fmean(row["queries"] for row in rows),
        changed=fmean(changed or [0]),
        seconds=sum(row["seconds"] for row in every) / len(rows),
        gigabytes=max(row["peak_bytes"] for row in rows) / 1e9,
    )


def _beside(cell, variant):
    """This cell and that variant's, on the texts that both have. None if there are none."""
    other = replace(cell, variant=variant)
    shared = min(len(cell.rows()), len(other.rows()))
    return (summary(cell, shared), summary(other, shared)) if shared and other != cell else None


def show(cells):
    def row(cell):
        own, pair = summary(cell), _beside(cell, "textattack")
        share = f"{pair[0].seconds / pair[1].seconds:.2f}" if pair else ""
        figures = f"{own.queries:.0f}", f"{own.changed:.1f}", f"{own.seconds:.2f}"
        return (
            *vars(cell).values(),
            f"{own.flipped}/{own.attacked}",
            *figures,
            f"{own.gigabytes:.1f}",
            share,
        )

    show_table(
        "Victim|Texts|Attack|Variant|Flipped|Queries|Words changed|CPU s a text|Peak GB"
        "|Share of TextAttack's time",
        map(row, cells),
    )


def misses(cell):
    if pair := _beside(cell, "textattack"):
        ours, theirs = pair
        own_share = cell.attack == "pwws" and PWWS_SHARES.get((cell.texts, cell.variant))
        if ours.seconds > theirs.seconds * (own_share or SHARES[cell.variant]):
            yield f"{ours.seconds / theirs.seconds:.2f} of TextAttack's time"
        if ours.success < theirs.success - MOST_POINTS_BELOW:
            yield f"{ours.success:.1f}% flipped against TextAttack's {theirs.success:.1f}%"
    if cell.variant == "estimate" and (pair := _beside(cell, "int8")):
        ours, plain = pair
        if ours.seconds * LEAST_SPEED_UP > plain.seconds:
            yield f"only {plain.seconds / ours.seconds:.1f} times as fast as without the estimate"
        if ours.success < plain.success - MOST_POINTS_BELOW:
            yield f"{ours.success:.1f}% flipped against {plain.success:.1f}% without the estimate"
        if ours.changed > plain.changed * MOST_MORE_WORDS:
            yield f"{ours.changed:.1f} words changed against {plain.changed:.1f} without it"
