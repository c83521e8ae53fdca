"""Tables as the page of figures has them."""

from collections.abc import Iterable

from wordfoil.analysis import proportion


def percent(hits):
    """The share of true values in percent, with its 95% interval."""
    found = proportion(hits)
    return "{:.0f} [{:.0f}, {:.0f}]".format(*(100 * found[key] for key in ("rate", "low", "high")))


def show_table(header: str, rows: Iterable[Iterable[object]]) -> None:
    """``header`` holds the columns' names, with bars between them. Rows print as they come."""
    names = header.split("|")
    print(f"\n| {' | '.join(names)} |\n{'|---' * len(names)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
