"""The public keys with which Prolific signs its links."""

import logging
from math import inf
from threading import Lock
from time import monotonic

import jwt
import requests

from wordfoil.bounded_http import exchange

_TIMEOUT_SECONDS, _MOST_BYTES = 5, 1_000_000
#: Keys are fetched again after an hour. Prolific allows them to be kept for a day.
_FRESH_SECONDS, _USABLE_SECONDS = 3600, 86_400
#: The rest between two fetches, so that made-up tokens cannot flood Prolific.
_REST_SECONDS = 3


class KeysUnavailable(Exception):
    """Prolific's key server gave no usable answer."""


class SigningKeys:
    """A cache of the keys at one address. All who need a fetch at one time share that fetch."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched_at = self._tried_at = -inf
        self._fetching = Lock()

    def key(self, key_id: str | None) -> jwt.PyJWK | None:
        """The key with this id, or None if Prolific has no such key.

        Raises ``KeysUnavailable`` if Prolific could not be asked.
        """
        if fresh := self._cached(key_id, _FRESH_SECONDS):
            return fresh
        # Whoever has an older key to go by does not wait for another's fetch.
        if self._fetching.acquire(blocking=not self._cached(key_id, _USABLE_SECONDS)):
            try:
                if monotonic() - self._tried_at >= _REST_SECONDS:
                    self._fetch()
            finally:
                self._fetching.release()
        key = self._cached(key_id, _USABLE_SECONDS)
        if key is None and self._fetched_at < self._tried_at:
            raise KeysUnavailable
        return key

    def _cached(self, key_id: str | None, most_seconds: float) -> jwt.PyJWK | None:
        return self._keys.get(key_id) if monotonic() - self._fetched_at < most_seconds else None

    def _fetch(self) -> None:
        try:
            with requests.Session() as session:
                reply = exchange(
                    session, "GET", self._url, seconds=_TIMEOUT_SECONDS, most_bytes=_MOST_BYTES
                )
            if reply.status != requests.codes.ok:
                raise ValueError(f"status {reply.status}")
            published = jwt.PyJWKSet(reply.json()["keys"]).keys
            keys = {key.key_id: key for key in published if key.key_type == "RSA"}
            if not any(keys):
                raise ValueError("no RSA key with an id")
        # PyJWT meets a malformed key with errors of many kinds.
        except Exception as error:
            logging.getLogger(__name__).error("No keys came from %s: %r", self._url, error)
            self._tried_at = monotonic()
        else:
            self._keys = keys
            self._fetched_at = self._tried_at = monotonic()
