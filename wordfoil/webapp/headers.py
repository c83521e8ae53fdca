"""The headers that keep pages private and their scripts our own."""

import re
from base64 import b64encode
from hashlib import sha256

from flask import Response, request

_COMMON = "default-src 'none'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
_POLICY = f"{_COMMON}; script-src 'self'; style-src 'self'; connect-src 'self'; form-action 'self'"


def secure(response: Response, over_https: bool = False) -> Response:
    """The response with its security and caching headers set."""
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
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
