"""Each cell's accuracy, and the paired tests between victims, which lead every comparison."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import pandas as pd

from wordfoil.analysis.stats.accuracy import Accuracy, is_lost
from wordfoil.analysis.stats.clustered import holm
from wordfoil.analysis.stats.weighted import class_weights, paired_change
from wordfoil.datasets.labels import label_key
from wordfoil.report.comparison.cells import Cells, key_column
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.topics.accuracy import guessing_warning
from wordfoil.wording import counted, listed, percent

#: The most pairs of victims, and the most attacks for each, that the findings speak of.
_PAIRS, _ATTACKS = 3, 4


@dataclass(frozen=True)
class Encounter:
    """One attack on one victim."""

    victim: str
    attacker: str
    #: The values of the varied settings in words; empty if there are none.
    varied: str
    labels: Sequence[str]
    #: The victim's accuracy, and its answers on the texts of this attack alone. The latter is
    #: empty if those were chosen for being right.
    accuracy: Accuracy
    on_attacked: Accuracy
    examples: pd.DataFrame
    target: int | None

    def scores(self) -> dict[str, float]:
        """The cell's accuracy before and under attack, each with its interval."""
        shares = {
            "accuracy": self.accuracy.before,
            "accuracy_under_attack": self.accuracy.under_attack(self.examples, self.target),
        }
        return {"texts": len(self.accuracy.answers)} | {
            name if end == "rate" else f"{name}_{end}": value
            for name, share in shares.items()
            for end, value in share.interval().items()
        }

    def results(self, attacked: bool) -> pd.DataFrame:
        """Whether the victim is ``right`` on each text, under a ``key`` that any study gives it."""
        answers = (self.on_attacked if attacked else self.accuracy).answers
        lost = self.examples["text_id"][is_lost(self.examples) & attacked]
        names = answers["label"].map(lambda label: label_key(self.labels[label]))
        keys = zip(answers["text"], answers["context"].fillna(""), names, strict=True)
        return answers[["label"]].assign(
            key=pd.Series(list(keys), answers.index, dtype=object),
            right=answers["right"] & ~answers["text_id"].isin(lost),
        )


def add_victims(document: Document, cells: Cells, encounters: Sequence[Encounter]) -> None:
    """Add the table of accuracies and the tests between victims, if any accuracy is known."""
    document.results["victims"] = []
    if cells.scores["accuracy"].isna().all():
        return
    _add_accuracies(document, cells)
    by_victim: dict[str, dict[tuple[str, str], Encounter]] = {}
    for one in encounters:
        by_victim.setdefault(one.victim, {})[one.attacker, one.varied] = one
    for victim, own in by_victim.items():
        if warning := guessing_warning(victim, next(iter(own.values())).accuracy):
            document.cautions.append(warning)
    rows = [row for a, b in combinations(by_victim.values(), 2) for row in _tests(a, b)]
    if not rows:
        return
    tests = pd.DataFrame(rows)
    tests["p_adjusted"] = holm(tests["p"].to_numpy(float))
    document.results["victims"] = tests.to_dict("records")
    _add_tests(document, tests)
    for _, own_tests in list(tests.groupby(["first", "second"], sort=False))[:_PAIRS]:
        document.add_finding(_verdict(document, own_tests), Weight.LEAD, tested=True)


def _add_accuracies(document: Document, cells: Cells) -> None:
    reading = (
        "The share of texts that the victim gets right, as they are and once attacked. Brackets "
        "hold 95% intervals. In a sample, each class is weighted by its size in the study. Texts "
        "that were chosen for being right give no accuracy."
    )
    scores = cells.scores.filter(regex="^accuracy")
    document.add_table(
        Caption("accuracy", "Accuracy before and under attack", cells.size, reading),
        cells.scores[[*cells.keys, "attacker", "texts"]].join(scores),
        *map(key_column, cells.keys),
        columns.number("Texts", "texts"),
        columns.estimate("Accuracy, %", "accuracy", "accuracy_", 100, 1),
        columns.estimate(
            "Under attack, %", "accuracy_under_attack", "accuracy_under_attack_", 100, 1
        ),
    )


def _tests(
    first: Mapping[tuple[str, str], Encounter], second: Mapping[tuple[str, str], Encounter]
) -> list[dict[str, Any]]:
    """Two victims' tests: on the originals, and under each attack that both met."""
    stages = [(next(iter(first.values())), next(iter(second.values())), False)]
    stages += [(one, second[key], True) for key, one in first.items() if key in second]
    rows = []
    for one, other, attacked in stages:
        ours, theirs = (side.results(attacked).drop_duplicates("key") for side in (one, other))
        both = ours.merge(theirs[["key", "right"]], on="key", suffixes=("", "_too"))
        if len(both) < 2:
            continue
        weights = class_weights(both["label"], one.accuracy.class_sizes)
        a, b = both["right"].to_numpy(float), both["right_too"].to_numpy(float)
        rows.append(
            {
                "first": one.victim,
                "second": other.victim,
                "attack": one.attacker if attacked else None,
                "varied": one.varied if attacked else "",
                "first_accuracy": weights @ a / weights.sum(),
                "second_accuracy": weights @ b / weights.sum(),
                "only_first": int((a > b).sum()),
                "only_second": int((a < b).sum()),
                **paired_change(a, b, weights),
            }
        )
    return rows


def _stage(document: Document, row: columns.Row) -> str:
    """What two victims were tested on, as in "under BeamAttack (k = 5)"."""
    if pd.isna(row["attack"]):
        return "on the originals"
    return f"under {document.name(row['attack'])}" + (
        f" ({row['varied']})" if row["varied"] else ""
    )


def _add_tests(document: Document, tests: pd.DataFrame) -> None:
    reading = (
        "The first victim’s accuracy minus the second’s, on the texts that both had, with its 95% "
        "interval. The test is paired by text, and Holm’s correction runs over all rows."
    )
    size = " to ".join(dict.fromkeys(f"{n:,}" for n in tests["texts"].agg(["min", "max"])))
    document.add_table(
        Caption("victims", "Which victim is more accurate?", f"n = {size} texts", reading),
        # In a table, ``first`` and ``second`` would be taken for attackers.
        tests.rename(columns={"first": "first_victim", "second": "second_victim"}),
        columns.text("First", "first_victim"),
        columns.text("Second", "second_victim"),
        columns.Column("Tested", lambda row: _stage(document, row), numeric=False),
        columns.number("Texts", "texts"),
        columns.number("Only first right", "only_first"),
        columns.number("Only second", "only_second"),
        columns.estimate("Difference, points", "difference", scale=100, digits=1),
        columns.p_value("Holm’s p", "p_adjusted"),
        pools=tests["attack"].dropna(),
    )


def _verdict(document: Document, tests: pd.DataFrame) -> str:
    """The sentences that say where each of two victims is clearly the more accurate."""
    rows = tests.to_dict("records")
    stages: dict[str, list[str]] = {}
    for row in rows[: _ATTACKS + 1]:
        names, rates = (
            [row["first"], row["second"]],
            [row["first_accuracy"], row["second_accuracy"]],
        )
        claim = f"{names[0]} and {names[1]} did not clearly differ"
        if row["p_adjusted"] < 0.05:
            if row["difference"] < 0:
                names, rates = names[::-1], rates[::-1]
            claim = f"{names[0]} is clearly more accurate than {names[1]}"
        both = f"{percent(rates[0])} against {percent(rates[1])}"
        both += f" on {counted(row['texts'], 'text')}"
        stages.setdefault(claim, []).append(f"{_stage(document, row)} ({both})")
    told = [f"{claim} {listed(own)}." for claim, own in stages.items()]
    if rest := len(rows[_ATTACKS + 1 :]):
        told.append(f"The table has {counted(rest, 'more test')}.")
    return " ".join(told)
