import threading

import numpy as np

from tests.crowd import tiny
from wordfoil.models.victims.saliency import log_odds
from wordfoil.models.victims.victim import Victim


class Guessing(Victim):
    """The tiny victim, whose estimate is a ``share`` of the truth. Exact values wait for ``go``."""

    name, labels, shared_by_threads = tiny.NAME, ("negative", "positive"), True

    def __init__(self, can_guess=True):
        self.go, self.can_guess, self.hidden = threading.Event(), can_guess, []
        self.share = 0.9

    def probabilities(self, inputs):
        if any("[UNK]" in text for text in inputs):
            assert self.go.wait(60)
            self.hidden += [text.split().index("[UNK]") for text in inputs]
        return np.array(tiny.victim(inputs))

    def shift_estimator(self):
        def around(shown, label):
            return lambda others, _: (
                np.diff(log_odds(np.array([tiny.victim([shown, o]) for o in others]), label))[:, 0]
                * self.share
            )

        return around if self.can_guess else None
