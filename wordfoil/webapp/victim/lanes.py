"""The threads that hand work to the victim in a server."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordfoil.webapp.victim.process import Terms
from wordfoil.webapp.victim.remote import under
from wordfoil.webapp.victim.saliency_jobs import SaliencyJob
from wordfoil.webapp.victim.suspects import Cause

#: Work that gives way has longer, since a busy computer leaves it little time.
_HUNG_SECONDS, _HUNG_IN_BACKGROUND_SECONDS = 60, 300


class Work(NamedTuple):
    run: Callable[[], None]
    #: What it is done for, which is blamed if it ends the victim's process.
    causes: Sequence[Cause] = ()
    #: The saliency that it serves, if any.
    job: SaliencyJob | None = None
    #: Whether saliency stands still for it.
    urgent: bool = False


@dataclass(eq=False)
class Lane:
    """One thread that calls the victim, with the places where it looks for work."""

    #: Asked in turn, under the lock.
    sources: Sequence[Callable[[], Work | None]]
    #: Whether it gives way to verdicts and requests.
    background: bool = False
    job: SaliencyJob | None = None


class Lanes:
    """Runs the lanes' threads."""

    def __init__(self, lanes: list[Lane], idle: float) -> None:
        """``idle`` is the seconds after which a lane looks for work unasked."""
        self.changed = threading.Condition()
        self._lanes, self._idle = lanes, idle
        self._closed = False
        self._threads = [
            threading.Thread(target=self._run, args=[lane], name=f"lane {number}", daemon=True)
            for number, lane in enumerate(lanes)
        ]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    @property
    def jobs_in_hand(self) -> set[SaliencyJob]:
        return {lane.job for lane in self._lanes if lane.job}

    def close(self) -> None:
        with self.changed:
            self._closed = True
            self.changed.notify_all()
        deadline = time.monotonic() + self._idle
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))

    def _run(self, lane: Lane) -> None:
        name = threading.current_thread().name
        while work := self._wait_for_work(lane):
            seconds = _HUNG_IN_BACKGROUND_SECONDS if lane.background else _HUNG_SECONDS
            with under(Terms(name, lane.background, seconds, work.causes, work.urgent)):
                work.run()

    def _wait_for_work(self, lane: Lane) -> Work | None:
        with self.changed:
            lane.job = None
            while not self._closed:
                if work := next(filter(None, (source() for source in lane.sources)), None):
                    lane.job = work.job
                    return work
                self.changed.wait(self._idle)
        return None
