"""A client for Prolific's API, which can only read, and create groups and drafts."""

import os
import time
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar
from urllib.parse import urlencode, urljoin, urlsplit

import requests
from pydantic import BaseModel, ValidationError
from urllib3.exceptions import MaxRetryError

from wordfoil.bounded_http import Response, TooLarge, exchange
from wordfoil.errors import WordfoilError
from wordfoil.models.credentials import key_for
from wordfoil.study.prolific.replies import Page, Row, RowType

TOKEN_VARIABLE, _ADDRESS_VARIABLE = "WORDFOIL_PROLIFIC_TOKEN", "WORDFOIL_PROLIFIC_URL"
_ADDRESS = "https://api.prolific.com/api/v1"
_PAGE_SIZE, _MOST_PAGES, _MOST_MEGABYTES = 100, 1000, 20
_TIMEOUT_SECONDS, _BACKOFF_SECONDS, _RETRIES = 30, 0.5, 5
_CURES = {
    401: f" Check {TOKEN_VARIABLE}.",
    403: f" Check {TOKEN_VARIABLE}.",
    429: " Wait a minute, and try again.",
}

_Shape = TypeVar("_Shape", bound=BaseModel)


class NotFound(WordfoilError):
    """Prolific has nothing at that address for this account."""


class Unanswered(WordfoilError):
    """The request may have reached Prolific, which may still be carrying it out."""


def has_token() -> bool:
    return bool(os.environ.get(TOKEN_VARIABLE, "").strip())


class Prolific:
    def __init__(self) -> None:
        self._address = (os.environ.get(_ADDRESS_VARIABLE) or _ADDRESS).rstrip("/")
        self._token = key_for(self._address, TOKEN_VARIABLE, _ADDRESS_VARIABLE)
        if not self._token:
            raise WordfoilError(
                f"Put your Prolific token in {TOKEN_VARIABLE}, and start the server again."
            )
        self._session = requests.Session()

    def rows(
        self, shape: type[RowType], path: str, *, numbered: bool = False, **query: object
    ) -> list[RowType]:
        """Every row of a list, following ``_links.next`` wherever a reply has it.

        Without such links, a list with ``numbered`` pages is read until one brings nothing new.
        """

        def page_url(number: int) -> str:
            paging = {"page": number, "page_size": _PAGE_SIZE} if numbered else {}
            return f"{self._address}{path}?{urlencode(query | paging)}"

        found: dict[str, RowType] = {}
        url, is_guess = page_url(1), False
        read: set[str] = set()
        for number in range(2, _MOST_PAGES + 2):
            if url in read:
                raise WordfoilError(f"The pages of Prolific's list {path} lead round in a circle.")
            read.add(url)
            page: Page[RowType]
            try:
                page = self._request(Page[shape], "GET", url)  # type: ignore[valid-type]
            except NotFound as error:
                if is_guess:
                    break
                raise WordfoilError(str(error)) if found else error from None
            before = len(found)
            found.update((row.id, row) for row in page.results)
            if page.next_url:
                url, is_guess = self._on_our_host(url, page.next_url), False
            elif numbered and not page.has_links and len(found) > before:
                url, is_guess = page_url(number), True
            else:
                break
        else:
            raise WordfoilError(f"Prolific's list {path} did not end within {_MOST_PAGES:,} pages.")
        return list(found.values())

    def create_group(self, name: str, workspace: str) -> str:
        group = {"name": name, "workspace_id": workspace}
        return self._request(Row, "POST", f"{self._address}/participant-groups/", json=group).id

    def create_draft(self, study: dict[str, Any]) -> str:
        return self._request(Row, "POST", f"{self._address}/studies/", json=study).id

    def _on_our_host(self, page_url: str, link: str) -> str:
        """The address of a page's link, always with the scheme and port of the API itself."""
        ours = urlsplit(self._address)
        with suppress(ValueError):
            target = urlsplit(urljoin(page_url, link))
            if target.hostname == ours.hostname:
                return ours._replace(path=target.path, query=target.query).geturl()
        raise WordfoilError(
            "Prolific's reply continues on another host. wordfoil sends your token to "
            f"{ours.hostname} alone, so it could not read the whole list."
        )

    def _request(self, shape: type[_Shape], method: str, url: str, **options: Any) -> _Shape:
        """Send a request and return the reply as a ``shape``. A failure is a WordfoilError."""
        reply = self._send(method, url, **options)
        if reply.status >= 300:
            said = _reason_in(reply.json()).replace(self._token, "<token>")[:400]
            kind = {404: NotFound, 504: Unanswered}.get(reply.status, WordfoilError)
            raise kind(
                f"Prolific answered with status {reply.status}: {said or 'no reason'}."
                + _CURES.get(reply.status, "")
            )
        try:
            return shape.model_validate_json(reply.body)
        except ValidationError as error:
            place = ".".join(map(str, error.errors()[0]["loc"])) or "the whole reply"
            raise WordfoilError(
                f"Prolific's reply from {urlsplit(url).path} is not in the form that wordfoil "
                f"expects ({place}). It is safe to try again."
            ) from None

    def _send(self, method: str, url: str, **options: Any) -> Response:
        """Send a request and return Prolific's reply.

        Only a request that got status 429 is sure to have made nothing, so only that is sent again.
        """
        retries = count()
        while True:
            try:
                reply = exchange(
                    self._session,
                    method,
                    url,
                    seconds=_TIMEOUT_SECONDS,
                    most_bytes=_MOST_MEGABYTES * 10**6,
                    auth=self._add_token,
                    **options,
                )
            except TooLarge:
                raise WordfoilError(
                    f"Prolific's reply is over {_MOST_MEGABYTES} MB. It is safe to try again."
                ) from None
            except requests.RequestException as error:
                # urllib3 raises this only while it connects, before anything is sent.
                never_sent = any(isinstance(cause, MaxRetryError) for cause in error.args)
                raise (WordfoilError if never_sent else Unanswered)(
                    f"Prolific did not answer ({type(error).__name__}). It is safe to try again."
                ) from error
            if reply.status != 429 or (retry := next(retries)) == _RETRIES:
                return reply
            time.sleep(_BACKOFF_SECONDS * 2**retry)

    def _add_token(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Token {self._token}"
        return request


def _reason_in(content: Any) -> str:
    """The reason in an error reply, which has an ``error`` or a ``message``, and a ``detail``."""
    if isinstance(content, list):
        return " ".join(map(_reason_in, content))
    if not isinstance(content, dict):
        return str(content or "").rstrip(".")
    if "error" in content:
        return _reason_in(content["error"])
    if content.keys() & {"title", "message", "detail"}:
        return ": ".join(
            filter(None, (_reason_in(content.get(key)) for key in ("title", "message", "detail")))
        )
    return "; ".join(f"{key}: {_reason_in(value)}" for key, value in content.items())
