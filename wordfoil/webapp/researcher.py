"""The researcher's sign-in, which the server keeps, so that signing out ends it everywhere."""

import hmac
from datetime import timedelta
from secrets import token_hex

from flask import request
from flask import session as cookie
from sqlalchemy import delete

from wordfoil.study.folder import Secrets
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import now
from wordfoil.study.storage.tables.bookkeeping import SignIn
from wordfoil.webapp.site import site
from wordfoil.webapp.way import is_visitor

SIGN_IN_SECONDS = 12 * 3600


def password_mark(secrets: Secrets) -> str:
    """A keyed hash of the password. Sign-ins store it, so a new password ends them all."""
    digest = hmac.new(secrets.signing_key.encode(), secrets.admin_password.encode(), "sha256")
    return digest.hexdigest()


def sign_in() -> None:
    cookie["researcher"], cookie["knew"] = token_hex(16), password_mark(site().secrets)[:16]
    cookie.permanent = True
    site().has_had_sign_in = True
    with writing(site().session) as session:
        session.execute(delete(SignIn).where(SignIn.until < now()))
        session.add(SignIn(token=_token(), until=now() + timedelta(seconds=SIGN_IN_SECONDS)))


def spend_link(key: str) -> bool:
    """Use up a link that signs in. Returns False if it was used before."""
    token = _keyed_hash(f"link {key.rpartition('.')[0]}")  # a signature has several spellings
    with writing(site().session) as session:
        if is_unused := session.get(SignIn, token) is None:
            session.add(SignIn(token=token, until=now() + timedelta(seconds=SIGN_IN_SECONDS)))
    return is_unused


def sign_out() -> None:
    with writing(site().session) as session:
        session.execute(delete(SignIn).filter_by(token=_token()))
    cookie.pop("researcher", None)


def is_researcher() -> bool:
    if site().way.hides_dashboard and is_visitor(request.environ):
        return False
    found = site().session.get(SignIn, _token()) if "researcher" in cookie else None
    return found is not None and found.until > now()


def has_signed_in_before() -> bool:
    """Whether this browser has given the present password before. It then never has to wait."""
    return hmac.compare_digest(cookie.get("knew", ""), password_mark(site().secrets)[:16])


def _token() -> str:
    return _keyed_hash(str(cookie.get("researcher")))


def _keyed_hash(text: str) -> str:
    return hmac.new(password_mark(site().secrets).encode(), text.encode(), "sha256").hexdigest()
