"""Posting JSON to a model's server, and trying again after a temporary fault."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import requests
from requests.adapters import HTTPAdapter
from requests.exceptions import SSLError
from urllib3 import HTTPResponse, Retry
from urllib3.exceptions import InvalidHeader, MaxRetryError

from wordfoil.bounded_http import Response, TooLarge, exchange
from wordfoil.errors import WordfoilError

_PASSING = (408, 429, 500, 502, 503, 504, 529)
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.5, 60


class RetrySettings(Protocol):
    """The settings that say how long and how often to try a server."""

    @property
    def timeout(self) -> float: ...
    @property
    def retries(self) -> int: ...
    @property
    def connections(self) -> int: ...


def is_temporary_fault(response: Response) -> bool:
    """Whether the response's status says that the server is busy or briefly broken."""
    return response.status in _PASSING


@dataclass(frozen=True)
class Server:
    """A model's address, with the key and the settings for posting to it."""

    url: str
    key: str
    settings: RetrySettings
    #: The name of the settings' group, such as ``llm``, for messages.
    group: str
    #: How messages begin, such as "The victim https://example.org".
    title: str

    def post(
        self, body: Any, most_bytes: int, try_again: Callable[[Response], bool] = is_temporary_fault
    ) -> Response:
        """Post the body, and return the first response that ``try_again`` does not reject."""
        settings = self.settings
        # urllib3 makes its first retry at once, so that one is used up here.
        retry = Retry(
            total=settings.retries + 1,
            backoff_factor=_FIRST_WAIT_SECONDS / 2,
            backoff_max=_LONGEST_WAIT_SECONDS,
            retry_after_max=_LONGEST_WAIT_SECONDS,
        ).increment()
        while True:
            refusal = None
            try:
                response = exchange(
                    self._session,
                    "POST",
                    self.url,
                    seconds=settings.timeout,
                    most_bytes=most_bytes,
                    json=body,
                    auth=self._add_api_key,
                )
            except SSLError as error:
                raise self.error(
                    "offers no secure connection that can be trusted. Check that it speaks "
                    "HTTPS, or name its certificate's authority in REQUESTS_CA_BUNDLE."
                ) from error
            except TooLarge as error:
                raise self.error(
                    f"sent a reply of more than {most_bytes:,} bytes, which is far more than was "
                    "asked for. Check its address."
                ) from error
            except requests.Timeout:
                problem = f"did not answer within {settings.timeout:g} s ({self.group}.timeout)"
                cure = "Check that it is running, or raise the timeout."
            except requests.RequestException as error:
                problem = f"could not be reached, or broke off ({type(error).__name__})"
                cure = "Check its address and that it is running, then try again."
            else:
                if not try_again(response):
                    return response
                problem, refusal = self.described(response), HTTPResponse(headers=response.headers)
                cure = f"It is busy or failing. Try again later, or lower {self.group}.connections."
            try:
                retry = retry.increment()
                retry.sleep(refusal)
            except InvalidHeader:
                retry.sleep()
            except MaxRetryError:
                raise self.error(
                    f"{problem}, with {self.group}.retries = {settings.retries}. {cure}"
                ) from None

    def described(self, response: Response) -> str:
        """The response as words for a message, such as "answered with status 500: ..."."""
        return f"answered with status {response.status}: {self.excerpt(response)}"

    def excerpt(self, response: Response) -> str:
        """The start of the response's body, without the key, which servers quote when refusing."""
        return repr((response.text.replace(self.key, "<key>") if self.key else response.text)[:200])

    def error(self, problem: str) -> WordfoilError:
        return WordfoilError(f"{self.title} {problem}")

    @cached_property
    def _session(self) -> requests.Session:
        session = requests.Session()
        session.mount(self.url, HTTPAdapter(pool_maxsize=2 * self.settings.connections))
        return session

    def _add_api_key(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self.key:
            request.headers["Authorization"] = f"Bearer {self.key}"
        return request
