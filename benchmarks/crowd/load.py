"""How long a verdict takes under load, against one bare forward pass of the same text."""

import argparse
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from benchmarks.crowd import scene
from benchmarks.crowd.crowd import ARRIVAL_SECONDS, Crowd
from wordfoil.models.victims.victim import DEFAULT_VICTIM

MOST_PASSES = 3
MOST_MEGABYTES = 2000
MOST_GROWTH = 1.05


def pass_seconds(texts, victim):
    """For each text, one pass of stock transformers and one of wordfoil's victim.

    This is CPU time on one thread. Even so, a busy machine slows it and flatters the ratios.
    """
    tokenizer = AutoTokenizer.from_pretrained(DEFAULT_VICTIM)
    model = AutoModelForSequenceClassification.from_pretrained(DEFAULT_VICTIM).eval()
    seconds = {}
    for text in [texts[0], *texts]:  # the first warms up
        inputs = tokenizer(text, truncation=True, return_tensors="pt")
        start = time.thread_time()
        with torch.inference_mode():
            model(**inputs)
        middle = time.thread_time()
        victim.probabilities([text])
        seconds[text] = middle - start, time.thread_time() - middle
    return seconds


def megabytes_of(server):
    """The resident memory of the server and all its processes. What they share counts in each."""
    first, total = psutil.Process(server.process.pid), 0
    for process in [first, *first.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def judge(what, figure, target):
    met = figure <= target
    print(f"  {what}: {figure:,.2f} (target {target:,g}: {'met' if met else 'MISSED'})")
    return met


def describe(name, crowd, passes, percentile, target):
    seconds = np.array([verdict.seconds for verdict in crowd.verdicts])
    bare, own = np.array([passes[verdict.text] for verdict in crowd.verdicts]).T
    fresh = [verdict.fresh for verdict in crowd.verdicts]
    print(f"{name}: {len(seconds)} verdicts, {len(crowd.answer_seconds)} ratings")
    for row, values in [
        ("verdict, ms", 1000 * seconds),
        ("bare pass, ms", 1000 * bare),
        ("verdict / bare pass", seconds / bare),
        ("the same, while people arrive", (seconds / bare)[[v.in_rush for v in crowd.verdicts]]),
        ("verdict / wordfoil's own pass", seconds / own),
        ("rating saved, ms", 1000 * np.array(crowd.answer_seconds)),
    ]:
        if len(values):
            median, high = np.percentile(values, [50, 95])
            print(f"  {row}: median {median:.2f}, 95th percentile {high:.2f}")
    if crowd.suggestion_seconds:
        median, high = np.percentile(crowd.suggestion_seconds, [50, 95], method="nearest")
        print(f"  suggestions, s: median {median:.2f}, 95th percentile {high:.2f}")
    waits = np.array([verdict.coloured or np.nan for verdict in crowd.verdicts]) / bare
    print(f"  colours after the verdict, in bare passes: median {np.nanmedian(waits):.1f}")
    print(f"  first views, s: median {np.median(crowd.first_views):.1f}")
    if percentile == 50:
        met = [judge("colours / bare pass, median", np.nanmedian(waits), 8)]
        met.append(judge("suggestions, s, median", np.median(crowd.suggestion_seconds or [0]), 0.5))
    else:
        met = [judge("checks on a text not fully coloured, %", 100 * np.mean(np.less(fresh, 1)), 5)]
        met.append(
            judge("first views later than 10 s", np.sum(np.greater(crowd.first_views, 10)), 0)
        )
    print(*(f"  {error}\n" for error in crowd.errors[:5]), sep="", end="")
    ratio = np.percentile(seconds / bare, percentile)
    in_time = judge(f"verdict / bare pass at percentile {percentile}", ratio, target)
    return (
        judge("errors and retries", len(crowd.errors) + crowd.retries, 0) and in_time and all(met)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120, help="with the whole crowd present")
    parser.add_argument("--database", default="", help="an empty PostgreSQL database's URL")
    parser.add_argument("--workers", type=int, default=50, help="with four raters for each")
    parser.add_argument("--suggestions", action="store_true", help="ask for them at each swap")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as scratch:
        study = scene.build(Path(scratch) / "study", arguments.database, arguments.suggestions)
        versions, megabytes = scene.human_versions(), []
        try:
            server = study.serve()
            # So quick a worker always finds the victim busy with saliency: the worst case.
            with Crowd(
                server.url, versions, workers=1, raters=0, ask_every=3, helped=arguments.suggestions
            ) as alone:
                time.sleep(arguments.seconds / 3)
            with Crowd(
                server.url,
                versions,
                arguments.workers,
                4 * arguments.workers,
                helped=arguments.suggestions,
            ) as crowd:
                time.sleep(ARRIVAL_SECONDS)
                for _ in range(arguments.seconds):
                    time.sleep(1)
                    megabytes.append(megabytes_of(server))
        finally:
            study.close()
    passes = pass_seconds([v.text for v in alone.verdicts + crowd.verdicts], study.victim)
    results = [describe("One worker", alone, passes, 50, 1.5)]
    name = f"{arguments.workers} workers and their raters"
    results.append(describe(name, crowd, passes, 95, MOST_PASSES))
    early, _, late = (np.median(part) for part in np.array_split(megabytes, 3))
    print("The memory of all the server's processes")
    results.append(judge("peak, MB", max(megabytes), MOST_MEGABYTES))
    results.append(judge("last third / first third", late / early, MOST_GROWTH))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
