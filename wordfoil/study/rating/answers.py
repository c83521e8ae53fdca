"""A rater's way through practice, texts and checks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.errors import Refused
from wordfoil.messages import _
from wordfoil.study.design.documents import PracticeText
from wordfoil.study.design.settings import Settings
from wordfoil.study.participants import admission
from wordfoil.study.participants.admission import link_of
from wordfoil.study.participants.refusals import Outdated
from wordfoil.study.rating import leases, quotas
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Participant, Rating, Slot, now

PRACTICE_TRIES = 2


@dataclass(frozen=True)
class Feedback:
    right: bool
    why: str


def begin(
    session: Session, settings: Settings, rater: Participant, practice: Sequence[PracticeText]
) -> None:
    """Start a rater who has consented. Call it outside any transaction."""
    trials = practice if settings.rating.practice else []
    with writing(session):
        if rater.status != "consented":
            return
        admission.start(session, rater)
        session.add_all(
            Slot(participant_id=rater.id, position=at, kind="practice", content=text.model_dump())
            for at, text in enumerate(trials)
        )
    # Whoever was invited gets their texts now, so as not to do the practice and find none left.
    # On an open link, anyone could take them all just by starting.
    if trials and rater.platform == "open":
        has_work = rater.preview or leases.has_work(session, settings, link_of(rater), rater)
    else:
        leases.top_up(session, settings, rater)
        has_work = any(slot.item_id for slot in leases.slots_of(session, rater))
    if not has_work:
        with writing(session):
            admission.end(rater, "no_work")


def step(
    session: Session,
    settings: Settings,
    rater: Participant,
    act: Callable[[], Slot] | None = None,
    went_back: bool = False,
) -> Slot | None:
    """Run ``act``, which answers a slot and returns it, and return the slot to show next.

    The result is None only when nothing is left for the rater. Call it outside any transaction.
    """
    with writing(session):
        if rater.status != "working":
            raise Outdated(_("You have already finished."))
        # Before the answer, which must not save a lease that has already run out.
        lapsed = leases.renew(session, settings, rater)
        answered = act() if act else None
        if answered is not None and answered.kind == "practice":
            return answered
        slot = _show_next(session, rater, answered if went_back else None)
    if slot is not None and (not lapsed or slot.kind == "practice"):
        return slot
    leases.top_up(session, settings, rater)
    with writing(session):
        slot = _show_next(session, rater, answered if went_back else None)
        if slot is None and not any(map(leases.was_rated, leases.slots_of(session, rater))):
            admission.end(rater, "no_work")
    return slot


def _show_next(session: Session, rater: Participant, revised: Slot | None) -> Slot | None:
    """Mark the next slot as shown and return it, or return None if all are answered.

    That is the slot after the one that was ``revised``, or else the first without an answer.
    """
    slots: list[Slot] = []
    for slot in leases.slots_of(session, rater):
        # Texts that were taken back may have left a check first, or straight after another.
        stranded = slot.kind == "attention" and not (slots and slots[-1].kind == "item")
        if stranded and slot.shown_at is None:
            session.delete(slot)
        elif slot.kind != "withdrawn":
            slots.append(slot)
    later = slots[slots.index(revised) + 1 :] if revised in slots else []
    found = next((slot for slot in slots if slot.answer is None or slot in later), None)
    if found is not None:
        found.shown_at = found.shown_at or now()
    return found


def tokens(session: Session, rater: Participant, practice: bool) -> list[str]:
    """The tokens of the rater's practice slots, or else of all their other slots, in order."""
    query = select(Slot.token).filter_by(participant_id=rater.id).order_by(Slot.position)
    kinds = ("practice",) if practice else ("item", "attention")
    return list(session.scalars(query.where(Slot.kind.in_(kinds))))


def shown_slot(session: Session, rater: Participant, token: str) -> Slot:
    """The rater's slot with this token. Raises ``Outdated`` unless they may still answer it."""
    slot = session.scalar(select(Slot).filter_by(participant_id=rater.id, token=token))
    is_hidden = slot is not None and slot.item is not None and slot.item.allowed is False
    if slot is None or slot.shown_at is None or slot.kind == "withdrawn" or is_hidden:
        raise Outdated(_("That text is no longer part of the study. Here is the next one."))
    return slot


def answer(
    session: Session, settings: Settings, rater: Participant, slot: Slot, value: float
) -> None:
    """Store an answer. A second answer to one text replaces the first."""
    criterion = criterion_of(rater, slot)
    if slot.part != rater.part:
        raise Outdated(_("That answer is locked."))
    if value not in settings.known_criteria[criterion].answers:
        raise Refused(_("Please choose one of the answers."))
    if slot.kind == "practice":
        _try_practice(rater, slot, value)
        return
    slot.answer = value
    slot.answered_at = slot.answered_at or now()
    if slot.item_id is None or rater.preview:
        return
    key = {"participant_id": rater.id, "item_id": slot.item_id, "criterion": criterion}
    if earlier := session.scalar(select(Rating).filter_by(**key)):
        earlier.value = value
    else:
        seconds = (slot.answered_at - (slot.shown_at or slot.answered_at)).total_seconds()
        session.add(Rating(**key, value=value, seconds=seconds, created_at=slot.answered_at))
        quotas.count_rating(session, rater, slot.item_id, criterion)


def criterion_of(rater: Participant, slot: Slot) -> str:
    """The name of the question that a slot asks."""
    return slot.criterion or link_of(rater)


def feedback(slot: Slot) -> Feedback | None:
    """The feedback on the latest try at a practice text, or None if there is none to give."""
    if slot.kind != "practice" or not slot.tries or slot.content is None:
        return None
    return Feedback(slot.answer is not None, slot.content["why"])


def finish(session: Session, rater: Participant) -> None:
    """End a rater's work at their request, which is refused while a text is unanswered."""
    slots = leases.slots_of(session, rater)
    if any(slot.answer is None and slot.kind != "withdrawn" for slot in slots):
        raise Outdated(_("There is another text for you to answer."))
    end(session, rater)


def end(session: Session, rater: Participant) -> None:
    """End a rater's work: as finished if they rated anything, and else as having found no work."""
    rated = any(map(leases.was_rated, leases.slots_of(session, rater)))
    admission.end(rater, "finished" if rated else "no_work")


def _try_practice(rater: Participant, slot: Slot, value: float) -> None:
    if slot.answer is not None or slot.content is None:
        return
    slot.tries += 1
    if value in slot.content["accept"]:
        slot.answer, slot.answered_at = value, now()
    elif slot.tries >= PRACTICE_TRIES and rater.panel_id is None:  # a panel screens nobody
        admission.end(rater, "failed_practice")
