"""What success costs, and what a reader must know to compare costs."""

import pandas as pd

from wordfoil.analysis.data.probes import BY_WORDS, NONE
from wordfoil.analysis.results.cost import limited_runs
from wordfoil.analysis.stats.rates import success_by_budget
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital, counted, listed, percent

AS_RECORDED = (
    " Queries are as recorded: an algorithm’s include its probes for saliency, and a worker’s "
    "do not."
)


def add(data: ReportData, document: Document, examples: pd.DataFrame, assumed: bool) -> None:
    """Compare people with algorithms within a worker's budget, on ``examples`` with known costs."""
    people = set(examples["attacker"][examples["human"]])
    if data.shared.empty or not people or examples["human"].all():
        return
    budget = data.settings.editor.min_iterations
    uncounted = set(data.shown["attacker"][~data.shown["human"]]) - set(examples["attacker"])
    said = []
    for charged in (False, True):
        shares = success_by_budget(examples, [budget], charged).iloc[0]
        machines = shares.drop(list(people))
        theirs = (f"{a.name} flipped {percent(shares[a.key])}" for a in document.among(people))
        who = document.names(machines.index) if uncounted else "the algorithms"
        most = f"at most {percent(machines.max())}" if machines.max() else "none"
        said.append(listed([*theirs, f"{who} {most}"]))
    free, paid = said
    told = f"Within {counted(budget, 'query')}, {free}"
    if paid != free:
        told += f" if saliency is free for all; if all pay for it, {paid}"
    told += " (some probes are assumed)." if assumed else "."
    if uncounted:
        told += f" This leaves out {document.names(uncounted)}, for want of a count of queries."
    document.findings.append(told)


def probes(examples: pd.DataFrame) -> str:
    """How the two ways of counting queries come about."""
    told = "An algorithm’s recorded queries include its probes for saliency"
    if not examples["human"].any():
        return f"{told}, which are taken off where probes are free."
    suggested = examples["suggestions"].dropna().map(lambda own: own["probes"]).any()
    shown = ["the original’s colours", "each refreshed value that they were shown"]
    if suggested:
        shown.append("the ranking of suggestions")
    return (
        f"{told} and a worker’s do not, so probes are either free for all or charged to all. "
        f"A worker then pays for {listed(shown)}, if they had any."
    )


def limits(data: ReportData, document: Document) -> str:
    """A run that had a budget says nothing of what more queries would have brought."""
    return "".join(
        f" {capital(document.names(keys))} had to stop at {counted(budget, 'query')}."
        for budget, keys in sorted(limited_runs(data.runs).items())
    )


def assumptions(document: Document, examples: pd.DataFrame) -> str:
    known = examples.dropna(subset="queries")
    each = "; ".join(
        f"{assumed} for {names}"
        for assumed in (BY_WORDS, NONE)
        if (names := document.names(known["attacker"][known["assumed"] == assumed]))
    )
    return f" Where probes were not recorded they are assumed: {each}." if each else ""
