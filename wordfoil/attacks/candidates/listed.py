"""Candidates from word lists."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Candidates
from wordfoil.languages.tagger import CONTENT, CONTENT_TAGS, Tagger
from wordfoil.languages.word_lists import KINDS

#: The lists that a word with each tag takes its candidates from.
_KINDS = {**{kind.upper(): (kind,) for kind in KINDS}, CONTENT: KINDS}


@dataclass(frozen=True)
class Lookup:
    """Candidates from a function of the old word.

    Args:
        synonyms: Takes the old word in lower case, and returns the words to try in its place.

    Example:
        >>> def opposites(kit):
        ...     words = Lookup(lambda word: {"great": ["dull"]}.get(word, []))
        ...     return Recipe(candidates=words, search=Greedy(by_deletion))
        >>> wordfoil.attack("A great film", attack=opposites).text
        'A dull film'
    """

    synonyms: Callable[[str], Iterable[str]]

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        words = self.synonyms(job.text.language.lower(job.text.words[index].text))
        # A set's order changes from one process to the next.
        return [sorted(words) if isinstance(words, set | frozenset) else list(words)] * len(bases)


@dataclass(frozen=True)
class LookupByTag:
    """Candidates from a list, for the noun, verb, adjective or adverb that the old word is."""

    synonyms: Callable[[str, str], list[str]]
    tagger: Tagger

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        old, kinds = (
            job.text.language.lower(job.text.words[index].text),
            _KINDS.get(job.tags(self.tagger)[index], ()),
        )
        return [[word for kind in kinds for word in self.synonyms(old, kind)]] * len(bases)


@dataclass(frozen=True)
class ContentWords:
    """Candidates from another source, offered only for nouns, verbs, adjectives and adverbs."""

    candidates: Candidates
    tagger: Tagger

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> Sequence[Sequence[str]]:
        if job.tags(self.tagger)[index] in CONTENT_TAGS:
            return self.candidates(job, bases, index)
        return [[]] * len(bases)
