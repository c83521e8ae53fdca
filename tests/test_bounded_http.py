"""A request ends within its time and its size."""

import gzip
import socket
from contextlib import contextmanager, suppress
from threading import Event, Thread
from time import sleep

import pytest
import requests

from wordfoil.bounded_http import TooLarge, exchange


@contextmanager
def server(opening, drip=b""):
    """It sends ``opening``, and then ``drip`` again and again until the client hangs up."""
    ended = Event()

    def serve():
        connection, _ = listener.accept()
        with connection, suppress(OSError):
            connection.recv(65_536)
            connection.sendall(opening)
            while drip and not ended.is_set():
                connection.sendall(drip)
                sleep(0.02)
        ended.set()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=serve, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}", ended
        ended.set()


def get(url, seconds=30):
    return exchange(requests.Session(), "GET", url, seconds=seconds, most_bytes=1000)


def test_a_dripping_body_is_given_up_and_its_connection_closed():
    with server(b"HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\n", b" ") as (url, ended):
        with pytest.raises(requests.Timeout):
            get(url, 0.3)
        assert ended.wait(30)


def test_dripping_headers_are_given_up():
    with server(b"HTTP/1.1 200 OK\r\nSlow: ", b"a") as (url, _), pytest.raises(requests.Timeout):
        get(url, 0.3)


@pytest.mark.parametrize("status", [b"200 OK", b"302 Found\r\nLocation: /other"])
def test_the_size_is_that_of_the_unpacked_body(status):
    packed = gzip.compress(b" " * 200_000)
    assert len(packed) < 1000
    opening = b"HTTP/1.1 %s\r\nContent-Encoding: gzip\r\n\r\n%s" % (status, packed)
    with server(opening) as (url, _), pytest.raises(TooLarge):
        get(url)


def test_a_redirect_is_returned_and_not_followed():
    with server(b"HTTP/1.1 302 Found\r\nLocation: /other\r\n\r\n[1]") as (url, _):
        response = get(url)
    assert (response.status, response.headers["location"], response.json()) == (302, "/other", [1])
