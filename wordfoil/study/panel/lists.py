"""A member's list of questions, and their way through it.

The list has parts. The questions of an even part hide the original, and those of the odd part
after it show the original. A member locks each part before they see the next.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, func, insert, select
from sqlalchemy.orm import Session

from wordfoil.messages import _
from wordfoil.study.design.documents import PracticeText
from wordfoil.study.design.settings import Settings
from wordfoil.study.panel.ordering import spaced_order
from wordfoil.study.participants import admission
from wordfoil.study.participants.refusals import Outdated
from wordfoil.study.rating import items
from wordfoil.study.rating.items import Candidate
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Batch, Panel, Participant, Slot, now


@dataclass(frozen=True)
class Position:
    """Where a member is in the present part of their list."""

    #: The text's number, from 1, among the ``count`` texts or practice texts of this part.
    place: int
    count: int
    #: The token of the question that Back leads to.
    previous: str | None
    #: The question's number, from 1, among the ``questions`` about this text.
    question: int = 1
    questions: int = 1


def questions(session: Session, settings: Settings, panel_id: int) -> dict[Candidate, list[str]]:
    """The names of the questions that the panel is asked about each of its items."""
    asked: dict[int, set[str]] = {}
    for batch in session.scalars(select(Batch).filter_by(panel_id=panel_id, imported=False)):
        for item_id in batch.item_ids:
            asked.setdefault(item_id, set()).update(batch.criteria or ())
    paired = {name: settings.known_criteria[name].paired for name in settings.rating.criteria}
    found = {
        item: [c for c in paired if c in asked[item.id] and items.applies(item, paired[c])]
        for item in items.describe(session)
        if item.id in asked
    }
    return {item: names for item, names in found.items() if names}


def begin(
    session: Session,
    settings: Settings,
    member: Participant,
    practice: Mapping[str, Sequence[PracticeText]],
) -> None:
    """Start a member who has read the instructions. Call it outside any transaction."""
    with writing(session):
        if member.status != "consented" or member.panel_id is None:
            return
        asked = questions(session, settings, member.panel_id)
        if not asked:
            return
        admission.start(session, member)
        member.part = 0
        if session.get_one(Panel, member.panel_id).practice:
            in_use = {name for names in asked.values() for name in names}
            trials = [
                {"kind": "practice", "criterion": name, "content": text.model_dump()}
                | {"part": int(settings.known_criteria[name].paired)}
                for name in settings.rating.criteria
                if name in in_use
                for text in practice.get(name, ())
            ]
            _append(session, member, trials)
        deal(session, settings, member, asked)


def deal(
    session: Session,
    settings: Settings,
    member: Participant,
    asked: Mapping[Candidate, Sequence[str]],
) -> None:
    """Make the unseen rest of a begun member's list hold what is ``asked``. Call it in a write.

    A member who had finished goes back to work if there is anything new.
    """
    part, own = member.part or 0, Slot.participant_id == member.id
    begun = select(Slot.item_id).where(own, Slot.part == part, Slot.shown_at.is_not(None))
    reached = (Slot.part == part) & Slot.item_id.in_(begun.where(Slot.item_id.is_not(None)))
    session.execute(delete(Slot).where(own, Slot.kind == "item", Slot.shown_at.is_(None), ~reached))
    held = set(map(tuple, session.execute(select(Slot.item_id, Slot.criterion).where(own))))
    paired = {name: question.paired for name, question in settings.known_criteria.items()}
    hiding = part + part % 2
    by_part: dict[int, dict[Candidate, list[str]]] = {}
    for item, names in asked.items():
        missing = [name for name in names if (item.id, name) not in held]
        is_read_alone_first = not all(paired[name] for name in missing)
        showing = part if part % 2 and not is_read_alone_first else hiding + 1
        for name in missing:
            own_part = by_part.setdefault(showing if paired[name] else hiding, {})
            own_part.setdefault(item, []).append(name)
    for number, wanted in sorted(by_part.items()):
        order = spaced_order(wanted, Random(f"{settings.seed} {member.uid} {number}"))
        rows = [
            {"kind": "item", "item_id": item.id, "family": item.family, "criterion": name}
            for item in order
            for name in wanted[item]
        ]
        _append(session, member, [row | {"part": number} for row in rows])
    if by_part and not session.scalar(_in_part(settings, member).limit(1)):
        member.part = next_part(session, settings, member)
    if by_part:
        member.status, member.finished_at = "working", None


def step(
    session: Session,
    settings: Settings,
    member: Participant,
    act: Callable[[], Slot] | None = None,
    went_back: bool = False,
) -> Slot | None:
    """Run ``act``, which answers a slot and returns it, and return the slot to show next.

    The result is None when the present part is all answered. Call it outside any transaction.
    """
    with writing(session):
        if member.status != "working":
            raise Outdated(_("You have already finished."))
        member.seen_at = now()
        answered = act() if act else None
        if answered is not None and answered.kind == "practice":
            return answered
        due: ColumnElement[bool] = Slot.answer.is_(None)
        if answered is not None and went_back:
            due = due | (Slot.position > answered.position)
        if slot := session.scalar(_in_part(settings, member).where(due).limit(1)):
            slot.shown_at = slot.shown_at or now()
        return slot


def position(
    session: Session, settings: Settings, member: Participant, slot: Slot | None
) -> Position:
    """Where this slot stands. Without a slot, the member is past the end of their part."""
    kind = slot.kind if slot else "item"
    query = _in_part(settings, member).filter_by(kind=kind)
    rows = session.execute(query.with_only_columns(Slot.token, Slot.item_id)).all()
    tokens, texts = [row.token for row in rows], [row.item_id or row.token for row in rows]
    if slot is not None and slot.token not in tokens:
        raise Outdated(_("That answer is locked."))
    at = tokens.index(slot.token) if slot else len(tokens)
    numbers = {text: number for number, text in enumerate(dict.fromkeys(texts), 1)}
    previous = tokens[at - 1] if at and kind == "item" else None
    if slot is None:
        return Position(len(numbers) + 1, len(numbers), previous)
    text = texts[at]
    return Position(
        numbers[text], len(numbers), previous, texts[: at + 1].count(text), texts.count(text)
    )


def next_part(session: Session, settings: Settings, member: Participant) -> int | None:
    """The number of the next part that has questions, or None if the member is in their last."""
    later = _live(settings, member).where(Slot.part > member.part, Slot.kind == "item")
    return session.scalar(later.with_only_columns(func.min(Slot.part)))


def lock_part(session: Session, settings: Settings, member: Participant) -> None:
    """Lock the member's answers so far, and go on to their next part or finish."""
    if session.scalar(_in_part(settings, member).where(Slot.answer.is_(None)).limit(1)):
        raise Outdated(_("There is another text for you to answer."))
    if (following := next_part(session, settings, member)) is None:
        following = (member.part or 0) + 1
        admission.end(member, "finished")
    member.part = following


def answered_of(session: Session, settings: Settings, member: Participant) -> tuple[int, int]:
    """How many questions the member has answered, and how many their list has."""
    counts = _live(settings, member).filter_by(kind="item")
    given, total = session.execute(
        counts.with_only_columns(func.count(Slot.answer), func.count(Slot.id))
    ).one()
    return given, total


def _live(settings: Settings, member: Participant) -> Select[Slot]:
    """A query for the member's slots, without deleted texts and questions no longer asked.

    A student's are also without the texts that the teacher has hidden, or whose writer is excluded.
    """
    live = select(Slot).where(
        Slot.participant_id == member.id,
        Slot.kind != "withdrawn",
        Slot.criterion.in_(settings.rating.criteria),
    )
    return live.where(items.is_counted(Slot.item_id)) if member.is_student else live


def _in_part(settings: Settings, member: Participant) -> Select[Slot]:
    return _live(settings, member).where(Slot.part == member.part).order_by(Slot.position)


def _append(session: Session, member: Participant, rows: list[dict[str, Any]]) -> None:
    last = session.scalar(select(func.max(Slot.position)).filter_by(participant_id=member.id))
    placed = [
        row | {"participant_id": member.id, "position": at}
        for at, row in enumerate(rows, 0 if last is None else last + 1)
    ]
    if placed:
        session.connection().execute(insert(Slot), placed)
