"""Constraints that keep a word's part of speech."""

from dataclasses import dataclass

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Constraint
from wordfoil.languages.tagger import Tagger
from wordfoil.text import Edit

# The papers' check uses the 12 older universal tags, and lets nouns and verbs swap.
_COARSE = {"PROPN": "NOUN", "VERB": "NOUN", "AUX": "NOUN", "SCONJ": "ADP"}
#: Words on each side. spaCy's small English model reads no further.
_CONTEXT = 4


@dataclass(frozen=True)
class SamePartOfSpeech(Constraint):
    """A constraint: a new word has the old one's part of speech, though nouns and verbs may swap.

    Both are tagged among the original's 4 words before and 3 after.

    Args:
        tagger: The tagger from ``kit.tagger()``.

    Example:
        >>> def grammatical(kit):
        ...     words, rules = Lookup(lambda word: ["awful"]), [SamePartOfSpeech(kit.tagger())]
        ...     return Recipe(candidates=words, constraints=rules, search=Greedy(by_deletion))
        >>> wordfoil.attack("We love it", attack=grammatical).edits  # it has no adjective
        []
    """

    tagger: Tagger

    def keep(self, job: Job, base: Edits, options: list[Edit]) -> list[Edit]:
        index = options[0].index
        before = [word.text for word in job.text.words[max(index - 4, 0) : index]]
        old, *after = (word.text for word in job.text.words[index : index + 4])

        def tags(word: str) -> set[str]:
            fine = self.tagger.tag([*before, word, *after])[len(before)]
            # A tagger that sees no context takes "missing" for a verb and "boring" for none.
            participle = fine == "VERB" and job.text.language.is_participle(word)
            return {_COARSE.get(fine, fine), *(["ADJ"] if participle else [])}

        wanted = tags(old)
        return [edit for edit in options if edit.new and tags(edit.new.split()[-1]) & wanted]


@dataclass(frozen=True)
class KeepsItsTag(Constraint):
    """A constraint (``constraints.part_of_speech``): a new word has exactly the old one's tag.

    An edit is judged alone, among the original's words, and a phrase by its last word. A deletion
    or an insertion swaps nothing, and goes free.
    """

    tagger: Tagger

    def keep(self, job: Job, base: Edits, options: list[Edit]) -> list[Edit]:
        return [edit for edit in options if self.holds(job, (edit,))]

    def holds(self, job: Job, edits: Edits) -> bool:
        swaps = [edit for edit in edits if edit.new and edit.span]
        words = job.text.words
        return all(
            self._tag(job, edit, edit.new.split())
            == self._tag(job, edit, [words[place].text for place in edit.covered])
            for edit in swaps
        )

    def _tag(self, job: Job, edit: Edit, filling: list[str]) -> str:
        """The tag of the last word of ``filling``, when those words stand in the edit's place."""
        key = (self, edit.covered, *filling)
        if key not in job.memo:
            start, end, words = edit.index, edit.index + edit.span, job.text.words
            before = [word.text for word in words[max(start - _CONTEXT, 0) : start]]
            after = [word.text for word in words[end : end + _CONTEXT]]
            job.memo[key] = self.tagger.tag([*before, *filling, *after])[-len(after) - 1]
        tag: str = job.memo[key]
        return tag
