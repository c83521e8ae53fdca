"""A whole study as JSON Lines, or as CSV for spreadsheets."""

import csv
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Label, Select, func, literal, or_, select
from sqlalchemy.orm import Session

from wordfoil.datasets.delimited import inert
from wordfoil.public_names import with_public_names
from wordfoil.study.exchange.bundle import Values
from wordfoil.study.exchange.formats.features import FEATURES, column_feature, feature
from wordfoil.study.exchange.formats.own_boundaries import write_boundaries
from wordfoil.study.exchange.formats.own_layout import BATCH_LISTS, PARTS, Part, table_of
from wordfoil.study.exchange.manifest import Manifest
from wordfoil.study.rating import quotas
from wordfoil.study.storage.tables import (
    ORIGINAL,
    Attempt,
    Batch,
    Example,
    Item,
    Iteration,
    Judgment,
    LogEntry,
    Original,
    Participant,
    Rating,
    Run,
)
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.study.storage.tables.participants import SurveyAnswer

#: Gives the report's ``verdict`` and ``valid`` for each example that it counts, by the row's id.
Verdicts: TypeAlias = Callable[[Session], Mapping[Any, Mapping[Any, Any]]]
_Rows: TypeAlias = Iterator[Values]
#: The rows of these tables also list the examples that they judge.
_OF_EXAMPLES = (Rating, Judgment)
#: The rows of these tables name models and files.
_NAMING_MODELS = (Run, Judgment, LogEntry)
_JUDGED = {"verdict": str, "valid": bool}
_NO_PREVIEW = Participant.preview.is_not(True)


def write_jsonl(session: Session, folder: Path, _: Manifest, verdicts: Verdicts) -> dict[str, int]:
    features = {part.name: _features(part) for part in PARTS}
    (folder / FEATURES).write_text(json.dumps(features, indent=1) + "\n", encoding="ascii")
    write_boundaries(session, folder)
    return _write_parts(session, folder, "jsonl", _jsonl, verdicts)


def write_csv(session: Session, folder: Path, _: Manifest, verdicts: Verdicts) -> dict[str, int]:
    return _write_parts(session, folder, "csv", _csv, verdicts)


def _write_parts(
    session: Session,
    folder: Path,
    suffix: str,
    write: Callable[[Path, list[str], _Rows], None],
    verdicts: Verdicts,
) -> dict[str, int]:
    written = {}
    for part in PARTS:
        query = _query(part)
        rows = session.execute(query.execution_options(yield_per=2000))
        values: _Rows = (row._asdict() for row in rows)
        if part.model in _NAMING_MODELS:
            values = map(with_public_names, values)
        if part.model in _OF_EXAMPLES:
            values = _with_examples(session, values)
        elif part.model is Batch:
            values = _with_uids(session, values)
        elif part.model is Example:
            # The victim alone, since the user's own columns may have keys such as "name".
            values = (row | with_public_names({"victim": row["victim"]}) for row in values)
            values = _with_verdicts(session, values, verdicts)
        name = f"{part.name}.{suffix}"
        write(folder / name, list(_features(part)), values)
        written[name] = session.scalar(select(func.count()).select_from(query.subquery())) or 0
    return written


def _features(part: Part) -> dict[str, Any]:
    """The type of each of the part's keys, in the order in which they are written."""
    columns = _query(part).selected_columns
    features = {key: column_feature(part.model, key, column) for key, column in columns.items()}
    if part.model in _OF_EXAMPLES:
        features |= dict.fromkeys(("example_ids", "attackers"), feature(list[str]))
    elif part.model is Batch:
        features |= dict.fromkeys(BATCH_LISTS, feature(list[str]))
    elif part.model is Example:
        features |= {key: feature(kind) for key, kind in _JUDGED.items()}
    return features


def _jsonl(path: Path, _: list[str], rows: _Rows) -> None:
    # Pure ASCII reads the same under any locale, and no text can pass for a line's end.
    encoder = json.JSONEncoder(default=datetime.isoformat)
    with path.open("w", encoding="ascii", newline="") as file:
        file.writelines(encoder.encode(row) + "\n" for row in rows)


def _csv(path: Path, keys: list[str], rows: _Rows) -> None:
    # Excel needs the byte-order mark to read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(keys)
        writer.writerows([_cell(row[key]) for key in keys] for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return value.isoformat() if isinstance(value, datetime) else inert(value)


def _query(part: Part) -> Select[Any]:
    """A query for one file's rows, without previews, and with helpful columns of other tables."""
    table = table_of(part.model)
    query = select(*(_exported(column).label(key) for key, column in part.columns().items()))
    query = query.select_from(table)
    by_worker = Attempt.participant_id == Participant.id
    worker, excluded = Participant.pseudonym.label("worker"), _excluded()
    of_item = _exported(Item.text_id.expression).label("text_id"), Item.source, Item.label
    if part.model is Participant:
        query = query.where(_NO_PREVIEW)
    elif part.model is Item:
        query = query.where(_in_use())
    elif part.model is Attempt:
        query = query.join(Participant, by_worker).where(_NO_PREVIEW)
        query = query.add_columns(excluded, Participant.condition)
    elif part.model is Offer:
        query = query.join(Attempt).join(Participant, by_worker).where(_NO_PREVIEW)
        query = query.add_columns(worker, excluded, Participant.condition)
    elif part.model is SurveyAnswer:
        query = query.join(Participant).where(_NO_PREVIEW)
        query = query.add_columns(Participant.role, excluded, Participant.condition)
    elif part.model is Iteration:
        text_id = _exported(Attempt.text_id.expression).label("text_id")
        query = query.join(Attempt).join(Participant, by_worker).where(_NO_PREVIEW)
        query = query.add_columns(text_id, Attempt.task, Attempt.label, worker, excluded)
        query = query.order_by(Attempt.id, Iteration.number)
    elif part.model is Example:
        query = (
            query.join(Run, Example.run_id == Run.id)
            .join(Original, Example.text_id == Original.id)
            .outerjoin(Attempt, Example.attempt_id == Attempt.id)
            .outerjoin(Participant, by_worker)
            .where(_NO_PREVIEW)
            .add_columns(Run.attacker, Original.text.label("original"), Original.label)
            .add_columns(worker, excluded, Run.condition, Original.columns)
            .add_columns(Run.victim, Run.victim_revision)
        )
    elif part.model is Rating:
        query = query.join(Item).outerjoin(Participant).where(_NO_PREVIEW)
        query = query.add_columns(*of_item, excluded)
    elif part.model is Judgment:
        query = query.join(Item).where(_in_use())
        query = query.add_columns(*of_item, literal(True).label("model_labelled"))
    elif part.model is LogEntry:
        # These are this study's alone; the runs name their victims.
        query = query.where(
            LogEntry.kind.not_in(("victim", "questions", "withdrawal", quotas.LOG_KIND))
        )
    return query.order_by(table.c.id)


def _exported(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """A column as it is, or a reference as the other row's uid or pseudonym."""
    for key in column.foreign_keys:
        other = key.column.table.alias()
        name = other.c.pseudonym if "pseudonym" in other.c else other.c.uid
        return select(name).where(other.c.id == column).scalar_subquery()
    return column


def _excluded() -> Label[bool]:
    return Participant.excluded.is_(True).label("excluded")


def _in_use() -> ColumnElement[bool]:
    """An SQL condition for items that belong to anything but a preview."""
    attempts = select(Attempt.item_id).join(Participant).where(_NO_PREVIEW)
    ratings = select(Rating.item_id).outerjoin(Participant).where(_NO_PREVIEW)
    examples = _examples().with_only_columns(Example.item_id)
    return or_(Item.source == ORIGINAL, *map(Item.id.in_, (attempts, ratings, examples)))


def _examples() -> Select[Any]:
    return (
        select(Example.uid)
        .outerjoin(Attempt, Example.attempt_id == Attempt.id)
        .outerjoin(Participant, Attempt.participant_id == Participant.id)
        .where(_NO_PREVIEW)
    )


def _with_verdicts(session: Session, examples: _Rows, verdicts: Verdicts) -> _Rows:
    """Examples with the report's verdicts. One that the report leaves out has none."""
    judged = verdicts(session)
    ids = dict(session.execute(select(Example.uid, Example.id)).all())
    for example in examples:
        yield example | dict(judged.get(ids[example["id"]], dict.fromkeys(_JUDGED)))


def _with_uids(session: Session, batches: _Rows) -> _Rows:
    """Batches whose lists name rows by uid, and name none that has been deleted."""
    rows = list(batches)
    for key, model in BATCH_LISTS.items() if rows else ():
        uids: dict[int | str, str] = {}
        for number, uid in session.execute(select(model.id, model.uid)):
            uids[number] = uids[uid] = uid
        for row in rows:
            row[key] = row[key] and [uids[name] for name in row[key] if name in uids]
    yield from rows


def _with_examples(session: Session, ratings: _Rows) -> _Rows:
    """Ratings with the examples that they judge. Identical examples share their ratings."""
    query = _examples().add_columns(Run.attacker, Item.uid).order_by(Example.id)
    query = query.join(Run, Example.run_id == Run.id).join(Item, Example.item_id == Item.id)
    ids, attackers = defaultdict(list), defaultdict(list)
    for example, attacker, item in session.execute(query):
        ids[item].append(example)
        attackers[item].append(attacker)
    for rating in ratings:
        item = rating["item_id"]
        yield rating | {"example_ids": ids[item], "attackers": attackers[item]}
