"""Candidates from a masked language model and a word list at once, inflected and ranked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordfoil.attacks.candidates.predicted import real_words
from wordfoil.attacks.constraints.meaning import WINDOW, Meaning
from wordfoil.attacks.constraints.windows import gap_at
from wordfoil.attacks.engine.job import Job, Workspace
from wordfoil.attacks.engine.queries import Edits
from wordfoil.languages.tagger import CONTENT_TAGS
from wordfoil.models.helpers.masked_lm import MaskedLM
from wordfoil.models.helpers.similarity import Encoder

#: The masked LM's words that are taken, and how far down its tokens they are sought.
_PREDICTED, _DEPTH = 20, 150
#: Of this many of a word's synonyms, this many of their own are taken too.
_FRIENDS = 4
#: Lists hold every sense: "defecate" for "make". The encoder knows which are usual.
_LEAST_COSINE = 0.4


@dataclass(frozen=True)
class Thesaurus:
    """Candidates for a content word: what fits its place, its synonyms, and their synonyms."""

    masked_lm: MaskedLM
    synonyms: Callable[[str], list[str]]
    #: Its rules weed the words before the encoder has to read them.
    meaning: Meaning
    encoder: Encoder
    count: int

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        return self.words(job, [index]) * len(bases)

    def prefetch(self, job: Job, indices: Sequence[int]) -> None:
        self.words(job, indices)

    def words(self, job: Workspace, indices: Sequence[int]) -> list[list[str]]:
        """Each position's candidates, the nearest in meaning first. Many at once cost less."""
        known: dict[int, list[str]] = job.memo.setdefault(self, {})
        forms = {index: self.meaning.form(job, index) for index in indices if index not in known}
        fresh = [
            index for index, form in forms.items() if form.tag in CONTENT_TAGS and not form.in_name
        ]
        gaps = [gap_at(job.text, (), index, window=WINDOW) for index in fresh]
        lists = [
            [job.text.language.plain_form(gap.word), *self._usable_words(job, index, predicted)]
            for index, gap, predicted in zip(
                fresh, gaps, self.masked_lm.rephrase(gaps, _DEPTH), strict=True
            )
        ]
        every = [word for words in lists for word in words]
        vectors = dict(zip(every, job.once(self.encoder.vectors, every), strict=True))
        for index, (old, *words) in zip(fresh, lists, strict=True):
            cosines = {word: float(vectors[old] @ vectors[word]) for word in words}
            ranked = sorted(words, key=lambda word: -cosines[word])[: self.count]
            known[index] = [word for word in ranked if cosines[word] >= _LEAST_COSINE]
        return [known.get(index, []) for index in indices]

    def _usable_words(self, job: Workspace, index: int, predicted: list[str]) -> list[str]:
        """The listed and predicted words, inflected like the old one, that break no rule."""
        form, old = (
            self.meaning.form(job, index),
            job.text.language.lower(job.text.words[index].text),
        )
        listed = [*self.synonyms(old), *self.synonyms(form.lemma)]
        listed += [far for near in listed[:_FRIENDS] for far in self.synonyms(near)[:_FRIENDS]]
        listed += real_words(job, predicted, old, _PREDICTED)
        language = job.text.language
        inflected = real_words(
            job, (language.inflected(language.plain_form(w), form) for w in listed), old
        )
        return [w for w in inflected if not self.meaning.fault(job, job.text.cased_edit(index, w))]
