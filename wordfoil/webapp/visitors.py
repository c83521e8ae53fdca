"""Who a browser is: the participants that its cookie holds.

A cookie may hold several participants, so that two links in two tabs stay two people.
"""

from flask import abort
from flask import session as cookie
from sqlalchemy import select

from wordfoil.messages import _
from wordfoil.study.participants.refusals import Outdated
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp.site import site

_MOST_PARTICIPANTS = 20


def uid_in(ticket: str) -> str:
    """The uid of the participant who was given this ticket."""
    return ticket.partition("~")[0]


def _tickets() -> dict[str, str]:
    return {uid_in(ticket): ticket for ticket in cookie.get("participants", [])}


def remember(participant: Participant) -> None:
    """Add the participant to this browser's cookie."""
    others = [ticket for uid, ticket in _tickets().items() if uid != participant.uid]
    cookie["participants"] = [*others, participant.ticket][-_MOST_PARTICIPANTS:]
    cookie.permanent = True


def holds(uid: str) -> bool:
    """Whether this browser's cookie has the participant with this uid."""
    return uid in _tickets()


def held() -> list[Participant]:
    """The participants in this browser's cookie, newest first, without previews."""
    uids = list(_tickets())
    query = select(Participant).where(Participant.uid.in_(uids), Participant.preview.is_(False))
    return list(site().session.scalars(query.order_by(Participant.id.desc())))


def participant(uid: str) -> Participant:
    """The participant with this uid. Answers 403 unless this browser's cookie has them."""
    found = site().session.scalar(select(Participant).filter_by(uid=uid)) if holds(uid) else None
    if found is None and holds(uid):
        abort(
            403,
            _(
                "Your part in this study has been deleted. If you still hold a place where you "
                "were invited, please return it there, or write to the researcher."
            ),
        )
    if found is None:
        abort(403, _("Please open the link that you were given again, with cookies allowed."))
    if found.ticket != _tickets()[uid]:
        abort(403, _("Your link has been replaced. Please ask the researcher for the new one."))
    return found


def at_work(uid: str, role: str) -> Participant:
    """The participant with this uid, who must have this role and be working now."""
    found = participant(uid)
    if found.role != role and not found.is_student:
        abort(403, _("This is not your part of the study."))
    if found.status != "working" or found.present_role != role:
        raise Outdated(_("This part of the study is not open to you now."))
    return found
