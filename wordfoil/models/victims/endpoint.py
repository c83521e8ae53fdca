"""A classifier behind HTTP as a victim."""

from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from typing import Any

from wordfoil.errors import WordfoilError
from wordfoil.models.credentials import key_for
from wordfoil.models.posting import Server
from wordfoil.models.victims.function import FunctionVictim
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.victim import Input, Probabilities
from wordfoil.text import Text

_TEXTS_AT_ONCE = 32
#: Far more than any text's probabilities and the names of the classes take.
_REPLY_BYTES_A_TEXT = 1_000_000


class EndpointVictim(FunctionVictim):
    """A classifier that is asked over HTTP. Its scores are checked as a function's are."""

    shared_by_threads = True

    def __init__(self, settings: VictimSettings, token_variable: str) -> None:
        endpoint = _Endpoint(settings, token_variable)
        super().__init__(endpoint, settings.name, settings.batch)
        self.revision = endpoint.revision
        self._connections = settings.connections

    def texts_at_once(self, text: Text) -> int:
        return _TEXTS_AT_ONCE

    def _answers(self, batches: list[Sequence[Input]]) -> list[Probabilities]:
        if (threads := min(len(batches), self._connections)) < 2:
            return super()._answers(batches)
        # Unlike an executor's, its threads do not hold up an interrupted command.
        with ThreadPool(threads) as pool:
            return list(pool.imap(self._answer, batches))


class _Endpoint:
    """A function from inputs to whatever the endpoint sends as their probabilities."""

    def __init__(self, settings: VictimSettings, token_variable: str) -> None:
        self._token_variable = token_variable
        token = key_for(settings.name, token_variable, "victim.name")
        title = f"The victim {settings.name}"
        self._server = Server(settings.name, token, settings, "victim", title)
        first = self._reply(["A short text."])
        self.labels, self.revision = first.get("labels"), _revision(first)
        if settings.revision and settings.revision != self.revision:
            raise self._swap_error(f"revision {settings.revision} is pinned in victim.revision")

    def __call__(self, inputs: Sequence[Input]) -> Any:
        reply = self._reply(inputs)
        if (reply.get("labels"), _revision(reply)) != (self.labels, self.revision):
            raise self._swap_error("its labels or revision differ from those in its first reply")
        return reply["probabilities"]

    def _reply(self, inputs: Sequence[Input]) -> dict[str, Any]:
        pairs = [("", shown) if isinstance(shown, str) else shown for shown in inputs]
        response = self._server.post(
            {"texts": [t for _, t in pairs], "contexts": [c for c, _ in pairs]},
            _REPLY_BYTES_A_TEXT * len(pairs),
        )
        if response.status != 200:
            cure = _advice(response.status, self._token_variable)
            raise self._server.error(f"{self._server.described(response)}. {cure}")
        if not isinstance(reply := response.json(), dict) or "probabilities" not in reply:
            raise self._server.error(
                f"replied {self._server.excerpt(response)}. It must reply with JSON such as "
                '{"probabilities": [[0.1, 0.9]]}, with a row for each text.'
            )
        return reply

    def _swap_error(self, how: str) -> WordfoilError:
        return self._server.error(
            f"now serves another model: {how}. Put the study's model back, or make a new study "
            "for this one."
        )


def _revision(reply: dict[str, Any]) -> str | None:
    return None if reply.get("revision") in (None, "") else str(reply["revision"])


def _advice(status: int, token_variable: str) -> str:
    if status in (401, 403):
        return f"Put a token that it accepts in the environment variable {token_variable}."
    if status == 413:
        return "Lower victim.batch."
    if 300 <= status < 400:
        return "wordfoil follows no redirect, so name the final address."
    return 'Check its address, and that it takes a POST of {"texts": [...], "contexts": [...]}.'
