"""Candidates from word lists."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Candidates
from wordfoil.languages.tagger import Tagger

_CONTENT_TAGS = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}


@dataclass(frozen=True)
class Lookup:
    """The words that a function gives for the old word, in lower case."""

    synonyms: Callable[[str], Iterable[str]]

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        words = self.synonyms(job.text.words[index].text.lower())
        # A set's order changes from one process to the next.
        return [sorted(words) if isinstance(words, set | frozenset) else list(words)] * len(bases)


@dataclass(frozen=True)
class LookupByTag:
    """The words listed for the old word as the noun, verb, adjective or adverb that it is here."""

    synonyms: Callable[[str, str], list[str]]
    tagger: Tagger

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        kind = _content_tag(job, self.tagger, index)
        words = self.synonyms(job.text.words[index].text.lower(), kind) if kind else []
        return [words] * len(bases)


@dataclass(frozen=True)
class ContentWords:
    """Other candidates, but only for nouns, verbs, adjectives and adverbs."""

    candidates: Candidates
    tagger: Tagger

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> Sequence[Sequence[str]]:
        if _content_tag(job, self.tagger, index):
            return self.candidates(job, bases, index)
        return [[]] * len(bases)


def _content_tag(job: Job, tagger: Tagger, index: int) -> str | None:
    if tagger not in job.memo:
        job.memo[tagger] = tagger.tag([word.text for word in job.text.words[: job.readable]])
    return _CONTENT_TAGS.get(job.memo[tagger][index])
