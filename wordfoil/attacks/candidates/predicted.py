"""Candidates from a masked language model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from wordfoil.attacks.constraints.windows import excerpt, gap_at
from wordfoil.attacks.engine.batching import call_batched
from wordfoil.attacks.engine.job import Job, Workspace
from wordfoil.attacks.engine.queries import Edits
from wordfoil.models.helpers.masked_lm import MaskedLM
from wordfoil.models.helpers.similarity import Similarity

_STAND_IN_POOL = 50


@dataclass(frozen=True)
class MaskedWords:
    """Candidates: the ``count`` real words that the model finds likeliest in a masked place."""

    model: MaskedLM
    count: int
    window: int
    #: Whether the next likeliest make up for the old word and for others that are dropped.
    refill: bool = True

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        if job.screens and bases[1:]:  # these passes would cost more than the victim's
            return self(job, bases[:1], index) * len(bases)
        gaps = [gap_at(job.text, base, index) for base in bases]
        # Deep enough that `count` remain when pieces, punctuation and other cases are gone.
        ranked = call_batched(self.model.fill, gaps, self.window, 10 * self.count + 200)
        pools = ranked if self.refill else [words[: self.count] for words in ranked]
        return [real_words(job, words, gaps[0].word, self.count) for words in pools]


@dataclass(frozen=True)
class UnmaskedWords:
    """BERT-Attack's candidates: the real words that the model predicts with no word masked."""

    masked: MaskedWords

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        return [self._words(job, base, index) for base in bases]

    def _words(self, job: Job, base: Edits, index: int) -> list[str]:
        gap, count = gap_at(job.text, base, index), self.masked.count
        pieces, predicted = self.masked.model.respell(gap, count)
        words = real_words(job, predicted, gap.word, count)
        if pieces > 1 and len(words) < count:
            # Few combinations of pieces are words, which would leave rare words unattacked.
            words = list(dict.fromkeys(words + self.masked(job, [base], index)[0]))
        return words[:count]


@dataclass(frozen=True)
class NearWords:
    """A stand-in for a word list: the masked-LM words that change the original's meaning least."""

    model: MaskedLM
    similarity: Similarity
    count: int
    window: int

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        if (self, index) not in job.memo:
            [words] = MaskedWords(self.model, _STAND_IN_POOL, self.window)(job, [()], index)
            before = excerpt(job.text, (), index, 7)
            after = (excerpt(job.text, (job.text.cased_edit(index, w),), index, 7) for w in words)
            scores = call_batched(self.similarity.scores, [(before, text) for text in after])
            # By rank: a threshold would leave nothing for the words that carry the meaning.
            ranked = sorted(zip(scores, words, strict=True), reverse=True)
            job.memo[self, index] = [word for _, word in ranked[: self.count]]
        return [job.memo[self, index]] * len(bases)


def real_words(
    job: Workspace, words: Iterable[str], old: str, most: int | None = None
) -> list[str]:
    """Up to ``most`` distinct whole words, without needless capitals, none ``old`` or offensive."""
    language = job.text.language
    same = language.fold(old)
    # Of a word with and without a capital, the likelier stays.
    distinct: dict[str, str] = {}
    for word in words:
        distinct.setdefault(word.lower(), language.plain_form(word))
    plain = (word for lower, word in distinct.items() if lower != same)
    # A model's vocabulary is full of beginnings of words, which only a dictionary can tell.
    real = (word for word in plain if language.is_whole_word(word))
    return list(islice(filter(language.is_presentable, real), most))
