"""The key for a server that the user named. It comes from the environment, and is never stored."""

import os
import re
from ipaddress import ip_address
from urllib.parse import parse_qsl, urlsplit

import requests

from wordfoil.errors import SettingError, WordfoilError

#: What services call a key that is given in the query, as in ``?api_key=`` or Azure's ``?code=``.
_KEY_NAME = re.compile(r"(key|token|secret|password|auth|signature|^sig|^code)$", re.IGNORECASE)
_SHORTEST_KEY = 12


def key_for(url: str, variable: str, setting: str) -> str:
    """The key for this URL from an environment variable, or "" if there is none.

    A URL that cannot work, or that would give the key away, is refused.
    """
    try:
        requests.Request("POST", url).prepare()
        parts = urlsplit(url)
    except ValueError:
        raise SettingError(
            setting, "that is not a valid URL. Write it as https://example.org/classify."
        ) from None
    query = parse_qsl(parts.query)
    has_key = any(_KEY_NAME.search(name) and len(value) >= _SHORTEST_KEY for name, value in query)
    if has_key or "@" in parts.netloc:
        raise SettingError(
            setting,
            "the URL holds a key, user or password, which would be stored with every result. "
            f"Take it out, and put a token in the environment variable {variable}.",
        )
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise WordfoilError(f"{variable} must be one line of plain ASCII. Set it again.")
    if key and parts.scheme != "https" and not is_loopback(parts.hostname or ""):
        raise WordfoilError(
            f"{variable} would travel to {parts.hostname} unencrypted. Use https:// in "
            f"{setting}, or unset the variable."
        )
    return key


def same_server(one: str, other: str) -> bool:
    """Whether two URLs have the same scheme, host and port."""
    return one.lower().split("/")[:3] == other.lower().split("/")[:3]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
