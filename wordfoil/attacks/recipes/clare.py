"""CLARE (Li et al. 2021), after TextAttack's recipe: replace, insert and merge."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.candidates.predicted import MaskedWords, real_words
from wordfoil.attacks.constraints.windows import gap_at
from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.languages.tagger import Tagger
from wordfoil.settings.group import SettingsGroup
from wordfoil.text import Edit

#: By the words that an edit takes the place of: how likely the masked LM must find the new one.
_LEAST_PROBABILITY = {1: 5e-4, 0: 0.0, 2: 5e-3}
#: Neighbours that one word may stand for: mostly a noun phrase.
_MERGED = {
    *((tag, "NOUN") for tag in ("NOUN", "ADJ", "DET", "PRON", "NUM")),
    *(("NOUN", "NUM"), ("DET", "ADJ"), ("ADV", "ADJ"), ("VERB", "VERB")),
}


class ClareSettings(SettingsGroup):
    """CLARE: `clare`."""

    candidates: int = Field(default=50, ge=1)
    """The words proposed for each replacement, insertion and merge, at most."""
    similarity: float = Field(default=0.7, ge=0, le=1)
    """The least similarity of the 15 words around an edit to the original's; 0 for no check."""


@dataclass(frozen=True, kw_only=True)
class _Infilling(Recipe):
    """A recipe whose edits fill a mask over a word, the gap before it, or it and the next."""

    words: MaskedWords
    tagger: Tagger

    def proposed(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[Edit]]:
        return [
            [
                edit
                for span in self._spans(job, index)
                for edit in self._mask_fillings(job, base, index, span)
            ]
            for base in bases
        ]

    def _spans(self, job: Job, index: int) -> list[int]:
        """How many words an edit here may replace: 1, 0 to insert, or 2 to merge."""
        text = job.text
        if job.substitutions_only:
            return [1]
        spans = [1]
        # A word put before a sentence's first would leave that one's capital stranded.
        if not (text.opens_sentence(index) and text.words[index].text[0].isupper()):
            spans.append(0)
        tags = tuple(job.tags(self.tagger)[index : index + 2])
        if tags in _MERGED and text.are_adjacent(range(index, index + 2)):
            spans.append(2)
        return spans

    def _mask_fillings(self, job: Job, base: Edits, index: int, span: int) -> list[Edit]:
        if any(Edit(index, "", span).clashes(edit) for edit in base):
            return []
        gap, count = gap_at(job.text, base, index, span), self.words.count
        [ranked] = self.words.model.fill([gap], self.words.window, count, _LEAST_PROBABILITY[span])
        words = real_words(job, ranked, job.text.words[index].text if span < 2 else "", count)
        if span == 1:
            return [job.text.cased_edit(index, word) for word in words]
        return [job.text.cased_phrase(index, [word], span) for word in words]


def _best_edit_first(job: Job, recipe: Recipe) -> list[Version]:
    """CLARE's search: try every edit everywhere, keep the best, and start again."""
    current = job.original
    while True:
        leader = current
        for index in recipe.editable(job):
            [options] = recipe.options(job, [current.edits], index)
            children = job.ask((*current.edits, edit) for edit in options)
            if job.any_flip(children):
                return children
            [leader] = job.leaders([leader, *children], 1)
            if job.any_flip([leader]):
                return children
        if leader is current:
            return []
        current = leader


def clare(kit: Kit, settings: ClareSettings) -> Recipe:
    words = kit.masked_words(settings.candidates, paper="distilroberta-base")
    recipe = _Infilling(
        candidates=words,
        words=words,
        tagger=kit.tagger("Flair's tagger"),
        protected=kit.language.stop_words("nltk"),
        search=_best_edit_first,
    )
    return kit.kept_similar(recipe, settings.similarity, window=15)


ATTACKS = [BuiltIn("clare", clare, ClareSettings)]
