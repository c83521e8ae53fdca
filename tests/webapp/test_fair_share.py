"""One person's flood of requests, at a real server in this process."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
from flask import request
from waitress.server import create_server

from tests.crowd.people import Worker
from tests.crowd.server import until
from wordfoil.study.storage.tables import Iteration
from wordfoil.webapp.fair_share import THREADS_PER_ADDRESS, THREADS_PER_PERSON, FairShare

THREADS = THREADS_PER_ADDRESS + 2
FLOOD = 3 * THREADS


@pytest.fixture
def crowded(sqlite_lab):
    """A study with few threads, where a request that asks for it hangs until it is let go."""
    study, hanging, go = sqlite_lab(), [], threading.Event()

    @study.app.before_request
    def hang():
        if "Hang" in request.headers:
            hanging.append(request.path)
            go.wait()

    listener = socket.create_server(("127.0.0.1", 0))
    shares = FairShare(THREADS, lambda: study.app)
    server = create_server(study.app, sockets=[listener], _dispatcher=shares)
    ended = threading.Event()

    def serve():
        while not ended.is_set():
            server.asyncore.loop(timeout=0.05, map=server._map, count=1)

    with ThreadPoolExecutor(1) as pool, ExitStack() as connections:
        pool.submit(serve)

        def send(path, headers, body=None):
            connection = HTTPConnection(*listener.getsockname(), timeout=60)
            connections.callback(connection.close)
            connection.request("POST" if body else "GET", path, body, {"Hang": "1", **headers})
            return connection

        yield study, f"http://127.0.0.1:{listener.getsockname()[1]}", send, hanging, go
        go.set()
        shares.shutdown()
        ended.set()
    server.asyncore.close_all(server._map)


def test_a_workers_flood_holds_a_few_threads_and_loses_nothing(crowded):
    study, address, send, hanging, go = crowded
    worker = Worker(address).begin()
    [(name, cookie)] = worker.browser.client.cookies.items()
    flood = []
    for n in range(FLOOD):
        headers = {"Cookie": f"noise={n}; {name}={cookie}", "X-CSRFToken": worker.browser.csrf}
        check = {"attempt": worker.state["attempt"], "request_id": f"request-{n}"}
        check["edits"] = [{"index": 0, "new": f"word{n}"}]
        path, body = (f"{worker.home}/editor/check", json.dumps(check)) if n % 2 else ("/", None)
        flood.append(send(path, headers, body))
    until(lambda: len(hanging) >= THREADS_PER_PERSON)

    assert Worker(address).begin().flip()["checked"] == 1
    assert len(hanging) == THREADS_PER_PERSON
    go.set()
    assert {connection.getresponse().status for connection in flood} == {200}
    assert sum(row.number > 0 for row in study.rows(Iteration)) == FLOOD // 2 + 1


def test_made_up_cookies_earn_a_stranger_no_more_threads(crowded):
    study, address, send, hanging, go = crowded
    worker, name = Worker(address).begin(), study.app.config["SESSION_COOKIE_NAME"]
    flood = [send("/", {"Cookie": f"{name}=made-up-{n}"}) for n in range(FLOOD)]
    until(lambda: len(hanging) >= THREADS_PER_ADDRESS)

    assert worker.flip()["checked"] == 1
    assert len(hanging) == THREADS_PER_ADDRESS
    go.set()
    assert {connection.getresponse().status for connection in flood} == {200}
