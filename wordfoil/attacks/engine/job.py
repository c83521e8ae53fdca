"""What a search works with: the text under attack, and the versions of it that were scored."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, TypeVar

import numpy as np

from wordfoil.attacks.engine.batching import call_batched
from wordfoil.attacks.engine.queries import Answer, BudgetSpent, Edits, Queries
from wordfoil.languages.tagger import Tagger
from wordfoil.text import Edit, Text

K = TypeVar("K")
V = TypeVar("V")
#: How often the leaders may turn out worse than they were guessed, before the rest are let go.
_SETTLING_ROUNDS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Version:
    """A version of the text that the victim has scored. ``Job.ask`` returns these.

    Attributes:
        edits: Its edits, each with the ``index`` of a word and its ``new`` text.
        score: How near it is to fooling the victim, from 0 to 1.

    Example:
        >>> def show(job, recipe):
        ...     [version] = job.ask(recipe.options(job, [()], 1))
        ...     print(version.edits[0].new, round(job.original.score), round(version.score))
        ...     return [version]
        >>> def showing(kit):
        ...     return Recipe(candidates=Lookup(lambda word: ["dull"]), search=show)
        >>> result = wordfoil.attack("A great film", attack=showing)
        dull 0 1
    """

    edits: Edits
    _answer: Answer
    #: The queries spent when the search first had this version.
    _spent: int

    @property
    def score(self) -> float:
        """The probability of the target, or else of any wrong class: higher is nearer a flip."""
        return self._answer.score

    @property
    def flipped(self) -> bool:
        """Whether this version seems to fool the victim. ``Job.confirm`` makes sure."""
        return self._answer.flipped

    @property
    def unanswered(self) -> bool:
        """Whether a chat model, as the victim, refused this version or named no class."""
        return self._answer.missing

    @property
    def probabilities(self) -> list[float]:
        return [float(value) for value in self._answer.probabilities]


class Workspace:
    """A text, with a cache of what the helper models have said about it."""

    def __init__(self, text: Text) -> None:
        self.text = text
        #: What a part has worked out for this text and need not work out again.
        self.memo: dict[Any, Any] = {}

    def once(self, compute: Callable[[list[K]], Sequence[V]], keys: Sequence[K]) -> list[V]:
        """The result of ``compute`` for each key. A key is computed only once for this text."""
        known = self.memo.setdefault(compute, {})
        if fresh := [key for key in dict.fromkeys(keys) if key not in known]:
            known.update(zip(fresh, call_batched(compute, fresh), strict=True))
        return [known[key] for key in keys]


class Job(Workspace):
    """A text under attack, with the means to ask the victim about it. A search is handed one.

    Attributes:
        original: The ``Version`` without edits.
        rng: A NumPy generator, seeded by the run's seed and this text.

    Example:
        >>> def second_word(job, recipe):
        ...     [options] = recipe.options(job, [job.original.edits], 1)
        ...     versions = job.ask([edit] for edit in options)
        ...     return versions if job.any_flip(versions) else []
        >>> def blunt(kit):
        ...     return Recipe(candidates=Lookup(lambda word: ["dull"]), search=second_word)
        >>> wordfoil.attack("A great film", attack=blunt).text
        'A dull film'
    """

    def __init__(
        self,
        text: Text,
        queries: Queries,
        seed: int,
        substitutions_only: bool,
        phrases: bool = False,
    ) -> None:
        super().__init__(text)
        self.phrases = phrases and not substitutions_only
        self._queries = queries
        self._seed = seed
        self.substitutions_only = substitutions_only
        self.label, self.target = queries.label, queries.target
        self.labels = queries.victim.labels
        #: Whether versions are first scored by the estimate, which makes many at once cheap.
        self.screens = queries.screens
        self.unknown_token = queries.victim.unknown_token
        #: The victim reads this many words; the rest are never edited.
        self.readable = queries.victim.readable_words(text)
        self.original = Version((), queries.original, 1)
        # Seeded by the text itself, so that its result does not depend on the texts before it.
        digest = sha256(ascii((seed, text.context, text.original)).encode()).digest()
        self.rng = np.random.default_rng(int.from_bytes(digest))
        #: Stored with the result.
        self.details: dict[str, Any] = {}
        self._tried = {self.original.edits: self.original}

    @property
    def rival(self) -> int:
        """The class to reach: the target, or else the victim's second choice."""
        if self.target is not None:
            return self.target
        ranked = np.argsort(-self._queries.original.probabilities, kind="stable")
        return int(next(index for index in ranked if index != self.label))

    def tags(self, tagger: Tagger) -> Sequence[str]:
        """The part of speech of each readable word of the original."""
        if tagger not in self.memo:
            self.memo[tagger] = tagger.tag([word.text for word in self.text.words[: self.readable]])
        tags: Sequence[str] = self.memo[tagger]
        return tags

    def restarted(self) -> "Job":
        """A job for a new search of the same text, which shares this one's cache and budget."""
        return Job(self.text, self._queries, self._seed, self.substitutions_only, self.phrases)

    @property
    def tried(self) -> list[Version]:
        """The original and every version that this search has scored, without the probes."""
        return list(self._tried.values())

    def ask(self, edit_sets: Iterable[Iterable[Edit]]) -> list[Version]:
        """Have the victim score versions of the text. This ends the search if the budget runs out.

        Args:
            edit_sets: For each version, all its edits. Each must be allowed as a result.

        Returns:
            A ``Version`` for each set, in order. One that was scored before costs no query.
        """
        wanted = [tuple(sorted(edits)) for edits in edit_sets]
        fresh = [edits for edits in dict.fromkeys(wanted) if edits not in self._tried]
        spent = self._queries.count
        answers = self._queries.ask(fresh)
        for edits, answer in zip(fresh, answers, strict=False):
            spent = max(spent, answer.number)
            version = self._tried[edits] = Version(edits, answer, spent)
            if version.flipped and self._queries.first_flip is None:
                self.confirm(version)
        if len(answers) < len(fresh):
            raise BudgetSpent
        return [self._tried[edits] for edits in wanted]

    def probe(self, edit_sets: Sequence[Edits]) -> list[Answer]:
        """Score texts that only measure importance and can never be the result."""
        answers = self._queries.ask(edit_sets, probe=True)
        if len(answers) < len(edit_sets):
            raise BudgetSpent
        return answers

    def confirm(self, version: Version) -> bool:
        """Whether the version fools the full-precision victim. This costs no query."""
        if not self._queries.confirm(version.edits, version._answer):
            return False
        self._queries.first_flip = min(self._queries.first_flip or version._spent, version._spent)
        return True

    def leaders(self, versions: Sequence[Version], count: int) -> list[Version]:
        """The ``count`` versions with the highest scores, the earlier of equals first.

        A version that only the estimate has scored gets a real pass before it can lead.
        """
        for _ in range(_SETTLING_ROUNDS if self.screens else 0):
            self._queries.settle({v.edits: v._answer for v in _by_score(versions)[:count]})
        return _by_score(v for v in versions if not v._answer.guessed)[:count]

    def step(self, current: Version, children: Sequence[Version]) -> Version:
        """The best of a version and its children, for a search that goes on from that one alone.

        Such a search cannot undo a step, and a step often gains less than the error of ``int8`` or
        of an estimate around an earlier version. The estimate leaves few real passes, so with it
        the full-precision victim decides the step, and the estimate is then made anew.
        """
        versions = [current, *children]
        if not self.screens:
            return best(versions)
        for _ in range(_SETTLING_ROUNDS):
            leader = best(versions)
            self._queries.confirm(leader.edits, leader._answer)
        if (leader := best(v for v in versions if v is current or v._answer.exact)) is not current:
            self._queries.renew_estimate()
        return leader

    def any_flip(self, versions: Iterable[Version]) -> bool:
        """Whether any of the versions fools the full-precision victim. This costs no query."""
        return any(self.confirm(version) for version in versions if version.flipped)

    def best_tried(self) -> Version:
        """The flip with the highest score, or else the version that came nearest to one."""
        for version in _by_score(version for version in self.tried if version.flipped):
            if self.confirm(version):
                return version
        nearest = best(self.tried)
        return nearest if self.confirm(nearest) else best([self.original, nearest])


def best(versions: Iterable[Version]) -> Version:
    """The first of the versions with the highest score."""
    return max(versions, key=lambda version: version.score)


def _by_score(versions: Iterable[Version]) -> list[Version]:
    return sorted(versions, key=lambda version: -version.score)
