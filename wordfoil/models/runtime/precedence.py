"""Making a model's background work stand still while an urgent call runs in another thread.

A low priority is not enough. The system takes a core with such a thread for busy, and so lets the
urgent thread share another core with the server's requests.
"""

import threading
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

#: A patient call stands still for this long at most, so urgent ones can never starve it.
_PATIENCE_SECONDS = 0.5

_urgent_threads: set[int] = set()
_changed = threading.Condition()
_patience = ContextVar("patience", default=0.0)

T = TypeVar("T")


def urgently(call: Callable[[], T]) -> T:
    """Run a call to which patient ones give way."""
    with _changed:
        _urgent_threads.add(threading.get_ident())
    try:
        return call()
    finally:
        with _changed:
            _urgent_threads.discard(threading.get_ident())
            _changed.notify_all()


def patiently(call: Callable[[], T]) -> T:
    """Run a call that stands still at ``give_way`` while an urgent one runs."""
    earlier = _patience.set(_PATIENCE_SECONDS)
    try:
        return call()
    finally:
        _patience.reset(earlier)


def give_way() -> None:
    """Wait for the urgent calls to end, if this is a patient call that has patience left."""
    if _urgent_threads and (left := _patience.get()) > 0:
        deadline = time.monotonic() + left
        with _changed:
            _changed.wait_for(lambda: not _urgent_threads, left)
        _patience.set(deadline - time.monotonic())
