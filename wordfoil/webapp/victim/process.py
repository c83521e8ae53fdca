"""One process for the victim, as the server sees it."""

import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from itertools import count
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from wordfoil.errors import WordfoilError
from wordfoil.models.runtime.precedence import patiently, urgently
from wordfoil.webapp.victim import host
from wordfoil.webapp.victim.suspects import Cause

_LOOK_EVERY_SECONDS = 0.1
_GRACE_SECONDS = 3
#: It finds modules exactly where the server does, and first of all wordfoil.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {host.__name__} import main; main()"
#: Ctrl-C reaches only the server, which then ends the others.
_OWN_GROUP: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}

T = TypeVar("T")


class Terms(NamedTuple):
    """How a call is run."""

    #: Calls of one lane run one after another.
    lane: str = ""
    #: Whether it gives way to verdicts and requests.
    background: bool = False
    #: After this long the victim counts as hung.
    seconds: float = inf
    #: Whatever the call is made for, which is blamed if it ends the process.
    causes: Sequence[Cause] = ()
    #: Whether the calls in the background stand still for it.
    urgent: bool = False


class VictimLost(WordfoilError):
    """A call has no answer, because the victim's process has ended."""


class _Call(NamedTuple):
    terms: Terms
    begun: float
    outcome: Future[bytes]

    @property
    def is_hung(self) -> bool:
        return time.monotonic() > self.begun + self.terms.seconds


class Process:
    """A process that runs calls side by side, and is killed if one of them hangs."""

    def __init__(self, blame: Callable[[set[Cause]], None]) -> None:
        """``blame`` is given the causes of the calls that probably ended the process."""
        self.ended = threading.Event()
        #: Why it ended, as the end of a sentence about the victim.
        self.fate = ""
        self._blame = blame
        self._calls: dict[int, _Call] = {}
        self._numbers = count()
        self._lock, self._writing = threading.Lock(), threading.Lock()
        self._child = _start("-c", _START, *sys.path, stdout=subprocess.PIPE)
        self._guard = _start("-IS", str(Path(__file__).with_name("guard.py")), str(self.pid))
        for task in (self._read_answers, self._watch):
            threading.Thread(target=task, name="victim's process", daemon=True).start()

    @property
    def pid(self) -> int:
        return self._child.pid

    def call(self, call: Callable[[], T], terms: Terms, unwanted: Sequence[int] = ()) -> T:
        """Run a call that can be pickled. The kept objects that are ``unwanted`` are freed."""
        assert self._child.stdin
        if terms.urgent or terms.background:
            call = partial(urgently if terms.urgent else patiently, call)
        number, outcome = next(self._numbers), Future[bytes]()
        message = pickle.dumps((number, terms.lane, terms.background, pickle.dumps(call), unwanted))
        with self._lock:
            if self.fate:
                raise self._lost()
            self._calls[number] = _Call(terms, time.monotonic(), outcome)
        with self._writing, suppress(OSError, ValueError):  # then it has ended, as _watch will see
            self._child.stdin.write(message)
            self._child.stdin.flush()
        while not wait([outcome], 1).done:  # on Windows, Ctrl-C ends no wait that has no limit
            pass
        result: T
        result, error = pickle.loads(outcome.result())
        if error:
            raise error
        return result

    def end(self, fate: str) -> None:
        """Let the process end by itself, so that the victim can close its files, or kill it."""
        with self._lock:
            self.fate = self.fate or fate
        threading.Thread(target=self._close_input, daemon=True).start()  # a writer may be stuck
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE_SECONDS)
        self._child.kill()
        self.ended.wait()

    def _close_input(self) -> None:
        assert self._child.stdin
        with self._writing, suppress(OSError):
            self._child.stdin.close()

    def _read_answers(self) -> None:
        assert self._child.stdout
        with self._child.stdout as answers, suppress(EOFError, pickle.UnpicklingError):
            any(line.endswith(host.READY) for line in answers)
            while True:
                number, outcome = pickle.load(answers)
                with self._lock:
                    call = self._calls.pop(number, None)
                if call:
                    call.outcome.set_result(outcome)

    def _watch(self) -> None:
        """Wait for the process to end or to hang. Then clear up, and fail the calls in hand."""
        hung = None
        while not hung and self._child.poll() is None:
            time.sleep(_LOOK_EVERY_SECONDS)
            with self._lock:
                hung = next((call for call in self._calls.values() if call.is_hung), None)
        with self._lock:
            calls, self._calls = list(self._calls.values()), {}
            if not self.fate:
                self.fate = self._fate(hung)
                self._blame({c for call in _suspects(calls, hung) for c in call.terms.causes})
        self._child.kill()
        self._guard.communicate()
        self._child.wait()
        self._close_input()
        self.ended.set()
        for call in calls:
            call.outcome.set_exception(self._lost())

    def _fate(self, hung: _Call | None) -> str:
        if hung:
            return f"gave no answer for {hung.terms.seconds:g} seconds"
        if self._child.returncode == -9:
            return "was killed, as happens when the computer runs out of memory"
        return f"crashed with exit code {self._child.returncode}"

    def _lost(self) -> VictimLost:
        return VictimLost(f"The victim {self.fate}.")


def _suspects(calls: list[_Call], hung: _Call | None) -> list[_Call]:
    if hung:  # it may only have waited for an earlier one
        return [call for call in calls if call.begun <= hung.begun]
    # Saliency is nearly always in hand, so that says little against it.
    return [call for call in calls if not call.terms.background] or calls


def _start(*arguments: str, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    command = [sys.executable, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=stdout, **_OWN_GROUP)
