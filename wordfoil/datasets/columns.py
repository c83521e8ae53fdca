"""Which columns of a table hold the text, its label and its context."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median_high
from typing import Any

from wordfoil.datasets.labels import is_number, label_key
from wordfoil.datasets.row import Line, as_prose, is_filled, quoted, some
from wordfoil.datasets.table import FileTable, column_key
from wordfoil.errors import WordfoilError
from wordfoil.languages.scripts import roughly_counted

LABELS = ("label", "gold_label", "labels", "sentiment", "class", "polarity", "target")
#: Usual names, the likelier first.
_NAMES = {
    "text": (
        *("text", "sentence", "review", "review_text", "content", "tweet", "comment"),
        *("comment_text", "message", "body", "document", "phrase", "texts", "reviews"),
    ),
    "label": LABELS,
}
#: A context and its text.
PAIRS = (
    ("context", "text"),
    ("premise", "hypothesis"),
    ("evidence", "claim"),
    ("sentence1", "sentence2"),
    ("question1", "question2"),
    ("question", "sentence"),
    ("text1", "text2"),
    ("text_a", "text_b"),
)
TEXTS = {*_NAMES["text"], *(text for _, text in PAIRS)}
CONTEXTS = {"passage", "paragraph", *(context for context, _ in PAIRS)}
_TIME = re.compile(r"\d:\d\d")
#: By position, the cells of each column that are not empty.
_Columns = defaultdict[int, list[Any]]


@dataclass
class Layout:
    """Where a table has its header, its texts, its labels and its contexts."""

    table: FileTable
    header: Line | None
    #: The position of ``text``, ``label`` and, in a pair task, ``context``.
    columns: dict[str, int]
    #: Whether the texts have BODEGA's backslash escapes.
    bodega: bool = False

    def name(self, position: int) -> str:
        """The name under which a column is stored: its header, or else its number."""
        given = self.header[1][position : position + 1] if self.header else []
        usual = "source" if self.bodega and position == 1 else f"column {position + 1}"
        return str(given[0]).strip() if any(map(is_filled, given)) else usual

    def title(self, position: int) -> str:
        """The column as a message names it."""
        name = self.name(position)
        return name if name == f"column {position + 1}" else f"column {quoted(name)}"

    @cached_property
    def sample(self) -> list[list[Any]]:
        """The rows below the header, or those above it if sorting has put it last."""
        top = (_survey_header(self.table) or [self.header or (-1, [])])[-1][0]
        lines = self.table.sample
        return [cells for n, cells in lines if n > top] or [cells for n, cells in lines if n < top]

    @cached_property
    def cells(self) -> _Columns:
        """The sample's cells that are not empty, by the position of their column."""
        return _by_column(self.sample)

    @cached_property
    def width(self) -> int:
        """How many columns the table has. A cell beyond them belongs to no column."""
        last = max(self.columns.values())
        if self.header:
            return max([last, *(i for i, n in enumerate(self.header[1]) if is_filled(n))]) + 1
        # A last column that only some rows have is what a separator has cut off their texts.
        is_cut = any(len(row) == last + 1 or self._goes_on(row) for row in self.sample)
        if is_cut and self.table.separator and last == self.columns["text"]:
            return last + 1
        return max(last + 1, median_high(map(len, self.sample)))

    def width_of(self, cells: list[Any]) -> int:
        """How many cells this row should have. More show that a separator cut its text."""
        after = self.columns["text"] + 1
        # A row that has all of the header's cells, as all others do, is as its writer meant it.
        is_full = after < self.width and self._lengths == {len(cells)} and self.header
        if self._goes_on(cells) and not is_full and after not in self.columns.values():
            return after
        return self.width if self.table.separator else len(cells)

    def _goes_on(self, cells: list[Any]) -> bool:
        """Whether the cell after a row's text continues its sentence, as in ``Slow, dull``."""
        return any(re.match(r" \S", str(cell)) for cell in cells[self.columns["text"] + 1 :][:1])

    @cached_property
    def _lengths(self) -> set[int]:
        return set(map(len, self.sample))

    @property
    def others(self) -> list[int]:
        """The positions of the columns that hold neither text, label nor context."""
        filled = (i for i in sorted(self.cells) if self.cells[i] and i not in self.columns.values())
        return [i for i in filled if i < self.width or not self.table.separator]

    @cached_property
    def can_join(self) -> bool:
        """Whether the text is a CSV file's last column, so that later cells may be its rest."""
        return bool(self.table.separator) and self.columns["text"] == self.width - 1

    @property
    def unused_prose(self) -> list[int]:
        """The positions of those other columns that hold sentences."""
        return [i for i in self.others if _words(self.cells[i]) > 3]

    @property
    def class_names(self) -> list[str]:
        """The names that the source gives to the labels' numbers, if it has any."""
        return self.table.class_names.get(self.columns["label"], [])

    @cached_property
    def start(self) -> int:
        """The number of the first row with a text. Sorting may have put it above the header."""
        if survey := _survey_header(self.table):
            return survey[-1][0] + 1
        if not self.header:
            return 1
        text, label = self.columns["text"], self.columns["label"]
        rows = [(n, _by_column([cells])) for n, cells in self.table.sample]
        labels = Counter(str(row[label]) for _, row in rows if row[label])
        above = (n for n, row in rows if row[text] and labels[str(row[label])] > 1)
        return min(next(above, self.header[0]), self.header[0])

    def pair_cure(self, columns: Iterable[int]) -> str:
        """A sentence with the options that read two of these columns as a pair, or ""."""
        if len(prose := [i for i in columns if _words(self.cells[i]) > 2]) < 2:
            return ""
        names = dict(enumerate(self.header[1])) if self.header else {}

        def likeness_to_context(i: int) -> int:
            words = set(column_key(names.get(i, "")).split("_"))
            if words & CONTEXTS:
                return 1 if "question" in words else 2
            return -1 if words & TEXTS else 0

        # Where the names do not tell, the context is the half that is clearly longer, or the first.
        context = max(prose, key=lambda i: (likeness_to_context(i), _words(self.cells[i]) // 4))
        prose.remove(context)
        text = min(prose, key=lambda i: (likeness_to_context(i) >= 0, abs(i - context - 0.1)))
        return f" For pairs, add: --context-column {context + 1} --text-column {text + 1}"


def are_names(text: str, label: str) -> bool:
    """Whether a row's text and label are columns' names, as in a header that was sorted away."""
    return label.casefold() in _NAMES["label"] and column_key(text) in TEXTS


def find_layout(tables: list[FileTable], wanted: dict[str, str]) -> Layout:
    """The layout of the table that most likely holds the texts.

    ``wanted`` holds the user's choice of column by role: a name, a number from 1, or "" for none.
    """
    choices = [
        {column_key(wanted.get("text", "")), *TEXTS} - {""},
        {column_key(wanted.get("label", "")), *_NAMES["label"]} - {""},
    ]
    table, header = header_of(tables, choices)
    # A table with a header cannot pass for BODEGA's, whose every row starts with a number.
    if not wanted and (columns := _bodega_columns(table)):
        return Layout(table, None, columns, bodega=True)
    return _layout(table, header, wanted)


def header_of(
    tables: list[FileTable], choices: Sequence[Collection[str]]
) -> tuple[FileTable, Line | None]:
    """The table whose header has a name from each choice, or else the fullest, with its header."""
    for table in tables:
        survey = _survey_header(table)
        header = survey[0] if survey else table.header_with(*choices)
        if header and not _is_data(table, header):
            return table, header
    table = max(tables, key=lambda table: sum(map(_filled, table.sample)))
    first = _below_titles(table)
    names = {column_key(cell) for cell in first[1]}
    known = not _is_data(table, first) and any(map(names.intersection, choices))
    return table, first if known or _stands_out(table, first) else None


def _survey_header(table: FileTable) -> list[Line]:
    """The three header rows of a Qualtrics export, or none for any other table."""
    ends = (i for i, (_, row) in enumerate(table.sample[:30]) if '{"ImportId"' in str(row[0]))
    return next((table.sample[i - 2 : i + 1] for i in ends), [])


def _bodega_columns(table: FileTable) -> dict[str, int] | None:
    """The columns, if this is a BODEGA task: label, source, and one text or two."""
    rows = [cells for _, cells in table.sample]
    if table.separator != "\t" or not rows or not all(len(cells) > 2 for cells in rows):
        return None
    if not all(label_key(cells[0]).isdecimal() for cells in rows):
        return None
    numbered = len(rows) > 2 and len({cells[0] for cells in rows}) == len(rows)
    source, first, second = (
        _words(cells) for cells in map(_by_column(rows).__getitem__, (1, 2, 3))
    )
    if numbered or source > 1.5 or first <= 1 or any(any(cells[4:]) for cells in rows):
        return None
    return {"label": 0, "context": 2, "text": 3} if second else {"label": 0, "text": 2}


def _layout(table: FileTable, header: Line | None, wanted: dict[str, str]) -> Layout:
    layout = Layout(table, header, {})
    columns = layout.columns
    for role, choice in wanted.items():
        if choice:
            columns[role] = chosen_column(layout, role, choice)
    if len(set(columns.values())) < len(columns):
        raise WordfoilError(f"{table.name}: the text, label and context need a column each.")
    if not layout.sample:
        raise WordfoilError(f"{table.name} has no rows below its header. Add the texts.")
    if header:
        for role, at in usual_columns(header[1], columns, pairs="context" not in wanted).items():
            if role != "context":
                table.position(header, column_key(header[1][at]))  # refuses a name that repeats
            # FEVER's evidence is a list of references.
            if role != "context" or all(isinstance(as_prose(c), str) for c in layout.cells[at]):
                columns[role] = at
    for role, guess in (("text", _text_like), ("label", _label_like)):
        if role not in columns:
            free = [i for i in sorted(layout.cells) if i not in columns.values()]
            found = guess(layout, [i for i in free if _words(layout.cells[i])])
            if len(found) != 1:
                may_pair = role == "text" and "context" not in wanted
                raise WordfoilError(
                    f"{table.name}: cannot tell which column holds the {role}. "
                    f"{columns_in_words(layout)} "
                    f"{'Choose' if found else 'Add one, or choose'} with --{role}-column."
                    + (layout.pair_cure(found) if may_pair else "")
                )
            columns[role] = found[0]
    layout.bodega = not header and bool(_bodega_columns(table))
    return layout


def usual_columns(
    names: Sequence[object], chosen: dict[str, int], pairs: bool = True
) -> dict[str, int]:
    """The column of each role that is not yet ``chosen``, as far as usual names tell."""
    keys, found = list(map(column_key, names)), dict(chosen)
    # evidence_text is the evidence, also beside a column evidence that holds only its reference.
    halves = {key: i for i, key in enumerate(keys)}
    halves |= {key.removesuffix("_text"): i for i, key in enumerate(keys) if key.endswith("_text")}
    for pair in PAIRS if pairs else ():
        if set(pair) <= halves.keys():
            context, text = (halves[half] for half in pair)
            if found.get("text", text) == text and context not in found.values():
                found |= {"text": text, "context": context}
    for role, usual in _NAMES.items():
        for at in (keys.index(name) for name in usual if name in keys):
            if at not in found.values():
                found.setdefault(role, at)
    return {role: at for role, at in found.items() if role not in chosen}


def chosen_column(layout: Layout, role: str, choice: str) -> int:
    """The position of the column that the user chose for a role, by name or by number."""
    table, header = layout.table, layout.header
    position = table.position(header, column_key(choice)) if header else None
    widest = max(len(cells) for _, cells in table.sample)
    if position is None and choice.isdecimal() and 1 <= int(choice) <= widest:
        position = int(choice) - 1
    if position is None:
        raise WordfoilError(
            f"{table.name} has no column {quoted(choice)}. {columns_in_words(layout)} "
            f"Give --{role}-column a name, or a number from 1."
        )
    return position


def columns_in_words(layout: Layout) -> str:
    """A sentence that lists the table's columns, or else its first row."""
    shown = some((layout.header or layout.table.sample[0])[1], 12)
    return f"Its columns are {shown}." if layout.header else f"Its first row is {shown}."


def _filled(line: Line) -> int:
    """How many of the row's cells are not empty."""
    return sum(map(is_filled, line[1]))


def _below_titles(table: FileTable) -> Line:
    """The first row that is as full as most rows."""
    usual = median_high(map(_filled, table.sample))

    def cells(line: Line) -> int:
        has_index = _filled(line) > 1 and not is_filled(line[1][0])  # pandas gives it no name
        return _filled(line) + 1 if has_index else _filled(line)

    return next(line for line in table.sample if cells(line) >= usual)


def _by_column(rows: Iterable[list[Any]]) -> _Columns:
    columns: _Columns = defaultdict(list)
    for cells in rows:
        for position, cell in enumerate(cells):
            if is_filled(cell):
                columns[position].append(cell)
    return columns


def _words(cells: list[Any]) -> float:
    """The mean number of words in these cells. Dates with times count as no words."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    dates = all(len(text) < 35 and _TIME.search(text) for text in texts) and len(texts) > 2
    return 0 if dates or not texts else fmean(map(roughly_counted, texts))


def _text_like(layout: Layout, columns: list[int]) -> list[int]:
    """The positions among ``columns`` that could hold the texts."""
    cells = layout.cells
    # Cells that many rows lack, or that all start with a space, are the rest of cut texts.
    whole = [i for i in columns if fmean(i < len(row) for row in layout.sample) > 0.75]
    whole = [i for i in whole if not all(str(c)[0] == " " for c in cells[i])]
    candidates = whole if whole[1:] and not layout.header else columns
    worded = [i for i in candidates if not all(map(is_number, cells[i]))]
    variety = {i: (len(set(map(str, cells[i]))), _words(cells[i])) for i in worded}
    most = max(variety.values(), default=None)
    return [i for i in worded if variety[i][1] > 2] or [i for i in worded if variety[i] == most]


def _label_like(layout: Layout, columns: list[int]) -> list[int]:
    """The positions among ``columns`` that could hold the labels."""
    short = [i for i in columns if _words(layout.cells[i]) <= 3]
    most = max(len(layout.sample) // 2, 2)
    few = [i for i in short if 1 < len(set(map(str, layout.cells[i]))) <= most]
    return short if len(short) == 1 else few


def _is_data(table: FileTable, line: Line) -> bool:
    """Whether a would-be header is data: one of its numbers also occurs elsewhere in its column."""
    others = _by_column(cells for _, cells in table.sample if cells != line[1])
    return any(is_number(c) and str(c) in map(str, others[i]) for i, c in enumerate(line[1]))


def _stands_out(table: FileTable, line: Line) -> bool:
    """Whether a row of unknown names is unlike the rows below it, as a header is."""
    below = [cells for number, cells in table.sample if number > line[0]]
    names = [cell for cell in line[1] if is_filled(cell)]
    # Row 0 is the keys of JSON objects, and pandas numbers the columns that have no names.
    if line[0] == 0 or (names[1:] and names == [str(i) for i in range(len(names))]):
        return True
    if not below or any(roughly_counted(str(cell)) > 3 for cell in line[1]):
        return False
    columns = _by_column(below)
    for column, cell in enumerate(line[1]):
        values = set(map(label_key, columns[column]))
        if is_filled(cell) and values and label_key(cell) not in values:
            numbers = all(map(is_number, values)) and not is_number(cell)
            if numbers or (1 < len(values) <= len(below) // 4 and not is_number(cell)):
                return True
    return False
