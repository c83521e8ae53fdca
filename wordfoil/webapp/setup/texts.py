"""Step 1: a file, its first rows, and its columns."""

from contextlib import suppress
from pathlib import Path

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.utils import secure_filename

from wordfoil.datasets.columns import Layout, find_layout
from wordfoil.datasets.table import FileTable, SeveralTables, tables_in
from wordfoil.datasets.texts import UnusableRows, read_texts
from wordfoil.errors import WordfoilError
from wordfoil.languages import tags
from wordfoil.progress import Progress
from wordfoil.webapp.setup import results
from wordfoil.webapp.setup.state import ENCODINGS, SetUp, go_to, state

blueprint = Blueprint("texts", __name__, url_prefix="/setup/texts")

_ROWS_SHOWN = 5


@blueprint.get("")
def page() -> ResponseReturnValue:
    now = state()
    rows = now.layout.sample[:_ROWS_SHOWN] if now.layout else []
    header = now.layout.header[1] if now.layout and now.layout.header else []
    titles = [
        str([*header[i:], ""][0]).strip() or f"Column {i + 1}"
        for i in range(max(map(len, [header, *rows])))
    ]
    error = now.mistakes.get("texts", ("", None))[1]
    return render_template(
        "setup/texts.html",
        rows=rows,
        titles=titles,
        encodings=ENCODINGS,
        languages=_languages(now),
        unreadable="--encoding" in str(error),
        splits=now.forms.get("texts", {}).get("splits", []),
        offers_joining="--join-cells" in str(error) or now.value("texts", "join"),
        offers_dropping=isinstance(error, UnusableRows) or now.value("texts", "drop"),
    )


@blueprint.post("/file")
def upload() -> ResponseReturnValue:
    now, file = state(), request.files.get("file")
    if file and file.filename:
        if now.upload:
            now.upload.unlink(missing_ok=True)
        # Of the name, only its endings bear on how the file is read.
        endings = "".join(ending[:10] for ending in Path(file.filename).suffixes[-2:])
        now.upload = now.uploads / secure_filename(f"upload{endings}")
        now.file_name, now.forms["texts"] = file.filename, {}
        file.save(now.upload)
    if now.upload is None:
        return now.refuse("texts", "file", "Choose a file first.")
    return begin_again(now, now.has_results)


@blueprint.post("/kind")
def choose_kind() -> ResponseReturnValue:
    return begin_again(state(), request.form.get("kind") == "results")


def begin_again(now: SetUp, has_results: bool) -> ResponseReturnValue:
    """Go back to the first step, and look at the file as labelled texts or as results."""
    now.layout = now.found = now.trial = now.contents = now.outline = None
    now.has_results, now.table, now.classes = has_results, None, None
    now.mistakes.clear()
    if (path := now.upload) is None:
        return go_to("texts")

    def look(progress: Progress) -> None:
        progress("Looking at the file", 0, None)
        kept = ("encoding", "split", "splits")
        form = now.forms["texts"] = {key: now.forms["texts"].get(key, []) for key in kept}
        try:
            tables = tables_in(path, now.limits, now.value("texts", "split"))
        except SeveralTables as error:
            form["splits"] = error.names
            return
        now.layout, columns = _guess(tables, has_results)
        if len(tables) > 1:  # a workbook's sheets
            form.update(splits=[table.split for table in tables], split=[now.layout.table.split])
        form.update(columns)

    return now.start("texts", "file", "texts", look)


@blueprint.post("")
def confirm() -> ResponseReturnValue:
    now = state()
    if (path := now.upload) is None:
        return go_to("texts")
    now.forms["texts"].update({box: request.form.getlist(box) for box in ("join", "drop")})
    if now.has_results:
        return results.confirm(now, path)
    columns = {role: now.value("texts", role) for role in ("text", "label", "context")}
    for role in ("text", "label"):
        if not columns[role]:
            return now.refuse("texts", role, f"Choose the column that holds the {role}.")
    chosen = [column for column in columns.values() if column]
    if len(set(chosen)) < len(chosen):
        return now.refuse("texts", "columns", "Choose a different column for each.")

    def read(progress: Progress) -> None:
        earlier, now.found = now.found, None
        progress("Reading the texts", 0, None)
        join, split = bool(now.value("texts", "join")), now.value("texts", "split")
        found = read_texts(path, now.limits, columns, progress, join, split, strict=False)
        found = found.with_one_label()
        if not now.value("texts", "drop"):
            found.refuse_early()
        now.take_language(found)
        if found != earlier:
            now.trial = now.contents = now.outline = None
        now.found = found

    return now.start("texts", "columns", "victim", read)


def _languages(now: SetUp) -> list[tuple[str, str]]:
    """The tag and the name of each language on offer, with the chosen one always among them."""
    offered = {tag: name for name, tag in tags.by_name().items()}
    chosen = now.value("texts", "language", now.language.code)
    return [*([] if chosen in offered else [(chosen, chosen)]), *offered.items()]


def _guess(tables: list[FileTable], has_results: bool) -> tuple[Layout, dict[str, list[str]]]:
    """The likeliest layout of an uploaded file, and the form's first choice of its columns."""
    with suppress(WordfoilError):
        if has_results:
            return results.guess(tables)
        layout = find_layout(tables, {})
        return layout, {role: [str(at + 1)] for role, at in layout.columns.items()}
    if max(len(cells) for table in tables for _, cells in table.sample) < 2:
        raise WordfoilError("This file has only one column. It needs the texts and their labels.")
    found = find_layout(tables, {"text": "1", "label": "2"})
    return Layout(found.table, found.header, {}), {}
