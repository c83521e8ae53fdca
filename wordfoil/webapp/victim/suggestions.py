"""The thread that finds suggestions. It shares no queue with the victim, so no verdict waits."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager

from wordfoil.attacks.plan import Plan
from wordfoil.attacks.suggester import Suggester
from wordfoil.study.design.settings import Settings
from wordfoil.text import Text

_WAIT_SECONDS = 10
#: Each holds one of the server's threads, of which most must stay free for checks.
_MOST_WAITING = 16


class NoSuggestions(Exception):
    """No suggestions could be found in time. The worker can go on without them."""


class Suggestions:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="suggestions")
        self._loading: tuple[Plan, Future[Suggester]] | None = None
        self._latest: dict[int, Future[list[str]]] = {}
        self._lock = threading.Lock()
        self._room = threading.Semaphore(_MOST_WAITING)

    def load(self, settings: Settings) -> Future[Suggester] | None:
        """Start loading the models, if some worker may need them."""
        plan = Plan(
            victim=settings.victim,
            task=settings.task,
            resources=settings.resources,
            constraints=settings.constraints,
        )
        wanted = any(editor.suggestions != "off" for editor in settings.editors)
        if wanted and (self._loading is None or self._loading[0] != plan or self.problem):
            self._loading = plan, self._thread.submit(Suggester, plan)
        return self._loading and self._loading[1]

    @property
    def problem(self) -> str | None:
        loaded = self._loading and self._loading[1]
        return str(loaded.exception()) if loaded and loaded.done() and loaded.exception() else None

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """A block that holds one of the few places for requests that wait for suggestions."""
        if self._loading is None or not self._room.acquire(blocking=False):
            raise NoSuggestions
        try:
            yield
        finally:
            self._room.release()

    def words(self, worker_id: int, text: Text, index: int) -> list[str]:
        """The suggestions for one word. This cancels the worker's earlier request if it waits."""
        assert self._loading is not None
        suggester = self._loading[1]
        with self._lock:
            if earlier := self._latest.get(worker_id):
                earlier.cancel()
            found = self._thread.submit(lambda: suggester.result().words(text, index))
            self._latest[worker_id] = found
        try:
            return found.result(_WAIT_SECONDS)
        except Exception as error:
            if not found.cancel() and not isinstance(error, CancelledError | TimeoutError):
                logging.getLogger(__name__).exception("Could not find suggestions.")
            raise NoSuggestions from error

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
