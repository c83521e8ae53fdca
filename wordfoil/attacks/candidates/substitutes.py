"""Candidates from a text's list of substitutes."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.substitutes.files import ListFile
from wordfoil.attacks.substitutes.places import Labelled, unplaced
from wordfoil.attacks.substitutes.rules import usable_words
from wordfoil.attacks.substitutes.writer import ListWriter
from wordfoil.errors import Unfinished

#: The key of an example's ``details`` that names the entries of its list that fit no word.
UNPLACED = "unplaced_entries"


@dataclass(frozen=True)
class Substitutes:
    """Candidates: the words that a text's list gives for each place, if they keep the rules."""

    source: ListFile | ListWriter
    #: The most characters in a substitute.
    longest: int
    #: The most words for one place, or None for all.
    count: int | None = None

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        return [self.of(job).get(index, [])] * len(bases)

    def of(self, job: Job) -> dict[int, list[str]]:
        """The substitutes for each word that has any, by its index.

        Raises:
            Unfinished: If the text has no list.
        """
        if self not in job.memo:
            [entries] = job.once(self.source.lists, [Labelled(job.text, job.label)])
            if isinstance(entries, Unfinished):
                raise Unfinished(str(entries))
            if stray := unplaced(job.text, entries):
                job.details[UNPLACED] = stray
            usable = usable_words(job.text, entries, job.phrases, self.longest)
            job.memo[self] = {index: words[: self.count] for index, words in usable.items()}
        found: dict[int, list[str]] = job.memo[self]
        return found
