"""Files for the recruitment platform: whom to block, and who has earned a bonus."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import case, func, insert, select
from sqlalchemy.orm import Session

from wordfoil.study.design.money import to_cents
from wordfoil.study.design.settings import Settings
from wordfoil.study.participants.admission import HAS_SEEN_TEXTS, has_seen_texts
from wordfoil.study.rating.items import counted_examples
from wordfoil.study.storage.database import in_steps, writing
from wordfoil.study.storage.tables import Attempt, Bonus, Example, Participant
from wordfoil.study.storage.tables.participants import Blocked

_PLATFORMS = ("prolific", "other")
_RECRUITED = Participant.platform.in_(_PLATFORMS) & Participant.external_id.is_not(None)
_LISTED = select(Bonus.id).where(Bonus.example_id == Example.id).exists()
_IDS_PER_FILE = 200  # what Prolific advises for one upload


@dataclass(frozen=True)
class BonusFile:
    """The summary of one file of bonuses for a recruitment platform."""

    number: int
    created_at: datetime
    platform: str | None
    study_id: str | None
    people: int
    cents: int
    #: Listed besides, for workers whom an earlier release deleted along with their lines.
    lost_cents: int


class Due(NamedTuple):
    """The bonus that one worker has earned and that no file lists yet."""

    participant_id: int
    payee: str
    platform: str
    study_id: str | None
    #: The cents for each of their examples, by its id.
    cents: dict[int, int]


def block_list(session: Session) -> list[str]:
    """The platform ids of everyone who has seen a text of this study."""
    query = select(Participant.external_id).where(_RECRUITED, HAS_SEEN_TEXTS)
    return sorted(filter(None, session.scalars(query.union(select(Blocked.external_id)))))


def is_on_block_list(participant: Participant) -> bool:
    recruited = participant.platform in _PLATFORMS and participant.external_id is not None
    return recruited and has_seen_texts(participant)


def listed_for(session: Session, participant: Participant) -> dict[int, int]:
    """The cents that are listed for this participant, by the number of the bonus file."""
    query = select(Bonus.file_number, func.sum(Bonus.cents)).filter_by(
        participant_id=participant.id
    )
    return dict(session.execute(query.group_by(Bonus.file_number)).all())


def unlisted_successes(session: Session, participant: Participant) -> int:
    """The number of a participant's successes that are in no bonus file, valid or not."""
    theirs = select(func.count(Example.id)).join(Attempt).join(Participant)
    theirs = theirs.where(Participant.id == participant.id, _RECRUITED)
    return session.scalar(theirs.where(Example.outcome == "success", ~_LISTED)) or 0


def bonuses_due(session: Session, settings: Settings, valid: Collection[int]) -> list[Due]:
    """The workers who are owed a bonus. ``valid`` are the successes that raters have confirmed.

    A worker's running total is rounded, so their pay does not depend on how often it is listed.
    """
    query = (
        counted_examples()
        .with_only_columns(Attempt.participant_id, Example.id)
        .select_from(Example)
        .join(Attempt, Example.attempt_id == Attempt.id)
        .where(Example.outcome == "success", Attempt.participant.has(_RECRUITED))
        .where(~_LISTED)
        .order_by(Example.id)
    )
    earned = defaultdict(list)
    for participant_id, example_id in session.execute(query):
        if example_id in valid or settings.recruitment.bonus_rule == "success":
            earned[participant_id].append(example_id)
    in_ledger = select(Bonus.participant_id, func.count()).group_by(Bonus.participant_id)
    listed = dict(session.execute(in_ledger).all())
    payees = select(
        Participant.id, Participant.external_id, Participant.platform, Participant.study_id
    )
    rate, due = settings.recruitment.bonus, []
    for worker in session.execute(payees.where(_RECRUITED).order_by(Participant.id)):
        cents = {
            example_id: to_cents(rate * (before + 1)) - to_cents(rate * before)
            for before, example_id in enumerate(earned[worker.id], listed.get(worker.id, 0))
        }
        if any(cents.values()):
            due.append(Due(worker.id, worker.external_id, worker.platform, worker.study_id, cents))
    return due


def known_to_prolific(
    due: list[Due], people: Mapping[str, Collection[str]]
) -> tuple[list[Due], list[Due]]:
    """The bonuses in two lists: those that may go in a file, and those that Prolific would refuse.

    ``people`` are the participant ids of each study that the Prolific account has. A worker whose
    study was not stored gets the study that lists them.
    """
    known, unknown = [], []
    for one in due:
        if one.platform != "prolific":
            known.append(one)
        elif not one.study_id:
            theirs = (study_id for study_id, ids in people.items() if one.payee in ids)
            known.append(one._replace(study_id=next(theirs, None)))
        elif one.study_id in people and one.payee not in people[one.study_id]:
            unknown.append(one)
        else:
            known.append(one)
    return known, unknown


def list_bonuses(session: Session, due: list[Due]) -> int:
    """Enter these bonuses in the ledger, and return the number of new files.

    A platform takes a file only if all its people were in one of its studies.
    """
    by_study = defaultdict(list)
    for one in due:
        by_study[one.platform, one.study_id].append(one)
    files = 0
    for (platform, study_id), workers in by_study.items():
        for some in in_steps(session, workers, _IDS_PER_FILE):
            rows = [
                {"participant_id": one.participant_id, "payee": one.payee}
                | {"example_id": example_id, "cents": cents}
                for one in some
                for example_id, cents in one.cents.items()
            ]
            if _enter_file(session, rows, platform=platform, study_id=study_id):
                files += 1
    return files


def _enter_file(session: Session, rows: list[dict[str, Any]], **common: object) -> bool:
    """Enter the rows in the ledger as one new file. Returns whether any were left to enter.

    Rows that were listed, excluded or deleted meanwhile are left out.
    """
    with writing(session):
        wanted = Example.id.in_([row["example_id"] for row in rows])
        counted = counted_examples().with_only_columns(Example.id)
        unlisted = set(session.scalars(counted.where(wanted, ~_LISTED)))
        common["file_number"] = (session.scalar(select(func.max(Bonus.file_number))) or 0) + 1
        if new := [row | common for row in rows if row["example_id"] in unlisted]:
            session.connection().execute(insert(Bonus), new)
    return bool(new)


def bonus_files(session: Session) -> list[BonusFile]:
    query = select(
        Bonus.file_number,
        func.min(Bonus.created_at),
        func.min(Bonus.platform),
        func.min(Bonus.study_id),
        func.count(Bonus.payee.distinct()),
        func.sum(case((Bonus.payee.is_not(None), Bonus.cents), else_=0)),
        func.sum(case((Bonus.payee.is_(None), Bonus.cents), else_=0)),
    )
    rows = session.execute(query.group_by(Bonus.file_number).order_by(Bonus.file_number))
    return [BonusFile(*row) for row in rows]


def bonus_lines(session: Session, number: int) -> list[str]:
    """The lines of a bonus file as Prolific reads them: ``id,amount``, with no header."""
    query = (
        select(Bonus.payee, func.sum(Bonus.cents))
        .where(Bonus.file_number == number, Bonus.payee.is_not(None))
        .group_by(Bonus.payee)
        .order_by(Bonus.payee)
    )
    return [f"{who},{cents // 100}.{cents % 100:02}" for who, cents in session.execute(query)]
