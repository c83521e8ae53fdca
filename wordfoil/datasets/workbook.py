"""Excel workbooks as rows of text."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from wordfoil.datasets.row import Line
from wordfoil.reading import check_size
from wordfoil.settings.limits import Limits


def sheets_of(path: Path, data: bytes, limits: Limits) -> dict[str, list[Line]]:
    """The rows that hold anything, by the name of each visible sheet."""
    sheets: dict[str, list[Line]] = {}
    size = 0
    both = zip(_rows(data, computed=False), _rows(data, computed=True), strict=True)
    for (name, number, typed), (_, _, computed) in both:
        # A style alone can pad a row with 16,000 empty cells.
        width, left = 0, len(typed) - typed.count(None)
        while left:
            width, left = width + 1, left - (typed[width] is not None)
        cells = list(map(_as_text, typed[:width], computed))
        # One stored text can fill many cells, and one far cell makes a long row or sheet.
        check_size(path, size := size + 8 * (width + 1) + sum(map(len, cells)), limits)
        if cells:
            sheets.setdefault(name, []).append((number, cells))
    return sheets


def _rows(data: bytes, computed: bool) -> Iterator[tuple[str, int, Any]]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter
        book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=computed)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some writers state a wrong size, which would drop rows
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
                yield sheet.title, number, row


def _as_text(typed: object, computed: object) -> str:
    # A text that starts with "=" is saved as a formula with no result, or a failed one.
    cell = typed if computed in (None, "#NAME?") and isinstance(typed, str) else computed
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell).replace("_x000D_", "\r").replace("\r\n", "\n")
