"""HTTP requests that end within a time and a size, however the other side behaves."""

import json
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from threading import Event, Thread
from typing import Any

import requests

_CHUNK_BYTES = 65_536


class TooLarge(requests.RequestException):
    """The reply is larger than the caller allows."""


@dataclass(frozen=True)
class Response:
    """A server's whole reply."""

    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    def json(self) -> Any:
        """The body's JSON value, or None if the body is not JSON."""
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None


def exchange(
    session: requests.Session,
    method: str,
    url: str,
    *,
    seconds: float,
    most_bytes: int,
    **options: Any,
) -> Response:
    """Send one request and return the whole reply. No redirect is followed.

    ``options`` are those of ``requests.Request``. Raises ``requests.Timeout`` once ``seconds`` have
    passed in all, ``TooLarge`` once the unpacked body exceeds ``most_bytes``, and otherwise what
    ``requests`` raises.
    """
    outcome: Future[Response] = Future()
    opened: list[requests.Response] = []
    abandoned = Event()

    def receive() -> Response:
        request = session.prepare_request(requests.Request(method, url, **options))
        environment: Mapping[str, Any] = session.merge_environment_settings(
            url, {}, True, None, None
        )
        # Through the adapter, because the session would read a redirect's body without limit.
        with session.get_adapter(url).send(request, timeout=seconds, **environment) as response:
            opened.append(response)
            if abandoned.is_set():
                raise requests.Timeout
            body = bytearray()
            for chunk in response.iter_content(_CHUNK_BYTES):
                body += chunk
                if len(body) > most_bytes:
                    raise TooLarge(f"The reply has more than {most_bytes:,} bytes.")
            return Response(response.status_code, response.headers, bytes(body))

    def work() -> None:
        try:
            outcome.set_result(receive())
        except Exception as error:
            outcome.set_exception(error)

    # The timeout of requests measures only silence, so a dripping reply needs a second thread.
    Thread(target=work, name="http", daemon=True).start()
    try:
        return outcome.result(seconds)
    except TimeoutError:
        abandoned.set()
        for response in opened:
            with suppress(OSError, RuntimeError, ValueError):  # it may have ended just now
                response.raw.shutdown()
        raise requests.Timeout(f"No whole reply came within {seconds:g} s.") from None
