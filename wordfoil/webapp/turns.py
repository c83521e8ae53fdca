"""Requests start one after another.

Python runs one thread at a time. Dozens of requests side by side only slow each other and the
victim's threads, so that more pile up, and a busy server never catches up.
"""

import threading
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

#: A request that takes longer is probably waiting, for the victim or the database.
_TURN_SECONDS = 0.02
#: A worker's check never queues.
_URGENT = "/editor/check"


class InTurn:
    """WSGI middleware that starts a request once the one before has ended, or has run 20 ms."""

    def __init__(self, app: WSGIApplication, turn_seconds: float = _TURN_SECONDS) -> None:
        self._app, self._turn_seconds = app, turn_seconds
        self._queue = threading.Lock()
        self._latest_ended = threading.Event()
        self._latest_ended.set()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"].endswith(_URGENT):
            return self._app(environ, start_response)
        with self._queue:
            self._latest_ended.wait(self._turn_seconds)
            self._latest_ended = ended = threading.Event()
        try:
            return self._app(environ, start_response)
        finally:
            ended.set()
