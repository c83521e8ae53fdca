"""What a restore must not undo: bonuses that were listed, withdrawals, blocks and links."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordfoil.study import renewals
from wordfoil.study.design.settings import Settings
from wordfoil.study.participants.admission import PANEL
from wordfoil.study.participants.removal import withdraw
from wordfoil.study.restoring.ties import links_tied_since
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Blocked, Bonus, Example, Original, Participant, Withdrawal

_COPIED = (Bonus.payee, Bonus.platform, Bonus.study_id, Bonus.cents, Bonus.created_at)


@dataclass(frozen=True)
class CarriedOver:
    """What the replaced study has added to the restored one."""

    bonus_files: int
    withdrawals: int
    #: The pseudonyms of people in the backup of whom the replaced study knows nothing.
    unaccounted: list[str]
    #: How many people took part in the replaced study and are not in the backup.
    lost_people: int
    #: The links that stay tied to a study on a platform of which the backup knows nothing.
    tied_links: list[str]


@dataclass(frozen=True)
class Commitments:
    """The facts of the replaced study that must outlast it. Rows go by uid, as ids are reused."""

    texts: set[str]
    #: Whether each participant is a preview.
    people: dict[str, bool]
    withdrawn: set[str]
    blocked: set[tuple[str | None, str | None]]
    #: The stamp of each member's link, or None if it has never been renewed.
    stamps: dict[str, str | None]
    #: The rows of each bonus file, by its number.
    bonus_files: dict[int, list[dict[str, Any]]]
    #: None if they cannot be read.
    settings: Settings | None

    @classmethod
    def read(cls, session: Session, settings: Settings | None) -> Self:
        ledger = (
            select(Bonus.file_number, *_COPIED, Participant.uid.label("person"))
            .add_columns(func.coalesce(Example.uid, Bonus.absent_example).label("example"))
            .outerjoin(Participant, Bonus.participant_id == Participant.id)
            .outerjoin(Example, Bonus.example_id == Example.id)
            .order_by(Bonus.id)
        )
        files = defaultdict(list)
        for row in session.execute(ledger).mappings():
            files[row["file_number"]].append(dict(row))
        members = select(Participant.uid, Participant.external_session).filter_by(platform=PANEL)
        return cls(
            texts=set(session.scalars(select(Original.uid))),
            people=dict(session.execute(select(Participant.uid, Participant.preview)).all()),
            withdrawn=set(session.scalars(select(Withdrawal.uid))),
            blocked={(row.platform, row.external_id) for row in session.scalars(select(Blocked))},
            stamps=dict(session.execute(members).all()),
            bonus_files=files,
            settings=settings,
        )

    def are_of_same_study(self, session: Session) -> bool:
        texts = set(session.scalars(select(Original.uid)))
        return not self.texts or not self.texts.isdisjoint(texts)

    def carry_over(self, session: Session, settings: Settings) -> CarriedOver:
        """Bring the restored study of this session up to these commitments."""
        tied = links_tied_since(session, settings, self.settings) if self.settings else []
        with writing(session):
            files = self._add_bonus_files(session)
        people = session.scalars(select(Participant).order_by(Participant.id)).all()
        restored = {person.uid for person in people}
        lost = [uid for uid, preview in self.people.items() if not preview and uid not in restored]
        gone, unaccounted = self._missing(people)
        for person in gone:
            withdraw(session, settings, person, block=False)
        with writing(session):
            for uid in self.withdrawn:
                session.merge(Withdrawal(uid=uid))
            for platform, external_id in self.blocked:
                session.merge(Blocked(platform=platform, external_id=external_id))
        return CarriedOver(files, len(gone), unaccounted, len(lost), tied)

    def _missing(self, people: Sequence[Participant]) -> tuple[list[Participant], list[str]]:
        """The backup's people who withdrew since, and the pseudonyms of those who may have.

        Absence alone proves nothing, because the replaced study may be older than the backup.
        Formats 1 and 2 noted no withdrawals, but a study that has a later arrival once had them.
        """
        arrived = (person for person in people if person.platform)  # the others were imported
        last_shared = max((person.id for person in arrived if person.uid in self.people), default=0)
        gone, unaccounted = [], []
        for person in people:
            if person.uid in self.people:
                continue
            is_blocked = (person.platform, person.external_id) in self.blocked
            if person.uid in self.withdrawn or is_blocked or person.id < last_shared:
                gone.append(person)
            elif not person.preview:
                unaccounted.append(person.pseudonym)
        return gone, unaccounted

    def _add_bonus_files(self, session: Session) -> int:
        """Enter the files that the backup lacks, and return how many those are."""
        starts = select(Bonus.file_number, func.min(Bonus.created_at)).group_by(Bonus.file_number)
        known: dict[int, datetime] = dict(session.execute(starts).all())
        people = dict(session.execute(select(Participant.uid, Participant.id)).all())
        unlisted = ~select(Bonus.id).where(Bonus.example_id == Example.id).exists()
        examples = dict(session.execute(select(Example.uid, Example.id).where(unlisted)).all())
        before = len(known)
        for number, rows in self.bonus_files.items():
            if (made := min(row["created_at"] for row in rows)) in known.values():
                continue
            # Two copies of a study that went separate ways can each have a file of one number.
            free = max(*known, *self.bonus_files) + 1 if number in known else number
            known[free] = made
            for row in rows:
                example_id = examples.pop(row["example"], None)
                session.add(
                    Bonus(
                        **{column.key: row[column.key] for column in _COPIED},
                        file_number=free,
                        participant_id=people.get(row["person"]),
                        example_id=example_id,
                        absent_example=None if example_id else row["example"],
                    )
                )
        return len(known) - before


def keep_renewals(session: Session, folder: Path, newer: Commitments | None) -> None:
    """Give each restored member the latest link that the backup, the folder or its data knows."""
    stamps = newer.stamps if newer else {}
    with writing(session):
        for member in session.scalars(select(Participant).filter_by(platform=PANEL)):
            member.external_session = renewals.newest(
                member.external_session, renewals.latest(folder, member.uid), stamps.get(member.uid)
            )
