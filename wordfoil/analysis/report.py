"""Putting the report together, and writing its files."""

import json
from collections.abc import Iterator
from math import isfinite
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np

from wordfoil.analysis.attackers import attackers_of
from wordfoil.analysis.document import Document, Table
from wordfoil.analysis.drawing import render
from wordfoil.analysis.evidence import Evidence
from wordfoil.analysis.frames import frames_of
from wordfoil.analysis.latex import to_latex
from wordfoil.analysis.page import to_html
from wordfoil.analysis.topics import (
    bodega,
    cost,
    differences,
    grammar,
    methods,
    parts_of_speech,
    people,
    ratings,
    success,
    transfer,
    words,
)
from wordfoil.errors import WordfoilError
from wordfoil.study.folder import Study
from wordfoil.study.measures import Measures, Progress
from wordfoil.version import __version__

_TOPICS = {
    "Methods": (methods,),
    "Success and its cost": (success, cost),
    "What raters saw": (ratings,),
    "Differences between attackers": (differences,),
    "The words that changed": (words, parts_of_speech),
    "Automatic measures": (grammar, bodega, transfer),
    "How people attack": (people,),
}
_RESULTS = "results.json"


def write_report(study: Study, measure: bool = True, progress: Progress | None = None) -> Path:
    """Write the study's ``report`` folder, and return its page.

    Without ``measure`` no model is loaded, and the report has only what is already cached.
    """
    evidence = Evidence(study.settings, frames_of(study), Measures(study, measure, progress))
    folder = study.folder / "report"
    files = dict(_files(evidence, compose(evidence)))
    try:
        _store(folder, files)
    except OSError as error:
        raise WordfoilError(
            f"Cannot write {error.filename2 or error.filename or folder}: {error.strerror}. "
            "Close any program that has it open, check the disk and the permissions, and try again."
        ) from error
    return folder / "index.html"


def compose(evidence: Evidence) -> Document:
    document = Document(attackers_of(evidence.frames.runs, evidence.runs["attacker"]))
    for document.topic, parts in _TOPICS.items():
        for part in parts:
            part.add(evidence, document)
    return document


def _files(evidence: Evidence, document: Document) -> Iterator[tuple[str, bytes]]:
    files, pictures = {}, {}
    for table in document.tables:
        files[f"tables/{table.caption.name}.csv"] = _csv(table)
        files[f"tables/{table.caption.name}.tex"] = to_latex(table).encode()
    for figure in document.figures:
        drawn = render(figure)
        pictures[figure.caption.name] = drawn["svg"]
        files |= {f"figures/{figure.caption.name}.{kind}": data for kind, data in drawn.items()}
    results = {
        "wordfoil": __version__,
        "valid_by": evidence.frames.criterion,
        "findings": document.findings,
        "cautions": document.cautions,
        **document.results,
        "not_computed": document.gaps,
        "not_measured": document.unmeasured,
        "files": sorted(files),
    }
    yield from files.items()
    yield _RESULTS, json.dumps(_plain(results), indent=1, allow_nan=False).encode()
    yield "index.html", to_html(evidence, document, pictures).encode(errors="replace")


def _csv(table: Table) -> bytes:
    def inert(value: Any) -> Any:
        formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{value}" if formula else value

    return table.data.map(inert).to_csv(index=False, lineterminator="\n").encode(errors="replace")


def _plain(value: Any) -> Any:
    """What JSON can hold: no NumPy types, and null for what is not a number."""
    if isinstance(value, dict):
        return {str(key): _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(inner) for inner in value]
    if isinstance(value, np.generic):
        value = value.item()
    return None if isinstance(value, float) and not isfinite(value) else value


def _store(folder: Path, files: dict[str, bytes]) -> None:
    """Replace the last report once all of this one is on disk. The user's own files stay."""
    for name in ("tables", "figures"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    stale = _listed_in(folder / _RESULTS) - set(files)
    drafts = {name: folder / f".{uuid4().hex}.part" for name in files}
    try:
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        for name, draft in drafts.items():
            draft.replace(folder / name)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    for path in folder.glob("*/*"):
        if path.relative_to(folder).as_posix() in stale:
            path.unlink(missing_ok=True)


def _listed_in(results: Path) -> set[str]:
    try:
        return set(json.loads(results.read_bytes())["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return set()
