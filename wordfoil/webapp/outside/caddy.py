"""``--domain``: HTTPS through Caddy, which gets and renews the certificate."""

import errno
import json
import re
import socket
from pathlib import Path
from typing import Any

from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings.server import ServerSettings
from wordfoil.webapp.outside.helper import Program, quoted, say
from wordfoil.webapp.way import Way

_PORT_CURES = {
    "address already in use": "Stop the web server that has it. If that is the system's own Caddy, "
    "run: sudo systemctl disable --now caddy.",
    "permission denied": "A port below 1024 needs a right that this user lacks, and that the unit "
    "of wordfoil service gives.",
}
_NOT_REACHED = re.compile("acme:error:(connection|dns|tls|unauthorized)")
_OPEN_UP = " Check that the name points to this machine, and that ports 80 and 443 are open."
_UNBOUND = re.compile(r"listen tcp \S*:(\d+): bind: (.*)")


class Caddy(Program):
    """Caddy as the proxy in front of the visitors' listener.

    It keeps its certificates in its usual folder, which all of a user's studies share.
    """

    name = "Caddy"

    def __init__(self, way: Way, path: str, domain: str, configuration: dict[str, Any]) -> None:
        super().__init__(way, [path, "run", "--config", "-"], json.dumps(configuration))
        self._domain = domain
        #: Whether it has failed to get the certificate, and not succeeded since.
        self._lacks_certificate = False
        #: Why the authority did not accept the name, which says more than the error that follows.
        self._objection = ""

    def _read(self, line: str) -> None:
        try:
            entry = dict(json.loads(line))
        except (ValueError, TypeError):
            entry = {"msg": line, "level": "fatal" if line.startswith("Error:") else ""}
        message = str(entry.get("msg"))
        if message == "serving initial configuration":
            self._has_started, self._error = True, ""
            if not self._lacks_certificate:
                self._note(None)
        elif entry.get("level") in ("error", "fatal") and not (
            self._has_started or "logger" in entry
        ):
            self._error = message.removeprefix("Error:")
        else:
            self._follow_certificate(message, str(entry.get("error", "")))

    def _follow_certificate(self, message: str, error: str) -> None:
        if message == "obtaining certificate" and not self._lacks_certificate:
            say(f"Caddy is getting a certificate for {self._domain}. The links work once it has.")
        elif re.fullmatch("certificate (obtained|renewed) successfully", message):
            say(f"Caddy has a new certificate for {self._domain}.")
            self._lacks_certificate, self._objection = False, ""
            self._note(None)
        elif message == "validating authorization":
            self._objection = self._objection or error
        elif message == "could not get certificate from issuer":
            said = self._objection or error
            self._note(
                f"Caddy could not get a certificate for {self._domain}, and keeps trying. Without "
                "a valid one, participants cannot reach the study."
                f"{_OPEN_UP if _NOT_REACHED.search(said) else ''}{quoted(said)}"
            )
            self._lacks_certificate, self._objection = True, ""
        elif message == "job failed":  # as when it cannot write to its folder
            self._end(f"Caddy gave up on a certificate for {self._domain}")
            self._lacks_certificate, self._error = True, error

    def _what_happened(self) -> str:
        if found := _UNBOUND.search(self._error):
            return _cannot_listen(int(found[1]), found[2])
        return super()._what_happened()


def address_of(domain: str, settings: ServerSettings) -> str:
    """The address at which Caddy serves this domain."""
    return f"https://{domain}" + ("" if settings.https_port == 443 else f":{settings.https_port}")


def check_ports(host: str | None, settings: ServerSettings) -> None:
    """Refuse a port that is taken. Two Caddys would share it, and split the visitors."""
    for port in (settings.http_port, settings.https_port):
        family = socket.AF_INET6 if ":" in (host or "") else socket.AF_INET
        try:
            socket.create_server((host or "", port), family=family).close()
        except OSError as error:
            if error.errno != errno.EACCES:  # Caddy may have a right that Python lacks
                reason = str(error.strerror).partition(" (")[0].lower()
                raise WordfoilError(_cannot_listen(port, reason)) from error


def configuration(
    domain: str, host: str | None, port: int, settings: ServerSettings, folder: Path
) -> dict[str, Any]:
    """Caddy's JSON for serving ``domain`` at ``host``, from the visitors' listener at ``port``."""
    issuer: dict[str, object] = {"module": "acme", "ca": settings.certificate_authority}
    if settings.authority_root:
        root = (folder / Path(settings.authority_root).expanduser()).resolve()
        if not root.is_file():
            raise WordfoilError(f"server.authority_root names {root}, which is not a file.")
        issuer["trusted_roots_pem_files"] = [str(root)]
    if host:
        issuer["challenges"] = {"bind_host": host}
    at = f"[{host}]" if ":" in (host or "") else host or ""

    def server(own_port: int, handler: dict[str, Any]) -> dict[str, object]:
        return {
            "listen": [f"{at}:{own_port}"],
            "protocols": ["h1", "h2"],
            "routes": [{"match": [{"host": [domain]}], "handle": [handler]}],
            "automatic_https": {"disable_redirects": True},  # its own would forget the port
        }

    policy = {"subjects": [domain], "issuers": [issuer], "disable_ocsp_stapling": True}
    proxy = {"handler": "reverse_proxy", "upstreams": [{"dial": f"127.0.0.1:{port}"}]}
    onwards = {"Location": [address_of(domain, settings) + "{http.request.uri}"]}
    redirect = {"handler": "static_response", "status_code": 308, "headers": onwards}
    return {
        "admin": {"disabled": True, "config": {"persist": False}},
        # These loggers name visitors and their links.
        "logging": {"logs": {"default": {"exclude": ["http.log", "http.stdlib", "http.handlers"]}}},
        "apps": {
            "http": {
                "http_port": settings.http_port,
                "https_port": settings.https_port,
                "servers": {
                    "study": server(settings.https_port, proxy),
                    "plain": server(settings.http_port, redirect),
                },
            },
            # With its own issuer named, Caddy asks no other, and makes no root to install.
            "tls": {"automation": {"policies": [policy]}},
        },
    }


def _cannot_listen(port: int, reason: str) -> str:
    cure = _PORT_CURES.get(reason, "Check --host, server.http_port and server.https_port.")
    return f"Caddy cannot listen on port {port}: {reason}. {cure}"
