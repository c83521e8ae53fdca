"""What a server's victim does next.

Verdicts go first, then the probes that rank suggestions. Then come the estimates of the saliency
that workers are looking at, then its exact values, shared evenly but first where an estimate is in
doubt, and last those of originals still to come. A victim that threads can share has lanes for
verdicts, and lanes of lower priority for saliency. Any other has one lane, on which a verdict waits
for one slice of saliency at most.
"""

import logging
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from math import inf, nan
from typing import Any, NamedTuple, TypeVar

from wordfoil.models.victims.refinement import TrackRecord
from wordfoil.models.victims.saliency import NARROW, WIDE
from wordfoil.models.victims.victim import Input, Precision, Victim
from wordfoil.text import Edit
from wordfoil.webapp.launch import lane_count
from wordfoil.webapp.victim.lanes import Lane, Lanes, Work
from wordfoil.webapp.victim.process import VictimLost
from wordfoil.webapp.victim.remote import RemoteVictim, Resting
from wordfoil.webapp.victim.saliency_jobs import SaliencyJob
from wordfoil.webapp.victim.suspects import Cause

_VERDICT_SECONDS = 60
_PROBES_SECONDS = 10
_WATCH_SECONDS = 20
_IDLE_SECONDS = 5
#: With more versions than this to colour, the estimate is the cheaper, narrow one.
_CROWD = 8
_FAILED_SAMPLE = "failed on a text that it had answered before"

log = logging.getLogger(__name__)


T = TypeVar("T")


class VictimFailed(Exception):
    """The victim gave no verdict."""


class _Question(NamedTuple):
    text: Input
    answer: Future[list[float]]
    causes: Sequence[Cause]


class Scheduler:
    """Queues all of a server's work for the victim, and hands out the most urgent first."""

    def __init__(
        self,
        victim: Victim,
        sample: Input,
        next_original: Callable[[], SaliencyJob | None],
        store_original: Callable[[SaliencyJob], None],
    ) -> None:
        self._victim = victim
        self._steering = victim
        #: After any failure, this shows whether the victim is at fault or only that text was.
        self._sample = sample
        self._sample_at = inf
        self._failed_on: Sequence[Cause] = ()
        self._fails_sample = False
        self._next_original = next_original
        self._store_original = store_original
        lanes = [Lane([self._urgent_work, self._saliency_work])]
        if victim.shared_by_threads:
            lanes = [Lane([self._urgent_work]) for _ in range(lane_count())]
            lanes += [Lane([self._saliency_work], background=True) for _ in range(lane_count())]
        self._lanes = Lanes(lanes, _IDLE_SECONDS)
        self._changed = self._lanes.changed
        self._verdicts: deque[_Question] = deque()
        self._probes: deque[_Question] = deque()
        self._spare: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._jobs: dict[tuple[int, str, tuple[Edit, ...]], SaliencyJob] = {}
        self._watching: dict[int, tuple[SaliencyJob, float]] = {}
        self._record = TrackRecord()
        #: How many versions workers are waiting to see coloured.
        self.audience = 0
        self._look_ahead_at = 0.0
        self._lanes.start()

    @property
    def trouble(self) -> str | None:
        """Why the victim does not answer, while it does not."""
        if isinstance(self._victim, RemoteVictim):
            return self._victim.trouble
        return f"The victim {_FAILED_SAMPLE}." if self._fails_sample else None

    def verdict(self, text: Input, worker_id: int = 0) -> list[float]:
        """The victim's probabilities for a check. Raises ``VictimFailed`` if it gives none.

        They are NaN for a text that keeps ending the victim's process, as for one that it refuses.
        """
        future: Future[list[float]] = Future()
        with self._changed:
            self._verdicts.append(_Question(text, future, [("text", text), ("worker", worker_id)]))
            self._changed.notify_all()
        try:
            return future.result(_VERDICT_SECONDS)
        except Exception as error:
            future.cancel()
            if isinstance(error, Resting) and error.kind == "text":
                return [nan]
            if not isinstance(error, VictimLost):  # which is in the log already
                log.exception("The victim gave no verdict.")
            raise VictimFailed from error

    def steer_with(self, precision: Precision) -> None:
        """Rank suggestions with the victim's faster twin, as the attacks do."""
        self._steering = self._victim.reduced(precision)

    def probe(self, texts: Sequence[Input]) -> list[list[float]]:
        """The victim's probabilities for each text, by which suggestions are ranked."""
        futures: list[Future[list[float]]] = [Future() for _ in texts]
        with self._changed:
            for text, future in zip(texts, futures, strict=True):
                self._probes.append(_Question(text, future, [("suggestions", None)]))
            self._changed.notify_all()
        deadline = time.monotonic() + _PROBES_SECONDS
        try:
            return [future.result(max(deadline - time.monotonic(), 0)) for future in futures]
        except Exception as error:
            for future in futures:
                future.cancel()
            raise VictimFailed from error

    def in_spare_time(self, call: Callable[[], T], deadline: float) -> T:
        """Run a short call to the victim once no worker waits for anything."""
        if trouble := self.trouble:
            raise VictimLost(trouble)
        future: Future[T] = Future()
        with self._changed:
            self._spare.append((call, future))
            self._changed.notify_all()
        try:
            return future.result(max(deadline - time.monotonic(), 0))
        finally:
            future.cancel()

    def watch(self, worker_id: int, job: SaliencyJob) -> SaliencyJob:
        """Work on this version's saliency in place of the worker's last, and return its job.

        If the same version has a job already, that job is returned.
        """
        with self._changed:
            if job.key not in self._jobs:
                if earlier := self._watching.get(worker_id):
                    job.follow(earlier[0])
                self._jobs[job.key] = job
            self._jobs[job.key].estimate = self._jobs[job.key].estimate or job.estimate
            self._watching[worker_id] = (self._jobs[job.key], time.monotonic())
            self._changed.notify_all()
            return self._jobs[job.key]

    def unwatch(self, worker_id: int) -> None:
        with self._changed:
            self._watching.pop(worker_id, None)

    def close(self) -> None:
        self._lanes.close()

    def _try_sample(self) -> None:
        try:
            self._victim.probabilities([self._sample])
        except VictimLost:
            return  # its successor is tried before it takes over
        except Exception:
            self._fails_sample, self._sample_at = True, time.monotonic() + _IDLE_SECONDS
            # After some errors, as on a GPU, nothing works again in the same process.
            if isinstance(self._victim, RemoteVictim):
                self._victim.replace(_FAILED_SAMPLE, self._failed_on)
        else:
            self._fails_sample, self._sample_at = False, inf

    def _urgent_work(self) -> Work | None:
        for waiting, victim in ((self._verdicts, self._victim), (self._probes, self._steering)):
            if waiting:
                question = waiting.popleft()
                classify = partial(self._classify, question, victim)
                return Work(classify, question.causes, urgent=waiting is self._verdicts)
        if time.monotonic() >= self._sample_at:
            self._sample_at = inf
            return Work(self._try_sample)
        return None

    def _saliency_work(self) -> Work | None:
        if self.trouble:
            return None
        moment, in_hand = time.monotonic(), self._lanes.jobs_in_hand
        watched = {job for job, at in self._watching.values() if moment - at < _WATCH_SECONDS}
        self._forget(watched)
        unfinished = [job for job in self._jobs.values() if not (job.done or job.failed)]
        wanted = [job for job in unfinished if job in watched]
        self.audience = len(wanted)
        # In the order of arrival, since each one that is begun holds much memory.
        blank = [job for job in wanted if job.awaits_estimate]
        if job := next((job for job in blank if job not in in_hand), None):
            width = NARROW if self.audience > _CROWD or len(blank) > 1 else WIDE
            return self._step(job, partial(job.estimate_next, self._victim, width, self._record))
        if free := [job for job in wanted if job not in in_hand]:
            job = min(free, key=lambda job: (not job.withholds_estimates, job.scored))
            return self._step(job, partial(job.step, self._victim, True))
        if self._spare and not wanted:
            return Work(partial(_fulfil, *self._spare.popleft()), [("trial", None)])
        # The other lanes stay idle, which leaves a core for the next verdict.
        if in_hand or moment < self._look_ahead_at:
            return None
        for job in unfinished:
            return self._step(job, partial(job.step, self._victim, False))
        return Work(self._look_ahead)

    def _forget(self, watched: set[SaliencyJob]) -> None:
        """Drop the jobs that no worker is looking at, except originals still to be stored."""
        for key, job in list(self._jobs.items()):
            if job not in watched:
                job.free_estimator()
                if not job.is_original or job.done or job.failed:
                    del self._jobs[key]

    def _classify(self, question: _Question, victim: Victim) -> None:
        if question.answer.set_running_or_notify_cancel():
            try:
                question.answer.set_result(victim.probabilities([question.text])[0].tolist())
                self._fails_sample = False
            except Exception as error:
                if not isinstance(error, VictimLost):
                    self._sample_at, self._failed_on = 0, question.causes
                question.answer.set_exception(error)

    def _step(self, job: SaliencyJob, step: Callable[[], None]) -> Work:
        causes = [("original", job.text_id), ("saliency", None)]
        return Work(partial(self._run_step, job, step, causes), causes, job)

    def _run_step(
        self, job: SaliencyJob, step: Callable[[], None], causes: Sequence[Cause]
    ) -> None:
        try:
            step()
            if job.done and job.is_original:
                self._store_original(job)
            return
        except Resting:
            pass
        except VictimLost:
            return  # the job goes on in the next process
        except Exception:
            log.exception("Could not work out the saliency of text %s.", job.text_id)
            self._sample_at, self._failed_on = 0, causes
        job.failed = True
        self._look_ahead_at = max(self._look_ahead_at, time.monotonic() + 12 * _IDLE_SECONDS)

    def _look_ahead(self) -> None:
        try:
            job = self._next_original()
        except Exception:
            log.exception("Could not look for the next text's saliency.")
            job = None
        with self._changed:
            if job is None or self._jobs.setdefault(job.key, job).failed:
                self._look_ahead_at = time.monotonic() + _IDLE_SECONDS


def _fulfil(call: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)
