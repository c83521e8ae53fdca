"""Keeping work that has ended the victim's process from ending it over and over."""

import logging
import time
from collections.abc import Hashable, Iterable
from math import ceil, inf

#: By the kind of cause: how long it is refused once it has been blamed twice.
_REST_SECONDS = {"text": 600, "original": 600, "worker": 15}
_USUAL_REST_SECONDS = 60
_FORGIVEN_SECONDS = 3600
#: By the kind of cause: the work that is refused, as the researcher is told.
_WORK = {
    "text": "a version of a text",
    "original": "the colours of a text",
    "worker": "a worker's checks",
    "saliency": "all colours",
    "suggestions": "suggestions",
    "trial": "the texts that you try",
}

#: What a call is made for: its kind, such as "worker", and which one.
Cause = tuple[str, Hashable]


class Suspects:
    """The causes that have been blamed for a process's end.

    Once may be chance. From the second time, a cause rests for a time that more than doubles.
    """

    def __init__(self) -> None:
        self._blamed: dict[Cause, tuple[int, float]] = {}

    def blame(self, causes: Iterable[Cause]) -> None:
        now = time.monotonic()
        for cause in causes:
            times, until = self._blamed.get(cause, (0, -inf))
            times = times if now < until + _FORGIVEN_SECONDS else 0
            rest = _REST_SECONDS.get(cause[0], _USUAL_REST_SECONDS) * (2**times - 1)
            self._blamed[cause] = times + 1, now + rest
            if rest:
                logging.getLogger(__name__).warning(
                    "Refusing %s for %g seconds, since the victim has failed on that again.",
                    _WORK.get(cause[0], cause[0]),
                    rest,
                )

    def refusals(self) -> dict[str, int]:
        """Each kind of work that is refused just now, with the seconds until all of it resumes."""
        now = time.monotonic()
        ends = sorted((until, kind) for (kind, _), (_, until) in self._blamed.copy().items())
        return {_WORK.get(kind, kind): ceil(until - now) for until, kind in ends if until > now}

    def resting(self, causes: Iterable[Cause]) -> Cause | None:
        """The first of these causes that is refused just now."""
        now = time.monotonic()
        return next((one for one in causes if now < self._blamed.get(one, (0, -inf))[1]), None)
