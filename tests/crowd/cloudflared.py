"""A stand-in for ``cloudflared tunnel --url URL``, whose lines have the form of the real ones.

Each start follows the next word of a plan. It forwards from a port on loopback, which stands for
Cloudflare's edge, and like the real one it is slow to obey SIGTERM.
"""

import json
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

REFUSAL = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
    "dial tcp: lookup api.trycloudflare.com: no such host"
)


class Cloudflared:
    """The stand-in as a program in a folder. ``plan`` holds ``fails``, ``hangs`` and ``works``."""

    def __init__(self, folder, *plan):
        self.folder = folder
        folder.mkdir()
        (folder / "starts").touch()
        (folder / "plan").write_text(" ".join(plan))
        # A wrapper that stays, as the one of some package managers does.
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\n"{sys.executable}" -IS "{__file__}" "{folder}" "$@"\n')
        program.chmod(0o755)
        self.path = f"{folder}{os.pathsep}{os.environ['PATH']}"

    @property
    def starts(self):
        """Of each start: its ``pid``, ``address``, ``edge``, ``arguments`` and ``environment``."""
        *whole_lines, _ = (self.folder / "starts").read_text().split("\n")
        return [json.loads(line) for line in whole_lines]

    def log(self, message):
        """Have the running one write a line."""
        (self.folder / "next").write_text(message)
        os.kill(self.starts[-1]["pid"], signal.SIGUSR1)


def _log(line):
    # print would raise in a signal's handler that had interrupted another print.
    os.write(2, f"{time.strftime('%Y-%m-%dT%H:%M:%SZ')} {line}\n".encode())


def _copy(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def _log_when_told(folder):
    while signal.sigwait([signal.SIGUSR1]):
        _log((folder / "next").read_text())


def _run(folder, arguments):
    signal.signal(signal.SIGTERM, lambda *_: _log("INF Initiating graceful shutdown"))
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])  # until its own lines are written
    number = len((folder / "starts").read_text().splitlines())
    step = [*(folder / "plan").read_text().split()[number:], "works"][0]
    edge = socket.create_server(("127.0.0.1", 0))
    address = f"https://some-plain-words-{number}.trycloudflare.com"
    start = {"pid": os.getpid(), "address": address, "edge": edge.getsockname()[1]}
    with (folder / "starts").open("a") as starts:
        starts.write(json.dumps(start | {"arguments": arguments, "environment": {**os.environ}}))
        starts.write("\n")
    _log(
        "INF Thank you for trying it, under these terms (https://www.cloudflare.com/website-terms/)"
    )
    _log("INF Requesting new quick Tunnel on trycloudflare.com...")
    if step == "fails":
        sys.exit(REFUSAL)
    while step == "hangs":
        time.sleep(60)
    title = (
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    )
    border = f"+{'-' * (len(title) + 4)}+"
    for line in (border, f"|  {title}  |", f"|  {address:{len(title)}}  |", border):
        _log(f"INF {line}")
    _log("INF Registered tunnel connection connIndex=0 location=abc01 protocol=quic")
    threading.Thread(target=_log_when_told, args=[folder], daemon=True).start()
    origin = urlsplit(arguments[arguments.index("--url") + 1])
    while True:
        visitor = edge.accept()[0]
        server = socket.create_connection((origin.hostname, origin.port))
        for ends in ((visitor, server), (server, visitor)):
            threading.Thread(target=_copy, args=ends, daemon=True).start()


if __name__ == "__main__":
    _run(Path(sys.argv[1]), sys.argv[2:])
