"""The way by which participants reach a server from other machines."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal
from wsgiref.types import WSGIEnvironment

#: The key that the visitors' listener sets in a request's environment. No header can set it.
VISITOR = "wordfoil.visitor"

Option = Literal["lan", "share", "domain"]


@dataclass
class Way:
    """The way out that a running server uses, and how it stands now.

    Another thread changes ``address`` and ``trouble``, so read each of them once for one use.
    """

    #: The command's option, or None for a server that only listens where it was told to.
    option: Option | None = None
    #: Where participants come, with no closing slash. None without an option, and while a tunnel
    #: has no address. A tunnel gets a new one at each start.
    address: str | None = None
    #: The address of the researcher's own listener, such as ``http://127.0.0.1:8000``.
    own_address: str = ""
    #: What is wrong with the helper program, in whole sentences, or None while all is well.
    trouble: str | None = None
    #: Each is called once ``address`` has changed.
    followers: list[Callable[[], None]] = field(default_factory=list)
    #: Prints the links again in the terminal, whose earlier ones have ceased to work.
    print_links: Callable[[], None] = lambda: None

    def move_to(self, address: str | None) -> None:
        self.address = address
        for follow in self.followers:
            follow()

    @property
    def is_temporary(self) -> bool:
        """Whether the address ends with the helper program that got it."""
        return self.option == "share"

    @property
    def hides_dashboard(self) -> bool:
        """Whether the dashboard and the set-up answer only on the researcher's own listener."""
        return self.option in ("lan", "share")


def is_visitor(environ: WSGIEnvironment) -> bool:
    """Whether a request came through the way out, and not to the researcher's own listener."""
    return bool(environ.get(VISITOR))
