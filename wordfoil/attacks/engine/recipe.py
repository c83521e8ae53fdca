"""An attack is a recipe: candidates, constraints and a search with its importance."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, Protocol, TypeAlias

from wordfoil.attacks.engine.fusing import keeping_apart
from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.queries import BudgetSpent, Edits
from wordfoil.models.helpers.similarity import Similarity
from wordfoil.text import Edit, fit_together

#: For one position and several versions of the text, the words to try there in each.
Candidates: TypeAlias = Callable[[Job, Sequence[Edits], int], Sequence[Sequence[str]]]
#: Returns the versions from which the result is chosen, or none if it found no flip.
Search: TypeAlias = Callable[[Job, "Recipe"], Sequence[Version]]


class Constraint:
    """A rule that a recipe's edits must keep. A subclass overrides ``holds``.

    Example:
        >>> class Short(Constraint):
        ...     def holds(self, job, edits):
        ...         return all(len(edit.new) <= 3 for edit in edits)
        >>> def short_words(kit):
        ...     words = Lookup(lambda word: ["dreadful", "bad"] if word == "great" else [])
        ...     return Recipe(candidates=words, constraints=[Short()], search=Greedy(by_deletion))
        >>> wordfoil.attack("A great film", attack=short_words).text
        'A bad film'
    """

    #: Whether ``holds`` runs a model, so that a search should ask it last.
    slow_to_check: ClassVar[bool] = False
    #: Whether it does all that ``constraints.meaning`` asks for.
    guards_meaning: ClassVar[bool] = False

    def keep(self, job: Job, base: Edits, options: list[Edit]) -> list[Edit]:
        """The edits among ``options``, all for one position, that may be added to ``base``."""
        return [edit for edit in options if self.holds(job, (*base, edit))]

    def holds(self, job: Job, edits: Edits) -> bool:
        """Whether these edits may stand together."""
        return True

    def leaves_room(self, job: Job, edits: Edits, index: int) -> bool:
        """Whether any edit at ``index`` could be added. If not, no candidates are worked out."""
        return True


class Attack(Protocol):
    """Anything that can attack a text: a recipe, a rewriter, or an ensemble of them."""

    def run(self, job: Job) -> Version:
        """Attack the job's text, and return the best version found, scored in full precision."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """An attack made of parts: the words to try, the rules for edits, and a search.

    Args:
        candidates: The source of new words, such as a ``Lookup`` or ``kit.masked_words(10)``.
        search: ``Greedy``, ``Beam``, or a function from a job and this recipe to versions.
        constraints: The rules that the edits must keep.
        protected: Words, in lower case, that are never edited.
        similarity: A model that chooses among several flips. Without it the highest score wins.
        deletes: Whether a word may be deleted.
        misspells: Whether the candidates are typos, to be put in as they are.

    Example:
        >>> def deleting(kit):
        ...     return Recipe(candidates=Lookup(lambda word: []), search=Greedy(by_deletion),
        ...                   protected=frozenset({"good"}), deletes=True)
        >>> wordfoil.attack("It is not good", attack=deleting).text
        'It is good'
    """

    candidates: Candidates
    search: Search
    constraints: Sequence[Constraint] = ()
    protected: frozenset[str] = frozenset()
    similarity: Similarity | None = None
    deletes: bool = False
    misspells: bool = False

    def editable(self, job: Job) -> list[int]:
        """The indices of the words that may be edited: read by the victim, and not protected."""
        words, fold = job.text.words[: job.readable], job.text.language.fold
        return [i for i, word in enumerate(words) if fold(word.text) not in self.protected]

    def prefetch(self, job: Job, indices: Sequence[int]) -> None:
        """Tell the candidates which positions are coming, if they are cheaper to find in bulk."""
        if prefetch := getattr(self.candidates, "prefetch", None):
            prefetch(job, indices)

    def options(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[Edit]]:
        """The edits of one word that pass the word filter and the constraints.

        Args:
            job: The text under attack.
            bases: Sets of edits that are already made, such as ``[version.edits]``.
            index: The word to edit.

        Returns:
            For each base, the list of edits that may be added to it.
        """
        proposed = zip(bases, self.proposed(job, bases, index), strict=True)
        return [self._allowed(job, base, edits) for base, edits in proposed]

    def proposed(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[Edit]]:
        """For each base, the edits at ``index`` that pass the word filter, before constraints."""
        found = []
        for base, words in zip(bases, self.candidates(job, bases, index), strict=True):
            edits = self._edits(job, index, words)
            last_word = sum(not edit.new for edit in base) + 1 >= len(job.text.words)
            if self.deletes and not job.substitutions_only and not last_word:
                edits.append(Edit(index, ""))
            found.append([edit for edit in edits if fit_together((*base, edit))])
        return found

    def _allowed(self, job: Job, base: Edits, edits: list[Edit]) -> list[Edit]:
        """The edits, all for one position, that every constraint lets join ``base``."""
        edits = self._whole(job, base, edits)
        for constraint in self.constraints:
            if edits:
                edits = constraint.keep(job, base, edits)
        return edits

    def _whole(self, job: Job, base: Edits, edits: list[Edit]) -> list[Edit]:
        """The edits that leave each new word a word of its own. A typo need not be one."""
        makes_typos = self.misspells and not job.substitutions_only
        return edits if makes_typos else keeping_apart(job.text, base, edits)

    def holds(self, job: Job, edits: Edits) -> bool:
        """Whether edits that were each allowed alone may stand together."""
        return (
            fit_together(edits)
            and all(self._whole(job, edits[:n], [edit]) for n, edit in enumerate(edits))
            and all(constraint.holds(job, edits) for constraint in self.constraints)
        )

    def leaves_room(self, job: Job, edits: Edits, index: int) -> bool:
        """Whether the constraints could allow any further edit at ``index``."""
        return all(constraint.leaves_room(job, edits, index) for constraint in self.constraints)

    def by_similarity(self, job: Job, edit_sets: Sequence[Edits]) -> list[int]:
        """The indices into ``edit_sets``, ordered by similarity to the original, highest first."""
        pairs = [(job.text.original, job.text.apply(edits)) for edits in edit_sets]
        scores = job.once(self.similarity.scores, pairs) if self.similarity else [0] * len(pairs)
        return sorted(range(len(pairs)), key=lambda place: -scores[place])

    def run(self, job: Job) -> Version:
        """Search, and return the preferred flip, or else the version that came nearest to one."""
        finalists: Sequence[Version] = ()
        with suppress(BudgetSpent):
            finalists = self.search(job, self)
        for versions in (finalists, job.tried):
            for version in self._by_preference(job, [v for v in versions if v.flipped]):
                if job.confirm(version):
                    return version
        return job.best_tried()

    def _edits(self, job: Job, index: int, words: Sequence[str]) -> list[Edit]:
        """The edits that put these words at ``index``, for the words that pass the word filter."""
        old, language = job.text.words[index].text, job.text.language
        if self.misspells and not job.substitutions_only:
            edits = [
                Edit(index, w) for w in words if w and w != old and not language.is_offensive(w)
            ]
        else:
            # A typo's capitals are chance, and must not pass for those of a name.
            edits = [
                job.text.cased_edit(index, language.lower(word) if self.misspells else word)
                for word in words
                if language.is_presentable(word)
                and language.fold(word) != language.fold(old)
                and (not job.substitutions_only or language.is_known_word(word))
            ]
        if job.phrases:
            phrases = (parts for word in words if len(parts := language.split(word)) > 1)
            edits += [
                job.text.cased_phrase(index, p)
                for p in phrases
                if all(map(language.is_presentable, p))
            ]
        return list(dict.fromkeys(edits))

    def _by_preference(self, job: Job, flips: list[Version]) -> list[Version]:
        if self.similarity is None or len(flips) < 2:
            return sorted(flips, key=lambda version: -version.score)
        return [flips[place] for place in self.by_similarity(job, [v.edits for v in flips])]
