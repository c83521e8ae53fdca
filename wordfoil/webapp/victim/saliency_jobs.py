"""Saliency for the editor, worked out a slice at a time."""

import threading
from collections import deque
from collections.abc import Sequence
from itertools import islice

import numpy as np
from sqlalchemy import func, select, update

from wordfoil.models.victims.refinement import Refinement, TrackRecord
from wordfoil.models.victims.saliency import drops, hidden_inputs, log_odds, shifted
from wordfoil.models.victims.victim import Estimate, Shifts, Victim, answered, as_input
from wordfoil.settings.task import Task
from wordfoil.study.editing.pool import usable
from wordfoil.study.folder import Study
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt, Iteration, Original
from wordfoil.text import Edit, edits_of
from wordfoil.text_diff import version_of

# Short texts are probed several at a time, up to about one pass over an ordinary review.
_SLICE_CHARACTERS = 500
_WORDS_ESTIMATED = 128
# How far the work done ahead may run beyond the texts that workers have been given.
_TEXTS_AHEAD = 200

Values = list[float | None]


class SaliencyJob:
    """The saliency of one version of a text, worked out in slices, important words first.

    The values are for the original's words, or for the version's own if it is ``rewritten``.
    """

    def __init__(
        self,
        original: Original,
        task: Task,
        version: Iteration | None = None,
        estimate: Estimate | None = None,
        rewritten: bool = False,
    ) -> None:
        probabilities = (version or original).probabilities
        assert probabilities is not None
        self.text_id = original.id
        self.edits = tuple(edits_of(version.edits)) if version and not rewritten else ()
        self._text = unchanged = original.editable_half(task)
        if version and rewritten:
            self._text = version_of(unchanged, version.text)
        self._has_own_words = self._text is not unchanged
        self.is_original = not self.edits and not self._has_own_words
        self._label = original.label
        self._whole = probabilities
        self.readable = original.readable_words or 0
        self._todo: deque[int] | None = None
        self._size = 0
        self._order = _most_salient_first(original.saliency) if original.saliency else None
        # Words that the worker has no colour for at all, not even a stale one.
        self._blank = set() if original.saliency else set(range(self.readable))
        if self._has_own_words:
            self.readable, self._order, self._blank = len(self._text.words), None, set()
        self.values: Values = [None] * len(self._text.words)
        self.scored = 0
        #: Set once a worker may be shown estimates, until the exact values have come.
        self.estimate = estimate
        self._shifts: Shifts | None = None
        self._guesses: list[float] = []
        #: The exact shifts in log-odds that the refinement has yet to learn, by word.
        self._news: dict[int, float] = {}
        self._refinement: Refinement | None = None
        #: The guesses as workers may see them. There are none until they have earned trust.
        self._estimates: list[float] = []
        self.estimated = threading.Event()
        self.failed = False

    @property
    def key(self) -> tuple[int, str, tuple[Edit, ...]]:
        return self.text_id, self._text.original, self.edits

    @property
    def done(self) -> bool:
        return self.scored >= self.readable

    @property
    def awaits_estimate(self) -> bool:
        return self.estimate is not None and len(self._guesses) < self.readable

    @property
    def withholds_estimates(self) -> bool:
        """Whether more exact values are needed before the rest may be shown."""
        return self._refinement is not None and not self._estimates

    def shown(self, with_estimates: bool) -> tuple[Values, list[int]]:
        """The values so far, and the indices of the words whose value is only an estimate."""
        values, estimates = list(self.values), self._estimates if with_estimates else []
        estimated = [index for index in range(len(estimates)) if values[index] is None]
        for index in estimated:
            values[index] = estimates[index]
        return values, estimated

    def estimate_next(self, victim: Victim, width: int, record: TrackRecord) -> None:
        """Estimate the next words' values, which are then judged by the record and add to it."""
        assert self.estimate
        self._find_readable(victim)
        self._shifts = shifts = self._shifts or self.estimate(
            as_input(self._text, self.edits), self._label
        )
        words = range(len(self._guesses), self.readable)[:_WORDS_ESTIMATED]
        hidden = hidden_inputs(victim, self._text, words, self.edits)
        self._guesses += shifts(hidden, width).tolist()
        if not self.awaits_estimate:
            self.free_estimator()
            self._refinement, self._blank = Refinement(np.array(self._guesses), record), set()
            self._refine()
            self.estimated.set()

    def free_estimator(self) -> None:
        """Release the memory of the victim's cached pass, from which estimates are made."""
        self._shifts = None

    def follow(self, earlier: "SaliencyJob") -> None:
        """Take the order of work from an earlier version, which saves a backward pass."""
        if earlier.key[:2] == self.key[:2]:
            known = _most_salient_first(earlier.values) if earlier.done else earlier._order
            self._order = known or self._order
            self._blank &= earlier._blank

    def step(self, victim: Victim, watched: bool) -> None:
        """Work out the exact values of the next few words."""
        self._find_readable(victim)
        if self.done:
            return
        if self._order is None and watched and not self.scored:
            likely = victim.likely_salient(self._text, self.edits)
            self._order = likely or list(range(self.readable))
            return
        if self._todo is None:
            order = [*(self._order or []), *range(self.readable)]
            order.sort(key=lambda index: index not in self._blank)
            indices = dict.fromkeys([*(edit.index for edit in self.edits), *order])
            self._todo = deque(i for i in indices if i < self.readable and self.values[i] is None)
        length = len(self._text.original) + len(self._text.context or "")
        self._size = self._size or max(
            _SLICE_CHARACTERS // length, victim.texts_at_once(self._text)
        )
        batch = list(islice(self._todo, self._size))
        scores = victim.probabilities(hidden_inputs(victim, self._text, batch, self.edits))
        found = drops(self._whole, scores, self._label)
        whole = log_odds(np.array(self._whole), self._label)
        for index, row, drop in zip(batch, scores, found, strict=True):
            # A drop of 0 would tell the worker that the word does not matter, which nobody knows.
            self.values[index] = drop if answered(row) else None
            self._news[index] = float(log_odds(row, self._label) - whole)
            self._todo.popleft()  # only now, since a step that got no answer is taken again
        self._blank = self._blank - set(batch)
        self._refine()
        self.scored += len(batch)

    def _refine(self) -> None:
        """Correct the guesses by the new exact values, and choose the next words to make exact."""
        if not (refinement := self._refinement):
            return
        for index, shift in self._news.items():
            refinement.learn(index, shift)
        self._news, self._order, self._todo = {}, refinement.least_sure(), None
        # What a worker has been shown cannot be taken back, so it goes on being corrected.
        if self._estimates or refinement.is_fit_to_show:
            rows = shifted(self._whole, refinement.shifts, self._label)
            self._estimates = drops(self._whole, rows, self._label)

    def _find_readable(self, victim: Victim) -> None:
        """Count how much of a rewritten text the victim reads. Only its own thread may ask it."""
        if self._has_own_words and not (self.scored or self._guesses):
            self.readable = victim.readable_words(self._text)


def next_original(study: Study) -> SaliencyJob | None:
    """The next original that workers will need and that has no saliency yet."""
    with study.session() as session:
        given = select(func.max(Original.draw)).join(Attempt)
        horizon = (session.scalar(given) or 0) + _TEXTS_AHEAD
        query = usable().where(Original.saliency.is_(None), Original.draw < horizon)
        original = session.scalar(query.limit(1))
        return SaliencyJob(original, study.settings.task) if original else None


def store_original(study: Study, job: SaliencyJob) -> None:
    """Store a finished job's values as the saliency of its original text."""
    with study.session() as session, writing(session):
        session.execute(update(Original).filter_by(id=job.text_id).values(saliency=job.values))


def _most_salient_first(values: Sequence[float | None]) -> list[int]:
    return sorted(range(len(values)), key=lambda index: -abs(values[index] or 0))
