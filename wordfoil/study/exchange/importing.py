"""An import from start to end: read the source, check it against the study, store it at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from wordfoil.datasets.labels import class_names, label_key
from wordfoil.errors import WordfoilError
from wordfoil.languages.detection import check_language
from wordfoil.languages.language import Language, load_language
from wordfoil.models.victims.victim import Victim
from wordfoil.progress import Progress, silent
from wordfoil.reading import reading
from wordfoil.settings.limits import Limits
from wordfoil.settings.overrides import Overrides
from wordfoil.settings.task import TaskSettings
from wordfoil.study.creation import empty_study, new_settings, pinned_to
from wordfoil.study.design.settings import Settings
from wordfoil.study.editing.pool import prepare_pool
from wordfoil.study.exchange.bundle import Bundle
from wordfoil.study.exchange.formats.bodega import read_bodega
from wordfoil.study.exchange.formats.mozes import read_mozes
from wordfoil.study.exchange.formats.own_reader import read_wordfoil
from wordfoil.study.exchange.formats.run_files import attacker_name
from wordfoil.study.exchange.formats.textattack import read_textattack
from wordfoil.study.exchange.manifest import MANIFEST, portable, read_manifest
from wordfoil.study.exchange.outcomes import decide_outcomes, load_checking_victim
from wordfoil.study.exchange.own_questions import check_answers
from wordfoil.study.exchange.storing import store
from wordfoil.study.folder import is_study, open_study
from wordfoil.study.rating import quotas
from wordfoil.study.storage.database import reason_of, writing
from wordfoil.study.storage.tables import (
    Example,
    Iteration,
    LogEntry,
    Original,
    Participant,
    Run,
    Withdrawal,
)
from wordfoil.wording import counted

#: More than this is a column of something else.
_MOST_CLASSES = 10_000
#: What a study has worked out with its own victim and seed.
_LOCAL = ("readable_words", "saliency", "draw", "practice")


@dataclass(frozen=True)
class Imported:
    """What an import did, and whether it ``created`` the study."""

    created: bool
    #: How many rows each table gained.
    added: dict[str, int]
    notes: list[str]


def import_into(
    folder: Path,
    source: Path,
    format_name: str,
    attacker: str | None,
    labels: Sequence[str],
    overrides: Overrides,
    progress: Progress = silent,
    encoding: str | None = None,
) -> Imported:
    """Add all of ``source`` to the study in ``folder``, or nothing. A missing study is created."""

    near = source if source.is_dir() else source.parent
    manifest = read_manifest(near, Limits()) if format_name != "mozes" else None
    stated = manifest and manifest.language

    def read(settings: Settings) -> Bundle:
        progress("Reading", 0, None)
        limits = reading(settings.limits, encoding, settings.task.language.code_page)
        bundle = _read(source, format_name, attacker, limits, settings.task.language)
        if labels:
            _rename_classes(bundle, list(labels))
        return bundle

    if is_study(folder):
        with open_study(folder, overrides) as study, study.session() as session:
            if stated and load_language(stated).primary != study.settings.task.language.primary:
                raise WordfoilError(
                    f"{source} holds {load_language(stated).name} texts, but the study has "
                    f'task.language = "{study.settings.task.language}". Import into a new folder.'
                )
            return add_bundle(read(study.settings), study.settings, session, progress)
    is_as_exported = manifest is not None and "task.language" not in overrides
    if stated:
        overrides = {"task.language": stated, **overrides}
    bundle = read(new_settings(["negative", "positive"], overrides))
    if not is_as_exported:
        check_language([text["text"] for text in bundle.rows[Original]], bundle.language)
    return create_from(folder, bundle, _settings_for(bundle, overrides), progress)


def add_bundle(
    bundle: Bundle,
    settings: Settings,
    session: Session,
    progress: Progress,
    victim: Victim | None = None,
) -> Imported:
    """Check a bundle and add it to a study. ``victim`` is the study's, if it is loaded already."""
    _check_fit(bundle, settings.task)
    check_answers(bundle, settings)
    _keep_only_results(bundle)
    _leave_out_own_runs(bundle, session)
    decide_outcomes(bundle, settings, session, progress, victim)
    return _store_at_once(session, bundle, progress, created=False)


def create_from(
    folder: Path,
    bundle: Bundle,
    settings: Settings,
    progress: Progress,
    victim: Victim | None = None,
) -> Imported:
    """Check a bundle and make a study of it. ``victim`` is the study's, if it is loaded already."""
    _check_fit(bundle, settings.task)
    check_answers(bundle, settings)
    if settings.victim.name:
        victim = victim or load_checking_victim(settings)
        settings = pinned_to(victim, settings)
    decide_outcomes(bundle, settings, None, progress, victim)
    with empty_study(folder, settings) as session:
        imported = _store_at_once(session, bundle, progress, created=True)
        if victim and any(text.get("draw") is not None for text in bundle.rows[Original]):
            prepare_pool(session, settings, victim, partial(progress, "Asking the victim"))
        return imported


def checked_attacker(attacker: str | None) -> str | None:
    """The name that the user gave to an attack, as a study stores it."""
    if attacker is not None and attacker_name(attacker) != attacker.lower():
        raise WordfoilError(f"--attacker needs a plain name, such as {attacker_name(attacker)}.")
    return attacker and attacker.lower()


def _read(
    source: Path, format_name: str, attacker: str | None, limits: Limits, language: Language
) -> Bundle:
    if not source.exists():
        raise WordfoilError(f"{source} does not exist. Check the path.")
    if attacker is not None and format_name in ("wordfoil", "mozes"):
        raise WordfoilError(f"The {format_name} format names its attackers. Leave --attacker out.")
    if format_name == "wordfoil":
        bundle = read_wordfoil(source, limits, language)
    elif format_name == "mozes":
        bundle = read_mozes(source, limits, language)
    else:
        reader = read_textattack if format_name == "textattack" else read_bodega
        bundle = reader(source, checked_attacker(attacker), limits, language)
        if attackers := dict.fromkeys(run["attacker"] for run in bundle.rows[Run]):
            bundle.notes.append(f"Attackers: {', '.join(attackers)}.")
    if not bundle.rows[Original]:
        raise WordfoilError(f"{source} holds no texts in the {format_name} format. Check the path.")
    return bundle


def _rename_classes(bundle: Bundle, labels: list[str]) -> None:
    if bundle.labels and bundle.labels != labels:
        bundle.labels = class_names(bundle.labels, labels, f"the classes of {bundle.source}")
        for key in ("task", "rating"):
            bundle.settings.pop(key, None)
    bundle.labels = labels


def _settings_for(bundle: Bundle, overrides: Overrides) -> Settings:
    """The settings of a new study that is made to hold this bundle."""
    labels = bundle.labels
    if labels is None:
        rows = (row for rows in bundle.rows.values() for row in rows)
        top = max(row.get(key) or 1 for row in rows for key in ("label", "prediction"))
        labels = [f"class {index}" for index in range(min(top + 1, _MOST_CLASSES))]
        bundle.notes.append(
            "The source does not name its classes. Name them under task.labels in study.toml "
            "before anyone rates, or pass --labels when you import."
        )
    if bundle.editable != "text":  # also when new names for the classes replace the task
        overrides = {"task.editable": bundle.editable, **overrides}
    try:
        return new_settings(labels, overrides, **portable(bundle.settings), victim={"name": ""})
    except ValidationError as error:
        problem = error.errors()[0]
        raise WordfoilError(
            f"{MANIFEST} of {bundle.source}: {'.'.join(map(str, problem['loc']))}: "
            f"{problem['msg']}. Correct or remove that setting."
        ) from error


def _check_fit(bundle: Bundle, task: TaskSettings) -> None:
    """Refuse a bundle whose classes or editable half differ from the study's."""
    if bundle.rows[Iteration] and bundle.editable != task.editable:
        raise WordfoilError(
            f"The workers of {bundle.source} edited the {bundle.editable}, but the study has "
            f'task.editable = "{task.editable}". Import into a new folder.'
        )
    labels = task.labels
    if bundle.labels and list(map(label_key, bundle.labels)) != list(map(label_key, labels)):
        raise WordfoilError(
            f"{bundle.source} has the classes {', '.join(bundle.labels)}, but the study has "
            f"{', '.join(labels)}. Import into a new folder or, if only the names differ, give "
            "the study's with --labels."
        )
    for rows in bundle.rows.values():
        for row in rows:
            top = max(row.get("label") or 0, row.get("prediction") or 0, row.get("target") or 0)
            scores = row.get("probabilities")
            if top >= len(labels) or (scores and len(scores) != len(labels)):
                place = bundle.places.get(row.get("text_id") or row.get("uid", ""), bundle.source)
                found = f"class {top}" if top >= len(labels) else f"{len(scores or ())} classes"
                raise WordfoilError(
                    f"{place}: the data has {found}, but the study has the classes 0 to "
                    f"{len(labels) - 1} ({', '.join(labels)}). Correct the data, or import into "
                    "a new folder."
                )


def _keep_only_results(bundle: Bundle) -> None:
    """Drop the log and what the other study worked out with its own victim and seed.

    An export restores a new study in full. To one that exists it only brings results.
    """
    bundle.rows[LogEntry].clear()
    for text in bundle.rows[Original]:
        for column in _LOCAL:
            text.pop(column, None)
    for run in bundle.rows[Run]:
        run["imported_from"] = run.get("imported_from") or bundle.format_name


def _leave_out_own_runs(bundle: Bundle, session: Session) -> None:
    """Drop the exported copies of runs that the study has in full, which would count twice."""
    sizes = dict(
        session.execute(select(Run.uid, func.count()).join(Example).group_by(Run.id)).all()
    )
    session.rollback()
    own = {
        run["uid"]
        for run in bundle.rows[Run]
        if run["uid"] in bundle.exported_as
        and sizes.get(bundle.exported_as[run["uid"]], 0) >= run["planned"]
    }
    bundle.rows[Run] = [run for run in bundle.rows[Run] if run["uid"] not in own]
    bundle.rows[Example] = [row for row in bundle.rows[Example] if row["run_id"] not in own]


def _refuse_withdrawn(session: Session, bundle: Bundle) -> None:
    people = {row["uid"] for row in bundle.rows[Participant]}
    if withdrawn := people.intersection(session.scalars(select(Withdrawal.uid))):
        raise WordfoilError(
            f"{bundle.source} holds the data of {counted(len(withdrawn), 'participant')} who "
            "withdrew from this study. Delete that export, and make a new one without them."
        )


def _store_at_once(session: Session, bundle: Bundle, progress: Progress, created: bool) -> Imported:
    progress("Storing", 0, None)
    try:
        with writing(session):
            _refuse_withdrawn(session, bundle)
            added = store(session, bundle)
    except IntegrityError as error:
        raise WordfoilError(
            f"{bundle.source} repeats an attempt, a check or a rating under a new id "
            f"({reason_of(error)}). Remove the repeat, or import into a new folder."
        ) from error
    quotas.rebuild(session)
    return Imported(created, added, bundle.notes)
