"""A chat model as the writer of lists. Its cached replies are where those lists are kept."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordfoil.attacks.substitutes.asking import ask_for_list, parts_of
from wordfoil.attacks.substitutes.places import Entries, Labelled
from wordfoil.errors import Unfinished
from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.messages import CHARACTERS_A_TOKEN, Reply, Request
from wordfoil.text import Text

#: The usual length of a reply's line.
_TOKENS_A_LINE = 12
#: A fault is never cached, so a missing reply may be one after which the model was asked again.
_NOT_CACHED = Reply("", 0, [], fault="no reply is cached")


@dataclass(frozen=True, eq=False)
class ListWriter:
    """The lists that a chat model writes. ``labels`` are the names of the classes."""

    chat: Chat
    labels: Sequence[str]

    @property
    def name(self) -> str:
        return f"model-written lists for the classes {', '.join(self.labels)}"

    @property
    def revision(self) -> str | None:
        return None

    def at_hand(self, text: Text, label: int) -> Entries | None:
        """The text's list if it has been written, and else None. The model is not asked."""

        def recall(request: Request) -> Reply:
            return self.chat.cached(request) or _NOT_CACHED

        try:
            return ask_for_list(text, self.labels, label, self.chat.prompt, recall)
        except Unfinished:
            return None

    def lists(self, texts: Sequence[Labelled]) -> list[Entries | Unfinished]:
        """Each text's list, or the reason why it has none. A server gets several at once."""
        return self.chat.each(self._list, texts)

    def expected_tokens(self, text: Text, label: int) -> int:
        """About how many tokens the text's list will cost, read and written."""
        requests = {
            part.request(self.chat.prompt, self.labels, label): len(part.places)
            for part in parts_of(text)
        }
        return sum(
            len(request.messages[0][1]) // CHARACTERS_A_TOKEN + _TOKENS_A_LINE * places
            for request, places in requests.items()
            if self.chat.cached(request) is None
        )

    def _list(self, labelled: Labelled) -> Entries | Unfinished:
        chat, (text, label) = self.chat, labelled
        if (written := self.at_hand(text, label)) is not None:
            return written
        try:
            return ask_for_list(text, self.labels, label, chat.prompt, chat.ask, chat.forget)
        except Unfinished as reason:
            return reason
