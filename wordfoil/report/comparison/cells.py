"""A cell's scores, and the two tables that every comparison of cells has."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import pandas as pd

from wordfoil.analysis.stats.cell_means import SHARED, mean_interval
from wordfoil.analysis.stats.comparisons import named_rate
from wordfoil.report.attackers import attackers_of
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.render.columns import Column, Row
from wordfoil.report.topics.bodega import bodega_parts
from wordfoil.wording import MISSING, capital, number

#: The three scores by which Fazla et al. (2025) compare attacks.
MEASURES = {"bodega": "BODEGA score", "success_rate": "Success", "queries": "Mean queries"}


def cell_scores(examples: pd.DataFrame) -> dict[str, float]:
    """The scores of one cell's examples, which need the columns of ``with_similarities``."""
    bodega, success = bodega_parts(examples), examples["success"]
    each = (examples["semantic"] * examples["character"]).where(success, 0)
    low, high = mean_interval(each, examples[list(SHARED)])
    return {
        "attacked": len(examples),
        "bodega": bodega["score"],
        "bodega_low": low,
        "bodega_high": high,
        **named_rate("success", examples, success),
        "queries": examples["queries"].mean(),
        "semantic": bodega["semantic"],
        "character": bodega["character"],
        "words_changed": examples["words_changed"][success].mean(),
    }


def new_document(runs: pd.DataFrame, section: str) -> Document:
    """An empty document in which runs with the same ``attacker`` share a label and a colour."""
    merged = pd.DataFrame(
        {
            "name": own["name"].iloc[0],
            "attacker": key,
            # These are for the footnotes. No role is shared, so that labels go by number.
            "resources": {
                f"{key} {number} {role}": resource
                for number, used in enumerate(own["resources"])
                for role, resource in used.items()
            },
            **dict.fromkeys(("victim", "seed", "editable")),
            "settings": {},
        }
        for key, own in runs.groupby("attacker")
    )
    return Document(attackers_of(merged), section)


@dataclass(frozen=True)
class Cells:
    """The cells of a comparison."""

    #: A row for each cell, with its ``attacker``, its ``keys`` and its ``cell_scores``.
    scores: pd.DataFrame
    #: The columns that tell an attacker's cells apart: the victim, and the task or the settings.
    keys: list[str]
    #: The sample size for captions.
    size: str

    def add_overview(
        self, document: Document, attackers: Iterable[str], reading: str, also: Iterable[str] = ()
    ) -> None:
        """Add the table with a column for each attacker. Its file ``also`` has those scores."""
        rows: dict[tuple[str, ...], dict[str, Any]] = {}
        shared = [*self.keys, *also]
        for cell in self.scores.to_dict("records"):
            place = tuple(cell[key] for key in self.keys)
            row = rows.setdefault(place, {key: cell[key] for key in shared})
            row |= {f"{cell['attacker']}_{key}": cell[key] for key in MEASURES}
        document.add_table(
            Caption("comparison", "BODEGA score / success rate / mean queries", self.size, reading),
            list(rows.values()),
            *map(key_column, self.keys),
            *([columns.number("Attacked", "attacked")] if "attacked" in shared else []),
            *(_attacker_column(document, attacker) for attacker in attackers),
            pools=self.scores["attacker"],
        )

    def add_details(self, document: Document, reading: str, *further: Column) -> None:
        """Add the table with a row for each cell, whose last columns are the ``further`` ones."""
        reading = f"Brackets hold 95% intervals. {reading}"
        document.add_table(
            Caption("cells", "Every cell in detail", self.size, reading),
            self.scores,
            *map(key_column, self.keys),
            columns.number("Attacked", "attacked"),
            columns.estimate("BODEGA", "bodega", "bodega_"),
            *success_columns(self.scores),
            *further,
        )


def key_column(key: str) -> Column:
    """The column of a cell's task or victim, or of a setting, which some cells lack."""
    if key in ("task", "victim"):
        return columns.text(capital(key), key)
    return Column(key, lambda row: MISSING if pd.isna(row[key]) else row[key])


def success_columns(scores: pd.DataFrame) -> list[Column]:
    """The columns of success, of valid success if any cell has that, and of queries."""
    shown = [columns.rate("Success", "success")]
    if "valid_success_rate" in scores and scores["valid_success_rate"].notna().any():
        shown.append(columns.rate("Valid success", "valid_success"))
    return [*shown, columns.amount("Queries", "queries")]


def _attacker_column(document: Document, attacker: str) -> Column:
    def cell(row: Row) -> str:
        bodega, success, queries = (row[f"{attacker}_{key}"] for key in MEASURES)
        shown = (number(bodega), number(success), number(queries, 0))
        return MISSING if pd.isna(success) else " / ".join(shown)

    return Column(document.label(attacker), cell)
