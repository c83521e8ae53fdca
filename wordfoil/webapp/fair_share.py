"""Sharing the server's threads, so that no one person can hold more than a few."""

import threading
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask, Request
from flask.sessions import NullSession
from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

#: As many requests as a browser itself sends at once over HTTP/1.1.
THREADS_PER_PERSON = 6
#: For all at one address who have no cookie yet. Behind a proxy that is every newcomer.
THREADS_PER_ADDRESS = 16


@dataclass(frozen=True)
class _Sender:
    name: str
    most_threads: int


class FairShare(ThreadedTaskDispatcher):
    """Hands requests to waitress's threads, and keeps back those beyond their sender's share.

    A request that is kept back holds no thread. It is never refused, so no work is lost.
    """

    def __init__(self, threads: int, study_app: Callable[[], Flask | None]) -> None:
        super().__init__()
        self._study_app = study_app
        self._running: Counter[_Sender] = Counter()
        self._kept_back: dict[_Sender, deque[HTTPChannel]] = {}
        self._shares_lock = threading.Lock()
        self.set_thread_count(threads)

    def add_task(self, task: HTTPChannel) -> None:  # type: ignore[override]
        sender = self._sender_of(task)
        with self._shares_lock:
            if self._running[sender] >= sender.most_threads:
                self._kept_back.setdefault(sender, deque()).append(task)
                return
            self._running[sender] += 1
        self._start(task, sender)

    def _start(self, channel: HTTPChannel, sender: _Sender) -> None:
        super().add_task(_Task(channel, lambda: self._start_next(sender)))  # type: ignore[arg-type]

    def _start_next(self, sender: _Sender) -> None:
        """Give the thread of a request that has ended to its sender's next, if there is one."""
        with self._shares_lock:
            if not (waiting := self._kept_back.get(sender)):
                self._kept_back.pop(sender, None)
                self._running[sender] -= 1
                if not self._running[sender]:
                    del self._running[sender]
                return
            channel = waiting.popleft()
        self._start(channel, sender)

    def _sender_of(self, channel: HTTPChannel) -> _Sender:
        """Who sent a request: the person in its signed cookie, or else its IP address.

        That is the connection's own, since a header could be forged. A helper program shares it
        with the researcher, so each listener counts by itself.
        """
        if app := self._study_app():
            request = Request({"HTTP_COOKIE": channel.requests[0].headers.get("COOKIE", "")})
            cookie = app.session_interface.open_session(app, request) or NullSession()
            if name := next(iter(cookie.get("participants", [])), cookie.get("researcher")):
                return _Sender(name, THREADS_PER_PERSON)
        return _Sender(f"{channel.addr[0]} {id(channel.server)}", THREADS_PER_ADDRESS)


@dataclass(frozen=True)
class _Task:
    """A connection's next request, in the form that waitress's threads run."""

    channel: HTTPChannel
    when_ended: Callable[[], None]

    def service(self) -> None:
        try:
            self.channel.service()
        finally:
            self.when_ended()

    def cancel(self) -> None:
        self.channel.cancel()
