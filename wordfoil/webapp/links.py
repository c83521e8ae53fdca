"""The links that a study hands out: open, private, to resume, and the researcher's."""

import hmac
import secrets as random
from base64 import b32encode
from contextlib import suppress
from pathlib import Path

from flask import request
from itsdangerous import BadSignature, Signer, TimestampSigner

from wordfoil.settings.addresses import is_local, is_quick_tunnel
from wordfoil.study import renewals
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.folder import Secrets
from wordfoil.webapp.researcher import SIGN_IN_SECONDS, password_mark
from wordfoil.webapp.site import site

#: 80 bits, which are 16 characters. A link in a room then fits a QR code of 29 by 29 squares.
_SECRET_BYTES = 10


def address() -> str | None:
    """The address at which participants reach this server, or None while a tunnel has none."""
    if site().way.option:
        return site().way.address
    return (site().settings.server.public_url or request.host_url).rstrip("/")


def url(path: str) -> str | None:
    """The whole link that participants get for a path, or None while there is no address."""
    return (found := address()) and found + path


def open_url(link: str) -> str | None:
    """The whole of a link that is tied to no platform, with its secret if it needs one."""
    query = secret_query(site().secrets, site().study.folder, link) if needs_secret() else ""
    return url(path_of(link) + query)


def why_unfit_for_prolific(given: str = "") -> str | None:
    """Why a paid study cannot point to a web address, by default the one in use, or None."""
    way = site().way
    given = given or way.address or site().settings.server.public_url
    if not given:
        return None
    if is_quick_tunnel(given) or (way.is_temporary and given == way.address):
        reason = "A quick tunnel gets a new address at each start, so paid people would be lost."
    elif is_local(given) or (way.option == "lan" and given == way.address):
        reason = "Only its own machine or network can reach that address."
    else:
        return None
    return f"{reason} Serve the study on a server, with --domain."


def needs_secret() -> bool:
    """Whether open links admit only those who have their secret, as they do on any way out."""
    return site().way.option is not None


def secret_query(secrets: Secrets, folder: Path, link: str) -> str:
    """What follows the path of an open link that needs a secret."""
    return f"?key={_secret(secrets, folder, link)}"


def has_secret(link: str) -> bool:
    """Whether the request carries this open link's present secret."""
    given = request.args.get("key", "").lower().encode(errors="replace")
    return hmac.compare_digest(given, _secret(site().secrets, site().study.folder, link).encode())


def _secret(secrets: Secrets, folder: Path, link: str) -> str:
    """Workers have one secret and raters another, so that neither can pass for the other."""
    stamp = renewals.ensure(folder, renewals.OPEN_LINKS)
    about = f"open link:{'workers' if link == EDIT else 'raters'}:{stamp}"
    digest = hmac.digest(secrets.signing_key.encode(), about.encode(), "sha256")
    return b32encode(digest[:_SECRET_BYTES]).decode().lower()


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


def resume_code(secrets: Secrets, ticket: str) -> str:
    """A code that does what the link to resume does, and is short enough to write down.

    Its first group is the start of the participant's uid, and the other three are its signature.
    """
    digest = hmac.digest(secrets.signing_key.encode(), f"resume code:{ticket}".encode(), "sha256")
    return f"{ticket[:4]}-{digest[:6].hex('-', 2)}"


def resume_ticket(secrets: Secrets, code: str) -> str | None:
    return private_id(secrets, "resume", code)


def researcher_path(secrets: Secrets) -> str:
    """A link that signs the researcher in once. Unused, it lasts as long as a sign-in does."""
    return f"/admin/login?key={TimestampSigner(password_mark(secrets)).sign('admin').decode()}"


def is_researcher_key(secrets: Secrets, key: str) -> bool:
    return TimestampSigner(password_mark(secrets)).validate(key, max_age=SIGN_IN_SECONDS)
