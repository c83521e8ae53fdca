"""The types of settings that hold a web address."""

import re
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyHttpUrl

#: The endings that are set aside for names within one machine or network.
_LOCAL_ENDINGS = (
    ".localhost",
    ".local",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
)


def is_web_address(text: str) -> bool:
    """Whether the text is an http or https address with a valid host and port."""
    try:
        # pydantic mends what a browser would, such as a third slash, and urlsplit does not.
        AnyHttpUrl(text)
        return bool(re.match(r"https?://[^\s\\/?#]+([/?#].*)?\Z", text) and urlsplit(text).hostname)
    except ValueError:
        return False


def is_site_address(text: str) -> bool:
    """Whether the text is a web address with no user, and nothing after its host and port."""
    return is_web_address(text) and bool(re.fullmatch(r"https?://[^/?#@]+/?", text))


def is_quick_tunnel(address: str) -> bool:
    """Whether a web address is one of those that Cloudflare lends until a tunnel ends."""
    return f".{_host(address)}".endswith(".trycloudflare.com")


def is_local(address: str) -> bool:
    """Whether a web address can be reached only from its own machine or network."""
    host = _host(address)
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS)


def _host(address: str) -> str:
    """The host as a browser reads it, whichever way it is spelt."""
    return (AnyHttpUrl(address).host or "").strip("[].")


def web_address(text: str) -> str:
    """The text itself if it is a web address or empty. Anything else raises ``ValueError``."""
    if text and not is_web_address(text):
        raise ValueError(
            f"{text!r} is not a web address. It must start with https:// or http:// and name a "
            "host, as https://example.org does"
        )
    return text


def _site_address(text: str) -> str:
    if web_address(text) and not is_site_address(text):
        raise ValueError(
            f"{text!r} must hold only a host and perhaps a port, as https://study.example.org does"
        )
    return text


#: A web address, or the empty string.
WebAddress = Annotated[str, AfterValidator(web_address)]
#: The address of a whole site, or the empty string.
SiteAddress = Annotated[str, AfterValidator(_site_address)]
