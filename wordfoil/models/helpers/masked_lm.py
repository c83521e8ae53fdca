"""A masked language model that proposes words for one place in a text."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import lru_cache, partial
from threading import Lock
from typing import Any, NamedTuple, TypeAlias

from wordfoil.errors import SettingError
from wordfoil.languages.language import Language, load_language
from wordfoil.models.runtime.device import in_batches
from wordfoil.models.runtime.pretrained import load_pretrained
from wordfoil.models.victims.victim import Precision

MASKED_LM_SETTING = "resources.masked_lm"

_BATCH = 16
_SPACE_MARKS = ("Ġ", "▁")
# More characters than a token holds on average, so that cutting there still fills a window.
_CHARACTERS_A_TOKEN = 12
_MOST_PIECES = 12
_COMBINATIONS = 1000
#: What each piece of a word after its first is taken to cost, in log-probability.
_FURTHER_PIECE = 3.0
#: The likeliest tokens at one position, each after its value.
_Choices: TypeAlias = list[tuple[float, int]]


class Gap(NamedTuple):
    """A word and the text on either side of it."""

    before: str
    word: str
    after: str

    def spaced(self, word: str) -> str:
        """The word as a tokenizer meets it in this gap: with the space before it, if any."""
        return f" {word}" if self.before.endswith(" ") else word


class _Token(NamedTuple):
    #: Empty unless the token has only the language's letters.
    letters: str
    starts_word: bool


class MaskedLM:
    """A masked language model that proposes and scores words for a gap in a text.

    Its caches hold whole requests, since another batch would change a result in the last digits.
    """

    def __init__(
        self, name: str, precision: Precision = "fp32", language: Language | None = None
    ) -> None:
        loaded = load_pretrained(name, "masked-lm", setting=MASKED_LM_SETTING, precision=precision)
        self.name, self.revision = loaded.name, loaded.revision
        self._tokenizer, self._model = loaded.tokenizer, loaded.model
        if self._tokenizer.mask_token_id is None:
            raise SettingError(
                MASKED_LM_SETTING,
                f"{name} has no mask token. Name a masked language model, "
                f"such as {(language or load_language()).models.masked_lm}.",
            )
        frame = self._tokenizer(self._tokenizer.mask_token)["input_ids"]
        middle = frame.index(self._tokenizer.mask_token_id)
        self._opening, self._closing = frame[:middle], frame[middle + 1 :]
        self._room = loaded.max_tokens - len(frame) + 1
        self._language = language or load_language()
        self._tokens, self._marks_spaces = _vocabulary(self._tokenizer, self._language)
        self._lock = Lock()  # a hook is seen by every thread that runs the model
        self._fill = lru_cache(maxsize=512)(self._fill_all)
        self._read = lru_cache(maxsize=4)(self._read_unmasked)

    def fill(
        self, gaps: Sequence[Gap], window: int, depth: int, least: float = 0
    ) -> list[list[str]]:
        """For each gap, the words among the ``depth`` tokens that are likeliest there.

        ``least`` is the probability that a token needs.
        """
        reach = window * _CHARACTERS_A_TOKEN
        near = tuple(Gap(gap.before[-reach:], gap.word, gap.after[:reach]) for gap in gaps)
        return self._fill(near, window, depth, least)

    def rephrase(self, gaps: Sequence[Gap], depth: int) -> list[list[str]]:
        """For each gap, words near its own in meaning: ``fill`` after reading the whole passage."""
        return self.fill([self._after_whole_passage(gap) for gap in gaps], self._room, depth)

    def likelihoods(
        self, asked: Sequence[tuple[Gap, tuple[str, ...]]], after_reading: bool = False
    ) -> list[list[float]]:
        """For each gap, the log-probability of each of its words there.

        ``after_reading`` the passage with its own word, those of the same sense are likely.
        """

        def score(batch: Sequence[tuple[Gap, tuple[str, ...]]]) -> Iterator[list[float]]:
            gaps = [self._after_whole_passage(gap) if after_reading else gap for gap, _ in batch]
            rows = self._at_masks(gaps, self._room)[:, 0].log_softmax(-1)
            for (gap, words), row in zip(batch, rows, strict=True):
                pieces = self._pieces(gap, words)
                yield [float(row[ids[0]]) - _FURTHER_PIECE * (len(ids) - 1) for ids in pieces]

        return in_batches(score, asked, _BATCH)

    def _after_whole_passage(self, gap: Gap) -> Gap:
        """The gap, with the whole passage and its word written once before it."""
        return gap._replace(before=f"{''.join(gap)} {self._tokenizer.sep_token or ''} {gap.before}")

    def respell(self, gap: Gap, count: int) -> tuple[int, list[str]]:
        """The number of the word's pieces, and the strings likeliest in their place, unmasked.

        These are the joins of each position's top ``count`` tokens, least perplexing first.
        """
        before, after = self._sides(gap)
        [pieces] = self._pieces(gap, [gap.word])
        if not 0 < len(pieces) <= _MOST_PIECES:
            return len(pieces), []
        ids = before + pieces + after
        # Windows start at fixed steps, so that neighbouring words share one pass.
        step = self._room // 2
        start = 0 if len(ids) <= self._room else max(len(before) - step // 2, 0) // step * step
        top = self._read(tuple(ids[start : start + self._room]), count)
        first = len(self._opening) + len(before) - start
        joins = self._joins(top[first : first + len(pieces)], gap)
        return len(pieces), [word for _, word in joins]

    def _joins(self, top: Sequence[_Choices], gap: Gap) -> list[tuple[float, str]]:
        """The best strings of one token from each position, with the sums of their values."""
        joins = [(0.0, "")]
        for place, choices in enumerate(top):
            fitting = [
                (value, self._tokens[token].letters)
                for value, token in choices
                if (self._continues_word(token) if place else self._starts(token, gap))
            ]
            longer = ((a + b, left + right) for a, left in joins for b, right in fitting)
            joins = heapq.nlargest(_COMBINATIONS, longer)
        return joins

    def _fill_all(
        self, gaps: tuple[Gap, ...], window: int, depth: int, least: float
    ) -> list[list[str]]:
        fill = partial(self._fill_batch, window=window, depth=depth, least=least)
        return in_batches(fill, gaps, _BATCH)

    def _at_masks(self, gaps: Sequence[Gap], window: int, masks: int = 1) -> Any:
        """For each gap, the logits at each mask in its place, from ``window`` tokens around it."""
        room = min(window, self._room) - masks
        rows, positions = [], []
        for gap in gaps:
            before, after = self._sides(gap)
            left = min(len(before), max(room // 2, room - len(after)))
            mask = [self._tokenizer.mask_token_id] * masks
            rows.append(before[len(before) - left :] + mask + after[: room - left])
            positions.append([len(self._opening) + left + place for place in range(masks)])
        return self._logits(rows, positions)

    def _fill_batch(
        self, gaps: Sequence[Gap], window: int, depth: int, least: float
    ) -> Iterator[list[str]]:
        logits = self._at_masks(gaps, window)[:, 0]
        ranked = logits.topk(min(depth, logits.shape[-1])).indices.tolist()
        if least:
            likely = (logits.softmax(-1) >= least).sum(-1).tolist()
            ranked = [tokens[:count] for tokens, count in zip(ranked, likely, strict=True)]
        for gap, tokens in zip(gaps, ranked, strict=True):
            yield [self._tokens[token].letters for token in tokens if self._starts(token, gap)]

    def _read_unmasked(self, ids: tuple[int, ...], count: int) -> list[_Choices]:
        # Joins of one word all span the same positions, so logits rank them as perplexity does.
        return self._likeliest(self._logits([list(ids)], None)[0], count)

    @staticmethod
    def _likeliest(logits: Any, count: int) -> list[_Choices]:
        values, tokens = logits.topk(min(count, logits.shape[-1]))
        pairs = zip(values.tolist(), tokens.tolist(), strict=True)
        return [list(zip(*pair, strict=True)) for pair in pairs]

    def _logits(self, rows: list[list[int]], positions: list[list[int]] | None) -> Any:
        import torch

        def only_masked(_module: Any, _inputs: Any, output: Any) -> None:
            # The head costs as much as half the encoder, and only the masks need it.
            hidden = output.last_hidden_state
            output.last_hidden_state = hidden[
                torch.arange(len(rows))[:, None], torch.tensor(positions)
            ]

        framed = [self._opening + row + self._closing for row in rows]
        width = max(map(len, framed))
        padding = self._tokenizer.pad_token_id or 0
        ids = torch.tensor([row + [padding] * (width - len(row)) for row in framed])
        attention = torch.tensor([[1] * len(row) + [0] * (width - len(row)) for row in framed])
        with self._lock, torch.inference_mode(), ExitStack() as hooks:
            if positions:
                hooks.enter_context(self._model.base_model.register_forward_hook(only_masked))
            logits = self._model(input_ids=ids, attention_mask=attention).logits
        return logits[..., : len(self._tokens)]

    def _ids(self, texts: list[str]) -> list[list[int]]:
        return list(self._tokenizer(texts, add_special_tokens=False, verbose=False)["input_ids"])

    def _going_on(self, texts: list[str]) -> list[list[int]]:
        """The tokens of texts that go on from something before them."""
        return self._ids(texts)

    def _sides(self, gap: Gap) -> tuple[list[int], list[int]]:
        """The tokens before the gap's word, and those after it."""
        return self._ids([gap.before.rstrip(" ")])[0], self._going_on([gap.after])[0]

    def _pieces(self, gap: Gap, words: Sequence[str]) -> list[list[int]]:
        """The tokens that each word has in the gap."""
        spaced = [gap.spaced(word) for word in words]
        return self._going_on(spaced) if gap.before else self._ids(spaced)

    def _starts(self, token: int, gap: Gap) -> bool:
        """Whether this token can begin a word in the gap."""
        letters, starts_word = self._tokens[token]
        # Where a vocabulary marks spaces, a word at the start or after a quote has no mark.
        unspaced = self._marks_spaces and not gap.before.endswith(" ")
        return bool(letters) and (starts_word or unspaced)

    def _continues_word(self, token: int) -> bool:
        letters, starts_word = self._tokens[token]
        return bool(letters) and not starts_word


def _vocabulary(tokenizer: Any, language: Language) -> tuple[list[_Token], bool]:
    """Every token by its id, and whether the tokenizer marks the tokens that start a word."""
    names = [name or "" for name in tokenizer.convert_ids_to_tokens(range(len(tokenizer)))]
    marks_spaces = sum(name.startswith(_SPACE_MARKS) for name in names) > len(names) // 20
    in_bytes = marks_spaces and _SPACE_MARKS[0] in names
    tokens = []
    for name in names:
        marked = name.startswith(_SPACE_MARKS if marks_spaces else "##")
        letters = name[1 if marks_spaces else 2 :] if marked else name
        if in_bytes and not letters.isascii():  # such a vocabulary writes ü as Ã¼
            letters = tokenizer.convert_tokens_to_string([letters])
        is_plain = language.is_spelled_like_a_word(letters)
        tokens.append(_Token(letters if is_plain else "", marked == marks_spaces))
    return tokens, marks_spaces
