"""Settling the questions on which a panel's members disagreed. Their first answers stay."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from wordfoil.errors import Refused
from wordfoil.messages import _
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange.bundle import uid_of
from wordfoil.study.panel.members import is_out, members_of
from wordfoil.study.participants.admission import COUNTED
from wordfoil.study.participants.refusals import Outdated
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Item, Panel, Participant, Rating, Settlement


@dataclass(frozen=True)
class Disagreement:
    """A question about an item to which the members gave different answers."""

    item: Item
    criterion: str
    #: Each member's first answer.
    answers: dict[Participant, float]
    #: Whether some of the answers make the text valid, and others do not.
    decisive: bool
    #: The answer that the panel has agreed on, if it has.
    settled: float | None


def awaited(session: Session, panel: Panel) -> list[Participant]:
    """The members who have yet to finish. Nobody waits for one who declined or is excluded."""
    return [m for m in members_of(session, panel) if m.status != "finished" and not is_out(m)]


def disagreements(session: Session, settings: Settings, panel: Panel) -> list[Disagreement]:
    """The panel's disagreements, with those that decide validity and then the widest first."""
    known = settings.known_criteria
    # A guess at where a text came from has nothing to settle.
    judged = [name for name in settings.rating.criteria if not known[name].needs_originals]
    given: dict[tuple[Item, str], dict[Participant, float]] = defaultdict(dict)
    query = (
        select(Item, Rating.criterion, Participant, Rating.value)
        .join(Item, Rating.item_id == Item.id)
        .join(Participant, Rating.participant_id == Participant.id)
        .where(Participant.panel_id == panel.id, COUNTED)
        .where(Rating.criterion.in_(judged))
    )
    for item, criterion, member, first in session.execute(query.order_by(Participant.id)):
        given[item, criterion][member] = first
    agreed = session.scalars(select(Settlement).filter_by(panel_id=panel.id))
    settled = {(one.item_id, one.criterion): one.value for one in agreed}
    ranked = []
    for (item, name), answers in given.items():
        question, values, value = known[name], set(answers.values()), settled.get((item.id, name))
        if len(values) > 1 or value is not None:
            verdicts = {question.vote(one, item.label) > 0 for one in values}
            decisive = question.decides and len(verdicts) > 1
            gap = max(values) - min(values) if question.ordered else 1
            # The uid is random, so the order says nothing of where a text came from.
            rank = (not decisive, -gap, item.uid, name)
            ranked.append((rank, Disagreement(item, name, answers, decisive, value)))
    return [one for _rank, one in sorted(ranked, key=lambda pair: pair[0])]


def settle(
    session: Session,
    settings: Settings,
    panel: Panel,
    item_id: int,
    criterion: str,
    value: float | None,
) -> None:
    """Store the panel's answer to a disagreement, or with None take it back."""
    with writing(session):
        if awaited(session, panel):
            raise Outdated(_("Disagreements can be settled once every member has finished."))
        open_to_it = {(d.item.id, d.criterion) for d in disagreements(session, settings, panel)}
        if (item_id, criterion) not in open_to_it:
            raise Outdated(_("The members no longer disagree about that text."))
        if value is not None and value not in settings.known_criteria[criterion].answers:
            raise Refused(_("Please choose one of the answers."))
        key = {"panel_id": panel.id, "item_id": item_id, "criterion": criterion}
        if value is None:
            session.execute(delete(Settlement).filter_by(**key))
        elif earlier := session.scalar(select(Settlement).filter_by(**key)):
            earlier.value = value
        else:
            # Settled anew, it keeps its uid, so that a second import finds no repeat.
            uid = uid_of(panel.uid, session.get_one(Item, item_id).uid, criterion)
            session.add(Settlement(**key, uid=uid, value=value))
