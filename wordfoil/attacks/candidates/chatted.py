"""Candidates from a chat model."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordfoil.attacks.candidates.predicted import real_words
from wordfoil.attacks.constraints.windows import excerpt
from wordfoil.attacks.engine.job import Job, Workspace
from wordfoil.attacks.engine.queries import Edits
from wordfoil.errors import Unfinished
from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.messages import Request
from wordfoil.models.chat.prompts import as_data

_WINDOW = 25
_TOKENS_A_WORD = 5


@dataclass(frozen=True)
class LlmWords:
    """Substitutes from a chat model, which is asked once for each word of the original."""

    chat: Chat
    count: int

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        return self.words(job, [index]) * len(bases)

    def words(self, job: Workspace, indices: Sequence[int]) -> list[list[str]]:
        """For each position, the chat model's substitutes that are real words."""
        olds = [job.text.words[index].text for index in indices]
        prompts = [
            self.chat.prompt.filled(
                text=as_data(excerpt(job.text, (), index, _WINDOW)),
                word=as_data(old),
                count=self.count,
            )
            for index, old in zip(indices, olds, strict=True)
        ]
        requests = [Request((("user", prompt),), _TOKENS_A_WORD * self.count) for prompt in prompts]
        replies = job.once(self.chat.ask_each, requests)
        for reply in replies:
            if reply.fault:
                raise Unfinished(reply.fault)
        return [
            real_words(job, _listed(r.text), old, self.count)
            for r, old in zip(replies, olds, strict=True)
        ]


def _listed(reply: str) -> list[str]:
    """The items of the list in a reply, without numbers, bullets or quotes."""
    return [item.strip(" \t\"'`*-•.)0123456789") for item in re.split(r"[,;:\n]", reply)]
