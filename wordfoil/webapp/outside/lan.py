"""``--lan``: this machine's address on the local network, read from the system's own tables."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import psutil

from wordfoil.errors import WordfoilError
from wordfoil.webapp.outside.helper import Helper, say
from wordfoil.webapp.way import Way

LOOK_EVERY_SECONDS = 5
#: The interfaces of containers, virtual machines and VPNs, to which no phone in the room has a way.
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|lx[cd]br|cni|podman|vm(net|ware)|vbox|virtualbox|u?tun|tap|wg|ppp"
    r"|tailscale|zt|.*vpn",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wl|wi-?fi|en0", re.IGNORECASE)


@dataclass(frozen=True)
class Interface:
    """One of this machine's addresses, and the name of the interface that has it."""

    name: str
    host: str


def interfaces() -> list[Interface]:
    """The addresses that other machines may reach, the likeliest for a room's phones first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        Interface(name, one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if one.family == socket.AF_INET
        and name.partition(":")[0] in working
        and not IPv4Address(one.address).is_loopback
    ]
    return sorted(found, key=_rank)


def _rank(one: Interface) -> tuple[object, ...]:
    address = IPv4Address(one.host)
    is_virtual, is_wired = bool(_VIRTUAL.match(one.name)), not _WIRELESS.match(one.name)
    return is_virtual, address.is_link_local, is_wired, address.is_global, one.name, address


def chosen_host(host: str | None) -> str:
    """The address to listen on: ``host`` if it is this machine's, or else the likeliest."""
    found = interfaces()
    if not found:
        raise WordfoilError(
            "--lan found no network. Join the Wi-Fi or the hotspot that the participants use, and "
            "run the command again."
        )
    if host and host not in [one.host for one in found]:
        raise WordfoilError(
            f"With --lan, --host must be this computer's address on a network: {_listed(found)}."
        )
    return host or found[0].host


class Lan(Helper):
    """Watches that this machine keeps the address that it gave out."""

    def __init__(self, way: Way, host: str) -> None:
        super().__init__(way)
        self._host = host

    def _run(self) -> None:
        say("Participants must be on this computer's network. Their traffic is not encrypted.")
        if IPv4Address(self._host).is_global:
            say(f"{self._host} is a public address, so the internet may reach it too.")
        if any(one.host == self._host and _VIRTUAL.match(one.name) for one in interfaces()):
            say(
                f"{self._host} seems to belong to a VPN or a container, which phones in the room "
                "cannot reach. If so, join their Wi-Fi or hotspot, and run the command again."
            )
        if others := [one for one in interfaces() if one.host != self._host]:
            say(f"If they cannot connect, give --host another address: {_listed(others)}.")
        while not self._closed.wait(LOOK_EVERY_SECONDS):
            self._note(
                None
                if self._host in [one.host for one in interfaces()]
                else f"This computer has lost its address {self._host}, so participants cannot "
                "reach the study. Join their network again. If this message stays, restart the "
                "server and give out its new links."
            )


def _listed(found: list[Interface]) -> str:
    return ", ".join(f"{one.host} ({one.name})" for one in found)
