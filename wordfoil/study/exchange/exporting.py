"""Writing an export, whose files reach their folder only once all of them are complete."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError, os_errors_as
from wordfoil.leftovers import clear_abandoned, draft_folder
from wordfoil.study.exchange.formats.bodega import write_bodega
from wordfoil.study.exchange.formats.own_writer import Verdicts, write_csv, write_jsonl
from wordfoil.study.exchange.formats.textattack import write_textattack
from wordfoil.study.exchange.manifest import MANIFEST, Manifest, portable, read_manifest
from wordfoil.study.folder import Study
from wordfoil.study.recruiting import shortfalls
from wordfoil.study.storage.database import begin_snapshot

#: Writes its files into a folder, and returns the number of rows in each.
Writer: TypeAlias = Callable[[Session, Path, Manifest], dict[str, int]]
_DATA_SET_FILES = [f"{name}.parquet" for name in ("examples", "texts", "ratings", "model_labelled")]


def writer_of(format_name: str, task_name: str, verdicts: Verdicts) -> Writer:
    """The function that writes a format. ``task_name`` is for the names of BODEGA's submissions."""
    writers: dict[str, Writer] = {
        "jsonl": partial(write_jsonl, verdicts=verdicts),
        "csv": partial(write_csv, verdicts=verdicts),
        "textattack": write_textattack,
        "bodega": partial(write_bodega, task_name=task_name),
    }
    return writers[format_name]


def export(study: Study, out: Path, write: Writer) -> dict[str, int]:
    """Write the study into the folder ``out``. Returns the number of rows in each file.

    The files are drafted in the study's own folder, so a killed export leaves none in ``out``.
    """
    settings = study.settings
    manifest = Manifest(
        labels=settings.task.labels,
        settings=portable(settings.model_dump(mode="json")),
        answers_stored_as="numbers",
    )
    earlier = read_manifest(out, settings.limits)
    with draft_folder(study.folder, "export") as draft, study.session() as session:
        begin_snapshot(session)  # participants may be at work, and the files must agree
        manifest.shortfalls = shortfalls(session, settings, study.folder)
        with os_errors_as(f"Cannot draft the export in {study.folder}", "Make room there."):
            if not (written := write(session, draft, manifest)):
                raise WordfoilError("This study has no examples to export yet. Run an attack.")
            outdated = _carry_over(earlier, manifest, written) if earlier else []
            (draft / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", "utf-8")
        with os_errors_as(f"Cannot write into {out}", "Choose another folder."):
            _publish(draft, out, replace=earlier is not None)
            for path in list(out.iterdir()):
                if path.name in outdated:
                    path.unlink()
            clear_abandoned(out, "export")
    return written


def _carry_over(earlier: Manifest, manifest: Manifest, written: dict[str, int]) -> list[str]:
    """Keep other formats' files in the manifest. Returns the earlier files that must go.

    Those would hold a run twice, or the data of people who have withdrawn since.
    """
    replaced = tuple({Path(name).suffix for name in manifest.attackers})
    kept = [name for name in earlier.attackers if not name.endswith(replaced)]
    manifest.attackers |= {name: earlier.attackers[name] for name in kept}
    manifest.runs |= {name: earlier.runs[name] for name in kept if name in earlier.runs}
    outdated = [name for name in earlier.attackers if name not in manifest.attackers]
    if not written.keys().isdisjoint(_DATA_SET_FILES):
        outdated += [name for name in _DATA_SET_FILES if name not in written]
    return outdated


def _publish(draft: Path, out: Path, replace: bool) -> None:
    """Move the drafted files into ``out``. Files there are replaced only if ``replace`` is set."""
    # The manifest goes first, so that the next export may replace whatever has followed it.
    names = sorted((path.name for path in draft.iterdir()), key=lambda name: name != MANIFEST)
    if not replace and (taken := [name for name in names if (out / name).exists()]):
        raise WordfoilError(
            f"{out / taken[0]} exists and is no earlier export. Choose another folder."
        )
    out.mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.move(draft / name, out / name)
