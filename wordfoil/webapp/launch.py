"""The port and the number of threads, which a server sets before it loads anything slow."""

import errno
import os
import socket
from dataclasses import dataclass

from wordfoil.errors import WordfoilError
from wordfoil.webapp.way import Option

LOOPBACK = "127.0.0.1"
_MOST_LANES = 4


@dataclass(frozen=True)
class Reach:
    """Where a command was asked to be reachable."""

    option: Option | None = None
    port: int = 0
    host: str | None = None
    domain: str = ""

    @property
    def options(self) -> list[str]:
        """The words of a command that takes the same way out again."""
        words = [f"--{self.option}", self.domain, *(["--host", self.host] if self.host else [])]
        return [*filter(None, words), "--port", str(self.port)] if self.option else []


def listen(host: str, port: int) -> socket.socket:
    """A socket that listens at this host and port."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        option = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        raise WordfoilError(
            f"Cannot listen on {host}:{port}: {str(error.strerror).partition(' (')[0]}. "
            f"Choose another {option}."
        ) from error


def share_the_cores() -> None:
    """Split the CPU's cores among the victim's threads. Call it before numpy is imported."""
    os.environ.setdefault("OMP_NUM_THREADS", str(min(max(_cores() // _MOST_LANES, 1), 8)))


def lane_count() -> int:
    """How many passes of the victim run side by side."""
    return min(_cores(), _MOST_LANES)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
