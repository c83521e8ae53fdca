"""Who takes part: arriving, consenting and leaving."""

import secrets
from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, and_, delete, func, or_, select
from sqlalchemy.orm import Session

from wordfoil.messages import _
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.recruitment import EDIT, LinkSettings
from wordfoil.study.participants.refusals import TurnedAway
from wordfoil.study.participants.terms import Terms
from wordfoil.study.storage.tables import Participant, Slot, now
from wordfoil.study.storage.tables.participants import Blocked

#: The platform of a panel's members, and the name of their link.
PANEL = "panel"
#: The session of someone who came by an open link while it needed a secret.
BY_SECRET = "secret"
ENDED = ("finished", "no_consent", "failed_practice", "no_work")
COUNTED = and_(Participant.preview.is_(False), Participant.excluded.is_(False))


HAS_SEEN_TEXTS = and_(Participant.started_at.is_not(None), Participant.status != "no_work")


@dataclass(frozen=True)
class Arrival:
    """A visitor's identity, as the link that they followed states it."""

    platform: str
    external_id: str | None
    external_session: str | None = None
    preview: bool = False
    study_id: str | None = None
    browser: str | None = None
    #: Only a preview, or a link that the researcher made for it, chooses its condition.
    condition: str | None = None


def active(minutes: float) -> ColumnElement[bool]:
    """An SQL condition for participants at work who were heard from within so many minutes."""
    return and_(COUNTED, Participant.status == "working", heard_from(minutes))


def heard_from(minutes: float) -> ColumnElement[bool]:
    return Participant.seen_at >= now() - timedelta(minutes=minutes)


def raters_by_criterion(session: Session) -> Counter[str | None]:
    """The number of people who have rated, are rating or are about to, by criterion."""
    query = select(Participant.criterion, func.count()).group_by(Participant.criterion)
    taking_part = Participant.status.not_in(ENDED) | (Participant.status == "finished")
    return Counter(dict(session.execute(query.where(COUNTED, taking_part)).all()))


def is_closed(session: Session, settings: Settings, name: str) -> bool:
    """Whether a link turns strangers away, because the study is public and nobody has set it up.

    A link by which people have begun work stays open, so that a running study goes on. Those who
    needed a secret do not count, since the link was never open to strangers.
    """
    if not settings.server.public_url or settings.recruitment.link(name).is_set_up:
        return False
    came = select(Participant.id).filter_by(
        platform="open", criterion=None if name == EDIT else name, external_session=None
    )
    return session.scalar(came.where(COUNTED, HAS_SEEN_TEXTS).limit(1)) is None


def link_of(participant: Participant) -> str:
    """The name of the link by which a participant came: a criterion, the editor or the panel."""
    return participant.criterion or (PANEL if participant.is_member else EDIT)


def find(session: Session, arrival: Arrival) -> Participant | None:
    """The participant who came earlier with the same platform id, or None."""
    if arrival.preview or arrival.external_id is None:
        return None
    return session.scalar(
        select(Participant).filter_by(platform=arrival.platform, external_id=arrival.external_id)
    )


def has_seen_texts(participant: Participant) -> bool:
    return participant.started_at is not None and participant.status != "no_work"


def in_same_browser(participant: Participant) -> ColumnElement[bool]:
    """An SQL condition for this participant and any other who used the same browser."""
    if participant.browser is None:
        return Participant.id == participant.id
    return or_(Participant.browser == participant.browser, Participant.uid == participant.browser)


def refuse_second_part(participant: Participant, link: str) -> None:
    """Turn away someone who has seen texts by another link, and so would not judge blind."""
    if has_seen_texts(participant) and link_of(participant) != link:
        raise TurnedAway(
            _(
                "You have already taken part in another part of this study, and each person can do "
                "only one."
            )
        )


def refuse_second_round(
    session: Session, arrival: Arrival, link: LinkSettings, known: Participant | None
) -> None:
    """Turn away someone who took part before and now comes from a later study on the platform.

    A pilot and the main study are two studies on the platform, and one study here.
    """
    if known is None:
        again = session.get(Blocked, (arrival.platform, arrival.external_id or "")) is not None
    elif not has_seen_texts(known):
        again = False
    elif known.study_id and arrival.study_id and known.study_id != arrival.study_id:
        again = True
    elif known.status not in ENDED or arrival.platform in ("open", "private"):
        again = False
    elif known.external_session and arrival.external_session:
        again = known.external_session != arrival.external_session
    else:  # without ids, only another way to finish tells a later study from their own
        theirs = Terms.model_validate(known.terms or {})
        again = (theirs.code_finished, theirs.return_url) != (link.code_finished, link.return_url)
    if again:
        raise TurnedAway(_("You have already taken part in this study, and can do so only once."))


def admit(
    session: Session, settings: Settings, arrival: Arrival, link: str, known: Participant | None
) -> Participant:
    """The participant for an arrival at a link: the ``known`` one, or else a new one."""
    if known is not None and has_seen_texts(known):
        refuse_second_part(known, link)
        return known
    participant = known or Participant(
        platform=arrival.platform,
        external_id=None if arrival.preview else arrival.external_id,
        preview=arrival.preview,
    )
    joined = None if known is None else (link_of(known), known.study_id or arrival.study_id)
    if joined != (link, arrival.study_id) or participant.status in ENDED:
        # Whoever has seen no text yet starts afresh: there may be work now, or a change of mind.
        participant.role = "editor" if link == EDIT else "rater"
        participant.criterion = None if link == EDIT else link
        start_afresh(session, participant)
        participant.study_id, participant.condition = arrival.study_id, arrival.condition
        participant.terms = Terms.of(settings.recruitment.link(link)).model_dump()
        prefix = "worker" if link == EDIT else "rater"
        if not (participant.pseudonym or "").startswith(prefix):
            participant.pseudonym = new_pseudonym(session, prefix)
    if known is None or arrival.platform != "open":
        participant.external_session = arrival.external_session
    participant.seen_at = now()
    session.add(participant)
    session.flush()
    participant.browser = arrival.browser or participant.uid
    return participant


def start_afresh(session: Session, participant: Participant) -> None:
    """Put a participant back before the consent page, with no condition and no texts."""
    participant.status, participant.created_at, participant.condition = "arrived", now(), None
    participant.consented_at = participant.started_at = participant.finished_at = None
    session.execute(delete(Slot).filter_by(participant_id=participant.id))


def note_return(participant: Participant, minutes: float) -> float | None:
    """Record that the participant is here. Returns their minutes away, if over ``minutes``."""
    before, participant.seen_at = participant.seen_at, now()
    away = (now() - before) / timedelta(minutes=1) if before else 0
    return away if away > minutes else None


def answer_consent(participant: Participant, agreed: bool) -> None:
    if participant.status != "arrived":
        return
    if agreed:
        participant.status = "consented"
        participant.consented_at = participant.seen_at = now()
    else:
        end(participant, "no_consent")


def start(session: Session, participant: Participant) -> None:
    # Two tabs may each have come as far as the instructions.
    for other in session.scalars(select(Participant).where(in_same_browser(participant))):
        refuse_second_part(other, link_of(participant))
    participant.status = "working"
    participant.started_at = participant.seen_at = now()


def end(participant: Participant, status: str) -> None:
    participant.status = status
    participant.finished_at = participant.seen_at = now()


def new_pseudonym(session: Session, prefix: str) -> str:
    """A random name, such as ``rater-3fa9c2``, that nobody in the study has."""
    while True:
        name = f"{prefix}-{secrets.token_hex(3)}"
        if session.scalar(select(Participant.id).filter_by(pseudonym=name)) is None:
            return name
