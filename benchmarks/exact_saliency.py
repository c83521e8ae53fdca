"""Exact occlusion of edited reviews. It is slow, so it is kept between runs."""

import json
import random
import time
from functools import partial
from hashlib import sha256

import numpy as np

from benchmarks import public_data
from wordfoil.models.victims.saliency import hidden_inputs
from wordfoil.models.victims.victim import Victim
from wordfoil.text import Text

REVIEWS = 40
MOST_WORDS = 170
#: A pass is timed on so many versions of a text.
TIMED = 3


def edited_reviews():
    """As their workers had them after five checks, each with its label."""
    labels = dict(public_data.mozes_reviews())
    attempts = [texts for texts in public_data.mozes_attempts() if len(texts) > 5]
    edited = [(Text(texts[5]), labels[texts[0]]) for texts in attempts]
    ordinary = [review for review in edited if len(review[0].words) <= MOST_WORDS]
    return random.Random(0).sample(ordinary, REVIEWS)


def without_each_word(victim, text):
    name = sha256(f"{victim.revision} {text.original}".encode()).hexdigest()
    path = public_data.TOOLS / "exact-saliency" / f"{name}.json"
    if not path.exists():
        hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(victim.probabilities(hidden).tolist()))
    return np.array(json.loads(path.read_text()))


def timed(compute, *arguments):
    start = time.process_time()
    return compute(*arguments), time.process_time() - start


class Replay(Victim):
    """A victim for one text, which gives kept exact values and adds up what they would have cost.

    Its estimate is the real victim's, and is worked out and timed once.
    """

    may_vary = False

    def __init__(self, victim, text):
        self._victim, self._guesses, self._estimating = victim, {}, 0.0
        self.name, self.labels = victim.name, victim.labels
        self.unknown_token, self.readable_words = victim.unknown_token, victim.readable_words
        self.hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
        self._rows = dict(zip(self.hidden, without_each_word(victim, text), strict=True))
        [self._rows[text.original]] = victim.probabilities([text.original])
        _, seconds = timed(victim.probabilities, self.hidden[:TIMED])
        self.pass_seconds, self.passes = seconds / TIMED, 0

    @property
    def seconds(self):
        """The cost of the estimate, and of the passes since ``passes`` was last set to 0."""
        return self._estimating + self.passes * self.pass_seconds

    def probabilities(self, inputs):
        self.passes += sum(shown in self.hidden for shown in inputs)
        return np.array([self._rows[shown] for shown in inputs])

    def shift_estimator(self):
        estimate = self._victim.shift_estimator()
        return estimate and (lambda shown, label: partial(self._guess, estimate, shown, label))

    def _guess(self, estimate, shown, label, inputs, width):
        if not self._guesses:
            found, self._estimating = timed(lambda: estimate(shown, label)(self.hidden, width))
            self._guesses = dict(zip(self.hidden, found, strict=True))
        return np.array([self._guesses[one] for one in inputs])
