"""Going on in a browser that has no cookie, as every browser is once the address has changed."""

import hmac
import re
import unicodedata
from contextlib import suppress
from urllib.parse import parse_qs, quote, urlsplit

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp import links, visitors
from wordfoil.webapp.participant import platforms
from wordfoil.webapp.participant.arriving import go_home
from wordfoil.webapp.site import site

blueprint = Blueprint("resuming", __name__)

#: More than any of our links, with a sentence around it.
_LONGEST_PROOF = 1000
#: A code is hexadecimal, so these letters can only be misread digits.
_LOOK_ALIKES = str.maketrans("oil", "011")


@blueprint.get("/resume/<code>")
def by_link(code: str) -> ResponseReturnValue:
    return _go_on(_linked(code) or abort(404))


@blueprint.route("/resume", methods=["GET", "POST"])
def by_hand() -> ResponseReturnValue:
    """Ask for whatever the person still has: their code, their old page or their old link."""
    if request.method != "POST":
        return render_template("resume.html")
    proof = request.form.get("proof", "")[:_LONGEST_PROOF].strip()
    with suppress(ValueError):  # no address at all
        old = urlsplit(proof)
        code = parse_qs(old.fragment).get("code", [proof])[0]
        if participant := _linked(old.path.rpartition("/resume/")[2]) or _coded(code):
            return _go_on(participant)
        private = parse_qs(old.query).get("code", [""])[0]
        for link in (EDIT, *site().settings.rating.criteria):
            if platforms.private_arrival(link, private):
                return redirect(f"{links.path_of(link)}?code={quote(private)}", 303)
    return render_template("resume.html", proof=proof, is_wrong=True), 403


@blueprint.app_template_global()
def own_code(participant: Participant) -> str:
    return links.resume_code(site().secrets, participant.ticket)


@blueprint.app_template_global()
def own_path(participant: Participant) -> str:
    return links.resume_path(site().secrets, participant.ticket)


def _go_on(participant: Participant) -> ResponseReturnValue:
    visitors.remember(participant)
    return go_home(participant)


def _linked(code: str) -> Participant | None:
    """The participant whose link to resume ends in this code, unless it has been replaced."""
    if not (ticket := links.resume_ticket(site().secrets, code)):
        return None
    found = site().session.scalar(select(Participant).filter_by(uid=visitors.uid_in(ticket)))
    return found if found and found.ticket == ticket else None


def _coded(typed: str) -> Participant | None:
    """The participant whose code this is, in whatever capitals, spacing and digits."""
    plain = unicodedata.normalize("NFKC", typed).lower().translate(_LOOK_ALIKES)
    plain = "".join(str(unicodedata.decimal(sign, sign)) for sign in plain if sign.isalnum())
    if not re.fullmatch("[0-9a-f]{16}", plain):
        return None
    alike = select(Participant).where(Participant.uid.startswith(plain[:4]))
    for participant in site().session.scalars(alike):
        if hmac.compare_digest(own_code(participant).replace("-", ""), plain):
            return participant
    return None
