"""Creating something on Prolific once, although its API cannot tell a retry from a new request."""

from collections.abc import Callable
from hashlib import sha256
from math import ceil
from pathlib import Path
from time import time

from wordfoil.errors import WordfoilError
from wordfoil.study.prolific.client import Unanswered
from wordfoil.wording import counted

#: How long Prolific may still be at work on a request that it never answered.
_DOUBT_SECONDS = 300


class Creations:
    """A record of the requests to Prolific whose outcome is unknown.

    Each is a file, so that it outlasts a restart.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def create(self, name: str, send: Callable[[], str]) -> str:
        """Call ``send`` to create something named ``name``, and return its id.

        This is refused while Prolific may still be at work on an earlier request for that name.
        """
        marker = self._marker(name)
        wait = marker.stat().st_mtime + _DOUBT_SECONDS - time() if marker.exists() else 0
        if wait > 0:
            raise WordfoilError(
                f"Prolific never answered the request for “{name}”, and may still be making it. "
                "It was not sent again, since that could make two. Press the button once it "
                f"shows on Prolific, or else in {counted(ceil(wait / 60), 'minute')}."
            )
        marker.touch()
        try:
            made = send()
        except WordfoilError as error:
            if not isinstance(error, Unanswered):
                self.settle(name)
            raise
        self.settle(name)
        return made

    def settle(self, name: str) -> None:
        """Note that the outcome of the request for ``name`` is known."""
        self._marker(name).unlink(missing_ok=True)

    def _marker(self, name: str) -> Path:
        return self._folder / f".prolific-{sha256(name.encode()).hexdigest()[:16]}"
