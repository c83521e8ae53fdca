"""Whether the report's tests keep their promises on simulated studies: false positives near 5%,
and intervals that cover the truth near 95% of the time."""

import argparse
import sys
from itertools import product

import numpy as np
import pandas as pd

from benchmarks import calibration_of_means as means
from benchmarks import calibration_of_samples as samples
from benchmarks import calibration_of_slices as slices
from benchmarks.markdown import show_table
from wordfoil.analysis.planning.power import Design, simulated
from wordfoil.analysis.planning.spread import MOZES, Spread
from wordfoil.analysis.stats.clustered import paired_difference, rate_interval

STUDIES = 4000
#: The plain successes of Mozes et al., in which workers differ far more than in valid ones.
SUCCESS = Spread(rate=0.488, workers=0.733, texts=0.217)
MOST_FALSE_POSITIVES, LEAST_COVERAGE = 0.065, 0.93
#: Fitting models is slow, so means get fewer studies, in which chance moves a share further.
STUDIES_OF_MEANS, MOST_FALSE_POSITIVES_OF_MEANS = 1000, 0.07
WORKERS = (10, 20, 50)


def measure(spread, workers, both_people, studies=STUDIES):
    """False positives, then the coverage of a difference of 15 points, and of a rate twice."""
    rng = np.random.default_rng(workers)
    alike, apart = (Design(spread, gap, 4, 10_000, both_people) for gap in (0, 0.15))
    rows = []
    for _ in range(studies):
        higher, people = simulated(apart, workers, rng)
        test = paired_difference(higher, people)
        low, high = rate_interval(people)
        # Wilson's interval holds the rates within this of the one observed.
        error = np.sqrt(spread.rate * (1 - spread.rate) / len(people.hits))
        rows.append(
            (
                paired_difference(*simulated(alike, workers, rng))["p"] < 0.05,
                test["low"] <= 0.15 <= test["high"],
                low <= spread.rate <= high,
                abs(people.hits.mean() - spread.rate) <= 1.96 * error,
            )
        )
    return np.mean(rows, axis=0)


def check_rates():
    """Show the table of rates, and return whether every figure is within its limit."""
    outcomes, rows, met = {"Success": SUCCESS, "Valid success": MOZES}, [], True
    for name, both_people, workers in product(outcomes, (True, False), WORKERS):
        shares = measure(outcomes[name], workers, both_people)
        met &= shares[0] <= MOST_FALSE_POSITIVES and min(shares[1:3]) >= LEAST_COVERAGE
        against = "people" if both_people else "an algorithm"
        rows.append((name, against, workers, *(f"{100 * share:.1f}" for share in shares)))
    show_table(
        "Outcome|People against|Workers a condition|False positives, %|Difference covered, %|"
        "Rate covered, %|By Wilson's interval, %",
        rows,
    )
    return met


def check_means():
    """Show the table of means, and return whether every figure is within its limit."""
    rows, met = [], True
    for both_people in (True, False):
        against = "people" if both_people else "an algorithm"
        shares = pd.DataFrame({n: means.measure(n, both_people, STUDIES_OF_MEANS) for n in WORKERS})
        for (kind, name), own in shares.iterrows():
            met &= kind != means.FALSE or own.max(skipna=False) <= MOST_FALSE_POSITIVES_OF_MEANS
            met &= kind != means.COVERED or own.min(skipna=False) >= LEAST_COVERAGE
            rows.append((against, f"{kind}, %", name, *(f"{100 * share:.1f}" for share in own)))
    sizes = "|".join(f"{workers} workers" for workers in WORKERS)
    show_table(f"People against|Figure|Statistic|{sizes}", rows)
    return met


def check_samples():
    """Show the table of sampled batches, and return whether every figure is within its limit."""
    rows, met = [], True
    for (attacks, pair), (batch, design) in product(samples.PAIRS.items(), samples.DESIGNS.items()):
        false, *covered = samples.measure(pair, design, samples.STUDIES)
        met &= false <= MOST_FALSE_POSITIVES and min(covered) >= LEAST_COVERAGE
        rows.append((attacks, batch, *(f"{100 * share:.1f}" for share in (false, *covered))))
    show_table(
        "Attackers|Rated|False positives, %|Difference covered, %|First's rate covered, %|"
        "Second's rate covered, %",
        rows,
    )
    return met


def check_panels():
    """Show the table of a panel's own statistics, and return whether all cover often enough."""
    shares = {name: samples.measure_panel(*case) for name, case in samples.PANELS.items()}
    show_table(
        "Question|The panel's α covered, %|A pair's α covered, %",
        [(name, *(f"{100 * share:.1f}" for share in own)) for name, own in shares.items()],
    )
    return min(map(min, shares.values())) >= LEAST_COVERAGE


CHECKS = {
    "rates": check_rates,
    "means": check_means,
    "samples": check_samples,
    "panels": check_panels,
    "slices": slices.check_slices,
    "accuracy": slices.check_accuracy,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CHECKS, default=CHECKS, help="tables to make")
    met = [CHECKS[name]() for name in parser.parse_args().only]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
