"""A user's own table of results, with an original and what an attack made of it in each row."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from wordfoil.datasets.columns import Layout
from wordfoil.datasets.labels import is_number, label_key
from wordfoil.datasets.result_columns import ResultLayout, Wanted, find_result_layout
from wordfoil.datasets.row import Broken, Row, RowError, is_missing, quoted
from wordfoil.datasets.table import column_key, tables_in
from wordfoil.datasets.texts import TextRow, Texts, texts_in, unread_sheets
from wordfoil.errors import WordfoilError
from wordfoil.languages.scripts import roughly_counted
from wordfoil.settings.limits import Limits
from wordfoil.study.exchange.formats.textattack import Unmarker

_WORDS = {
    "success": (
        *("success", "successful", "succeeded", "succ", "fooled", "flipped"),
        *("true", "t", "yes", "y", "1"),
    ),
    "failure": ("failure", "failed", "fail", "unsuccessful", "false", "f", "no", "n", "0"),
    "skipped": ("skipped", "skip"),
}
_OUTCOMES = {word: outcome for outcome, words in _WORDS.items() for word in words}


class Result(NamedTuple):
    """What a table says that one attack made of one original."""

    #: Empty if the table does not name it.
    attacker: str
    #: Each half is the original's own, unless the attack changed it.
    text: str
    context: str | None
    #: Whether the table has no edited text for it.
    is_empty: bool
    outcome: str | None
    #: The classes that the victim gave to the example and to the original, as they are written.
    prediction: str | None
    original_prediction: str | None
    queries: int | None


@dataclass(frozen=True)
class ResultTable:
    """A table's rows, before their labels are matched with classes."""

    path: Path
    layout: ResultLayout
    #: The original of each row, and the rows that cannot be used.
    found: Texts
    #: By the place of their row.
    results: dict[str, list[Result]]

    @property
    def states_outcomes(self) -> bool:
        """Whether each attack has a column that tells if it succeeded."""
        return all(own.keys() & {"outcome", "prediction"} for own in self.layout.attacks.values())


def read_table(path: Path, limits: Limits, wanted: Wanted, split: str = "") -> ResultTable:
    """Read any table of results. Rows that cannot be used are set aside, and not yet refused."""
    tables = tables_in(path, limits, split)
    layout = find_result_layout(tables, wanted)
    found = texts_in(layout.originals)
    reader = _Reader(layout, found.rows, limits)
    rows, results, unusable = [], {}, list(found.unusable)
    for row in found.rows:
        try:
            original, results[row.place] = reader.read(row)
            rows.append(original)
        except RowError as error:
            unusable.append((error.place, error.problem))
    notes = [*_notes(layout), *unread_sheets(tables, layout.originals)]
    found = replace(found, rows=rows, notes=notes, unusable=unusable, can_join=False)
    return ResultTable(path, layout, found if rows else found.usable(), results)


class _Reader:
    """Takes each row's results out of its other cells."""

    def __init__(self, layout: ResultLayout, rows: Sequence[TextRow], limits: Limits) -> None:
        self._layout, self._limits = layout, limits
        self._taken = set(map(layout.originals.name, layout.taken))
        table = layout.originals.table
        #: Each row's cells by its place, with any control characters that an attack has put in.
        self._lines = {
            table.row(line, {}, len(line[1])).place: line[1]
            for line in table.lines()
            if not isinstance(line[1], Broken)
        }
        versions: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for row in rows:
            for attack in layout.attacks:
                cells = self._cells(row, attack).values
                for half, old in (("text", row.text), ("context", row.context)):
                    if old and not is_missing(new := cells.get(half)):
                        versions[cells.get("attacker") or attack].append((old, str(new)))
        # Attacks that were run with different tools mark their changes differently, or not at all.
        self._unmarkers = defaultdict(
            lambda: Unmarker([]), {attack: Unmarker(own) for attack, own in versions.items()}
        )

    def read(self, row: TextRow) -> tuple[TextRow, list[Result]]:
        """The row's original without marks and without the columns that were used, and results."""
        read = [self._result(row, attack) for attack in self._layout.attacks]
        text, context = min((original for original, _ in read), key=lambda one: len(str(one)))
        others = {name: v for name, v in (row.columns or {}).items() if name not in self._taken}
        results = [r._replace(text=text, context=context) if r.is_empty else r for _, r in read]
        return row._replace(text=text, context=context, columns=others or None), results

    def _cells(self, row: TextRow, attack: str) -> Row:
        positions, cells = (
            self._layout.shared | self._layout.attacks[attack],
            self._lines[row.place],
        )
        values = {
            role: str(cells[at]) if at < len(cells) and cells[at] is not None else None
            for role, at in positions.items()
        }
        return Row(row.place, values, self._limits)

    def _result(self, row: TextRow, attack: str) -> tuple[tuple[str, str | None], Result]:
        cells = self._cells(row, attack)
        attacker = cells.text("attacker") if "attacker" in cells.values else attack
        text, context = (
            None if is_missing(cells.values.get(half)) else cells.any_text(half)
            for half in ("text", "context")
        )
        unmarker = self._unmarkers[attacker]
        if row.context is None:
            before, after = unmarker.versions(cells, row.text, text or row.text)
        else:
            texts = unmarker.plain(row.text, text or row.text)
            contexts = unmarker.plain(row.context, context or row.context)
            before, after = (texts[0], contexts[0]), (texts[1], contexts[1])
        return before, Result(
            attacker=attacker.strip(),
            text=after[0],
            context=after[1],
            is_empty=text is None and context is None,
            outcome=_outcome(cells),
            prediction=self._class(cells, "prediction"),
            original_prediction=self._class(cells, "original-prediction"),
            queries=cells.count("queries"),
        )

    def _class(self, cells: Row, role: str) -> str | None:
        """A predicted class, written as the labels are."""
        if is_missing(value := cells.values.get(role)) and label_key(value or "") != "none":
            return None
        names, key = self._layout.originals.class_names, label_key(value)
        return names[int(key)] if key.isdecimal() and int(key) < len(names) else str(value).strip()


def _outcome(cells: Row) -> str | None:
    """The outcome that a row states. TextAttack's Maximized leaves it to the prediction."""
    value = cells.values.get("outcome")
    key = label_key(value) if is_number(value) else column_key(value)
    if is_missing(value) or key == "maximized":
        return None
    if key not in _OUTCOMES:
        raise cells.error(
            f"the outcome is {quoted(value)}. Write success, failure or skipped, or choose another "
            "column for it."
        )
    return _OUTCOMES[key]


def _notes(layout: ResultLayout) -> Iterator[str]:
    """Sentences that tell the user what was taken from which column, and what was not."""
    originals = layout.originals
    shared = {"original": originals.columns["text"]} | originals.columns | layout.shared
    del shared["text"]
    yield f"{originals.table.name}: took {_taken(originals, shared)}."
    for attack, own in layout.attacks.items():
        edited = {f"edited {r}" if r in ("text", "context") else r: at for r, at in own.items()}
        yield f"  {f'For {attack}, took' if attack else 'Took'} {_taken(originals, edited)}."
    for position in originals.others:
        lengths = [roughly_counted(str(cell)) for cell in originals.cells[position]]
        if position not in layout.taken and fmean(lengths) > 2:
            yield (
                f"Warning: the prose in {originals.title(position)} was not used. If it is an "
                "attack's, name each column of examples with --adversarial-column. If it is half "
                "of a pair, name it with --context-column."
            )


def _taken(layout: Layout, columns: dict[str, int]) -> str:
    each = (f"the {role.replace('-', ' ')} from {layout.title(at)}" for role, at in columns.items())
    return ", ".join(each)


def refuse_without_outcomes(table: ResultTable) -> None:
    """Refuse a table that does not say which attacks succeeded, where no victim can."""
    if not table.states_outcomes:
        raise WordfoilError(
            f"{table.path} does not say which examples fooled the victim. Name the victim, and "
            "wordfoil finds out. Or add, for each attack, a column with its success or with the "
            "victim's prediction. Use --victim, --outcome-column or --prediction-column."
        )
