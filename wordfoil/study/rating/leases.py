"""A rater's list of texts, which they hold for as long as they keep answering.

Texts are chosen by reading alone. The write that takes them checks that they are still free.
"""

import threading
from collections import Counter
from random import Random
from typing import Any

from sqlalchemy import ColumnElement, delete, exists, func, insert, or_, select
from sqlalchemy.orm import Session

from wordfoil.messages import _
from wordfoil.study.design.settings import Settings
from wordfoil.study.participants.admission import active, in_same_browser, link_of, note_return
from wordfoil.study.rating import quotas
from wordfoil.study.rating.balance import choose
from wordfoil.study.rating.items import Candidate, by_batch, mix_in_originals
from wordfoil.study.storage.database import in_steps, writing
from wordfoil.study.storage.tables import Participant, Slot, now
from wordfoil.study.storage.tables.rating import Quota

#: The neediest items that one draw chooses among. With fewer left it sees them all.
_WINDOW = 600
#: How long someone on an open link holds texts of which they have answered none.
_UNPROVEN_MINUTES = 2

#: The slots whose text the rater has rated, also where that text has since been deleted.
RATED = Slot.kind.in_(("item", "withdrawn")) & Slot.answered_at.is_not(None)

_CANDIDATE = (Quota.item_id, Quota.family, Quota.source, Quota.label)
# Made once: an alias copies the table's columns, which takes longer than the query.
_OWN = Slot.__table__.alias().c
_HAS_RATED = exists().where(
    _OWN.participant_id == Participant.id, _OWN.family.is_not(None), _OWN.answered_at.is_not(None)
)

# Raters who arrive together would otherwise all choose the same texts, and then choose again.
_drawing = threading.Lock()


def slots_of(session: Session, rater: Participant) -> list[Slot]:
    query = select(Slot).filter_by(participant_id=rater.id).order_by(Slot.position)
    return list(session.scalars(query))


def has_work(
    session: Session, settings: Settings, criterion: str, rater: Participant | None = None
) -> bool:
    """Whether some rating is wanted that nobody holds a lease on, and that this rater may give."""
    unseen = Quota.family.not_in(_families_seen(session, rater) if rater else ())
    held = select(func.count()).where(Slot.item_id == Quota.item_id, _is_held(settings, criterion))
    quota = settings.rating.ratings_per_text
    # The first comparison is for the index.
    wanted = Quota.given < quota, Quota.given + held.scalar_subquery() < quota
    query = select(Quota.item_id).where(*_on_offer(session, settings, criterion), *wanted, unseen)
    return session.scalar(query.limit(1)) is not None


def top_up(session: Session, settings: Settings, rater: Participant) -> None:
    """Give the rater more texts until their list is full. Call it outside any transaction."""
    session.rollback()
    is_full = _texts_missing(settings, slots_of(session, rater)) <= 0
    session.rollback()
    if is_full:  # so that a last answer does not wait behind everyone who is arriving
        return
    with _drawing:
        while chosen := _choose_texts(session, settings, rater):
            with writing(session):
                if _still_free(session, settings, rater, chosen):
                    _add_slots(session, settings, rater, chosen)
                    return
        session.rollback()


def renew(session: Session, settings: Settings, rater: Participant) -> bool:
    """Record that the rater is here. Returns whether a long silence cost them their unseen texts.

    The text on their screen stays theirs, since they may have read it already.
    """
    away = note_return(rater, min(settings.rating.lease_minutes, _UNPROVEN_MINUTES))
    if away is None:
        return False
    proven = rater.platform != "open" or any(map(was_rated, slots_of(session, rater)))
    if proven and away <= settings.rating.lease_minutes:
        return False
    unseen = (Slot.participant_id == rater.id, Slot.kind != "practice", Slot.shown_at.is_(None))
    session.execute(delete(Slot).where(*unseen))
    return True


def was_rated(slot: Slot) -> bool:
    """Whether the rater rated this slot's text. It stays true after the text is deleted."""
    return slot.family is not None and slot.answered_at is not None


def follow_changes(session: Session, settings: Settings) -> None:
    """Update the quotas after a change, and take back unseen texts that are no longer on offer."""
    mix_in_originals(session, settings)
    quotas.rebuild(session)
    for criterion in settings.rating.criteria:
        raters = select(Participant.id).filter_by(
            status="working", criterion=criterion, preview=False
        )
        offered = exists().where(
            Quota.item_id == Slot.item_id, *_on_offer(session, settings, criterion)
        )
        stale = (
            Slot.participant_id.in_(raters),
            Slot.kind == "item",
            Slot.shown_at.is_(None),
            ~offered,
        )
        for some in in_steps(session, session.scalars(select(Slot.id).where(*stale))):
            with writing(session):
                session.execute(delete(Slot).where(Slot.id.in_(some), Slot.shown_at.is_(None)))


def _choose_texts(session: Session, settings: Settings, rater: Participant) -> list[Candidate]:
    """The items that would fill the rater's list, found by reading alone."""
    slots = slots_of(session, rater)
    missing = _texts_missing(settings, slots) if rater.status == "working" else 0
    if missing <= 0:
        return []
    criterion = link_of(rater)
    leased = None if rater.preview else _lease_counts(session, settings, criterion)
    own = select(*_CANDIDATE).where(Quota.item_id.in_([slot.item_id for slot in slots]))
    held = list(map(Candidate._make, session.execute(own.filter_by(criterion=criterion))))
    seen = _families_seen(session, rater)
    chance = Random(f"{settings.seed} {rater.uid} {len(slots)}")
    chosen: list[Candidate] = []
    # A window may hold too few families, so the next leaves out those that are taken.
    while len(chosen) < missing:
        others = Quota.family.not_in(seen | {item.family for item in chosen})
        if not (free := _free_items(session, settings, criterion, leased, _WINDOW, others)):
            break
        needs = {item.id: need for item, need in free.items()}
        chosen += choose(list(free), needs, held + chosen, missing - len(chosen), chance)
    return chosen


def _still_free(
    session: Session, settings: Settings, rater: Participant, chosen: list[Candidate]
) -> bool:
    """Whether the rater may still take all the items that were chosen before the write began."""
    criterion, ids = link_of(rater), [item.id for item in chosen]
    leased = (
        None
        if rater.preview
        else _lease_counts(session, settings, criterion, Slot.item_id.in_(ids))
    )
    free = _free_items(session, settings, criterion, leased, None, Quota.item_id.in_(ids))
    unseen = _families_seen(session, rater).isdisjoint(item.family for item in chosen)
    room = rater.status == "working" and _texts_missing(settings, slots_of(session, rater)) >= len(
        ids
    )
    return len(free) == len(ids) and unseen and room


def _add_slots(
    session: Session, settings: Settings, rater: Participant, chosen: list[Candidate]
) -> None:
    """Add these items to the rater's list, with attention checks between them."""
    slots = slots_of(session, rater)
    chance = Random(f"{settings.seed} {rater.uid} {len(slots)} checks")
    new: list[dict[str, Any]] = [
        {"kind": "item", "item_id": item.id, "family": item.family, "content": None}
        for item in chosen
    ]
    checks = settings.rating.attention_checks - sum(slot.kind == "attention" for slot in slots)
    answers = settings.known_criteria[link_of(rater)].answers
    # Never two in a row: one lapse would fail both, and two failures are grounds for rejection.
    gaps = chance.sample(range(1, len(new) + 1), min(max(checks, 0), len(new)))
    for gap in sorted(gaps, reverse=True):
        value = chance.choice(list(answers))
        text = _(
            "This one checks that you are reading. Please choose “{answer}”.", answer=answers[value]
        )
        content = {"text": text, "accept": [value]}
        new.insert(gap, {"kind": "attention", "item_id": None, "family": None, "content": content})
    first = slots[-1].position + 1 if slots else 0
    rows = [row | {"participant_id": rater.id, "position": at} for at, row in enumerate(new, first)]
    session.connection().execute(insert(Slot), rows)
    rater.seen_at = now()


def _texts_missing(settings: Settings, slots: list[Slot]) -> int:
    return settings.rating.texts_per_rater - sum(s.kind == "item" or was_rated(s) for s in slots)


def _families_seen(session: Session, rater: Participant) -> set[str]:
    same_person = select(Participant.id).where(in_same_browser(rater))
    query = select(Slot.family).where(Slot.participant_id.in_(same_person))
    return set(filter(None, session.scalars(query)))


def _on_offer(session: Session, settings: Settings, criterion: str) -> list[ColumnElement[bool]]:
    return [Quota.criterion == criterion, Quota.batched == by_batch(session, settings, criterion)]


def _free_items(
    session: Session,
    settings: Settings,
    criterion: str,
    leased: Counter[int] | None,
    most: int | None,
    *only: ColumnElement[bool],
) -> dict[Candidate, int]:
    """The items that most need ratings, each with the number that is neither given nor leased.

    For a preview ``leased`` is None, and any item will do.
    """
    query = select(*_CANDIDATE, Quota.given).where(*only)
    if leased is None:
        rows = session.execute(query.where(Quota.criterion == criterion).limit(most))
        return {Candidate._make(row[:-1]): 1 for row in rows}
    quota = settings.rating.ratings_per_text
    offered = _on_offer(session, settings, criterion)
    if most is None:  # by their ids: a sort or a range would lead SQLite to the wrong index
        query = query.where(offered[0], offered[1].is_(True))
    else:
        query = query.where(*offered, Quota.given < quota).order_by(Quota.given, Quota.shuffle)
        query = query.limit(most + len(leased))
    needs = ((row, quota - row[-1] - leased[row[0]]) for row in session.execute(query).all())
    return {Candidate._make(row[:-1]): need for row, need in needs if need > 0}


def _lease_counts(
    session: Session, settings: Settings, criterion: str, *only: ColumnElement[bool]
) -> Counter[int]:
    """The number of raters who hold each item and have not answered it yet."""
    query = select(Slot.item_id, func.count()).where(_is_held(settings, criterion), *only)
    rows = session.execute(query.group_by(Slot.item_id)).all()
    return Counter({item_id: count for item_id, count in rows if item_id})


def _is_held(settings: Settings, criterion: str) -> ColumnElement[bool]:
    """An SQL condition for slots that are unanswered, and whose rater is still at work."""
    holders = select(Participant.id).where(
        Participant.criterion == criterion,
        active(settings.rating.lease_minutes),
        or_(Participant.platform != "open", active(_UNPROVEN_MINUTES), _HAS_RATED),
    )
    return Slot.participant_id.in_(holders) & Slot.answer.is_(None)
