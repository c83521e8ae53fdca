"""The colours that a worker soon sees, and those of wordfoil.saliency, against the exact ones."""

import argparse
import sys
from collections import Counter

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

import wordfoil
from benchmarks.exact_saliency import TIMED, Replay, edited_reviews, timed
from benchmarks.markdown import show_table
from benchmarks.victims import TITLES, victim_named
from wordfoil.models.runtime.pretrained import quiet
from wordfoil.models.victims.loading import as_victim
from wordfoil.models.victims.refinement import TrackRecord
from wordfoil.models.victims.saliency import FLOOR, WIDE, log_odds, shades
from wordfoil.settings.task import Task
from wordfoil.study.storage.tables import Original
from wordfoil.study.storage.tables.texts import boundaries_of
from wordfoil.webapp.victim.saliency_jobs import SaliencyJob

LEAST_SHADES, LEAST_SIGNS, STRONGEST, LEAST_FOUND = 0.9, 0.9, 5, 4
MOST_BARE_PASSES = 20
#: By victim, the largest share of the cost of all exact values.
MOST_SHARE = {"DistilBERT": 0.1}


def bare_pass_timer(name):
    """A function that gives the seconds of one pass of stock transformers over a text."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    with quiet():
        model = AutoModelForSequenceClassification.from_pretrained(name).eval()

    @torch.inference_mode()
    def seconds(text):
        inputs = tokenizer(text, truncation=True, return_tensors="pt")
        return min(timed(lambda: model(**inputs))[1] for _ in range(TIMED))

    return seconds


def seen_by_worker(replay, text, label, record, seconds):
    """The drops in log-odds that a server shows within that time, and their cost.

    A word that has no colour yet counts as one without an effect.
    """
    [whole] = replay.probabilities([text.original])
    original = Original(
        text=text.original,
        boundaries=boundaries_of(text.original, None, text.language),
        label=label,
        probabilities=whole.tolist(),
        readable_words=len(replay.hidden),
    )
    job, replay.passes = SaliencyJob(original, Task(), estimate=replay.shift_estimator()), 0
    while job.awaits_estimate:
        job.estimate_next(replay, WIDE, record)
    values, cost = job.shown(True)[0], replay.seconds
    while not job.done and replay.seconds + replay.pass_seconds <= seconds:
        job.step(replay, True)
        if replay.seconds <= seconds:  # a short text's step is several passes
            values, cost = job.shown(True)[0], replay.seconds
    left = whole[label] - np.array([value or 0 for value in values])
    return log_odds(whole, label) - log_odds(np.column_stack([1 - left, left]), 1), cost


def from_function(replay, text, label):
    replay.passes = 0
    words = wordfoil.saliency(text.original, replay, label=label)
    return words["log_odds"].to_numpy(), replay.seconds


def tally(exact, shown):
    real = abs(exact) >= FLOOR
    strongest, seem_so = (np.argsort(-abs(one))[:STRONGEST] for one in (exact, shown))
    strongest = strongest[real[strongest]]
    return {
        "words": len(exact),
        "shades": (abs(np.subtract(shades(exact), shades(shown))) <= 1).sum(),
        "real": real.sum(),
        "signs": (np.sign(exact) == np.sign(shown))[real].sum(),
        "strongest": len(strongest),
        "found": np.isin(strongest, seem_so[shown[seem_so] != 0]).sum(),
    }


def measure(title, reviews):
    """For the worker and for the function, the counts and costs summed over the reviews."""
    victim, bare_pass = as_victim(victim_named(title)), bare_pass_timer(victim_named(title))
    record, totals = TrackRecord(), {"Worker": Counter(), "Function": Counter()}
    for text, label in reviews:
        replay, bare = Replay(victim, text), bare_pass(text.original)
        whole, *rows = log_odds(replay.probabilities([text.original, *replay.hidden]), label)
        all_exact = replay.pass_seconds * len(rows)
        seconds = min(MOST_BARE_PASSES * bare, MOST_SHARE.get(title, 1) * all_exact)
        for total, (shown, cost) in (
            (totals["Worker"], seen_by_worker(replay, text, label, record, seconds)),
            (totals["Function"], from_function(replay, text, label)),
        ):
            total.update(tally(whole - np.array(rows), shown), cost=cost, bare=bare, all=all_exact)
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="12 reviews instead of 40")
    parser.add_argument("--victim", action="append", choices=TITLES, help="instead of all four")
    options = parser.parse_args()
    torch.set_num_threads(1)
    reviews, missed = edited_reviews()[: 12 if options.quick else None], []

    def rows():
        for title in options.victim or TITLES:
            for who, total in measure(title, reviews).items():
                right, signs = total["shades"] / total["words"], total["signs"] / total["real"]
                found = STRONGEST * total["found"] / total["strongest"]
                passes, share = total["cost"] / total["bare"], total["cost"] / total["all"]
                is_good = right >= LEAST_SHADES and signs >= LEAST_SIGNS and found >= LEAST_FOUND
                is_quick = passes <= MOST_BARE_PASSES and share <= MOST_SHARE.get(title, 1)
                missed.append(not (is_good and is_quick))
                shown = f"{100 * right:.1f}", f"{100 * signs:.1f}", f"{found:.2f}", f"{passes:.1f}"
                yield title, who, *shown, f"{share:.3f}", "NO" if missed[-1] else "yes"

    show_table(
        "Victim|Seen by|Shades, %|Signs, %|Strongest five|Bare passes|Share of the exact cost|Met",
        rows(),
    )
    sys.exit(any(missed))


if __name__ == "__main__":
    main()
