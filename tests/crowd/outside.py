"""Networks that lead nowhere, and servers that open a way out in them."""

import ctypes
import os
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.crowd.server import ROOT, until
from tests.left_out import skip_for_want
from tests.programs import program

_CLONE_NEWNET = 0x40000000
_OWN = "/proc/thread-self/ns/net"


class Network:
    """A network namespace with only a loopback, until it is wired to another."""

    def __init__(self):
        if sys.platform != "linux":
            skip_for_want("needs Linux, for a network namespace.")
        self._ip = program("ip", "/usr/sbin")
        with _returning():
            if ctypes.CDLL(None).unshare(_CLONE_NEWNET):
                skip_for_want("needs root, to make a network namespace.")
            self.descriptor = os.open(_OWN, os.O_RDONLY)
            # A wire would get an IPv6 address seconds later, at which Chromium drops its requests.
            with suppress(OSError):
                Path("/proc/sys/net/ipv6/conf/default/disable_ipv6").write_text("1")
        self.ip("link set lo up")

    @contextmanager
    def entered(self):
        """Within the block, this thread is in the network, with all that it starts."""
        with _returning():
            _enter(self.descriptor)
            yield self

    def ip(self, words):
        with self.entered():
            subprocess.run([self._ip, *words.split()], check=True)

    def wire(self, name, host, other, other_host):
        """Join this network to another, by an interface with this name at both ends."""
        there = f"/proc/{os.getpid()}/fd/{other.descriptor}"
        self.ip(f"link add name {name} type veth peer name {name} netns {there}")
        for network, address in ((self, host), (other, other_host)):
            network.ip(f"address add {address}/24 dev {name}")
            network.ip(f"link set {name} up")
        with self.entered():
            until(lambda: psutil.net_if_stats()[name].isup)


@contextmanager
def _returning():
    before = os.open(_OWN, os.O_RDONLY)
    try:
        yield
    finally:
        if not os.path.samestat(os.fstat(before), os.stat(_OWN)):  # noqa: PTH116
            _enter(before)
        os.close(before)


def _enter(descriptor):
    assert ctypes.CDLL(None).setns(descriptor, _CLONE_NEWNET) == 0


class Command:
    """One of wordfoil's servers in a process of its own, and what it has written."""

    def __init__(self, log, arguments, environment):
        self._log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "wordfoil", *map(str, arguments)],
                cwd=ROOT,
                stdout=output,
                stderr=output,
                env=os.environ | environment,
            )

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def says(self, pattern):
        """Wait until its output matches, and return the match."""

        def found():
            assert self.process.poll() is None, self.output
            return re.search(pattern, self.output)

        try:
            return until(found, 120)
        except AssertionError:
            pytest.fail(f"It never said {pattern!r}, but:\n{self.output}")

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def command(tmp_path):
    """Starts a server: ``command("serve", folder, "--share", PATH=...)``."""
    started = []
    with ExitStack() as stack:

        def start(*arguments, **environment):
            started.append(Command(tmp_path / f"{len(started)}.log", arguments, environment))
            stack.callback(started[-1].kill)
            return started[-1]

        yield start


@pytest.fixture
def network():
    """A network with only a loopback, which the whole test is in."""
    with Network().entered() as made:
        yield made
    os.close(made.descriptor)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
