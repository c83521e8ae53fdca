"""A victim that counts words, so that a test knows its answer: ``tests.crowd.tiny:victim``."""

import math
import re

NAME = "tests.crowd.tiny:victim"
WEIGHTS = {"great": 3, "good": 2, "fine": 1, "okay": 0.5, "slow": -1, "bad": -2, "awful": -3}
#: Every input so far, for tests that count queries.
seen = []


def victim(texts):
    seen.extend(texts)
    rows = []
    for text in texts:
        words = re.findall(r"[a-z]+", (text if isinstance(text, str) else text[1]).lower())
        if "kaput" in words:
            raise RuntimeError("the victim fell over")
        positive = 1 / (1 + math.exp(-sum(WEIGHTS.get(word, 0) for word in words)))
        rows.append([1 - positive, positive])
    return rows


def both_halves(pairs):
    """The same victim for pairs, of which it reads both halves."""
    return victim([" ".join(pair) for pair in pairs])


victim.labels = both_halves.labels = ["negative", "positive"]
