"""The thread that finds suggestions. It shares no queue with the victim, so no verdict waits."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial

from wordfoil.attacks.plan import Plan
from wordfoil.attacks.suggester import Suggester
from wordfoil.models.victims.victim import Victim
from wordfoil.study.editing.suggested_words import adopt_source, texts_without_list
from wordfoil.study.folder import Study
from wordfoil.text import Text
from wordfoil.webapp.victim.process import Terms, VictimLost
from wordfoil.webapp.victim.remote import Kept, RemoteVictim, under

_WAIT_SECONDS = 10
#: Each holds one of the server's threads, of which most must stay free for checks.
_MOST_WAITING = 16
#: With no limit on the time, since the models may first have to be downloaded.
_TERMS = Terms("suggestions", causes=[("suggestions", None)])

_Finder = Callable[[Text, int], list[str]]


class NoSuggestions(Exception):
    """No suggestions could be found in time. The worker can go on without them."""


class Suggestions:
    """The server's source of suggestions, with its helper models if the study has no lists."""

    def __init__(self) -> None:
        #: How many of the editor's texts get no suggestions, because they have no list.
        self.unlisted = 0
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="suggestions")
        self._loading: tuple[Plan, Future[_Finder]] | None = None
        self._latest: dict[int, Future[list[str]]] = {}
        self._lock = threading.Lock()
        self._room = threading.Semaphore(_MOST_WAITING)

    def load(self, study: Study, victim: Victim) -> bool:
        """Take up the study's source of words. Returns whether any worker may need suggestions.

        Only a study without lists of substitutes needs models, and this starts to load them
        where the victim runs.
        """
        settings, self.unlisted = study.settings, 0
        if all(editor.suggestions == "off" for editor in settings.editors):
            return False
        with study.session() as session:
            if adopt_source(session, settings):
                self._loading, self.unlisted = None, texts_without_list(session)
                return True
        plan = Plan(
            victim=settings.victim,
            task=settings.task,
            resources=settings.resources,
            constraints=settings.constraints,
        )
        if self._loading is None or self._loading[0] != plan or self.problem:
            self._loading = plan, self._thread.submit(_load, plan, victim)
        return True

    def await_models(self) -> None:
        """Wait for the models that are loading, and raise what stopped them."""
        if self._loading:
            self._loading[1].result()

    @property
    def problem(self) -> str | None:
        loaded = self._loading and self._loading[1]
        return str(loaded.exception()) if loaded and loaded.done() and loaded.exception() else None

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """A block that holds one of the few places for requests that wait for suggestions."""
        if not self._room.acquire(blocking=False):
            raise NoSuggestions
        try:
            yield
        finally:
            self._room.release()

    def words(self, worker_id: int, text: Text, index: int) -> list[str]:
        """The suggestions for one word. This cancels the worker's earlier request if it waits."""
        if (loading := self._loading) is None:
            raise NoSuggestions
        suggester = loading[1]
        with self._lock:
            if earlier := self._latest.get(worker_id):
                earlier.cancel()
            found = self._thread.submit(lambda: suggester.result()(text, index))
            self._latest[worker_id] = found
        try:
            return found.result(_WAIT_SECONDS)
        except Exception as error:
            expected = isinstance(error, CancelledError | TimeoutError | VictimLost)
            if not found.cancel() and not expected:
                logging.getLogger(__name__).exception("Could not find suggestions.")
            raise NoSuggestions from error

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def _load(plan: Plan, victim: Victim) -> _Finder:
    if not isinstance(victim, RemoteVictim):
        return Suggester(plan).words
    suggester = Kept(victim, partial(Suggester, plan))
    with under(_TERMS), suppress(VictimLost):  # then the next process loads them
        suggester.make()

    def words(text: Text, index: int) -> list[str]:
        with under(_TERMS):
            return list(suggester.ask("words", text, index))

    return words
