"""Keeping a way out open while the server runs, and saying how it stands."""

import logging
import os
import subprocess
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordfoil.webapp.way import Way
from wordfoil.wording import counted

#: cloudflared itself gives up on its request after 15 seconds.
START_SECONDS = 30
_LONGEST_WAIT_SECONDS = 60
_LONGEST_QUOTE = 500
_KEEPER = Path(__file__).with_name("keeper.py")
#: wordfoil's variables hold tokens, and cloudflared's can turn on a log of requests.
_WITHHELD = ("WORDFOIL_", "TUNNEL_")


class Helper(ABC):
    """The thread that looks after a way out, and alone changes its ``Way``."""

    def __init__(self, way: Way) -> None:
        self.way = way
        self._closed = threading.Event()
        self._ready: Callable[[str], None] = lambda _address: None

    @contextmanager
    def running(self, ready: Callable[[str], None]) -> Iterator[None]:
        """Keep the way open within the block. ``ready`` prints the links at an address."""
        self._ready, self.way.print_links = ready, self._print_links
        if self.way.address:
            ready(self.way.address)
        thread = threading.Thread(target=self._run, name="way", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._close()
            thread.join()

    @abstractmethod
    def _run(self) -> None:
        """Do the thread's work, until ``_closed`` is set."""

    def _close(self) -> None:
        self._closed.set()

    def _moved_to(self, address: str) -> None:
        self.way.move_to(address)
        self._print_links()

    def _print_links(self) -> None:
        try:
            if address := self.way.address:
                self._ready(address)
        except Exception:  # such as a terminal that has gone, which must not cost the tunnel
            logging.getLogger(__name__).exception("The links could not be printed.")

    def _note(self, trouble: str | None) -> None:
        """Set what is wrong for the dashboard, and tell the terminal of a change."""
        before, self.way.trouble = self.way.trouble, trouble
        if trouble and trouble != before:
            say(f"{trouble} On this computer, the study answers at {self.way.own_address}.")
        elif before and not trouble:
            say("The way to the study is open again.")


class Program(Helper):
    """A helper program, which is started again whenever it ends, and ends with the server.

    Its output can name visitors, so it is stored nowhere, and only chosen lines are quoted.
    """

    #: What messages call it.
    name: str

    def __init__(self, way: Way, command: list[str], given: str = "") -> None:
        super().__init__(way)
        self._command, self._given = command, given
        self._keeper: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        #: Of the present run: whether it got going, its last error, and why it was ended.
        self._has_started, self._error, self._ended_because = False, "", ""

    @abstractmethod
    def _read(self, line: str) -> None:
        """Take in one line of the program's output."""

    def _run(self) -> None:
        wait = 1
        while not self._closed.is_set():
            began = time.monotonic()
            self._has_started, self._error, self._ended_because = False, "", ""
            try:
                self._run_once()
            except OSError as error:
                self._error = str(error)
            if self.way.is_temporary:
                self.way.move_to(None)
            if self._closed.is_set():
                return
            wait = 1 if time.monotonic() - began > _LONGEST_WAIT_SECONDS else wait
            self._note(f"{self._what_happened()} It is started again in {counted(wait, 'second')}.")
            self._closed.wait(wait)
            wait = min(2 * wait, _LONGEST_WAIT_SECONDS)

    def _run_once(self) -> None:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(_WITHHELD)}
        with self._starting:
            if self._closed.is_set():
                return
            self._keeper = keeper = subprocess.Popen(
                [sys.executable, "-I", "-S", str(_KEEPER), *self._command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=kept | {"NO_AUTOUPDATE": "true"},  # or cloudflared would download a program
                # Ctrl-C is for the server, which would otherwise report a death as it stops.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            assert keeper.stdin and keeper.stdout
            keeper.stdin.write(f"{self._given}\n".encode())
            keeper.stdin.flush()
        deadline = threading.Timer(START_SECONDS, self._end_if_hanging)
        deadline.start()
        with keeper:
            for line in keeper.stdout:
                if not self._closed.is_set():  # it complains of being stopped
                    self._read(line.decode(errors="replace").strip())
            deadline.cancel()

    def _end_if_hanging(self) -> None:
        if not self._has_started:
            self._end(f"{self.name} did not get going in {counted(START_SECONDS, 'second')}")

    def _end(self, because: str = "") -> None:
        with self._starting:
            self._ended_because = because
            if self._keeper and self._keeper.stdin:
                self._keeper.stdin.close()

    def _close(self) -> None:
        super()._close()
        self._end()

    def _what_happened(self) -> str:
        cause = f"{self.name} {'has stopped' if self._has_started else 'could not start'}"
        return (
            f"{self._ended_because or cause}, so participants cannot reach the study."
            f"{quoted(self._error)}"
        )


def quoted(error: str) -> str:
    """The sentence that passes on a program's error, after a space. Empty if there is none."""
    shown = "".join(filter(str.isprintable, " ".join(error.split())))[:_LONGEST_QUOTE]
    return f" It said: {shown.rstrip('.')}." if shown else ""


def say(message: str) -> None:
    """Write a line to the terminal, if there still is one."""
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)
