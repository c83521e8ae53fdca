"""``--share``: a quick tunnel of Cloudflare's, through the program cloudflared."""

import re

from wordfoil.webapp.outside.helper import Program, say
from wordfoil.webapp.way import Way

_NOTICE = (
    "Starting a quick tunnel. It gets a new address at each start, has no promise of uptime, and "
    "passes all traffic through Cloudflare, which can read it. For a paid study, use --domain."
)
#: A line is its time, its level and its message. The error on which cloudflared ends has neither.
_LINE = re.compile(r"(?:(?:\S+ )?(DBG|INF|WRN|ERR|FTL) )?(.*)", re.DOTALL)
#: The address stands alone in a box. Other lines name Cloudflare's terms and its API.
_ADDRESS = re.compile(r"\|\s+(https://[A-Za-z0-9.-]+(?::\d+)?)/?\s+\|")
#: cloudflared would ask for such a tunnel for ever, as after a laptop's sleep.
_FORGOTTEN = re.compile(r'[\w ]+ error="Unauthorized: Tunnel not found"')


class Tunnel(Program):
    """cloudflared, whose output tells the tunnel's address. That address is never requested."""

    name = "cloudflared"

    def __init__(self, way: Way, path: str, port: int) -> None:
        super().__init__(way, [path, "tunnel", "--url", f"http://127.0.0.1:{port}"])
        self._has_had_address = False

    def _run(self) -> None:
        say(_NOTICE)
        super()._run()

    def _read(self, line: str) -> None:
        level, message = _LINE.findall(line)[0]
        if self._has_started:
            self._follow(message)
        elif found := _ADDRESS.fullmatch(message):
            if self._has_had_address:
                say("The tunnel has a new address, so the earlier links are dead. Send out these.")
            elif self.way.trouble:
                say("The tunnel is open now.")
            self._has_had_address = True
            self._has_started, self._error, self.way.trouble = True, "", None
            self._moved_to(found[1])
        elif message and level in ("", "ERR", "FTL"):
            self._error = message

    def _follow(self, message: str) -> None:
        """Follow an open tunnel. Its errors can hold visitors' links, so none is quoted."""
        if _FORGOTTEN.match(message):
            self._end("Cloudflare has dropped the tunnel")
        elif message.startswith("Retrying connection"):
            self._note(
                "cloudflared cannot reach Cloudflare, so participants cannot reach the study. It "
                "keeps trying. Check that this computer is online, and may connect to port 7844."
            )
        elif message.startswith("Registered tunnel connection"):
            self._note(None)
