"""Any file, folder or data set as tables of rows."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from statistics import fmean
from typing import Any

from wordfoil.datasets import arrow, sources
from wordfoil.datasets.delimited import Dialect, delimited_rows, dialect_of
from wordfoil.datasets.json_files import json_tables
from wordfoil.datasets.row import SAMPLE_ROWS, Broken, Line, Row, RowError, is_filled, some
from wordfoil.datasets.workbook import sheets_of
from wordfoil.errors import WordfoilError
from wordfoil.reading import NOT_TEXT, read_bytes, read_text, unless_damaged
from wordfoil.settings.limits import Limits

_SHARD = "*-of-0*"
_JSON = re.compile(r'\s*(\{\s*"|\[\s*(\{\s*"|\[\s*("|\[|\d+\s*,)))')
_SPILL = (
    "there are more cells than named columns, so a separator may have cut the text. Put the text "
    "in quotes, or give each column a name."
)
#: fastText's labels stand anywhere in a line.
_FAST_TEXT = re.compile(r"(?<!\S)__label__([^\s,]+)(?: ,)?(?: +|$)")
_FIRST_WORD = re.compile(r'^([^\s,;|"]+)(?: ,)? +(?=\S)')
#: A first word that starts few sentences, such as 1, pos, SPAM, LOC:city, or ham before a capital.
_TAG = re.compile(
    r"^([+-]?\d{1,2}|(?i:pos|neg|positive|negative|neutral)|[A-Z]{3,}|\w+[:_]\w+|[a-z]+(?= [A-Z]))"
    r"(?: ,)? +(?=\S)"
)
_SENTENCE_STARTS = {"the", "i", "it", "this"}


class SeveralTables(WordfoilError):
    """The user has yet to name one of a file's tables."""

    def __init__(self, path: Path, names: Collection[str], split: str) -> None:
        problem = f"has no one table named {split!r}" if split else "holds several tables"
        super().__init__(f"{path} {problem}. Choose among {some(names, 30)}. Name it with --split.")
        self.names = list(names)


@dataclass
class FileTable:
    """One table of a user's file, whose rows can be read any number of times."""

    #: The file, and its sheet or table if it has several.
    name: str
    limits: Limits
    read: Callable[[], Iterable[Line]]
    #: The separator of a delimited file.
    separator: str = ""
    #: By column, the names that its numbers stand for.
    class_names: dict[int, list[str]] = field(default_factory=dict)
    #: What was taken from where, if the file has no columns of its own.
    taken: str = ""
    #: The name by which ``--split`` picks it.
    split: str = ""
    #: The file of each row, if the table is a folder.
    files: list[sources.File] = field(default_factory=list)

    def lines(self) -> Iterator[Line]:
        """The rows that are not empty."""
        return (line for line in self.read() if any(map(is_filled, line[1])))

    @cached_property
    def sample(self) -> list[Line]:
        """The first rows that are not empty, from which the layout is worked out."""
        return list(islice(self.lines(), SAMPLE_ROWS))

    def header_with(self, *choices: Collection[str]) -> Line | None:
        """The first row near the top that has one name from each of the choices."""
        for line in self.sample:
            names = set(map(column_key, line[1]))
            if all(names.intersection(choice) for choice in choices):
                return line
        return None

    def row(self, line: Line, columns: Mapping[str, int], width: int) -> Row:
        """A line's cells by name. A broken line, or a cell beyond ``width``, is an error."""
        number, cells = line
        place = str(self.files[number - 1].path) if self.files else f"{self.name}, row {number}"
        if isinstance(cells, Broken):
            raise RowError(place, cells.problem)
        if any(map(is_filled, cells[width:])):
            raise RowError(place, _SPILL)
        values = {name: cells[i] for name, i in columns.items() if i < len(cells)}
        return Row(place, values, self.limits)

    def position(self, header: Line, key: str) -> int | None:
        """The position of the header's column with this key, or None."""
        found = [i for i, name in enumerate(header[1]) if column_key(name) == key]
        if len(found) > 1:
            raise WordfoilError(f"{self.name} has two columns named {key}. Rename one of them.")
        return found[0] if found else None


def column_key(name: object) -> str:
    """A column's name without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "_", str(name)[:100].casefold()).strip("_")


def tables_in(path: Path, limits: Limits, split: str = "", subset: str = "") -> list[FileTable]:
    """The table that ``split`` names. Without it, the only table, or all of a workbook's sheets."""
    # The datasets library knows its hub, its own folders, and splits that lie in several files.
    if subset or arrow.is_saved(path) or (split and (not path.exists() or any(path.rglob(_SHARD)))):
        found = arrow.data_set(path.as_posix(), split, subset or None, limits)
        return [_arrow_table(f"{path} ({split})" if split else str(path), found, limits)]
    if not (path.suffix or path.is_absolute() or path.exists()):
        raise WordfoilError(
            f"There is no file {path}. If it is a Hugging Face data set, name its split, as in: "
            "--split test"
        )
    with unless_damaged(path):
        if path.is_dir() or (path.name.endswith(sources.TEXTS) and path.exists()):
            labels = Path(str(path).removesuffix(sources.TEXTS) + sources.LABELS)
            paths = filter(Path.is_file, path.rglob("*") if path.is_dir() else [path, labels])
            files = [sources.File(file, partial(read_bytes, file, limits)) for file in paths]
            tables = _folder_tables(path if path.is_dir() else path.parent, files, limits, split)
        else:
            tables = _file_tables(path, read_bytes(path, limits), limits, split)
    if not (tables := [table for table in tables if table.sample]):
        raise WordfoilError(f"{path} is empty. Check that it was saved in full.")
    own_names = path.name + tables[0].name.removeprefix(str(path)) + tables[0].split
    if split.casefold() not in own_names.casefold():
        raise WordfoilError(f"{path} holds only one table, which is not {split!r}. Omit --split.")
    return tables


def _chosen(path: Path, names: Collection[str], split: str) -> str:
    """The name of the table that ``split`` picks: equal to it, or else alone in containing it."""
    words = f"_{column_key(split)}_"
    fitting = [name for name in names if not split or words in f"_{column_key(name)}_"]
    stems = [name for name in fitting if split.casefold() == Path(name).stem.casefold()]
    for found in ([split] if split in names else [], stems, fitting):
        if len(found) == 1:
            return found[0]
    raise SeveralTables(path, names, split)


def _folder_tables(
    root: Path, files: list[sources.File], limits: Limits, split: str
) -> list[FileTable]:
    """The tables of the set of texts that ``split`` picks in a folder or an archive."""
    if not (sets := sources.sets_among(root, files)):
        return []
    name = _chosen(root, sets, split if len(sets) > 1 else "")
    (path, read), *others = own = sets[name]
    if not others:
        return _file_tables(path, read(), limits, "" if len(sets) > 1 else split)
    lines = [(0, ["label", "text"]), *sources.labelled_lines(own, limits)]
    if name.endswith(sources.TEXTS):
        taken = f"each line, and its label from {others[0].path.name}"
        return [FileTable(str(path), limits, lines.copy, taken=taken)]
    taken = "each file as a text, and its folder's name as the label"
    return [FileTable(str(root / name), limits, lines.copy, taken=taken, files=own)]


def _file_tables(path: Path, data: bytes, limits: Limits, split: str) -> list[FileTable]:
    """The tables in one file, of whichever format its content turns out to be."""
    files = sources.archived(path, data, limits)
    if is_workbook := any(file.path == path / "xl/workbook.xml" for file in files):
        parts = sheets_of(path, data, limits)
    elif files:
        return _folder_tables(path, files, limits, split)
    elif (found := arrow.parquet(path, data, limits)) is not None:
        return [_arrow_table(str(path), found, limits)]
    elif _is_json(path, text := read_text(path, limits, data)):
        parts = json_tables(path, text, limits)
    else:
        return [_text_table(path, text, limits)]
    names = (
        [_chosen(path, parts, split)] if len(parts) > 1 and (split or not is_workbook) else parts
    )
    title = f"{path}, {'sheet' if is_workbook else 'table'} "
    return [
        FileTable(title + repr(n) if len(parts) > 1 else str(path), limits, parts[n].copy, split=n)
        for n in names
    ]


def _arrow_table(name: str, table: Any, limits: Limits) -> FileTable:
    return FileTable(name, limits, partial(arrow.lines_of, table), "", arrow.class_names(table))


def _is_json(path: Path, text: str) -> bool:
    named = path.suffix.lower() in (".json", ".jsonl", ".ndjson")
    return bool(_JSON.match(text)) or (named and text[:999].lstrip().startswith(tuple("{[/`")))


def _text_table(path: Path, text: str, limits: Limits) -> FileTable:
    """The table in a text file: delimited cells, or lines that each hold their label as a word."""
    lines = [line for line in text[:99_999].split("\n")[:SAMPLE_ROWS] if line.strip()]
    if sum("\0" in line for line in lines) > len(lines) / 2:
        raise WordfoilError(f"{path} {NOT_TEXT}")
    has_cells = sum(bool(re.search(r"\t|[,;|]\S", line)) for line in lines) > len(lines) / 2
    # Any first word is a label if a few of them start all the lines.
    firsts = {line.split()[0].lower() for line in lines}
    are_few = 1 < len(firsts) <= len(lines) / 2 and not firsts & _SENTENCE_STARTS
    any_word = [_FIRST_WORD] if are_few and not all(re.search("[,;|]", x) for x in lines) else []
    for label in () if has_cells or not lines else (_FAST_TEXT, _TAG, *any_word):
        if label.search(lines[0]) and fmean(bool(label.search(line)) for line in lines) > 0.8:
            rows = ([label.findall(x) or None, label.sub("", x).strip()] for x in text.split("\n"))
            cells: list[list[Any]] = [["label", "text"], *rows]
            read = partial(enumerate, cells)
            return FileTable(str(path), limits, read, taken="each line, less the label within it")
    return delimited_table(path, text, dialect_of(text), limits)


def delimited_table(path: Path, text: str, dialect: Dialect, limits: Limits) -> FileTable:
    """The table in a delimited file of a known dialect."""
    read = partial(delimited_rows, text, dialect)
    table = FileTable(str(path), limits, read, dialect.separator)
    # R's write.table numbers the rows, and gives that column no place in the header.
    rows = [cells for _, cells in table.sample]
    numbered = all(len(row) == len(rows[0]) + 1 and row[0].isdigit() for row in rows[1:])
    counts_up = len({row[0] for row in rows}) == len(rows)
    if rows[1:] and numbered and counts_up and rows[0][1:] and not any(map(str.isdigit, rows[0])):
        header = table.sample[0]
        header[1].insert(0, "")
        table.read = lambda: chain([header], islice(read(), header[0], None))
    return table


def named_rows(
    tables: list[FileTable], required: Collection[str], optional: Collection[str] = ()
) -> Iterator[Row]:
    """The rows of a table whose columns a format prescribes, in whatever order they stand."""
    for table in tables:
        if header := table.header_with(*([name] for name in required)):
            found = {name: table.position(header, name) for name in (*required, *optional)}
            columns = {name: i for name, i in found.items() if i is not None}
            width = max(i for i, name in enumerate(header[1]) if is_filled(name)) + 1
            # The header comes again in files that were joined end to end.
            lines = (x for x in table.lines() if x[0] > header[0] and x[1] != header[1])
            return (table.row(x, columns, width if table.separator else len(x[1])) for x in lines)
    present = {column_key(cell) for _, cells in tables[0].sample for cell in cells}
    missing = ", ".join([name for name in required if name not in present] or required)
    raise WordfoilError(
        f"{tables[0].name} lacks the columns {missing}. Add them, or check --format."
    )
