"""How far a study has got, for the dashboard and ``wordfoil status``."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from statistics import median

from sqlalchemy import distinct, func, select
from sqlalchemy.orm import Session

from wordfoil.study.design.money import to_cents
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.editing.pool import Pool, describe_pool
from wordfoil.study.panel import members
from wordfoil.study.participants.admission import COUNTED, active, is_closed, link_of
from wordfoil.study.rating import batches, items, leases
from wordfoil.study.storage.tables import Attempt, Example, Original, Participant, Run, Slot


@dataclass(frozen=True)
class LinkProgress:
    """The people who came by one link."""

    name: str
    statuses: Counter[str]
    active: int
    median_minutes: float | None
    hourly_pay: float | None
    #: The link turns strangers away until the researcher sets it up.
    closed: bool


@dataclass(frozen=True)
class ConditionProgress:
    name: str
    assigned: int
    active: int
    finished: int


@dataclass(frozen=True)
class RunProgress:
    run: Run
    attacked: int
    successes: int
    skipped: int


@dataclass(frozen=True)
class StudyStatus:
    texts: int
    pool: Pool
    links: list[LinkProgress]
    conditions: list[ConditionProgress]
    #: Finished attempts by task.
    attempts: Counter[int]
    runs: list[RunProgress]
    rating: list[batches.Need]
    #: Also those by a criterion that the study no longer asks.
    ratings: int
    #: The texts that came after a batch was opened, are in none, and lack ratings.
    unbatched: int
    #: The members of the study's own panel.
    panel: list[members.Progress]
    #: The panel is all the rating that the study has: no batch, link or rater is for a crowd.
    is_panel_only: bool

    @property
    def main_attempts(self) -> int:
        return self.attempts[MAIN_TASK.number]

    def links_in_use(self, settings: Settings) -> list[str]:
        """The names of the links that people are meant to take. A panel needs none of a crowd's."""
        if not self.is_panel_only:
            return settings.open_links
        return [EDIT] if settings.has_workers and self.links[0].statuses else []


def study_status(session: Session, settings: Settings, with_secrets: bool = False) -> StudyStatus:
    """How far the study has got. No link is closed while the server gives them secrets."""
    finished = select(Attempt.task).join(Participant).where(COUNTED, Attempt.status != "open")
    at_work = active_ids(session, settings)
    people = session.scalars(select(Participant).where(COUNTED)).all()
    panel, criteria = members.own_panel(session), settings.rating.criteria
    recruits = any(settings.recruitment.link(name).is_set_up for name in criteria)
    return StudyStatus(
        texts=session.scalar(select(func.count(Original.id))) or 0,
        pool=describe_pool(session, settings),
        links=[
            _link_progress(
                name,
                [p for p in people if link_of(p) == name],
                at_work,
                settings,
                closed=not with_secrets and is_closed(session, settings, name),
            )
            for name in (EDIT, *settings.rating.criteria)
        ],
        conditions=[
            ConditionProgress(
                name,
                assigned=len(own := [p for p in people if p.condition == name]),
                active=sum(p.id in at_work for p in own),
                finished=sum(p.status == "finished" for p in own),
            )
            for name in dict.fromkeys([*settings.conditions, *(p.condition for p in people)])
            if name
        ],
        attempts=Counter(session.scalars(finished)),
        runs=run_progress(session),
        rating=[batches.need_now(session, settings, name) for name in settings.rating.criteria],
        ratings=items.ratings_given(session).total(),
        unbatched=len(batches.late_items(session, settings)),
        panel=members.progress(session, settings, panel) if panel else [],
        is_panel_only=panel is not None and not recruits and not items.has_crowd(session),
    )


def texts_done(session: Session) -> dict[int, int]:
    """How many texts each participant finished or rated, by id. Deleted texts still count."""
    done: dict[int, int] = {}
    # A panel's member has several slots for one text.
    text_of_slot = func.coalesce(Slot.item_id, -Slot.id)
    for table, text, finished in (
        (Attempt, Attempt.id, Attempt.status != "open"),
        (Slot, text_of_slot, leases.RATED),
    ):
        query = select(table.participant_id, func.count(distinct(text))).where(finished)
        done.update(session.execute(query.group_by(table.participant_id)).all())
    return done


def active_ids(session: Session, settings: Settings) -> set[int]:
    editing = (Participant.role == "editor") & active(settings.editor.idle_minutes)
    rating = (Participant.role == "rater") & active(settings.rating.lease_minutes)
    return set(session.scalars(select(Participant.id).where(editing | rating)))


def people_at_work(session: Session, settings: Settings) -> Sequence[Participant]:
    query = select(Participant).where(Participant.id.in_(active_ids(session, settings)))
    return session.scalars(query).all()


def run_progress(session: Session) -> list[RunProgress]:
    columns = (Example.run_id, Example.outcome)
    attacked = items.counted_examples().with_only_columns(*columns, func.count())
    skipped = select(*columns, func.count()).where(Example.outcome == "skipped")
    counts: Counter[tuple[int, str]] = Counter()
    for query in (attacked, skipped):
        for run_id, outcome, count in session.execute(query.group_by(*columns)):
            counts[run_id, outcome] = count
    return [
        RunProgress(
            run,
            attacked=counts[run.id, "success"] + counts[run.id, "failure"],
            successes=counts[run.id, "success"],
            skipped=counts[run.id, "skipped"],
        )
        for run in session.scalars(select(Run).order_by(Run.id))
    ]


def minutes_taken(participant: Participant) -> float | None:
    """The minutes from arrival to the end, as platforms count them. None unless they finished."""
    if participant.status != "finished" or participant.finished_at is None:
        return None
    ended = participant.surveyed_at or participant.finished_at
    return (ended - participant.created_at).total_seconds() / 60


def _link_progress(
    name: str, people: list[Participant], at_work: set[int], settings: Settings, closed: bool
) -> LinkProgress:
    times = [minutes for person in people if (minutes := minutes_taken(person))]
    typical = median(times) if times else None
    cents = to_cents(settings.recruitment.link(name).reward)
    return LinkProgress(
        name,
        statuses=Counter(person.status for person in people),
        active=sum(person.id in at_work for person in people),
        median_minutes=typical,
        # Rounded down, so that pay just under a minimum never looks as if it met it.
        hourly_pay=floor(round(cents * 60 / typical, 6)) / 100 if cents and typical else None,
        closed=closed,
    )
