"""The headers that keep pages private and their scripts our own."""

import re
from base64 import b64encode
from hashlib import sha256

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface

from wordfoil.webapp.site import site
from wordfoil.webapp.way import is_visitor

_COMMON = "default-src 'none'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
_POLICY = f"{_COMMON}; script-src 'self'; style-src 'self'; connect-src 'self'; form-action 'self'"


def is_over_https() -> bool:
    """Whether this request's browser uses HTTPS, which a proxy or a tunnel ends before us.

    Beside a way out, the researcher's own listener is always plain HTTP.
    """
    way = site().way
    if way.option is None:
        return site().settings.server.public_url.startswith("https://")
    return way.option != "lan" and is_visitor(request.environ)


class Cookies(SecureCookieSessionInterface):
    """Flask's signed cookie, which is ``Secure`` for just those browsers that use HTTPS."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return is_over_https()


def secure(response: Response, over_https: bool = False) -> Response:
    """The response with its security and caching headers set."""
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"  # a link's secret is in its address
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"  # Back must show where they are now
    if over_https:
        response.headers["Strict-Transport-Security"] = "max-age=15552000"
    return response


def policy_for(page: str) -> str:
    """A policy that allows exactly the inline scripts and styles of a self-contained page."""
    sources = []
    for tag in ("script", "style"):
        blocks = re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", page, re.DOTALL)
        hashes = [f"'sha256-{b64encode(sha256(b.encode()).digest()).decode()}'" for b in blocks]
        sources.append(f"{tag}-src " + (" ".join(hashes) or "'none'"))
    return "; ".join([_COMMON, *sources, "form-action 'none'"])
