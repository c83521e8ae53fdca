"""TextAttack's CSV log, read and written."""

import csv
import re
from pathlib import Path
from typing import TypeAlias

from sqlalchemy.orm import Session

from wordfoil.datasets.columns import PAIRS
from wordfoil.datasets.labels import label_key
from wordfoil.datasets.row import Row, quoted
from wordfoil.datasets.table import named_rows, tables_in
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import DEFAULT_CODE, Language, load_language
from wordfoil.reading import read_bytes
from wordfoil.settings.limits import Limits
from wordfoil.study.exchange.bundle import Bundle, Values, changed_columns, uid_of
from wordfoil.study.exchange.formats.run_files import (
    class_sizes,
    list_in_manifest,
    logs_to_read,
    logs_to_write,
)
from wordfoil.study.exchange.formats.textattack_marks import (
    mark,
    marks_with_brackets,
    unmark,
    without_colours,
)
from wordfoil.study.exchange.manifest import Manifest
from wordfoil.study.storage.change_log import newest
from wordfoil.study.storage.tables import Example, Original
from wordfoil.text import Text
from wordfoil.wording import counted

_COLUMNS = (
    *("original_text", "perturbed_text", "original_score", "perturbed_score", "original_output"),
    *("perturbed_output", "ground_truth_output", "num_queries", "result_type"),
)
#: The columns that an imported example keeps among its details.
LOGGED = ("original_score", "perturbed_score", "original_output")
_REQUIRED = ("original_text", "perturbed_text", "ground_truth_output", "result_type")
_RESULTS = {"success": "Successful", "failure": "Failed", "skipped": "Skipped"}
_OUTCOMES = {result.lower(): outcome for outcome, result in _RESULTS.items()}
_NEWLINE = "<SPLIT>"
#: Logs from before May 2021 have ``>>>>`` between the halves.
_MARKED_PAIR = re.compile(
    r"\[{2,4}(\w+)\]{2,4}: (.*?)(?:<SPLIT>|>>>>)\[{2,4}(\w+)\]{2,4}: (.*)", re.S
)
#: The names that TextAttack's data sets give to the halves. A text may hold "Note: " too.
_KEYS = "|".join(
    {*(name.capitalize() for pair in PAIRS for name in pair), "Passage", "Paragraph", "Answer"}
)
_PLAIN_PAIR = r"({0}): (.*?)(?:<SPLIT>|>>>>|\n)({1}): (.*)"
_ANY_PAIR = re.compile(_PLAIN_PAIR.format(*[r"[A-Z][a-z\d_]*"] * 2), re.S)
_USUAL_PAIR = re.compile(_PLAIN_PAIR.format(_KEYS, _KEYS), re.S)
#: A text and its context.
_Version: TypeAlias = tuple[str, str | None]
_TEXT_LOG = re.compile(rb"(?m)^-{5,} Result \d+ -{5,}")


def read_textattack(
    source: Path, attacker: str | None, limits: Limits, language: Language
) -> Bundle:
    """Read one of TextAttack's CSV logs, or a folder of them."""
    bundle = Bundle(source, "textattack", language)
    for log in logs_to_read(bundle, "*.[cC][sS][vV]", attacker, limits):
        path = log.path
        if _TEXT_LOG.search(read_bytes(path, limits), 0, 10_000):
            raise WordfoilError(
                f"{path} is TextAttack's text log, which has no queries and no true labels. Run "
                "the attack with --log-to-csv, and import that file."
            )
        every = list(named_rows(tables_in(path, limits), _REQUIRED, _COLUMNS))
        rows = [row for row in every if label_key(row.values.get("ground_truth_output")) != "-1"]
        if unlabelled := len(every) - len(rows):
            bundle.notes.append(
                f"Left out {counted(unlabelled, 'row')} of {path} with the label -1, for none."
            )
        if not rows:
            raise WordfoilError(
                f"{path} has no labelled rows below its header. Check the attack's output."
            )
        plain_pair = _plain_pair(rows)
        bracketed = marks_with_brackets(
            (row.text("original_text"), row.any_text("perturbed_text")) for row in rows
        )
        read = [_read_row(row, plain_pair, bracketed) for row in rows]
        run = log.add_run(bundle, read, len(rows), path.stem)
        for number, (row, (text, example)) in enumerate(zip(rows, read, strict=True)):
            original = Text(text["text"], text["context"], language=language)
            bundle.add(
                Example,
                uid=uid_of(run["uid"], number),
                run_id=run["uid"],
                text_id=bundle.add_text(row.place, **text),
                **example | changed_columns(original, example["text"], example["context"]),
            )
    return bundle


def _plain_pair(rows: list[Row]) -> re.Pattern[str]:
    """The pattern that splits a pair without marks into its halves' names and their texts.

    Names of the user's own are recognised by being the same in every row.
    """
    cells = {row.text("original_text") for row in rows}
    keys = {found and found.group(1, 3) for found in map(_ANY_PAIR.fullmatch, cells)}
    own = keys.pop() if len(keys) == 1 < len(cells) else None
    return re.compile(_PLAIN_PAIR.format(*own), re.S) if own else _USUAL_PAIR


def _read_row(row: Row, plain_pair: re.Pattern[str], bracketed: bool) -> tuple[Values, Values]:
    """The columns of the original and of the example. A ``bracketed`` log has marks to take off."""
    result = row.text("result_type").strip().lower()
    outcome = _OUTCOMES.get(result)
    # Such an attack goes on past the flip, and its result does not say whether there was one.
    if result == "maximized":
        outcome = (
            "success"
            if row.index("perturbed_output") != row.index("ground_truth_output")
            else "failure"
        )
    if outcome is None:
        raise row.error(
            f"the result_type is {quoted(row.text('result_type'))}. Write Successful, Failed, "
            "Skipped or Maximized."
        )
    cells = row.text("original_text"), row.any_text("perturbed_text")
    (old, old_context), (new, context) = _versions(row, *cells, plain_pair, bracketed)
    details = {
        "original_score": row.number("original_score"),
        "perturbed_score": row.number("perturbed_score"),
        "original_output": row.count("original_output"),
    }
    original = {
        "text": old,
        "context": old_context,
        "label": row.index("ground_truth_output"),
        "prediction": details["original_output"],
    }
    return original, {
        "text": new,
        "context": context,
        "outcome": outcome,
        "prediction": row.count("perturbed_output"),
        "queries": row.count("num_queries"),
        "details": details,
    }


def _versions(
    row: Row, old: str, new: str, plain_pair: re.Pattern[str], bracketed: bool
) -> tuple[_Version, _Version]:
    """The original and the example in these two cells."""
    old_context, old = _halves(old, plain_pair)
    context, new = _halves(new, plain_pair)
    if (old_context is None) != (context is None):
        raise row.error("only one of the two texts is a pair. Restore the row from the log.")
    if bracketed:
        old, new = unmark(old, new)
        if old_context is not None and context is not None:
            old_context, context = unmark(old_context, context)
    if not old.strip():
        raise row.error("the original text is empty. Remove the row.")
    return (old, old_context), (new, context)


def _halves(cell: str, plain_pair: re.Pattern[str]) -> tuple[str | None, str]:
    """The context, if this is a pair, and the text."""
    cell = without_colours(cell)
    if found := _MARKED_PAIR.fullmatch(cell) or plain_pair.fullmatch(cell):
        return found[2].replace(_NEWLINE, "\n"), found[4].replace(_NEWLINE, "\n")
    return None, cell.replace(_NEWLINE, "\n")


class Unmarker:
    """Takes TextAttack's marks off the texts of one attack in a table of the user's own."""

    def __init__(self, versions: list[tuple[str, str]]) -> None:
        """``versions`` holds the cells of each original and of its example."""
        marked = [(old, new) for old, new in versions if "[[" in old + new]
        # Beside marked examples there may stand clean originals, taken from the data set.
        gains = sum(new.count("[[") > old.count("[[") for old, new in marked)
        self._bracketed = bool(marked) and (
            gains > len(marked) / 2 or marks_with_brackets(versions)
        )

    def plain(self, old: str, new: str) -> tuple[str, str]:
        """Both versions of a single text, or of one half of a pair, without marks."""
        old, new = (without_colours(cell).replace(_NEWLINE, "\n") for cell in (old, new))
        return unmark(old, new) if self._bracketed else (old, new)

    def versions(self, row: Row, old: str, new: str) -> tuple[_Version, _Version]:
        """The text and the context of both cells, which may each hold a whole pair."""
        # Without TextAttack's own separator, "Question: " and "Answer: " are parts of one text.
        if _NEWLINE not in old and ">>>>" not in old:
            old, new = self.plain(old, new)
            return (old, None), (new, None)
        return _versions(row, old, new, _USUAL_PAIR, self._bracketed)


def write_textattack(session: Session, folder: Path, manifest: Manifest) -> dict[str, int]:
    written = {}
    victim = newest(session, "victim") or {}
    language = load_language(manifest.language or DEFAULT_CODE)
    manifest.class_sizes = class_sizes(session, len(manifest.labels))
    for name, run, examples in logs_to_write(session):
        # The probabilities that are stored with an original are those of the study's own victim.
        own = not victim.get("name") or run.victim == victim["name"]
        path = folder / f"{name}.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
            writer.writerow(_COLUMNS)
            for example, original in examples:
                before = original.probabilities if own else None
                writer.writerow(_log_row(example, original, before, run.target, language))
        list_in_manifest(manifest, path, run)
        written[path.name] = len(examples)
    return written


def _log_row(
    example: Example,
    original: Original,
    before: list[float] | None,
    target: int | None,
    language: Language,
) -> list[object]:
    """An example's cells. ``before`` is the victim's answer for the original, if it is known."""
    if example.text == original.text and example.context in (None, original.context):
        before = example.probabilities or before
    texts = mark(original.text, example.text, language)
    if original.context is not None:
        context = original.context if example.context is None else example.context
        old, new = (
            f"[[[[Context]]]]: {first}\n[[[[Text]]]]: {second}"
            for first, second in zip(mark(original.context, context, language), texts, strict=True)
        )
        texts = old, new
    logged, label = example.details, original.label
    # An attack only goes ahead on a text that its victim gets right.
    first_output = example.prediction if example.outcome == "skipped" else label
    return [
        *(text.replace("\n", _NEWLINE) for text in texts),
        logged.get("original_score", _score(before, label, target)),
        logged.get("perturbed_score", _score(example.probabilities, label, target)),
        logged.get("original_output", first_output),
        example.prediction,
        label,
        example.queries,
        _RESULTS[example.outcome],
    ]


def _score(probabilities: list[float] | None, label: int, target: int | None) -> float | None:
    """TextAttack's measure of progress: the probability of the target, or of any wrong class."""
    if not probabilities:
        return None
    return 1 - probabilities[label] if target is None else probabilities[target]
