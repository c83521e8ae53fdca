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
from wordfoil.progress import Progress
from wordfoil.reading import Reading, reading
from wordfoil.study.creation import new_settings
from wordfoil.webapp.setup.state import SetUp, go_to, state

blueprint = Blueprint("texts", __name__, url_prefix="/setup/texts")

_ROWS_SHOWN = 5
ENCODINGS = {
    "": "The usual ones",
    "mac_roman": "Western, from an old Mac",
    "cp1250": "Central European Windows",
    "cp1251": "Cyrillic Windows",
    "cp850": "Western DOS",
}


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
    if (path := now.upload) is None:
        return now.refuse("texts", "file", "Choose a file first.")
    now.layout = now.found = now.trial = now.contents = now.outline = None

    def look(progress: Progress) -> None:
        progress("Looking at the file", 0, None)
        kept = ("encoding", "split", "splits")
        form = now.forms["texts"] = {key: now.forms["texts"].get(key, []) for key in kept}
        try:
            tables = tables_in(path, _limits(now), now.value("texts", "split"))
        except SeveralTables as error:
            form["splits"] = error.names
            return
        now.layout = _guess(tables)
        if len(tables) > 1:  # a workbook's sheets
            form.update(splits=[table.split for table in tables], split=[now.layout.table.split])
        form.update({role: [str(at + 1)] for role, at in now.layout.columns.items()})

    return now.start("texts", "file", "texts", look)


@blueprint.post("")
def confirm() -> ResponseReturnValue:
    now = state()
    if (path := now.upload) is None:
        return go_to("texts")
    now.forms["texts"].update({box: request.form.getlist(box) for box in ("join", "drop")})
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
        found = read_texts(path, _limits(now), columns, progress, join, split, strict=False)
        found = found.with_one_label()
        if not now.value("texts", "drop"):
            found.refuse_early()
        if found != earlier:
            now.trial = now.contents = now.outline = None
        now.found = found

    return now.start("texts", "columns", "victim", read)


def _limits(now: SetUp) -> Reading:
    encoding = now.value("texts", "encoding")
    limits = new_settings(["negative", "positive"], now.overrides).limits
    return reading(limits, encoding if encoding in ENCODINGS else None)


def _guess(tables: list[FileTable]) -> Layout:
    """The likeliest layout of an uploaded file, without columns' roles if those are unclear."""
    with suppress(WordfoilError):
        return find_layout(tables, {})
    if max(len(cells) for table in tables for _, cells in table.sample) < 2:
        raise WordfoilError("This file has only one column. It needs the texts and their labels.")
    found = find_layout(tables, {"text": "1", "label": "2"})
    return Layout(found.table, found.header, {})
