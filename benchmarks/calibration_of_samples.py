"""Simulated panels that rate only a sample, put to the report's estimates and intervals.

Success and validity are thresholds on normal values with parts for the text and the worker. Three
members differ in leniency, and their majority gives the verdict. The truth is what the same members
would find on endlessly many texts.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from wordfoil.analysis.stats.agreement import alpha_interval, alpha_of
from wordfoil.analysis.stats.clustered import Outcomes, paired_difference, rate_interval

STUDIES, STUDIES_OF_PANELS = 3000, 2000
#: The shares of the variance that are due to the text and to the worker.
TEXTS, WORKERS, TEXTS_EACH = 0.3, 0.25, 10
#: Each member's leniency, and the SD of the noise in one answer.
MEMBERS, NOISE = np.array([-0.3, 0, 0.4]), 0.6


class Attacker(NamedTuple):
    success: float
    #: About the share of its examples that raters accept.
    accepted: float
    people: bool = False


class Batch(NamedTuple):
    texts: int
    #: How many are drawn from each attacker; None for all.
    sample: int | None
    successes_only: bool
    #: An earlier batch took this many of the first texts whole, which makes a second stratum.
    earlier: int = 0


PAIRS = {
    "Two algorithms": (Attacker(0.9, 0.4), Attacker(0.4, 0.65)),
    "Nearly all valid, nearly none": (Attacker(0.6, 0.96), Attacker(0.98, 0.06)),
    "People, an algorithm": (Attacker(0.5, 0.6, people=True), Attacker(0.8, 0.3)),
}
DESIGNS = {
    "30 of 200 examples": Batch(200, 30, False),
    "100 of 1,000 examples": Batch(1000, 100, False),
    "20 successes of 500 examples": Batch(500, 20, True),
    "50 successes of 200 examples": Batch(200, 50, True),
    "All successes of 100 examples": Batch(100, None, True),
    "All 60 examples, no originals": Batch(60, None, False),
    "30 successes of 300, after 40 texts whole": Batch(300, 30, True, earlier=40),
}


def outcomes(attackers, studies, texts, rng):
    """Each attacker's successes and valid successes, as arrays with a row for each study."""

    def normal(*shape):
        return rng.standard_normal(shape, np.float32)

    ease, clarity = np.sqrt(TEXTS) * normal(2, studies, texts)
    for attacker in attackers:
        shared = WORKERS * attacker.people
        skill = np.sqrt(shared) * normal(2, studies, texts // TEXTS_EACH).repeat(TEXTS_EACH, axis=2)
        own = skill + np.sqrt(1 - TEXTS - shared) * normal(2, studies, texts)
        success = ease + own[0] < ndtri(attacker.success)
        # A text that is hard to flip takes more edits, and so is less often accepted.
        harm = 0.6 * ease + 0.8 * clarity + own[1] - ndtri(attacker.accepted)
        votes = harm[..., None] + NOISE * normal(studies, texts, len(MEMBERS)) < MEMBERS
        yield success, success & (votes.mean(axis=2) > 0.5)


def as_rated(attacker, success, valid, batch):
    """One attacker's ``Outcomes`` in each study, knowing only what the batch shows."""
    texts = np.arange(batch.texts)
    # Each study has one random order of the texts for all attackers, as a real draw has.
    order = np.random.default_rng(0).permuted(np.broadcast_to(texts, success.shape), axis=1)
    eligible = np.take_along_axis(success | (not batch.successes_only), order, axis=1)
    drawn = np.empty_like(success)
    np.put_along_axis(drawn, order, eligible.cumsum(axis=1) <= (batch.sample or batch.texts), 1)
    whole = texts < batch.earlier
    hits = np.where(drawn | whole | ~success, valid, np.nan)
    workers = texts // TEXTS_EACH if attacker.people else None
    strata = np.where(success, whole, -1)
    return [Outcomes(own, texts, workers, layer) for own, layer in zip(hits, strata, strict=True)]


def measure(pair, batch, studies):
    """False positives, and then the coverage of the pair's difference and of each one's rate."""
    rng, attackers = np.random.default_rng(batch.texts), (*pair, pair[0])
    truths = [valid.mean() for _, valid in outcomes(pair, 1, 1_000_000, rng)]
    made = outcomes(attackers, studies, batch.texts, rng)
    sides = [as_rated(one, *own, batch) for one, own in zip(attackers, made, strict=True)]
    rows = []
    for first, second, twin in zip(*sides, strict=True):
        test = paired_difference(first, second)
        intervals = ((test["low"], test["high"]), rate_interval(first), rate_interval(second))
        covered = zip(intervals, (truths[0] - truths[1], *truths), strict=True)
        false = paired_difference(first, twin)["p"] < 0.05
        rows.append((false, *(low <= truth <= high for (low, high), truth in covered)))
    return np.mean(rows, axis=0)


#: The cuts between a question's answers, the noise in one answer, and the number of originals.
PANELS = {
    "Yes or no, 20 originals": ([0], NOISE, 20),
    "Yes or no, nine in ten yes, 50 originals": ([-1.5], NOISE, 50),
    "Yes or no, near full agreement, 30 originals": ([0], 0.1, 30),
    "A scale of five, 30 originals": ([-1.2, -0.4, 0.4, 1.2], NOISE, 30),
    "A scale of five, near chance, 100 originals": ([-3, -1, 1, 3], 3, 100),
}
VERSIONS = 3


def answers(cuts, noise, studies, originals, rng):
    """Whether each member gave each answer, by study, version of an original, member and answer."""

    def of_originals(*shape):
        return rng.standard_normal((studies, originals, *shape)).repeat(VERSIONS, axis=1)

    shape, members = (studies, originals * VERSIONS), len(MEMBERS)
    quality = (of_originals(1) + rng.standard_normal((*shape, 1))) / np.sqrt(2)
    # A member's view of an original carries over to all its versions.
    errors = (of_originals(members) + rng.standard_normal((*shape, members))) / np.sqrt(2)
    return np.eye(len(cuts) + 1)[np.digitize(quality + noise * (MEMBERS + errors), cuts)]


def measure_panel(cuts, noise, originals, studies=STUDIES_OF_PANELS):
    """How often the interval covers the whole panel's alpha, and that of its first two members."""
    rng, level = np.random.default_rng(originals), "ordinal" if len(cuts) > 1 else "nominal"
    (endless,) = answers(cuts, noise, 1, 100_000, rng)
    given, texts = answers(cuts, noise, studies, originals, rng), np.arange(originals)
    shares = []
    for members in (len(MEMBERS), 2):
        truth = alpha_of(endless[:, :members].sum(axis=1), level)
        counts = given[:, :, :members].sum(axis=2)
        ends = np.array([alpha_interval(own, texts.repeat(VERSIONS), level) for own in counts])
        shares.append(np.mean((ends[:, 0] <= truth) & (truth <= ends[:, 1])))
    return shares
