"""A chat model on an OpenAI-compatible server."""

from threading import Lock
from typing import Any, NamedTuple

from wordfoil.bounded_http import Response
from wordfoil.errors import WordfoilError
from wordfoil.models.chat.messages import CHARACTERS_A_TOKEN, Reply, Request
from wordfoil.models.chat.settings import Address, LlmSettings
from wordfoil.models.credentials import key_for
from wordfoil.models.posting import Server, is_temporary_fault

_ROUTE = "/chat/completions"
#: The numbers of log-probabilities to ask for. Servers differ in the most that they give.
_LISTED_TOKENS = (20, 10, 5, 2, 1)
#: With these statuses a server objects either to the text or to a field of the request.
_OBJECTIONS = (400, 403, 413, 422)
#: Generous allowances for a reply: its frame, a token, and a token with its log-probabilities.
_FRAME_BYTES, _TOKEN_BYTES, _SCORED_TOKEN_BYTES = 250_000, 100, 5_000
#: A prompt with fewer words fits into any model's context.
_ALWAYS_FITS = 256
#: No server that cuts prompts is taken to read fewer tokens than this.
_SHORTEST_CONTEXT = 1_000
_PADDING = " and so on" * 170
#: The reply to a padded prompt is never read, so it is kept short.
_UNREAD_TOKENS = 16


class _Fields(NamedTuple):
    """The optional fields that a server takes. No one choice suits every server."""

    length: str = "max_tokens"
    temperature: bool = True
    seed: bool = True
    listed_tokens: int = _LISTED_TOKENS[0]

    def options(self, request: Request) -> dict[str, Any]:
        options: dict[str, Any] = {self.length: request.max_tokens}
        if self.temperature:
            options["temperature"] = request.temperature
        if self.seed:
            options["seed"] = request.seed
        if self.listed_tokens and request.scores:
            options |= {"logprobs": True, "top_logprobs": self.listed_tokens}
        return options

    def left_out(self, request: Request) -> list[str]:
        """The fields that the request wants and the server does not take."""
        wanted = _Fields(self.length).options(request).keys() - {"top_logprobs"}
        return sorted(wanted - self.options(request).keys())


class RemoteChat:
    """A chat model on a server. It finds out by trial which optional fields the server takes."""

    def __init__(self, address: Address, settings: LlmSettings) -> None:
        self._address = address
        self._server = Server(
            address.url.rstrip("/").removesuffix(_ROUTE) + _ROUTE,
            key_for(address.url, address.key_variable, "llm.url"),
            settings,
            "llm",
            f"The server {address.url}",
        )
        #: Messages to which no server can object, for telling a refused text from a refused field.
        self.harmless: tuple[tuple[str, str], ...] = (("user", "Say yes."),)
        self._fields = _Fields()
        #: A count of tokens below this is known not to be the end of the server's context.
        self._reads_up_to = _SHORTEST_CONTEXT
        self._learning = Lock()

    def __call__(self, request: Request) -> Reply:
        try:
            return self._reply(request)
        except WordfoilError as error:
            raise WordfoilError(f"{error} No finished work is lost.") from error

    def _reply(self, request: Request) -> Reply:
        fields = self._fields
        response = self._post(request, fields)
        if response.status in _OBJECTIONS:
            # Servers word their objections in every way, so a harmless text shows what they mean.
            if (taken := self._learn_fields(request._replace(messages=self.harmless))) is None:
                raise self._refusal(response)
            if taken != fields:
                fields, response = taken, self._post(request, taken)
        if response.status in _OBJECTIONS:
            return Reply("", 0, [], fault=f"the server {self._server.described(response)}")
        if response.status != 200:
            raise self._refusal(response)
        try:
            reply = self._read(response.json(), request)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise self._server.error(
                f"gave a reply that is no chat completion: {self._server.excerpt(response)}. "
                "llm.url usually ends in /v1."
            ) from None
        return reply._replace(left_out=fields.left_out(request))

    def _post(self, request: Request, fields: _Fields) -> Response:
        body = {"model": self._address.model, "messages": request.turns, **fields.options(request)}
        each = _SCORED_TOKEN_BYTES if request.scores else _TOKEN_BYTES
        return self._server.post(body, _FRAME_BYTES + each * request.max_tokens, _worth_repeating)

    def _learn_fields(self, harmless: Request) -> _Fields | None:
        """The largest set of fields with which the server takes this request, or None."""

        def taken(fields: _Fields) -> bool:
            return self._post(harmless, fields).status == 200

        with self._learning:
            if taken(self._fields):
                return self._fields
            lengths = ("max_tokens", "max_completion_tokens")
            fields = next(filter(taken, (_Fields(name, False, False, 0) for name in lengths)), None)
            if fields is None:
                return None
            counts = _LISTED_TOKENS if harmless.scores else ()
            additions: list[list[dict[str, Any]]] = [
                [{"temperature": True}],
                [{"seed": True}],
                [{"listed_tokens": count} for count in counts],
            ]
            for choices in additions:
                richer = [fields._replace(**choice) for choice in choices]
                fields = next(filter(taken, richer), fields)
            self._fields = fields
            return fields

    def _read(self, completion: Any, request: Request) -> Reply:
        choice, usage = completion["choices"][0], completion.get("usage") or {}
        spent_on_trial = self._check_read_whole(request, int(usage.get("prompt_tokens") or 0))
        text = (choice["message"].get("content") or "").strip()
        places = (choice.get("logprobs") or {}).get("content") or []
        worded = (place for place in places if place["token"].strip(" \n*\"'`"))
        first: dict[str, Any] = next(worded, {})
        listed = [(top["token"], float(top["logprob"])) for top in first.get("top_logprobs") or []]
        guessed = len(f"{request.messages}{text}") // CHARACTERS_A_TOKEN
        refusal, ending = choice["message"].get("refusal") or "", choice.get("finish_reason")
        fault = ""
        if ending == "content_filter":
            fault = "the server's filter stopped the reply"
        elif not (text or refusal or ending == "length"):
            fault = "the server's reply was empty"
        tokens = int(usage.get("total_tokens") or guessed) + spent_on_trial
        return Reply(text, tokens, listed, refusal, ending == "length", fault)

    def _check_read_whole(self, request: Request, tokens_read: int) -> int:
        """Stop if the server cut the prompt. Returns the tokens that it cost to find that out.

        A cut shows in fewer tokens than words, or in a count that a longer prompt does not raise.
        """
        words = sum(len(said.split()) for _, said in request.messages)
        is_cut, of_longer = words > _ALWAYS_FITS and 0 < tokens_read < words, 0
        if not is_cut and tokens_read >= self._reads_up_to:
            of_longer = self._tokens_read_when_padded(request)
            is_cut = of_longer == tokens_read
        if is_cut:
            raise self._server.error(
                f"read only {tokens_read:,} tokens of a prompt of {words:,} words, so it cut the "
                "prompt short. Start it with a longer context, which for Ollama is set in "
                "OLLAMA_CONTEXT_LENGTH."
            )
        self._reads_up_to = max(self._reads_up_to, tokens_read + 1, of_longer)
        return of_longer

    def _tokens_read_when_padded(self, request: Request) -> int:
        """How many tokens the server reads of a longer prompt, or 0 if it refuses that prompt."""
        *earlier, (role, said) = request.messages
        padded = request._replace(messages=(*earlier, (role, said + _PADDING)))
        padded = padded._replace(max_tokens=min(request.max_tokens, _UNREAD_TOKENS))
        response = self._post(padded, self._fields)
        if response.status != 200:
            return 0
        return int((response.json().get("usage") or {}).get("prompt_tokens") or 0)

    def _refusal(self, response: Response) -> WordfoilError:
        if response.status in (401, 403):
            cure = f"Put its key in the environment variable {self._address.key_variable}."
        elif response.status == 402 or _out_of_credit(response):
            cure = "The account's credit has run out, so waiting will not help."
        elif 300 <= response.status < 400:
            cure = "wordfoil follows no redirect, so name the final address."
        else:
            cure = f"Check that it has the model {self._address.model}, and that llm.url is right."
        return self._server.error(f"{self._server.described(response)}. {cure}")


def _worth_repeating(response: Response) -> bool:
    """Whether the server is busy, or failed after it had already sent the status 200."""
    if response.status != 200:
        return is_temporary_fault(response) and not _out_of_credit(response)
    match response.json():
        case {"error": dict() | str()} | {"choices": [{"finish_reason": "error" | "abort"}, *_]}:
            return True
    return False


def _out_of_credit(response: Response) -> bool:
    return response.status == 429 and "insufficient_quota" in response.text
