"""What success costs: queries and time."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import UNRATED
from wordfoil.analysis.results import cost as results
from wordfoil.analysis.stats.rates import success_by_budget
from wordfoil.report.document import Caption, Document
from wordfoil.report.findings import cost as findings
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.wording import number

_BUDGETS = (3, 10, 30, 100, 300, 1000, 10_000)


def add(data: ReportData, document: Document) -> None:
    if not data.shown.empty:
        _add_budgets(data, document)
        _add_time(data, document)


def _add_budgets(data: ReportData, document: Document) -> None:
    examples = data.shown
    remarks = findings.assumptions(document, examples)
    within = {
        name: success_by_budget(examples, _BUDGETS, on) for name, on in results.PROBES.items()
    }
    keys = within["free"].columns
    document.results["budgets"] = {name: shares.to_dict() for name, shares in within.items()}
    if uncounted := document.names(set(examples["attacker"]) - set(keys)):
        document.gaps[f"Success by query budget for {uncounted}"] = (
            "Cannot be computed: the imported results do not say how many queries they took."
        )
    if keys.empty:
        return
    examples = examples[examples["attacker"].isin(keys)]
    reading = findings.probes(examples) + remarks + findings.limits(data, document)
    _add_curves(data, document, examples, reading)
    rows = [
        {"attacker": key, "probes": name, "n": (examples["attacker"] == key).sum()}
        | {f"within_{budget}": share for budget, share in shares[key].items()}
        for name, shares in within.items()
        for key in keys
    ]
    document.add_table(
        Caption(
            "budget",
            "Success within a budget of queries",
            data.size(examples),
            f"The percentage of examples whose first flip came within so many queries. {reading}",
        ),
        rows,
        columns.text("Probes", "probes"),
        columns.number("n", "n"),
        *(replace(columns.percent("", f"within_{n}"), header=f"≤ {n:,}") for n in _BUDGETS),
    )
    findings.add(data, document, examples, assumed=bool(remarks))


def _add_curves(data: ReportData, document: Document, examples: pd.DataFrame, how: str) -> None:
    rated = examples[examples["verdict"] != UNRATED]
    whole = (
        "The share of rated examples that were valid successes within so many queries. An "
        "algorithm pays for all of its search for that text."
    )
    for name, what, used, reading in (
        (
            "budget",
            "Success",
            examples,
            f"The share of examples whose first flip came within so many queries. {how}",
        ),
        ("budget-valid", "Valid success", rated, f"{whole} {how}"),
    ):
        if used.empty:
            continue
        curves = {f"Probes {how}": c for how, c in results.curves(used, used is rated).items()}
        attackers = document.among(curves["Probes free"].columns)
        if not attackers:
            continue
        document.add_figure(
            Caption(name, f"{what} against the query budget", data.size(used), reading),
            partial(plots.budget_curves, attackers=attackers, curves=curves, y=what),
            used["attacker"],
        )


def _duration(header: str, key: str) -> columns.Column:
    """Minutes, or seconds in a row whose mean is below a minute."""

    def cell(row: columns.Row) -> str:
        scale, unit = (60, "s") if row["minutes_mean"] < 1 else (1, "min")
        amount = number(scale * row[key])
        return f"{amount} {unit}" if pd.notna(row[key]) else amount

    return columns.Column(header, cell)


def _add_time(data: ReportData, document: Document) -> None:
    timed = data.shown.dropna(subset="seconds")
    times = results.minutes_per_text(timed)
    document.results["minutes_per_text"] = times
    if timed.empty:
        document.gaps["Time per text"] = "Cannot be computed: no example has its time recorded."
        return
    noun = data.settings.task.noun
    document.add_table(
        Caption("time", f"Time per {noun}", data.size(timed), _how_timed(data, timed)),
        [{"attacker": key, **columns.flat(row, "minutes_")} for key, row in times.items()],
        columns.number("n", "minutes_n"),
        _duration("Mean", "minutes_mean"),
        _duration("SD", "minutes_sd"),
        _duration("Median", "minutes_median"),
    )
    if not (people := timed[timed["human"]]).empty:
        minutes = people["seconds"] / 60
        layers = {
            attacker: [
                minutes[(people["attacker"] == attacker.key) & (people["success"] == success)]
                for success in (True, False)
            ]
            for attacker in document.among(people["attacker"])
        }
        edges = np.histogram_bin_edges(minutes, 30, (0, max(minutes.max(), 1)))
        reading = "Solid bars are successes, and the pale bars on them are failures."
        document.add_figure(
            Caption("time", f"Workers’ time per {noun}", data.size(people), reading),
            partial(plots.histograms, layers=layers, edges=edges, x="Minutes", y="Examples"),
        )


def _how_timed(data: ReportData, timed: pd.DataFrame) -> str:
    told = "From start to finish, failures included."
    if not timed["human"].all():
        told += " An algorithm’s time depends on the machine."
    runs = data.runs[data.runs["attacker"].isin(timed["attacker"][timed["human"]])]
    if runs["version"].notna().any():
        told += " A worker’s time leaves out any silence longer than `editor.idle_minutes`."
    if runs["version"].isna().any():
        told += " Imported times are as they were recorded."
    return told
