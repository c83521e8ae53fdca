"""One role's chat model, with its prompt, the cache of its replies and the limit on tokens."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import TypeVar

from wordfoil.errors import WordfoilError, blaming
from wordfoil.models.chat.messages import Reply, Request
from wordfoil.models.chat.prompts import PROMPTS, Prompt
from wordfoil.models.chat.remote import RemoteChat
from wordfoil.models.chat.replies import Replies
from wordfoil.models.chat.settings import LlmSettings, Role
from wordfoil.models.runtime.hub import victim_revision
from wordfoil.models.victims.victim import Precision

T = TypeVar("T")
R = TypeVar("R")


class Chat:
    """The chat model of one role. Each distinct request is paid for once."""

    def __init__(self, settings: LlmSettings, role: Role) -> None:
        self._settings, self._role = settings, role
        self._address = address = settings.address(role)
        self._replies = Replies(settings.folder)
        self._remote = RemoteChat(address, settings) if address.url else None
        self.prompt = Prompt(settings.folder, role)
        self.name = address.model
        #: A server does not say which weights it has, so its address stands for them.
        self.revision = address.url
        if not address.url:
            with blaming("llm.model"):
                self._weights = victim_revision(address.model, None)
            self.revision = f"{self._weights.removeprefix('sha256:')[:10]} in {settings.precision}"
        self.at_once = settings.connections if address.url else 1
        #: The fields, such as ``temperature``, without which any reply so far was made.
        self.left_out: frozenset[str] = frozenset()

    def ask_each(self, requests: Sequence[Request]) -> list[Reply]:
        """A reply for each request. A server gets several requests at once."""
        return self.each(self.ask, requests)

    def each(self, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
        """The result of ``work``, which asks this model, for each item. Several may run at once."""
        distinct = list(dict.fromkeys(items))
        if (threads := min(len(distinct), self.at_once)) < 2:
            return [work(item) for item in items]
        results: dict[T, R] = {}
        faults: list[WordfoilError] = []

        def attempt(item: T) -> None:
            try:
                if not faults:
                    results[item] = work(item)
            except WordfoilError as fault:  # replies on their way are paid for, so await them
                faults.append(fault)

        with ThreadPool(threads) as pool:
            list(pool.imap(attempt, distinct))
        if faults:
            raise faults[0]
        return [results[item] for item in items]

    def ask(self, request: Request) -> Reply:
        """The reply to a request, from the cache if it was asked before."""
        reply = self.cached(request) or self._pay_for(self._as_sent(request), self._key(request))
        self.left_out |= set(reply.left_out)
        return reply

    def cached(self, request: Request) -> Reply | None:
        """The reply that the cache holds for a request, if any."""
        if reply := self._replies.find(self._key(request)):
            self.left_out |= set(reply.left_out)
        return reply

    def forget(self, request: Request) -> None:
        """Drop the cached reply to a request, so that the model is asked again."""
        self._replies.drop(self._key(request))

    def ask_harmless(self, request: Request) -> Reply:
        """Ask about a harmless text, and keep that request for telling why a server refuses one."""
        if self._remote:
            self._remote.harmless = request.messages
        return self.ask(request)

    def _as_sent(self, request: Request) -> Request:
        return request._replace(max_tokens=self._settings.reply_tokens or request.max_tokens)

    def _key(self, request: Request) -> str:
        # A list's lines hold whatever room the reply had, so more room must not buy them again.
        asked = request if self._role == "words" else self._as_sent(request)
        described = [self.name, self.revision, asked]
        return sha256(json.dumps(described).encode()).hexdigest()

    def _pay_for(self, request: Request, key: str) -> Reply:
        if 0 < (limit := self._settings.token_limit) <= sum(self._replies.tokens().values()):
            raise WordfoilError(
                f"The chat models have used the {limit:,} tokens that llm.token_limit allows. "
                "Raise it to go on. No finished work is lost."
            )
        reply = self._model(request).without_reasoning()
        self._replies.keep(key, reply, self._role)
        return reply

    def copy_to(self, folder: Path) -> None:
        """Give a new study the prompt and the replies with which it was made."""
        (folder / PROMPTS / self.prompt.name).write_text(f"{self.prompt.text}\n", encoding="utf-8")
        self._replies.copy_to(folder)

    @cached_property
    def _model(self) -> Callable[[Request], Reply]:
        return self._remote or _load_local_model(self.name, self._weights, self._settings.precision)


@lru_cache(maxsize=2)
def _load_local_model(name: str, revision: str, precision: Precision) -> Callable[[Request], Reply]:
    from wordfoil.models.chat.local import LocalChat

    return LocalChat(name, revision, precision)
