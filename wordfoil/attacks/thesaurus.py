"""Candidates from several word lists at once, inflected, the nearest in meaning first."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordfoil.attacks.candidates import Lookup
from wordfoil.attacks.job import Job
from wordfoil.attacks.meaning import Meaning
from wordfoil.attacks.queries import Edits
from wordfoil.attacks.recipe import Candidates
from wordfoil.attacks.words import is_fit
from wordfoil.models.dictionary import is_known_word
from wordfoil.models.forms import KINDS
from wordfoil.models.similarity import Encoder

#: Of this many of a word's synonyms, this many of their own are taken too.
_FRIENDS = 4
#: Lists hold every sense: "defecate" for "make". The encoder knows which are usual.
_LEAST_COSINE = 0.35


@dataclass(frozen=True)
class Thesaurus:
    """For a content word: its synonyms and its lemma's, theirs in turn, and WordNet's."""

    synonyms: Candidates
    #: Its rules weed the lists before the encoder has to read them.
    meaning: Meaning
    encoder: Encoder
    count: int

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        if (self, index) not in job.memo:
            job.memo[self, index] = self._nearest(job, index)
        return [job.memo[self, index]] * len(bases)

    def _nearest(self, job: Job, index: int) -> list[str]:
        form = self.meaning.form(job, index)
        if form.tag not in KINDS:
            return []
        listed = list(self.synonyms(job, [()], index)[0])
        if isinstance(self.synonyms, Lookup):
            lookup = self.synonyms.synonyms
            listed += lookup(form.lemma)
            listed += [far for near in listed[:_FRIENDS] for far in [*lookup(near)][:_FRIENDS]]
        if wordnet := self.meaning.rules.wordnet:
            listed += wordnet.synonyms(form.lemma, KINDS[form.tag][0])
        old = job.text.words[index].text.lower()
        words = [
            word
            for word in dict.fromkeys(form.of(word.lower()) for word in listed)
            if word != old and is_fit(word) and self._sound(job, index, word)
        ]
        before, *after = job.once(self.encoder.vectors, [old, *words])
        cosines = {word: float(before @ vector) for word, vector in zip(words, after, strict=True)}
        ranked = sorted(words, key=lambda word: -cosines[word])
        return [word for word in ranked[: self.count] if cosines[word] >= _LEAST_COSINE]

    def _sound(self, job: Job, index: int, word: str) -> bool:
        return is_known_word(word) and not self.meaning.fault(job, job.text.edit(index, word))
