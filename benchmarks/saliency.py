"""The estimate of saliency against exact occlusion: how alike, and at what cost."""

import argparse
import sys
import time

import numpy as np
import torch

from benchmarks.exact_saliency import edited_reviews, without_each_word
from benchmarks.markdown import show_table
from benchmarks.victims import BASES
from benchmarks.victims import victim_named as tuned
from wordfoil.models.victims.estimator import Estimator
from wordfoil.models.victims.loading import as_victim
from wordfoil.models.victims.saliency import NARROW, WIDE, estimated_shifts, hidden_inputs, log_odds
from wordfoil.models.victims.victim import DEFAULT_VICTIM

#: The exact cost is timed on every so many words.
TIMED_EVERY = 10
#: By the estimate's width: the least mean correlation, and the largest share of the exact cost.
TARGETS = {WIDE: (0.95, 0.1), NARROW: (0.9, 0.1)}


def timed(compute, *arguments):
    start = time.process_time()
    return compute(*arguments), time.process_time() - start


def measure(victim, estimate, text, label):
    hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
    whole = log_odds(victim.probabilities([text.original]), label)
    _, seconds = timed(victim.probabilities, hidden[::TIMED_EVERY])
    seconds *= len(hidden) / len(hidden[::TIMED_EVERY])
    exact, rows = log_odds(without_each_word(victim, text), label) - whole, []
    for width in TARGETS:
        guess, cost = timed(estimated_shifts, estimate, victim, text, label, width)
        top = [set(np.argsort(-np.abs(values))[:10]) for values in (exact, guess)]
        overlap = len(top[0] & top[1]) / 10
        rows.append((np.corrcoef(exact, guess)[0, 1], overlap, cost, seconds, len(hidden)))
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="12 reviews instead of 40")
    parser.add_argument("--victim", choices=["DistilBERT", *BASES], default="DistilBERT")
    options = parser.parse_args()
    torch.set_num_threads(1)
    victim = as_victim(tuned(options.victim) if options.victim in BASES else DEFAULT_VICTIM)
    # Also one that the victim would turn down, to show whether it is right to.
    estimate = Estimator(victim._model, victim._reader)
    used = "yes" if estimate.agrees_with(victim) else "no"
    reviews = edited_reviews()[: 12 if options.quick else None]
    found = np.array([measure(victim, estimate, *review) for review in reviews])
    table, met = [], True
    for (width, (least, dearest)), rows in zip(TARGETS.items(), found.swapaxes(0, 1), strict=True):
        r, overlap, cost, exact, words = rows.T
        share = cost.sum() / exact.sum()
        met &= r.mean() >= least and share <= dearest
        shown = (f"{x:.3f}" for x in (r.mean(), r.min(), overlap.mean(), share))
        table.append((options.victim, used, width, *shown, f"{share * words.mean():.1f}"))
    show_table(
        "Victim|Used|Width|Mean r|Least r|Top ten found|Share of the exact cost|In passes", table
    )
    sys.exit(not met)


if __name__ == "__main__":
    main()
