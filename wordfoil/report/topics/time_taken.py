"""How long each attacker took for a text."""

from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.stats.classical import describe
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.wording import number

KEYS = ("minutes_per_text",)


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    timed = data.shown.dropna(subset="seconds").assign(minutes=lambda own: own["seconds"] / 60)
    found = document.results["minutes_per_text"] = {
        key: describe(minutes) | {"median": minutes.median()}
        for key, minutes in timed.groupby("attacker")["minutes"]
    }
    if timed.empty:
        document.add_gap("Time per text", "no example has its time recorded.")
        return
    noun = data.settings.task.noun
    document.add_table(
        Caption("time", f"Time per {noun}", data.size(timed), _how_timed(data, timed)),
        columns.attacker_rows({key: {"minutes": row} for key, row in found.items()}),
        columns.number("n", "minutes_n"),
        _duration("Mean", "minutes_mean"),
        _duration("SD", "minutes_sd"),
        _duration("Median", "minutes_median"),
    )
    if not (people := timed[timed["human"]]).empty:
        layers = document.layers(people, "minutes", by_outcome=True)
        edges = np.histogram_bin_edges(people["minutes"], 30, (0, max(people["minutes"].max(), 1)))
        reading = "Solid bars are successes, and the pale bars on them are failures."
        document.add_figure(
            Caption("time", f"Workers’ time per {noun}", data.size(people), reading),
            partial(plots.histograms, layers=layers, edges=edges, x="Minutes", y="Examples"),
        )


def _duration(header: str, key: str) -> columns.Column:
    """A column of minutes, which shows seconds in a row whose mean is below a minute."""

    def cell(row: columns.Row) -> str:
        scale, unit = (60, "s") if row["minutes_mean"] < 1 else (1, "min")
        amount = number(scale * row[key])
        return f"{amount} {unit}" if pd.notna(row[key]) else amount

    return columns.Column(header, cell)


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
