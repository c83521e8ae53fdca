"""What goes to a chat model, and what comes back."""

from collections.abc import Sequence
from typing import NamedTuple

#: A rough rate, for where nothing has counted the tokens.
CHARACTERS_A_TOKEN = 4


class Request(NamedTuple):
    """A conversation for a chat model to answer, and the options for its reply."""

    #: Each is a role and its content.
    messages: tuple[tuple[str, str], ...]
    max_tokens: int
    temperature: float = 0
    seed: int = 0
    #: Whether the likeliest first tokens are wanted.
    scores: bool = False

    @property
    def turns(self) -> list[dict[str, str]]:
        # A text could otherwise end its own turn with what a server takes for a control token.
        return [
            {"role": role, "content": said.replace("<|", "< |")} for role, said in self.messages
        ]


CUT_OFF = "the reply was cut off before its answer began (raise llm.reply_tokens)"


class Reply(NamedTuple):
    """A chat model's reply, or the fault that kept it from replying."""

    text: str
    #: Read and written.
    tokens: int
    #: The likeliest first tokens, each with its log-probability. Some servers give none.
    first_tokens: list[tuple[str, float]]
    #: The model's own words, if it declined to answer.
    refusal: str = ""
    #: Whether it ran out of tokens, so that its end may be half a word.
    cut_off: bool = False
    #: Why the model got no chance to answer. Such a reply is never cached.
    fault: str = ""
    #: The fields of the request that the server does not take, such as ``temperature``.
    left_out: Sequence[str] = ()

    def without_reasoning(self) -> "Reply":
        """The reply without what the model thought aloud first, and without those words' scores."""
        _, thought, answer = self.text.rpartition("</think>")
        reply = self
        if thought or answer.lstrip().startswith("<think>"):
            reply = self._replace(text=answer.strip() if thought else "", first_tokens=[])
        if reply.cut_off and not (reply.text or reply.refusal):
            return reply._replace(fault=CUT_OFF)
        return reply

    @property
    def whole_lines(self) -> str:
        """The text without a last line that was cut off."""
        return self.text.rpartition("\n")[0] if self.cut_off else self.text
