"""The saved results as Markdown tables, and the targets that they miss."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from cells import COMPARED, PRECISIONS, SURVEYED, TEXT_SETS, Cell

MOST_GIGABYTES = 3
MOST_POINTS_BELOW = 3


@dataclass(frozen=True)
class Summary:
    """Means over the texts that the victim got right; words changed, over the successes."""

    attacked: int
    flipped: int
    queries: float
    changed: float | None
    seconds: float
    gigabytes: float

    @property
    def success(self) -> float:
        return 100 * self.flipped / self.attacked

    def columns(self) -> list[str]:
        return [
            f"{self.flipped}/{self.attacked}",
            f"{self.queries:.1f}",
            "–" if self.changed is None else f"{self.changed:.1f}",
            f"{self.seconds:.2f}",
            f"{self.gigabytes:.2f}",
        ]


_COLUMNS = ["Flipped", "Queries", "Words changed", "CPU s a text", "Peak GB"]


def summary(cell: Cell, first: int | None = None) -> Summary:
    rows = [row for row in cell.rows()[:first] if row["outcome"] != "skipped"]
    changed = [row["changed"] for row in rows if row["outcome"] == "success"]
    return Summary(
        attacked=len(rows),
        flipped=len(changed),
        queries=fmean(row["queries"] for row in rows),
        changed=fmean(changed) if changed else None,
        seconds=fmean(row["seconds"] for row in rows),
        gigabytes=max(row["peak_bytes"] for row in rows) / 1e9,
    )


def markdown(done: set[Cell]) -> str:
    """Tables of the cells that are complete."""
    tables = [
        *(
            _table(
                f"Against TextAttack: {texts}",
                ["Attack", "Tool", *_COLUMNS, "Share of its time"],
                _compared(done, texts),
            )
            for texts in TEXT_SETS
        ),
        _table(
            "TextAttack as shipped, in CPU milliseconds a query",
            ["Attack", "Queries timed", "As shipped", "Padded per batch"],
            _shipped(done),
        ),
        _table("All attacks", ["Attack", "Texts", *_COLUMNS], _surveyed(done)),
    ]
    return "\n\n".join(tables)


def misses(done: set[Cell]) -> Iterator[str]:
    for cell in sorted(done, key=lambda cell: cell.name):
        if cell.tool != "wordfoil":
            continue
        ours = summary(cell)
        if ours.gigabytes >= MOST_GIGABYTES:
            yield f"{cell.name}: {ours.gigabytes:.2f} GB"
        if cell.variant not in PRECISIONS or _peer(cell.attack, cell.texts) not in done:
            continue
        theirs = summary(_peer(cell.attack, cell.texts))
        if ours.seconds > theirs.seconds * (1 if cell.variant == "fp32" else 0.5):
            yield f"{cell.name}: {ours.seconds / theirs.seconds:.2f} of TextAttack's time"
        if ours.success < theirs.success - MOST_POINTS_BELOW:
            yield f"{cell.name}: {ours.success:.1f}% flipped against {theirs.success:.1f}%"
        if ours.queries > theirs.queries:
            yield f"{cell.name}: {ours.queries:.1f} queries against {theirs.queries:.1f}"


def _peer(attack: str, texts: str) -> Cell:
    return Cell("textattack", "padded", attack, texts)


def _compared(done: set[Cell], texts: str) -> Iterator[list[str]]:
    for attack in COMPARED:
        if _peer(attack, texts) not in done:
            continue
        theirs = summary(_peer(attack, texts))
        yield [f"`{attack}`", "TextAttack", *theirs.columns(), "1"]
        for precision in PRECISIONS:
            if (cell := Cell("wordfoil", precision, attack, texts)) in done:
                ours = summary(cell)
                share = f"{ours.seconds / theirs.seconds:.2f}"
                yield ["", f"wordfoil {precision}", *ours.columns(), share]


def _shipped(done: set[Cell]) -> Iterator[list[str]]:
    for attack in COMPARED:
        shipped = Cell("textattack", "shipped", attack, "sentences")
        padded = _peer(attack, "sentences")
        if {shipped, padded} <= done:
            both = [summary(cell, first=len(shipped.rows())) for cell in (shipped, padded)]
            times = [f"{1000 * one.seconds / one.queries:.0f}" for one in both]
            yield [f"`{attack}`", f"{both[0].queries * both[0].attacked:.0f}", *times]


def _surveyed(done: set[Cell]) -> Iterator[list[str]]:
    for texts in TEXT_SETS:
        for attack in SURVEYED:
            if (cell := Cell("wordfoil", "survey", attack, texts)) in done:
                yield [f"`{attack}`", texts, *summary(cell).columns()]


def _table(title: str, header: Sequence[str], rows: Iterator[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (header, *rows)]
    return "\n".join([f"### {title}", "", lines[0], "|" + "---|" * len(header), *lines[1:]])
