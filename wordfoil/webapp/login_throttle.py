"""Makes sign-ins wait after wrong passwords. No IP address is kept, so everyone waits alike."""

import logging
import threading
import time
from math import ceil

_FREE_GUESSES = 3
_LONGEST_WAIT_SECONDS = 30
_FORGOTTEN_AFTER_SECONDS = 900


class LoginThrottle:
    """Counts recent wrong passwords, and doubles the wait with each beyond the first few."""

    def __init__(self) -> None:
        #: Held from asking for the wait until the guess is judged, so that guesses take turns.
        self.lock = threading.Lock()
        self._wrong = 0
        self._latest = 0.0

    def seconds_to_wait(self) -> int:
        if self._wrong < _FREE_GUESSES:
            return 0
        wait = min(2 ** (self._wrong - _FREE_GUESSES + 1), _LONGEST_WAIT_SECONDS)
        return max(ceil(self._latest + wait - time.monotonic()), 0)

    def note_wrong(self) -> None:
        recent = time.monotonic() - self._latest < _FORGOTTEN_AFTER_SECONDS
        self._wrong = self._wrong + 1 if recent else 1
        self._latest = time.monotonic()
        logging.getLogger(__name__).warning("A wrong dashboard password, %s lately.", self._wrong)
