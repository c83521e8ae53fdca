"""Functions as victims. ``seen`` holds all that they were shown."""

from tests.attacks.fakes import Spy, sentiment

seen = []


def easy(texts):
    seen.extend(texts)
    return Spy().probabilities(texts)


def hard(texts):
    """It leans to the positive, and far more so for each "gr"."""
    seen.extend(texts)
    return Spy(lambda text: sentiment(text) + text.count("gr") * 9 + 1.5).probabilities(texts)


def contrary(texts):
    return 1 - easy(texts)


def three(texts):
    return [[0.2, 0.3, 0.5]] * len(texts)
