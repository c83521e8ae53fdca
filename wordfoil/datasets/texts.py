"""A user's labelled texts, and the one list of the rows that cannot be used."""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from wordfoil.datasets.columns import Layout, are_names, find_layout
from wordfoil.datasets.labels import is_number, is_unlabelled, label_key
from wordfoil.datasets.row import Broken, Line, RowError, as_prose, is_filled, quoted, some
from wordfoil.datasets.table import FileTable, tables_in
from wordfoil.errors import WordfoilError
from wordfoil.progress import Progress, silent
from wordfoil.settings.limits import Limits
from wordfoil.text import storable
from wordfoil.wording import counted

_ESCAPES = {"n": "\n", "t": "\t", "\\": "\\"}
#: A list of one label or none, as it stands in a CSV file.
_LIST_OF_ONE = re.compile(r"""\[('[^']*'|"[^"]*"|\d*)]""")
_SEVERAL = "there are several labels, and a text can have one. Choose one."
_NO_CONTEXT = (
    "the context is missing, though other rows have one. Fill it in, or choose no column for it."
)
_DROP_CURE = "Correct them, or leave them out with --drop-unusable."
#: A larger file takes a noticeable time before its first row comes.
_QUICK_BYTES = 5_000_000


class UnusableRows(WordfoilError):
    """Some rows cannot be used, and the user has not agreed to leave them out."""


class LabelledText(NamedTuple):
    """A text with its class, ready to be stored in a study."""

    text: str
    #: The index of its class.
    label: int
    context: str | None = None
    #: The other cells of its row, by their columns' names.
    columns: dict[str, str] | None = None


class TextRow(NamedTuple):
    """A text as a file has it, before its label is matched with a class."""

    place: str
    text: str
    #: As the file writes it.
    label: str
    context: str | None
    columns: dict[str, str] | None = None


@dataclass(frozen=True)
class Texts:
    """The rows that were read from a file, with those that were left out and why."""

    rows: list[TextRow]
    #: What was taken from where, in sentences for the user.
    notes: list[str]
    #: In the source's own order, if it names its classes.
    class_names: list[str] = field(default_factory=list)
    #: Which rows are not among them, in sentences.
    left_out: list[str] = field(default_factory=list)
    #: The place and the problem of each row that is not among them because it cannot be used.
    unusable: list[tuple[str, str]] = field(default_factory=list)
    #: Whether some of those have cells that may be the rest of their texts.
    can_join: bool = False

    def labels(self) -> dict[str, str]:
        """Each label, and the place where it first occurs."""
        return {row.label: row.place for row in reversed(self.rows)}

    def without(self, labels: Collection[str], why: str) -> "Texts":
        """A copy without the rows with these labels, which ``left_out`` counts and explains."""
        rows = [row for row in self.rows if row.label not in labels]
        if not rows:
            raise WordfoilError(
                f"{self.rows[0].place} and all other rows {why}. Name another split or file."
            )
        gone = len(self.rows) - len(rows)
        said = f"Left out {counted(gone, 'row')} that {why} ({some(sorted(labels))})."
        return replace(self, rows=rows, left_out=[*self.left_out, said]) if gone else self

    def set_aside(self, problem_of: Callable[[TextRow], str | None]) -> "Texts":
        """A copy in which each row that has a problem is moved to ``unusable``."""
        rows, unusable = [], list(self.unusable)
        for row in self.rows:
            if problem := problem_of(row):
                unusable.append((row.place, problem))
            else:
                rows.append(row)
        found = replace(self, rows=rows, unusable=unusable)
        return found if rows else found.usable()

    def set_aside_labels(self, faults: Mapping[str, str]) -> "Texts":
        """A copy with these labels' rows set aside. Each fault continues "the label …"."""
        problems = {label: f"the label {quoted(label)} {fault}" for label, fault in faults.items()}
        return self.set_aside(lambda row: problems.get(row.label))

    def usable(self, drop: bool | None = None) -> "Texts":
        """A copy without the unusable rows if ``drop`` is set. Otherwise they are an error.

        ``drop`` is None where the user has no option to set it.
        """
        if not self.unusable:
            return self
        places = defaultdict(list)
        for place, problem in self.unusable:
            places[problem].append(place)
        many = counted(len(self.unusable), "row")
        if not (drop and self.rows):
            lines = [f"{_places_in_words(own)}: {problem}" for problem, own in places.items()]
            cure = _DROP_CURE if self.rows and drop is not None else "Correct them."
            if self.can_join:
                cure += " To take further cells as the text's rest, add --join-cells."
            raise UnusableRows("\n".join([f"{many} cannot be used:", *lines, cure]))
        causes = Counter(re.split(r"[.,] | \(", problem)[0] for _, problem in self.unusable)
        why = "; ".join(f"{cause} ({count:,})" for cause, count in causes.most_common(10))
        said = f"Left out {many} that cannot be used: {why}."
        return replace(self, left_out=[*self.left_out, said], unusable=[])

    def refuse_early(self) -> None:
        """Raise the error that lists any unusable rows, without waiting for the victim."""
        if self.unusable:
            found = self.labelled()
            found.agreeing({label: label_key(label) for label in found.labels()}).usable(False)

    def with_one_label(self, mapped: Collection[str] = ()) -> "Texts":
        """A copy that sets aside rows with several labels, unless those are ``mapped``."""
        labels, own = self.labels(), {*map(str.strip, mapped), *self.class_names}
        several = {label for label in labels.keys() - own if _are_several(label, labels)}
        return self.set_aside(lambda row: _SEVERAL if row.label in several else None)

    def labelled(self, classes: int = 3, mapped: Collection[str] = ()) -> "Texts":
        """A copy with only the rows that have exactly one label, or one that is ``mapped``."""
        found, keys = self.with_one_label(mapped), set(map(label_key, mapped))
        labels, count = found.labels(), len(self.class_names) or classes
        unmapped = (label for label in labels if label_key(label) not in keys)
        marks = [label for label in unmapped if is_unlabelled(label, labels, count)]
        return found.without(marks, "had the mark for no label")

    def agreeing(self, classes: Mapping[str, object]) -> "Texts":
        """A copy in which texts that occur with different classes are set aside."""
        first: dict[object, TextRow] = {}
        clashes = {}
        for row in self.rows:
            earlier = first.setdefault(key := _identity(row), row)
            if classes[earlier.label] != classes[row.label]:
                labels = f"{quoted(row.text)} has {some([earlier.label, row.label])}"
                clashes[key] = f"the same text comes with different labels ({labels})."
        return self.set_aside(lambda row: clashes.get(_identity(row))) if clashes else self

    def distinct(self, classes: Mapping[str, int]) -> tuple[list[LabelledText], list[str]]:
        """Each text once, with its class, and a sentence on the duplicates if there were any."""
        kept: dict[object, TextRow] = {}
        for row in self.rows:
            kept.setdefault(_identity(row), row)
        texts = [
            LabelledText(r.text, classes[r.label], r.context, r.columns) for r in kept.values()
        ]
        repeats = len(self.rows) - len(texts)
        said = f"Kept each text once, and left out {counted(repeats, 'duplicate')}."
        return texts, [said] if repeats else []


def _identity(row: TextRow) -> tuple[str, str | None]:
    """A key that is equal for rows of the same text, whatever its outer spaces or accents' form."""
    return unicodedata.normalize("NFC", row.text).strip(), row.context


def _places_in_words(places: list[str]) -> str:
    """Several rows' places as one phrase, as in ``a.csv, row 4, row 9 (2 rows)``."""
    table = places[0].rpartition(", row ")[0] + ", "
    words = ", ".join([places[0], *(place.removeprefix(table) for place in places[1:])])
    return f"{words} ({len(places):,} rows)" if places[1:] else words


def _are_several(label: str, labels: Collection[str]) -> bool:
    """Whether a label is a list, as ``0,2``, ``['joy', 'love']`` or ``joy;love`` beside ``joy``."""
    parts = re.split(r"\s*[,;|#]\s*", label.strip("[]()"))
    words = " ".join(parts).split()
    if len(words) < 2 or is_number(label):  # 1,0 may be 1.0
        return False
    if label.startswith(("['", '["')) or all(word.isdecimal() or word in labels for word in words):
        return True
    return len(parts) > 1 and any(part in labels for part in parts)


def unescape(text: str) -> str:
    """Undo the escapes of BODEGA's files."""
    return re.sub(r"\\([nt\\])", lambda found: _ESCAPES[found[1]], text)


def read_texts(
    path: Path,
    limits: Limits,
    columns: Mapping[str, str] | None = None,
    progress: Progress = silent,
    join_cells: bool = False,
    split: str = "",
    subset: str = "",
    strict: bool = True,
) -> Texts:
    """The rows of a file, folder or data set.

    ``columns`` may choose the ``text``, ``label`` and ``context`` column. Unless ``strict`` is
    set, unusable rows are only set aside, and the caller must ask for ``usable``.
    """
    if path.is_file() and path.stat().st_size > _QUICK_BYTES:
        progress("Checking the file", 0, None)
    tables = tables_in(path, limits, split, subset)
    layout = find_layout(tables, dict(columns or {}))
    if join_cells and not layout.can_join:
        raise WordfoilError("--join-cells needs a CSV file whose last named column is the text.")
    found = texts_in(layout, progress, join_cells)
    found = replace(found, notes=[*found.notes, *unread_sheets(tables, layout)])
    return found.usable() if strict else found


def unread_sheets(tables: list[FileTable], layout: Layout) -> list[str]:
    """A sentence that names a workbook's other sheets, if it has any."""
    unread = [table.split for table in tables if table is not layout.table]
    said = f"These sheets were not read: {some(unread)}. To take one, add --split NAME."
    return [said] if unread else []


def texts_in(layout: Layout, progress: Progress = silent, join_cells: bool = False) -> Texts:
    """The rows of a table whose layout is known. Those that cannot be used are set aside."""
    rows, unusable, spilt = [], [], False
    for number, cells in layout.table.lines():
        # The header comes again in files that were joined end to end.
        if number < layout.start or (layout.header and cells == layout.header[1]):
            continue
        try:
            row = _text_row(layout, (number, _joined(layout, cells) if join_cells else cells))
        except RowError as error:
            unusable.append((error.place, error.problem))
            spilt = spilt or any(map(is_filled, cells[layout.width :]))
            continue
        if are_names(row.text, row.label):
            continue
        rows.append(row)
        if len(rows) % 10_000 == 0:
            progress("Reading texts", len(rows), None)
    paired = any(row.context for row in rows)
    notes = _notes(layout, paired)
    found = Texts(rows, notes, layout.class_names, [], unusable, spilt and layout.can_join)
    found = found.set_aside(lambda row: _NO_CONTEXT if paired and not row.context else None)
    if not found.rows:
        raise WordfoilError(f"{layout.table.name} has no rows below its header. Add the texts.")
    return found


def _text_row(layout: Layout, line: Line) -> TextRow:
    """The text, label, context and other cells of one line."""
    row = layout.table.row(line, layout.columns, layout.width_of(line[1]))
    row.values = {**row.values, "context": as_prose(row.values.get("context"))}
    plain = unescape if layout.bodega else str
    text, context = plain(row.text("text")), plain(row.any_text("context"))
    label = row.values.get("label")
    if isinstance(label, list):
        if len(label) > 1:
            raise row.error(_SEVERAL)
        label = label[0] if label else "-"
    if not is_filled(label):
        raise row.error("the label is missing. Fill it in, or remove the row.")
    label = str(label).strip().removeprefix("__label__")
    if listed := _LIST_OF_ONE.fullmatch(label):
        label = listed[1].strip("'\"") or "-"
    if label.isdecimal() and int(label[:9]) < len(layout.class_names):
        label = layout.class_names[int(label)]
    others = ((at, cell) for at, cell in enumerate(line[1]) if at not in layout.columns.values())
    kept = {layout.name(at): _as_text(cell) for at, cell in others if is_filled(cell)}
    return TextRow(row.place, text, label, context if context.strip() else None, kept or None)


def _as_text(cell: object) -> str:
    return storable(cell if isinstance(cell, str) else json.dumps(cell, default=str))


def _joined(layout: Layout, cells: list[Any]) -> list[Any]:
    """A row with every cell after its text taken as a part of the text."""
    at, last = layout.columns["text"], max(i for i, cell in enumerate(cells) if cell)
    if last <= at or isinstance(cells, Broken):
        return cells
    return [*cells[:at], layout.table.separator.join(cells[at : last + 1])]


def _notes(layout: Layout, paired: bool) -> list[str]:
    """Sentences that tell the user what was taken from which column, and what was not."""
    roles = ("text", "context", "label") if paired else ("text", "label")
    taken = ", ".join(f"the {role} from {layout.title(layout.columns[role])}" for role in roles)
    form = " (BODEGA's format)" if layout.bodega else "" if layout.header else " (no header)"
    notes = [f"{layout.table.name}{form}: took {layout.table.taken or taken}."]
    lines = (line for line in layout.table.sample if line != layout.header)
    if titles := [" ".join(map(str, filter(is_filled, c))) for n, c in lines if n < layout.start]:
        notes.append(f"Skipped {counted(len(titles), 'row')} as titles: {some(titles, 5)}.")
    if layout.others:
        notes.append(f"Kept the other columns: {some(map(layout.name, layout.others))}.")
    if not paired and (prose := layout.unused_prose):
        cure = layout.pair_cure(sorted([layout.columns["text"], *prose]))
        notes.append(
            f"Warning: the victim will not read the prose in {layout.title(prose[0])}.{cure}"
        )
    return notes
