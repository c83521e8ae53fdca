"""Success from round to round, against victims that each learnt from the attacks before."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from wordfoil.models.training.options import RECORD_FILE
from wordfoil.report.comparison.cells import key_column, success_columns
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.wording import counted


class _Round(NamedTuple):
    """One victim in one study. The fields are columns of the first run against that victim."""

    task: str
    victim: str
    full_victim: str
    folder: str
    run_id: int

    def own(self, rows: pd.DataFrame) -> pd.DataFrame:
        """The cells or examples that belong to this round."""
        return rows[(rows["task"] == self.task) & (rows["victim"] == self.victim)]

    def training_studies(self) -> set[str]:
        """The names of the studies that ``train --adversarial`` gave this round's victim."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = json.loads((Path(self.full_victim) / RECORD_FILE).read_bytes())
            # A path was stored as it was typed, and the folders may have moved since.
            return {Path(study).name for study in record["data"]["studies"]}
        return set()

    def learnt_from(self, other: "_Round") -> bool:
        """Whether this round's victim was trained on the other round's examples."""
        came_first = self.task == other.task and self.run_id < other.run_id
        return not came_first and other.folder in self.training_studies()


def add_rounds(
    document: Document,
    scores: pd.DataFrame,
    runs: pd.DataFrame,
    examples: pd.DataFrame,
    in_given_order: bool,
) -> None:
    """Add the rounds: all victims in the given order, or else those that were hardened in turn."""
    firsts = runs.drop_duplicates(["task", "victim"])[list(_Round._fields)]
    rounds = [_Round(*run) for run in firsts.itertuples(index=False)]
    document.section, document.results["rounds"] = "Rounds", []
    if not (line := rounds if in_given_order else _hardened_in_turn(rounds)):
        return
    rows = pd.concat([one.own(scores).assign(round=n) for n, one in enumerate(line, 1)])
    document.results["rounds"] = rows.to_dict("records")
    successes = examples[examples["success"]]
    for number, one in enumerate(line):
        teachers = [earlier for earlier in line[:number] if one.learnt_from(earlier)]
        taught = {text for teacher in teachers for text in teacher.own(successes)["before"]}
        if seen := len(taught & set(one.own(examples)["before"])):
            document.cautions.append(
                f"Round {number + 1} attacks {counted(seen, 'text')} whose earlier examples its "
                "victim may have learnt from, which flatters it. Give each round fresh texts."
            )
    caption = Caption(
        "rounds",
        "Success from round to round",
        f"n = {counted(rows['attacked'].sum(), 'example')}",
        "Each round has a victim of its own, and is attacked on the texts that this victim gets "
        "right. Brackets hold 95% intervals.",
    )
    document.add_table(
        caption,
        rows,
        columns.number("Round", "round"),
        key_column("victim"),
        columns.percent("Accuracy", "accuracy"),
        columns.percent("Under attack", "accuracy_under_attack"),
        *success_columns(rows),
        columns.amount("Words changed", "words_changed"),
    )
    shares = rows.pivot(index="round", columns="attacker", values="success_rate")
    draw = partial(plots.rounds, attackers=document.among(shares.columns), shares=shares)
    document.add_figure(caption, draw, shares.columns)


def _hardened_in_turn(rounds: Sequence[_Round]) -> list[_Round]:
    """The longest line of victims that each learnt from the attacks on the one before."""
    lines = [[first] for first in rounds]
    for line in lines:
        while later := [
            one
            for one in rounds
            if one.learnt_from(line[-1]) and all(one.full_victim != r.full_victim for r in line)
        ]:
            # Later rounds learnt from this one too, and from more besides.
            line.append(min(later, key=lambda one: len(one.training_studies())))
    longest = max(reversed(lines), key=len)
    return longest if len(longest) > 1 else []
