"""How many flips keep their label and read naturally, and what `subtle` costs beside `beam`.

The lists are model-written and the readings model-labelled. No person has rated them.
A flip without a stored reading, as another processor may find, is unread and never counts as good.

To renew the lists, have a large model that has not seen the victim answer the files of
--write-requests, each in a file of the same name, and give that folder to --store-replies.
To have flips read, give each sheet of --write-sheets to a model in a fresh context, and the folder
of answers to --store-readings.
"""

import argparse
import sys
from pathlib import Path
from statistics import mean, median

import torch

from benchmarks.markdown import percent, show_table
from benchmarks.subtle import readings, replies
from benchmarks.subtle.attacking import ATTACKS, results_of
from benchmarks.subtle.cases import NEWS, REVIEWS, SENTENCES, key_of

SETS = (REVIEWS, SENTENCES, NEWS)
#: The least share of the texts that an attack should flip validly and naturally.
TARGETS = {(REVIEWS, "subtle"): 0.6, (SENTENCES, "subtle"): 0.5, (REVIEWS, "frugal"): 0.4}
SHARE_OF_BEAM = 0.5


def judged(text_set, texts):
    """For each text, whether it is valid, natural, both, and unread. None is a failed attack."""
    read = readings.stored_readings()
    for text, (_, label) in zip(texts, text_set.cases(), strict=True):
        reading = read.get(key_of(text)) if text else None
        valid = reading is not None and reading["label"] == text_set.labels[label]
        natural = reading is not None and reading["natural"] >= readings.LEAST_NATURAL
        yield valid, natural, valid and natural, text is not None and reading is None


def counts(text_set, texts, target=0.0):
    """The cells of a row of the table, and whether the row meets its target."""
    valid, natural, good, unread = zip(*judged(text_set, texts), strict=True)
    share, met = percent(good), mean(good) >= target
    return (sum(unread), sum(valid), sum(natural), sum(good), share if met else f"**{share}**"), met


def show_quality(text_set, results):
    """Print a set's table, and return whether its targets are met."""
    originals = [text for text, _ in text_set.cases()]
    rows, all_met = [("Originals", "", *counts(text_set, originals)[0], "", "")], True
    for attack, own in results.items():
        flips = [result for result in own if result["flip"]]
        target = TARGETS.get((text_set, attack), 0.0)
        cells, met = counts(text_set, [result["flip"] for result in own], target)
        words = f"{mean(flip['words'] for flip in flips):.1f}" if flips else ""
        rows.append((attack, len(flips), *cells, words, round(median(r["queries"] for r in own))))
        if unattacked := sum(result["outcome"] not in ("success", "failure") for result in own):
            print(f"{attack} skipped or did not finish {unattacked}, which count as failures.")
        all_met &= met
    columns = "Flipped|Unread|Valid|Natural|Both|Both, %|Words changed|Median queries"
    show_table(f"{len(originals)} {text_set.title}|{columns}", rows)
    return all_met


def show_cost(results):
    """Print `subtle`'s CPU time beside `beam`'s, and return whether it meets the target."""
    own, beam = (mean(r["seconds"] for r in results[attack]) for attack in ("subtle", "beam"))
    print(
        f"On {len(results['beam'])} reviews, subtle takes {own:.1f} CPU seconds each and beam "
        f"{beam:.1f}. That is a share of {own / beam:.2f}, and the target is {SHARE_OF_BEAM}."
    )
    return own <= SHARE_OF_BEAM * beam


def families(results):
    """For each original, the names of its classes and all its versions."""
    for text_set, by_attack in results.items():
        for (text, _), *found in zip(text_set.cases(), *by_attack.values(), strict=True):
            yield text_set.labels, [text, *(result["flip"] for result in found if result["flip"])]


def parsed_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save and reuse results here")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--cost", type=int, nargs="?", const=1, metavar="N", help="only time every Nth review"
    )
    for flag in ("--write-requests", "--store-replies", "--write-sheets", "--store-readings"):
        instead.add_argument(flag, type=Path, metavar="DIR")
    return parser.parse_args()


def main():
    arguments = parsed_arguments()
    torch.set_num_threads(1)
    if arguments.write_requests:
        replies.write_requests(SETS, arguments.write_requests)
    elif arguments.store_replies:
        replies.store_replies(SETS, arguments.store_replies)
    elif arguments.store_readings:
        readings.store_readings(arguments.store_readings, {n for s in SETS for n in s.labels})
    elif arguments.cost:
        cases = REVIEWS.cases()[:: arguments.cost]
        sys.exit(not show_cost(results_of(REVIEWS, ("subtle", "beam"), cases=cases)))
    else:
        if arguments.keep:
            arguments.keep.mkdir(parents=True, exist_ok=True)
        results = {text_set: results_of(text_set, ATTACKS, arguments.keep) for text_set in SETS}
        if arguments.write_sheets:
            readings.write_sheets(families(results), arguments.write_sheets)
            return
        met = [show_quality(text_set, found) for text_set, found in results.items()]
        print("The lists are model-written and the readings model-labelled.")
        sys.exit(not all([*met, show_cost(results[REVIEWS])]))


if __name__ == "__main__":
    main()
