"""The slices of a study's texts: by class, by length, and by the other columns of the file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordfoil.analysis.stats.design_matrix import Codes
from wordfoil.datasets.row import is_missing
from wordfoil.languages.language import Language

#: A slice has at least so many texts, and leaves at least as many out.
SMALLEST = 5
#: A column of numbers with more values than this is cut into ranges only.
_FEW_NUMBERS = 12
#: Values with more characters than this, on average, are free text.
_LONGEST_NAME = 60
_NAMES_AN_ID = re.compile(r"(?:(?:^|[\W_])(?i:id|idx|uid|uuid|guid|index)|[a-z]I[dD])$")
_DATE = r"\d{4}-\d\d-\d\d(?:[T ].*)?"


@dataclass(frozen=True)
class Slice:
    """The texts that have one class, one value of a column, or a range of lengths or values."""

    #: ``class``, ``length`` or ``column``.
    kind: str
    #: The name of the file's column; None for a class or a length.
    column: str | None
    #: The value or the range in words, as in "up to 12".
    value: str
    #: The places of its texts in the frame that was sliced.
    rows: Codes
    is_range: bool = False


@dataclass(frozen=True)
class Slicing:
    """Every slice of some texts, with the names of the columns that gave them or gave none."""

    slices: list[Slice]
    columns: list[str]
    #: The columns of ids or free text.
    left_out: list[str]


def slice_texts(texts: pd.DataFrame, labels: Sequence[str], language: Language) -> Slicing:
    """The slices of a frame of originals, with their ``text``, ``label`` and other ``columns``."""
    texts = texts.reset_index(drop=True)
    slices = [*_by_value("class", None, texts["label"].map(dict(enumerate(labels))))]
    whole = texts["context"].fillna("") + " " + texts["text"]
    slices += _by_range("length", None, whole.map(language.count_words))
    table = pd.DataFrame([own or {} for own in texts["columns"]], dtype=object)
    columns: list[str] = []
    left_out: list[str] = []
    for name, cells in table.items():
        found = _of_column(str(name), cells)
        (left_out if found is None else columns).append(str(name))
        slices += found or []
    large_enough = [one for one in slices if SMALLEST <= len(one.rows) <= len(texts) - SMALLEST]
    return Slicing(large_enough, columns, left_out)


def _of_column(name: str, cells: pd.Series) -> list[Slice] | None:
    """The slices of one column, or None if it holds ids or free text."""
    if _NAMES_AN_ID.search(name.strip()):
        return None
    filled = cells.dropna().astype(str).str.strip()
    empty = Slice("column", name, "empty", np.flatnonzero(cells.isna()), is_range=True)
    stated = filled[~filled.map(is_missing).astype(bool)]
    numbers = pd.to_numeric(stated.str.replace(r"^(-?\d+),(\d+)$", r"\1.\2", regex=True), "coerce")
    if numbers.nunique() > 2 and np.isfinite(numbers).all():
        ranges = [*_by_range("column", name, numbers)]
        if numbers.nunique() <= _FEW_NUMBERS:
            return [*_by_value("column", name, filled), *ranges, empty]
        are_ids = numbers.is_unique and (numbers % 1 == 0).all()
        return None if are_ids else [*ranges, empty]
    if stated.nunique() > _FEW_NUMBERS and stated.str.fullmatch(_DATE).all():
        return [*_by_range("column", name, stated.str[:10]), empty]
    if filled.nunique() > max(len(filled) / 2, 1) or filled.str.len().mean() > _LONGEST_NAME:
        return None
    return [*_by_value("column", name, filled), empty]


def _by_value(kind: str, column: str | None, values: pd.Series) -> Iterator[Slice]:
    places = values.index.to_numpy()
    for value, own in values.groupby(values).indices.items():
        yield Slice(kind, column, str(value), places[own])


def _by_range(kind: str, column: str | None, values: pd.Series) -> Iterator[Slice]:
    """The lowest and the highest tenth, quarter and half of the values, and the middle quarters."""
    ordered, places = np.sort(values.to_numpy()), values.index.to_numpy()
    if not len(ordered):
        return
    tenth, quarter, half, upper_quarter, upper_tenth = (
        ordered[int(share * (len(ordered) - 1))] for share in (0.1, 0.25, 0.5, 0.75, 0.9)
    )
    masks = {f"up to {_written(top)}": values <= top for top in (tenth, quarter, half)}
    masks |= {f"over {_written(low)}": values > low for low in (half, upper_quarter, upper_tenth)}
    for low, top in ((quarter, half), (half, upper_quarter)):
        masks[f"over {_written(low)} and up to {_written(top)}"] = (values > low) & (values <= top)
    for words, mask in masks.items():
        yield Slice(kind, column, words, places[mask.to_numpy()], is_range=True)


def _written(value: object) -> str:
    return value if isinstance(value, str) else f"{value:.12g}"
