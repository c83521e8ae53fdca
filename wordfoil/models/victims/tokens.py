"""What a Hugging Face victim reads of a text: its tokens, and which words they belong to."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from threading import Lock
from typing import Any, TypeAlias

from wordfoil.models.victims.victim import Input, Victim, as_input
from wordfoil.text import Text

#: One input's ``input_ids``, and ``token_type_ids`` if the model takes them.
Encoded: TypeAlias = dict[str, list[int]]

# The tokenizer holds every token of these texts at once, the unread ones too.
_AT_ONCE = 32
#: Tells the unknown token that hides a word from one that a text has of its own.
_HIDING = "\ue000"
#: The ordinary word that is tokenized in a hidden word's place.
_STAND_IN = "a"
_TRIALS = ("{0} a {0} a", "a {0}, ({0}).")


class Reader:
    """A tokenizer that threads can share, and that can hide a word behind exactly one token."""

    def __init__(self, tokenizer: Any, max_tokens: int) -> None:
        self._tokenizer = tokenizer
        self._max_tokens = max_tokens
        self.separator: int | None = tokenizer.sep_token_id or tokenizer.eos_token_id
        # A tokenizer keeps its options as state.
        self._lock = Lock()
        self._unknown = tokenizer.unk_token or tokenizer.mask_token
        #: What to write in a word's place to hide it.
        self.unknown_token: str = self._unknown or Victim.unknown_token
        if self._unknown and tokenizer.is_fast:
            self._unknown_id = tokenizer.convert_tokens_to_ids(self._unknown)
            one, two = self.encode([_STAND_IN, f"{_STAND_IN} {_STAND_IN}"])
            self._spaces_stand_alone = len(two["input_ids"]) > len(one["input_ids"]) + 1
            # Most tokenizers that keep spaces add a token beside a written-out unknown token.
            written, exact = (
                self.encode([trial.format(token) for trial in _TRIALS])
                for token in (self._unknown, _HIDING + self._unknown)
            )
            if written != exact:
                self.unknown_token = _HIDING + self._unknown

    def encode(self, inputs: Sequence[Input]) -> list[Encoded]:
        """The tokens of each input, cut off at the model's limit."""
        encoded = []
        for _, alike in groupby(inputs, key=lambda shown: isinstance(shown, str)):
            run = list(alike)
            for start in range(0, len(run), _AT_ONCE):
                encoded += self._encode_alike(run[start : start + _AT_ONCE])
        # To GPT-2's tokenizer an empty text is no tokens at all, which no model can read.
        blank = {"input_ids": [self._tokenizer.eos_token_id or 0]}
        return [row if row["input_ids"] else blank for row in encoded]

    def spans(self, shown: Input, leads: bool) -> dict[int, tuple[int, int]] | None:
        """The characters of each token of the text (not of its context), by the token's position.

        None if the tokenizer keeps no offsets.
        """
        if not self._tokenizer.is_fast:
            return None
        tokens = self._tokenize([shown]).encodings[0]
        side = 0 if leads or isinstance(shown, str) else 1
        pairs = enumerate(zip(tokens.sequence_ids, tokens.offsets, strict=True))
        return {position: span for position, (owner, span) in pairs if owner == side}

    def readable_words(self, text: Text) -> int:
        """How many of the text's words the model reads. A word counts if any part is read."""
        [whole] = self.encode([as_input(text)])
        if len(whole["input_ids"]) < self._max_tokens:
            return len(text.words)
        if (spans := self.spans(as_input(text), text.leads)) is not None:
            end = max((end for _, end in spans.values()), default=0)
            return bisect_left(text.words, end, key=lambda word: word.start)

        def all_read_before(index: int) -> bool:
            opening = Text(text.original[: text.words[index].start], text.context, text.leads)
            return self.encode([as_input(opening)]) == [whole]

        return bisect_left(range(len(text.words)), True, key=all_read_before)

    def _encode_alike(self, inputs: Sequence[Input]) -> list[Encoded]:
        """The tokens of texts, or of pairs. Each hidden word's become one unknown token."""
        mark = f"{_HIDING}{self._unknown}"
        batch = self._tokenize([_with_stand_ins(shown, mark) for shown in inputs])
        rows = [dict(zip(batch, row, strict=True)) for row in zip(*batch.values(), strict=True)]
        for number, (shown, row) in enumerate(zip(inputs, rows, strict=True)):
            hidden = [
                self._positions(batch.encodings[number], side, part[: found.start()], mark)
                for side, part in enumerate([shown] if isinstance(shown, str) else shown)
                for found in re.finditer(re.escape(mark), part)
            ]
            # From the end, so that the earlier positions stay true. A word past the cut has none.
            for first, *others in filter(None, reversed(hidden)):
                row["input_ids"][first] = self._unknown_id
                for values in row.values():
                    del values[first + 1 : first + 1 + len(others)]
        return rows

    def _positions(self, tokens: Any, side: int, before: str, mark: str) -> list[int]:
        """The positions of the tokens of the stand-in after ``before``, and of its space."""
        start = len(before.replace(mark, _STAND_IN))
        space = start - 1 if self._spaces_stand_alone and before.endswith(" ") else start
        spans = enumerate(zip(tokens.sequence_ids, tokens.offsets, strict=True))
        return [
            position
            for position, (owner, (begins, ends)) in spans
            if owner == side and begins <= start and (ends > start or begins >= space)
        ]

    def _tokenize(self, inputs: Sequence[Input]) -> Any:
        sides = [inputs] if isinstance(inputs[0], str) else zip(*inputs, strict=True)
        # Half a surrogate pair, as a cut emoji leaves, is not Unicode to the tokenizer.
        clean = [[str(s).encode(errors="replace").decode() for s in side] for side in sides]
        with self._lock:
            return self._tokenizer(
                *clean, truncation=True, max_length=self._max_tokens, return_attention_mask=False
            )


def _with_stand_ins(shown: Input, mark: str) -> Input:
    if isinstance(shown, str):
        return shown.replace(mark, _STAND_IN)
    return shown[0].replace(mark, _STAND_IN), shown[1].replace(mark, _STAND_IN)
