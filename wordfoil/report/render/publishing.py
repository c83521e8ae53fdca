"""Writes a document into a folder, as its tables, figures, results and page."""

import json
from collections.abc import Callable
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np

from wordfoil.datasets.delimited import inert
from wordfoil.errors import WordfoilError
from wordfoil.leftovers import draft_folder
from wordfoil.report.document import Document, Table
from wordfoil.report.render.drawing import COLUMN, WIDTH, render
from wordfoil.report.render.latex import passage_latex, to_latex
from wordfoil.study.participants.copies import listed_files
from wordfoil.version import __version__

_PAGE, _RESULTS = "index.html", "results.json"


def publish(folder: Path, document: Document, page: Callable[[dict[str, bytes]], str]) -> Path:
    """Write every file, and return the page's path. ``page`` is given each figure's SVG by name."""
    files, pictures = {}, {}
    for table in document.tables:
        files[f"tables/{table.caption.name}.csv"] = _csv(table)
        files[f"tables/{table.caption.name}.tex"] = to_latex(table, document.language).encode()
    for passage in document.passages:
        files[f"{passage.name}.tex"] = passage_latex(passage, document.language).encode()
    for figure in document.figures:
        for name, width in (
            (figure.caption.name, WIDTH),
            (f"{figure.caption.name}-column", COLUMN),
        ):
            drawn = render(figure, width, document.language)
            pictures[name] = drawn["svg"]
            files |= {f"figures/{name}.{kind}": data for kind, data in drawn.items()}
    results = {
        "wordfoil": __version__,
        "findings": document.findings,
        "cautions": document.cautions,
        **document.results,
        "not_computed": document.gaps,
        "not_measured": document.unmeasured,
        "files": sorted(files),
    }
    files[_RESULTS] = json.dumps(_for_json(results), indent=1, allow_nan=False).encode()
    files[_PAGE] = page(pictures).encode(errors="replace")
    try:
        _store(folder, files)
    except OSError as error:
        raise WordfoilError(
            f"Cannot write {error.filename2 or error.filename or folder}: {error.strerror}. "
            "Close any program that has it open, check the disk and the permissions, and try again."
        ) from error
    return folder / _PAGE


def _csv(table: Table) -> bytes:
    """A table as a CSV file. It has a byte order mark, or Excel would misread all but ASCII."""
    rows = table.data.map(inert).rename(columns=inert).to_csv(index=False, lineterminator="\n")
    return rows.encode("utf-8-sig", errors="replace")


def _for_json(value: Any) -> Any:
    """A value as JSON can hold it: without NumPy's types, and with None for NaN and infinity."""
    if isinstance(value, dict):
        return {str(key): _for_json(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_for_json(inner) for inner in value]
    if isinstance(value, np.generic):
        value = value.item()
    return None if isinstance(value, float) and not isfinite(value) else value


def _store(folder: Path, files: dict[str, bytes]) -> None:
    """Replace the last report once all of this one is on disk. The user's own files stay."""
    for name in ("tables", "figures"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    stale = set(listed_files(folder)) - {folder / name for name in files}
    with draft_folder(folder, "report") as draft:
        for number, content in enumerate(files.values()):
            (draft / str(number)).write_bytes(content)
        for number, name in enumerate(files):
            (draft / str(number)).replace(folder / name)
    for path in stale:
        path.unlink(missing_ok=True)
