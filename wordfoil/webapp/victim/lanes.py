"""The threads that use the victim in a server.

A thread cannot be stopped, so one that hangs in the victim is left behind, and another takes over.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from wordfoil.webapp.victim.saliency_jobs import SaliencyJob

_HUNG_SECONDS = 30
_MOST_HUNG = 4
_NICENESS = 10


class Work(NamedTuple):
    run: Callable[[], None]
    #: The saliency that it serves, if any.
    job: SaliencyJob | None = None


@dataclass(eq=False)
class Lane:
    """One thread that runs the victim, with the places where it looks for work."""

    #: Asked in turn, under the lock.
    sources: Sequence[Callable[[], Work | None]]
    #: Whether it gives way to verdicts and requests.
    background: bool = False
    busy_since: float = inf
    job: SaliencyJob | None = None
    thread: threading.Thread | None = None

    @property
    def is_hung(self) -> bool:
        return time.monotonic() - self.busy_since > _HUNG_SECONDS


class Lanes:
    """Runs the lanes' threads, and replaces any that hangs in the victim."""

    def __init__(self, lanes: list[Lane], on_hang: Callable[[Lane], None], idle: float) -> None:
        """``idle`` is the seconds after which a lane looks for work unasked."""
        self.changed = threading.Condition()
        self._lanes, self._on_hang, self._idle = lanes, on_hang, idle
        self._hung: list[Lane] = []
        self._closed = False

    def start(self) -> None:
        for lane in self._lanes:
            self._start(lane)
        threading.Thread(target=self._watch_over, name="watchdog", daemon=True).start()

    @property
    def are_stuck(self) -> bool:
        return all(lane.is_hung for lane in self._lanes if not lane.background)

    @property
    def jobs_in_hand(self) -> set[SaliencyJob]:
        return {lane.job for lane in self._lanes if lane.job}

    def close(self) -> None:
        with self.changed:
            self._closed = True
            self.changed.notify_all()
        deadline = time.monotonic() + self._idle
        for lane in self._lanes:
            if lane.thread:
                lane.thread.join(max(deadline - time.monotonic(), 0))

    def _start(self, lane: Lane) -> None:
        lane.thread = threading.Thread(target=self._run, args=[lane], name="victim", daemon=True)
        lane.thread.start()

    def _run(self, lane: Lane) -> None:
        if lane.background and sys.platform == "linux":  # elsewhere it holds for the process
            with suppress(OSError):
                os.nice(_NICENESS)
        while work := self._wait_for_work(lane):
            work.run()

    def _wait_for_work(self, lane: Lane) -> Work | None:
        with self.changed:
            lane.busy_since, lane.job = inf, None
            while not self._closed and lane in self._lanes:
                if work := next(filter(None, (source() for source in lane.sources)), None):
                    lane.busy_since, lane.job = time.monotonic(), work.job
                    return work
                self.changed.wait(self._idle)
        return None

    def _watch_over(self) -> None:
        while not self._closed:
            time.sleep(_HUNG_SECONDS / 30)
            with self.changed:
                self._hung = [lane for lane in self._hung if lane.is_hung]
                for place, lane in enumerate(self._lanes):
                    if lane.is_hung:
                        self._on_hang(lane)
                        self._replace_hung_lane(place)

    def _replace_hung_lane(self, place: int) -> None:
        if len(self._hung) < _MOST_HUNG:
            logging.getLogger(__name__).error(
                "The victim has not answered for %s s. Trying afresh.", _HUNG_SECONDS
            )
            self._hung.append(self._lanes[place])
            self._lanes[place] = replace(self._lanes[place], busy_since=inf, job=None)
            self._start(self._lanes[place])
