"""A server's listeners: the researcher's own, and with a way out, another for visitors."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from wordfoil.study.design.settings.server import ServerSettings
from wordfoil.webapp.launch import LOOPBACK, Reach, listen
from wordfoil.webapp.outside import caddy, lan
from wordfoil.webapp.outside.helper import Helper
from wordfoil.webapp.outside.programs import program_for
from wordfoil.webapp.outside.tunnel import Tunnel
from wordfoil.webapp.way import Way


@dataclass(frozen=True)
class Listeners:
    """The sockets that a server has taken, and what leads visitors to theirs."""

    way: Way
    own: socket.socket
    visitors: socket.socket | None = None
    helper: Helper | None = None


@contextmanager
def listening(reach: Reach, settings: ServerSettings, folder: Path) -> Iterator[Listeners]:
    """Take the ports before anything slow, so that a busy one is reported at once."""
    # With a way out, --host is where participants come, and the researcher stays on loopback.
    with listen(LOOPBACK if reach.option else reach.host or LOOPBACK, reach.port) as own:
        host, port = own.getsockname()[:2]
        way = Way(reach.option, own_address=f"http://{f'[{host}]' if ':' in host else host}:{port}")
        if reach.option is None:
            yield Listeners(way, own)
        elif reach.option == "lan":
            # The researcher's port on another address, so that links outlast a restart.
            host = lan.chosen_host(reach.host)
            way.address = f"http://{host}:{port}"
            with listen(host, port) as visitors:
                yield Listeners(way, own, visitors, lan.Lan(way, host))
        else:
            with listen(LOOPBACK, 0) as visitors:
                helper = _program(way, reach, visitors.getsockname()[1], settings, folder)
                yield Listeners(way, own, visitors, helper)


def _program(way: Way, reach: Reach, port: int, settings: ServerSettings, folder: Path) -> Helper:
    if reach.option == "share":
        return Tunnel(way, program_for("share"), port)
    caddy.check_ports(reach.host, settings)
    way.address = caddy.address_of(reach.domain, settings)
    configuration = caddy.configuration(reach.domain, reach.host, port, settings, folder)
    return caddy.Caddy(way, program_for("domain"), reach.domain, configuration)
