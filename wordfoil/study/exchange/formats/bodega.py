"""BODEGA's files, read and written: a task's ``attack.tsv``, and a submission for each run."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.datasets.delimited import PLAIN_TABS
from wordfoil.datasets.row import Row, quoted
from wordfoil.datasets.table import FileTable, delimited_table, named_rows, tables_in
from wordfoil.datasets.texts import unescape
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.reading import read_text
from wordfoil.settings.limits import Limits
from wordfoil.study.exchange.bundle import Bundle, Values, changed_columns, uid_of
from wordfoil.study.exchange.formats.run_files import (
    UNKNOWN,
    file_name_part,
    list_in_manifest,
    logs_to_read,
    logs_to_write,
    victim_in_file_name,
)
from wordfoil.study.exchange.manifest import Manifest
from wordfoil.study.storage.tables import Example, Original
from wordfoil.text import Text

_TASK = "attack.tsv"
_COLUMNS = ("succeeded", "num_queries", "original_text", "modified_text")
_NO_TEXT = "ATTACK_UNSUCCESSFUL"
_JOIN = " ~ "
_OUTCOMES = {"true": "success", "false": "failure"}
#: As in submission_PR2_False_custom_BERT: the task, whether it was targeted, method and victim.
_NAME = re.compile(r"submission_[^_]+_(?:True|False)_(.+)_([^_]+)")
#: A task's file has all these escapes. A submission has only the newline's.
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\n", "\t": "\\t"})


def read_bodega(source: Path, attacker: str | None, limits: Limits, language: Language) -> Bundle:
    """Read a submission, a task's texts, or a folder with ``attack.tsv`` and submissions."""
    bundle = Bundle(source, "bodega", language)
    logs = logs_to_read(bundle, "submission*.[tT][sS][vV]", attacker, limits)
    task = (source if source.is_dir() else source.parent) / _TASK
    if not source.is_dir() and not _table(bundle, source, limits).header_with(_COLUMNS):
        task, logs = source, []
    if not task.exists():
        raise WordfoilError(
            f"{task} is missing. A submission has no labels, so copy its task's {_TASK} there."
        )
    originals = _Originals(bundle, _table(bundle, task, limits))
    for log in logs:
        path = log.path
        rows = list(named_rows([_table(bundle, path, limits)], _COLUMNS))
        if not rows:
            raise WordfoilError(f"{path} has no rows below its header. Check the attack's output.")
        named = _NAME.fullmatch(path.stem)
        guess = named[1] if named else path.stem.removeprefix("submission_")
        content = [[row.values.get(column) for column in _COLUMNS] for row in rows]
        victim = named[2] if named and named[2] != UNKNOWN else None
        run = log.add_run(bundle, content, len(rows), guess, victim)
        for number, (row, original) in enumerate(originals.of(rows)):
            uid = uid_of(run["uid"], number)
            bundle.add(Example, uid=uid, run_id=run["uid"], **_example(row, original, language))
    if not logs:
        bundle.notes.append(f"Took the texts of {task}. No submission file came with them.")
    return bundle


def _table(bundle: Bundle, path: Path, limits: Limits) -> FileTable:
    # Only an export, which states its labels, is sure not to have been through a spreadsheet.
    if bundle.labels is None:
        return tables_in(path, limits)[0]
    return delimited_table(path, read_text(path, limits), PLAIN_TABS, limits)


class _Originals:
    """A task's texts, which give a submission's rows their labels."""

    def __init__(self, bundle: Bundle, table: FileTable) -> None:
        self._bundle = bundle
        self._name = table.name
        self._whole: dict[str, list[Values]] = defaultdict(list)
        self._by_start: dict[str, list[Values]] = defaultdict(list)
        for number, cells in table.lines():
            place = f"{table.name}, row {number}"
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) not in (3, 4):
                raise WordfoilError(
                    f"{place}: a BODEGA task has a label, a source and one or two texts, with "
                    "tabs between. Correct the row, or check --format."
                )
            names = ("label", "source", *("context", "text")[4 - len(cells) :])
            row = Row(
                place,
                dict(zip(names, (unescape(str(cell)) for cell in cells), strict=True)),
                table.limits,
            )
            context = row.any_text("context") if len(cells) == 4 else None
            bundle.add_text(place, row.text("text"), context, row.index("label"))
            original = bundle.rows[Original][-1]
            joined = _joined(original["text"], context)
            self._whole[_on_one_line(joined)].append(original)
            self._by_start[_opening_letters(joined)].append(original)

    def of(self, rows: list[Row]) -> Iterator[tuple[Row, Values]]:
        """Each row of a submission, with the original that it attacked."""
        seen: Counter[str] = Counter()
        for row in rows:
            joined = _on_one_line(row.text("original_text"))
            if equal := self._whole.get(joined):
                yield row, equal[seen[joined] % len(equal)]
                seen[joined] += 1
            else:
                yield row, self._add_shortened(row, joined.replace("\\n", "\n"))

    def _add_shortened(self, row: Row, joined: str) -> Values:
        """Add the original of a row whose long text BODEGA cut before its attack, and return it."""
        alike = self._by_start.get(_opening_letters(joined), [])
        if len({original["label"] for original in alike}) != 1:
            raise row.error(
                f"{self._name} gives no label for this original. Put the {_TASK} that was "
                "attacked in its place."
            )
        context, text = _halves(joined, alike[0]["context"])
        values = {"text": text, "context": context, "label": alike[0]["label"]}
        return values | {"uid": self._bundle.add_text(row.place, **values)}


def _on_one_line(text: str) -> str:
    return re.sub(r"\r\n?|\n", r"\\n", text).replace("\t", " ")


def _opening_letters(text: str) -> str:
    return re.sub(r"\W+", "", unicodedata.normalize("NFD", text[:400])).lower()[:100]


def _joined(text: str, context: str | None) -> str:
    return text if context is None else context + _JOIN + text


def _halves(joined: str, known_context: str | None) -> tuple[str | None, str]:
    """The context and the text of a joined pair. The context is None if the task has no pairs."""
    if known_context is None:
        return None, joined
    if joined.startswith(known_context + _JOIN):
        return known_context, joined.removeprefix(known_context + _JOIN)
    context, _, text = joined.partition(_JOIN if _JOIN in joined else _JOIN.strip())
    return context, text


def _example(row: Row, original: Values, language: Language) -> Values:
    outcome = _OUTCOMES.get(row.text("succeeded").strip().lower())
    if outcome is None:
        raise row.error(f"succeeded is {quoted(row.text('succeeded'))}. Write True or False.")
    context, text = original["context"], original["text"]
    modified = row.any_text("modified_text")
    if "\\n" not in _joined(text, context):  # or else it is the text's own
        modified = modified.replace("\\n", "\n")
    if outcome == "success" or modified != _NO_TEXT:
        context, text = _halves(modified, context)
    return {
        "text_id": original["uid"],
        "outcome": outcome,
        "queries": row.count("num_queries") or None,
        **changed_columns(
            Text(original["text"], original["context"], language=language), text, context
        ),
    }


def write_bodega(
    session: Session, folder: Path, manifest: Manifest, task_name: str
) -> dict[str, int]:
    texts = select(Original.label, Original.context, Original.text).order_by(Original.id)
    task = (
        [label, "wordfoil", *([] if context is None else [context]), text]
        for label, context, text in session.execute(texts.execution_options(yield_per=5000))
    )
    written = {_TASK: _write(folder / _TASK, task, _escaped)}
    for name, run, examples in logs_to_write(session):
        # BODEGA attacks every text, so it has no way to say that one was skipped.
        rows = [_submission_row(*pair) for pair in examples if pair[0].outcome != "skipped"]
        if rows:
            victim = victim_in_file_name(run.victim or UNKNOWN)
            parts = (file_name_part(task_name), "False", file_name_part(name), victim)
            path = folder / f"submission_{'_'.join(parts)}.tsv"
            # BODEGA's reader knows the header by its last, empty column too.
            _write(path, ([*row, ""] for row in (_COLUMNS, *rows)), _on_one_line)
            list_in_manifest(manifest, path, run)
            written[path.name] = len(rows)
    return written


def _submission_row(example: Example, original: Original) -> list[object]:
    before = _joined(original.text, original.context)
    after = _joined(example.text, original.context if example.context is None else example.context)
    success = example.outcome == "success"
    # The scorer reads a whole number, also where none is known.
    return [
        success,
        example.queries or 0,
        before,
        after if success or after != before else _NO_TEXT,
    ]


def _escaped(text: str) -> str:
    return text.replace("\r\n", "\n").translate(_ESCAPES)


def _write(path: Path, rows: Iterable[list[object]], escape: Callable[[str], str]) -> int:
    count = 0
    with path.open("w", encoding="utf-8", newline="") as file:
        for row in rows:
            cells = (escape(str(cell)) for cell in row)
            file.write("\t".join(cells) + "\n")
            count += 1
    return count
