"""Attacking several texts side by side, so that their questions to a model share one batch.

Each search has a thread, but only one of them runs at any moment, and always in the same order.
So no part needs to be safe for threads, and a run repeats exactly.
"""

import threading
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_here = threading.local()


class _Abandoned(BaseException):
    """Ends a search whose result nobody will take."""


@dataclass
class _Question:
    """A call to a model for which a search is waiting."""

    #: The function, and its arguments after the items.
    asked: tuple[Any, ...]
    items: Sequence[Any]
    answer: Any = None


def call_batched(compute: Callable[..., R], items: Sequence[Any], *more: Hashable) -> R:
    """The result of ``compute(items, *more)``, from one call with the other searches' items."""
    if (search := getattr(_here, "search", None)) is None:
        return compute(items, *more)
    search.ask(question := _Question((compute, *more), items))
    return question.answer


def clock() -> float:
    """A time in seconds that counts only this search's own work and its share of each batch."""
    search: _Search | None = getattr(_here, "search", None)
    return perf_counter() if search is None else search.seconds + perf_counter() - search.woken


def side_by_side(
    work: Callable[[T], R], cases: Iterable[T], room: Callable[[T], int]
) -> Generator[tuple[T, R], None, None]:
    """Run ``work`` on several cases in turns, and yield each case with its result.

    ``room`` says how many cases like the given one may run at once.
    """
    running: dict[_Search, T] = {}

    def one_round() -> Generator[tuple[T, R], None, None]:
        for search in list(running):
            if not search.advance():
                yield running.pop(search), search.result
        _answer(list(running))

    try:
        for case in cases:
            if room(case) == 1 and not running:
                yield case, work(case)
                continue
            running[_Search(partial(work, case))] = case
            while running and len(running) >= min(map(room, running.values())):
                yield from one_round()
        while running:
            yield from one_round()
    finally:
        for search in running:
            search.abandon()


def _answer(searches: list["_Search"]) -> None:
    """Answer the questions of the waiting searches, with one call for all that ask alike."""
    alike: dict[tuple[Any, ...], list[_Search]] = {}
    for search in searches:
        alike.setdefault(search.question.asked, []).append(search)
    for (compute, *more), askers in alike.items():
        started = perf_counter()
        items = [item for search in askers for item in search.question.items]
        answers = compute(items, *more)
        each = (perf_counter() - started) / max(len(items), 1)
        sizes = [len(search.question.items) for search in askers]
        for search, size, end in zip(askers, sizes, accumulate(sizes), strict=True):
            search.question.answer = answers[end - size : end]
            search.seconds += each * size


class _Search:
    """One search in a thread of its own, which runs only when it is told to advance."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self.question: _Question
        self.result: Any = None
        self.seconds = self.woken = 0.0
        self._error: BaseException | None = None
        self._over = False
        self._go, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._thread = threading.Thread(target=self._run, args=[work], name="search", daemon=True)
        self._thread.start()

    def advance(self) -> bool:
        """Let the search run until its next question. Returns False if it ends instead."""
        self.woken = perf_counter()
        self._go.release()
        self._paused.acquire()
        self.seconds += perf_counter() - self.woken
        if self._error:
            raise self._error
        return not self._over

    def ask(self, question: _Question) -> None:
        self.question = question
        self._paused.release()
        self._wait_for_turn()

    def abandon(self) -> None:
        self._over = True
        self._go.release()
        self._thread.join()

    def _wait_for_turn(self) -> None:
        self._go.acquire()
        if self._over:
            raise _Abandoned

    def _run(self, work: Callable[[], Any]) -> None:
        _here.search = self
        try:
            self._wait_for_turn()
            self.result = work()
        except BaseException as error:
            self._error = error
        self._over = True
        self._paused.release()
