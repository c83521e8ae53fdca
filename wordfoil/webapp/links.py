"""The links that a study hands out: open, private, to resume, and the researcher's."""

import secrets as random
from contextlib import suppress

from flask import request
from itsdangerous import BadSignature, Signer, TimestampSigner

from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.folder import Secrets
from wordfoil.webapp.researcher import SIGN_IN_SECONDS, password_mark
from wordfoil.webapp.site import site


def address() -> str:
    return (site().settings.server.public_url or request.host_url).rstrip("/")


def path_of(link: str) -> str:
    return "/edit" if link == EDIT else f"/rate/{link}"


def private_path(secrets: Secrets, link: str, condition: str | None = None) -> str:
    """A link for one new participant. Its first part becomes their id.

    Only its signature tells of a ``condition``.
    """
    code = (
        Signer(secrets.signing_key, salt=_salt(link, condition)).sign(random.token_hex(5)).decode()
    )
    return f"{path_of(link)}?code={code}"


def private_id(secrets: Secrets, link: str, code: str, condition: str | None = None) -> str | None:
    with suppress(BadSignature):
        return Signer(secrets.signing_key, salt=_salt(link, condition)).unsign(code).decode()
    return None


def _salt(link: str, condition: str | None) -> str:
    return f"{link}:{condition}" if condition else link


def resume_path(secrets: Secrets, ticket: str) -> str:
    """A link that lets the participant with this ticket go on in any browser."""
    return f"/resume/{Signer(secrets.signing_key, salt='resume').sign(ticket).decode()}"


def resume_ticket(secrets: Secrets, code: str) -> str | None:
    return private_id(secrets, "resume", code)


def researcher_path(secrets: Secrets) -> str:
    """A link that signs the researcher in once. Unused, it lasts as long as a sign-in does."""
    return f"/admin/login?key={TimestampSigner(password_mark(secrets)).sign('admin').decode()}"


def is_researcher_key(secrets: Secrets, key: str) -> bool:
    return TimestampSigner(password_mark(secrets)).validate(key, max_age=SIGN_IN_SECONDS)
