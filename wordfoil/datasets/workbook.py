"""Excel workbooks as rows of text."""

import warnings
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import compress, count, islice, repeat
from operator import is_not
from pathlib import Path
from typing import Any

from wordfoil.datasets.row import Line
from wordfoil.reading import check_size
from wordfoil.settings.limits import Limits


def sheets_of(path: Path, data: bytes, limits: Limits) -> dict[str, list[Line]]:
    """The rows of a workbook that are not empty, by the name of each visible sheet."""
    sheets = defaultdict[str, list[tuple[int, dict[int, str]]]](list)
    size = 0
    both = zip(_rows(data, computed=False), _rows(data, computed=True), strict=True)
    for (name, number, typed), (_, _, computed) in both:
        # One far cell, or just its style, pads a row with 16,000 empty ones.
        filled = compress(count(), map(is_not, typed, repeat(None)))
        places = islice(filled, len(typed) - typed.count(None))
        if cells := {at: _as_text(typed[at], computed[at]) for at in places}:
            size += 8 * max(cells) + sum(map(len, cells.values()))
            check_size(path, size, limits)
            sheets[name].append((number, cells))
    return {
        name: [(n, [cells.get(at, "") for at in range(max(cells) + 1)]) for n, cells in rows]
        for name, rows in sheets.items()
    }


def _rows(data: bytes, computed: bool) -> Iterator[tuple[str, int, Any]]:
    """Each row with its sheet and number. ``computed`` gives formulas' results, not their text."""
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter
        book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=computed)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some writers state a wrong size, which would drop rows
            rows = enumerate(sheet.iter_rows(values_only=True), 1)
            yield from ((sheet.title, number, row) for number, row in rows if row)


def _as_text(typed: object, computed: object) -> str:
    # A text that starts with "=" is saved as a formula with no result, or a failed one.
    cell = typed if computed in (None, "#NAME?") and isinstance(typed, str) else computed
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell).replace("_x000D_", "\r").replace("\r\n", "\n")
