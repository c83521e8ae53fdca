"""How many queries a success costs, and what a reader must know to compare counts of queries."""

import pandas as pd

from wordfoil.analysis.data.probes import BY_WORDS, NONE
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.ranking import leading_outcome
from wordfoil.wording import amount, listed

#: Its numbers are among each attacker's under ``attacks``.
KEYS = ()

AS_RECORDED = (
    " Queries are as recorded: an algorithm’s include its probes for saliency, and a worker’s "
    "do not."
)


def add(data: ReportData, document: Document) -> None:
    shown = data.shown
    if shown.empty:
        return
    _add_finding(data, document, leading_outcome(data))
    key = "queries_per_valid_success" if data.is_rated else "queries_per_success"
    if data.rates[key].isna().all():
        return
    reading = f"Queries spent on failures are included. {on_probes(shown)}"
    reading += on_assumed_probes(document, shown)
    document.add_table(
        Caption("queries", key.replace("_", " ").capitalize(), data.size(shown), reading),
        data.rates.filter(regex=f"^{key}").reset_index(names="attacker"),
        columns.amount("As recorded", key),
        columns.amount("Saliency free for all", f"{key}_probes_free"),
        columns.amount("Saliency charged to all", f"{key}_probes_charged"),
    )


def _add_finding(data: ReportData, document: Document, outcome: str) -> None:
    def each(costs: pd.Series) -> str:
        return listed(f"{amount(costs[a.key])} for {a.name}" for a in document.among(costs.index))

    free = data.rates[f"queries_per_{outcome}_probes_free"].dropna()
    charged = data.rates[f"queries_per_{outcome}_probes_charged"].dropna()
    if free.empty:
        return
    told = f"With failures charged, the queries per {outcome.replace('_', ' ')} were {each(free)}"
    if each(free) != each(charged):
        told += f" if saliency is free for all, and {each(charged)} if all pay for it"
    assumed = data.shown["assumed"][data.shown["attacker"].isin(free.index)].any()
    told += " (some probes are assumed)." if assumed else "."
    document.add_finding(told, tested=False)


def on_mixed_queries(examples: pd.DataFrame) -> str:
    """The sentence that warns where people's and algorithms' queries stand side by side."""
    return AS_RECORDED if examples["human"].nunique() > 1 else ""


def on_probes(examples: pd.DataFrame) -> str:
    """The sentences that explain the two ways of counting queries: probes free, or charged."""
    told = "An algorithm’s recorded queries include its probes for saliency"
    if not examples["human"].any():
        return f"{told}, which are taken off where probes are free."
    shown = ["the original’s colours", "each refreshed value that they were shown"]
    if examples["suggestions"].dropna().map(lambda own: own["probes"]).any():
        shown.append("the ranking of suggestions")
    return (
        f"{told} and a worker’s do not, so probes are either free for all or charged to all. "
        f"A worker then pays for {listed(shown)}, if they had any."
    )


def on_assumed_probes(document: Document, examples: pd.DataFrame) -> str:
    """The sentence that says how many probes are assumed for attackers that recorded none."""
    known = examples.dropna(subset="queries")
    each = "; ".join(
        f"{assumed} for {names}"
        for assumed in (BY_WORDS, NONE)
        if (names := document.names(known["attacker"][known["assumed"] == assumed]))
    )
    return f" Where probes were not recorded they are assumed: {each}." if each else ""
