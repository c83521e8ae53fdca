"""Slow work that runs in a thread while a page shows its progress."""

import logging
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from wordfoil.errors import WordfoilError
from wordfoil.progress import Progress

T = TypeVar("T")


class Background(Generic[T]):
    """One piece of slow work in its own thread, with its progress and its result or error."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.stage, self.done = "Starting", 0
        self.total: int | None = None
        self.result: T | None = None
        self.error: WordfoilError | None = None
        self._thread = Thread(target=self._run, args=[work], name="background", daemon=True)
        self._thread.start()

    def is_running(self, wait: float = 0) -> bool:
        """Whether the work is still going on, after waiting up to ``wait`` seconds for its end."""
        self._thread.join(wait)
        return self._thread.is_alive()

    def _progress(self, stage: str, done: int, total: int | None) -> None:
        self.stage, self.done, self.total = stage, done, total

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self.result = work(self._progress)
        except WordfoilError as error:
            self.error = error
        except Exception as error:  # A victim may raise anything.
            logging.getLogger(__name__).exception("%s failed.", self.stage)
            self.error = WordfoilError(f"{self.stage} failed with {error!r:.300}.")
