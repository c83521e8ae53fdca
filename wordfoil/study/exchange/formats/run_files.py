"""What TextAttack's and BODEGA's formats share: one file for each run."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from hashlib import file_digest
from pathlib import Path

from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.public_names import public_name
from wordfoil.settings.limits import Limits
from wordfoil.study.exchange.bundle import Bundle, Values
from wordfoil.study.exchange.manifest import MANIFEST, Aim, Manifest, RunFile, read_manifest
from wordfoil.study.participants.admission import COUNTED
from wordfoil.study.storage.change_log import newest
from wordfoil.study.storage.tables import (
    ORIGINAL,
    WRITTEN,
    Attempt,
    Example,
    LogEntry,
    Original,
    Participant,
    Run,
)
from wordfoil.study.storage.tables.bookkeeping import CLASS_SIZES

#: In a file's name, in place of a part that is not known.
UNKNOWN = "unknown"


@dataclass(frozen=True)
class Log:
    """The file of one run, with what the user or an export's manifest says about it."""

    path: Path
    attacker: str | None
    listed: RunFile | None

    def add_run(
        self, bundle: Bundle, content: object, rows: int, attacker: str, victim: str | None = None
    ) -> Values:
        """Add this file's run to the bundle. The attacker and victim are guessed from its name."""
        run = bundle.add_run(content, self.attacker or attacker_name(attacker), rows)
        run["victim"] = victim
        if self.listed:
            aim = self.listed.aim
            # A run that names no victim was imported itself, and says nothing of a target either.
            run.update(aim.model_dump(exclude_none=aim.victim is None))
            if self.listed.sha256 == _sha256(self.path):
                bundle.exported_as[run["uid"]] = self.listed.run
        return run


def logs_to_read(bundle: Bundle, pattern: str, attacker: str | None, limits: Limits) -> list[Log]:
    """The runs' files in the bundle's source whose names match ``pattern``."""
    source = bundle.source
    manifest = read_manifest(source if source.is_dir() else source.parent, limits)
    named = manifest.attackers if manifest else {}
    listed = {name: named[name] for name in named if fnmatch(name, pattern)}
    paths = [source]
    if source.is_dir():
        present = {p.name: p for p in sorted(source.glob(pattern)) if not p.name.startswith(".")}
        if lost := [name for name in listed if name not in present]:
            raise WordfoilError(
                f"{source} has no {lost[0]}, though its {MANIFEST} lists one. "
                "Restore it, or import the files one by one."
            )
        paths = [present[name] for name in (listed if manifest else present)]
    if manifest and (source.is_dir() or source.name in listed):
        bundle.labels, bundle.settings = manifest.labels, manifest.settings
        if len(manifest.class_sizes) == len(manifest.labels):
            bundle.add(LogEntry, kind=CLASS_SIZES, content={"sizes": manifest.class_sizes})
    if attacker is not None and len(paths) > 1:
        raise WordfoilError(
            f"--attacker names one attack, but {source} holds several. Name a file."
        )
    runs = manifest.runs if manifest else {}
    return [Log(path, attacker or listed.get(path.name), runs.get(path.name)) for path in paths]


def list_in_manifest(manifest: Manifest, path: Path, run: Run) -> None:
    """Record what the file of a run cannot hold, so that an import gets it back."""
    manifest.attackers[path.name] = run.attacker
    aim = Aim(
        victim=run.victim and public_name(run.victim),
        victim_revision=run.victim_revision,
        target=run.target,
    )
    manifest.runs[path.name] = RunFile(aim=aim, run=run.uid, sha256=_sha256(path))


def class_sizes(session: Session, classes: int) -> list[int]:
    """How many texts of each class the user's file had, by which a sample can be weighted."""
    if imported := newest(session, CLASS_SIZES):
        return list(imported["sizes"])
    sizes = dict(
        session.execute(select(Original.label, func.count()).group_by(Original.label)).all()
    )
    return [sizes.get(label, 0) for label in range(classes)]


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def victim_in_file_name(victim: str) -> str:
    """The last part of a victim's name, as a BODEGA submission's name has it."""
    return file_name_part(re.split(r"[/\\]", victim)[-1])


def file_name_part(name: str) -> str:
    """A name without underscores, which separate the parts of a BODEGA submission's name."""
    return re.sub(r"[^\w.+]|_", "-", name) or UNKNOWN


def attacker_name(name: str) -> str:
    """An attacker's name, made safe for a file's name, a table and a key."""
    safe = (
        re.sub(r"[^\w.+\-]+", "-", unicodedata.normalize("NFKC", name).lower()).strip("-.")[:80]
        or "imported"
    )
    return f"{safe}-attack" if safe in (ORIGINAL, WRITTEN) else safe


def logs_to_write(session: Session) -> Iterator[tuple[str, Run, list[tuple[Example, Original]]]]:
    """Each run's log: a unique name, the run, and its examples with their originals.

    These formats cannot mark an excluded participant's work, so it is left out.
    """
    query = (
        select(Example, Original)
        .join(Original, Example.text_id == Original.id)
        .outerjoin(Attempt, Example.attempt_id == Attempt.id)
        .outerjoin(Participant, Attempt.participant_id == Participant.id)
        .where(or_(Participant.id.is_(None), COUNTED))
        .order_by(Example.id)
    )
    taken = set()
    for run in session.scalars(select(Run).order_by(Run.id)).all():
        rows = session.execute(query.where(Example.run_id == run.id))
        if examples := [(example, original) for example, original in rows]:
            name, number = attacker_name(run.attacker), 1
            while name in taken:
                number += 1
                name = f"{attacker_name(run.attacker)}-{number}"
            taken.add(name)
            yield name, run, examples
