"""How participants come from a recruitment platform and go back to it."""

import re
from typing import NoReturn
from urllib.parse import urlsplit

import jwt
from flask import abort, request

from wordfoil.messages import _
from wordfoil.study.design.settings.recruitment import LinkSettings
from wordfoil.study.participants.admission import BY_SECRET, ENDED, Arrival, has_seen_texts
from wordfoil.study.participants.refusals import TurnedAway
from wordfoil.study.participants.terms import Exit, Terms
from wordfoil.study.prolific.keys import KeysUnavailable, SigningKeys
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp import links, researcher, visitors
from wordfoil.webapp.site import site

_PROLIFIC_ISSUER = "https://www.prolific.com"
_CLOCK_SKEW_SECONDS = 60
# No placeholder matches this, and no id that does can start a spreadsheet formula.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.@-]{0,127}")
_UNGUESSABLE_LENGTH = 16
#: By address. Unlike functools.cache, this gives arrivals who come at once the same object.
_KEYS: dict[str, SigningKeys] = {}


def arrival(name: str, link: LinkSettings) -> Arrival:
    """The platform and the ids that the request's link carries."""
    if link.platform in ("open", "private"):
        code = request.args.get("code")
        if code is None and link.platform == "open":
            return Arrival("open", None, BY_SECRET if links.needs_secret() else None)
        if invited := private_arrival(name, code or ""):
            return invited
        abort(403, _("This study needs your personal link. Please check that you have all of it."))
    id_name, session_name = _url_parameter_names(link)
    external_id = _filled_in(id_name)
    external_session = _filled_in(session_name) if session_name in request.args else None
    sent_study = link.study_id or (link.platform == "prolific" and "STUDY_ID" in request.args)
    study_id = _filled_in("STUDY_ID") if sent_study else None
    # A platform's own preview sends made-up ids, which only the researcher's sign-in gives away.
    return Arrival(
        link.platform, external_id, external_session, researcher.is_researcher(), study_id
    )


def private_arrival(name: str, code: str) -> Arrival | None:
    """Whom the code of a private link stands for, or None if it was not made for this link."""
    for condition in (None, *site().settings.conditions):
        if signed := links.private_id(site().secrets, name, code, condition):
            return Arrival("private", signed, condition=condition)
    return None


def check_study(came: Arrival, link: LinkSettings, known: Participant | None) -> None:
    """Turn away a link of another study on the platform, unless they are finishing that one."""
    if not link.study_id or came.study_id in (None, link.study_id):
        return
    in_it = known is not None and (has_seen_texts(known) or known.status not in ENDED)
    if not (known and in_it and _is_their_own(came, known)):
        raise TurnedAway(_("This link belongs to another study, which is not open here."))


def _is_their_own(came: Arrival, known: Participant) -> bool:
    if known.study_id:
        return came.study_id == known.study_id
    return came.external_session == known.external_session


def sent_by(link: LinkSettings) -> bool:
    """Whether the request looks as if this link's platform had sent it."""
    if link.platform == "prolific" and "STUDY_ID" in request.args:
        return True
    return link.platform in ("prolific", "other") and _url_parameter_names(link)[0] in request.args


def way_back(link: LinkSettings) -> tuple[str, Exit]:
    """The platform that sent someone who is turned away, and how they return their place."""
    recruitment, study_id = site().settings.recruitment, request.args.get("STUDY_ID")
    theirs = (one for one in recruitment.links().values() if study_id and one.study_id == study_id)
    link = next(theirs, link)
    # Another study's code would mean nothing there.
    terms = Terms() if link.study_id not in ("", study_id) else Terms.of(link)
    external_id = ["", *request.args.getlist(_url_parameter_names(link)[0])][-1]
    return link.platform, terms.exit("no_work", link.platform, external_id)


def verify(came: Arrival, link: LinkSettings, known: Participant | None) -> None:
    """Answer 403 unless the browser can show that it belongs to the person in the link."""
    if came.platform in ("open", "private") or (known and visitors.holds(known.uid)):
        return
    if link.signed:
        _verify_token(link)
    elif known and has_seen_texts(known) and not _is_secret(came, known):
        abort(
            403,
            _(
                "You began this study in another browser. Please go on there, or ask the "
                "researcher for a link to go on here. Your work is saved."
            ),
        )


def entry_query(link: LinkSettings) -> str:
    """What follows the path in the link that the researcher gives to the platform."""
    id_name, session_name = _url_parameter_names(link)
    if link.platform == "prolific":
        return (
            f"?{id_name}={{{{%PROLIFIC_PID%}}}}&STUDY_ID={{{{%STUDY_ID%}}}}"
            f"&{session_name}={{{{%SESSION_ID%}}}}"
        )
    return f"?{id_name}=" if link.platform == "other" else ""


def _url_parameter_names(link: LinkSettings) -> tuple[str, str]:
    if link.platform == "prolific":
        return link.id_parameter or "PROLIFIC_PID", link.session_parameter or "SESSION_ID"
    return link.id_parameter, link.session_parameter


def _filled_in(parameter: str) -> str:
    # A platform that appends its parameter may leave an empty one before it.
    value = ["", *request.args.getlist(parameter)][-1].strip()
    if not _ID.fullmatch(value) or value == parameter:
        reason = _("Part of your link ({name}) was not filled in.", name=parameter)
        _start_again(403 if links.needs_secret() else 400, reason)
    return value


def _is_secret(came: Arrival, known: Participant) -> bool:
    """Whether only the participant could have this link. Others see their Prolific id."""
    if known.external_session is not None:
        return came.external_session == known.external_session
    return len(came.external_id or "") >= _UNGUESSABLE_LENGTH


def _verify_token(link: LinkSettings) -> None:
    settings = site().settings
    token = request.args.get("prolific_token", "")
    try:
        key_id = jwt.get_unverified_header(token).get("kid")
        site().session.rollback()  # no connection to the database is held while keys are fetched
        if (key := _signing_keys(settings.recruitment.prolific_keys).key(key_id)) is None:
            raise jwt.InvalidKeyError
        claims = jwt.decode(
            token,
            key.key,
            algorithms=["RS256"],
            issuer=_PROLIFIC_ISSUER,
            leeway=_CLOCK_SKEW_SECONDS,
            # The audience is the whole URL, whose spelling a proxy may change.
            options={"verify_aud": False, "require": ["exp", "aud", "prolific"]},
        )
    except KeysUnavailable:
        abort(
            503,
            _(
                "We could not reach Prolific to confirm your link, which is not your fault. "
                "Please wait a minute, and then open the study from Prolific again."
            ),
        )
    except jwt.PyJWTError:
        _start_again(403, _("Your link has expired or is incomplete."))
    our_host = urlsplit(links.address() or "").hostname
    audiences = claims["aud"] if isinstance(claims["aud"], list) else [claims["aud"]]
    names = (*_url_parameter_names(link), "STUDY_ID")
    ours = {
        "workspace_id": settings.recruitment.prolific_workspace,
        "organisation_id": settings.recruitment.prolific_organisation,
    }
    foreign = any(own and claims["prolific"].get(name) != own for name, own in ours.items())
    if (
        foreign
        or our_host not in {urlsplit(url).hostname for url in audiences}
        or any([claims["prolific"].get(name)] != request.args.getlist(name) for name in names)
    ):
        _start_again(403, _("Prolific did not make this link for this study."))


def _start_again(status: int, reason: str) -> NoReturn:
    advice = _("Please go back to where you were invited, and open the study from there.")
    abort(status, f"{reason} {advice}")


def _signing_keys(url: str) -> SigningKeys:
    return _KEYS.setdefault(url, SigningKeys(url))
