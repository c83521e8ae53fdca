"""How workers fared in the practice tasks, which come before the main task."""

from typing import Any

import pandas as pd

from wordfoil.analysis.data.verdicts import MATCH, UNRATED
from wordfoil.analysis.stats.comparisons import proportion
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.study.design.tasks import MAIN_TASK, TASKS
from wordfoil.wording import counted

KEYS = ("practice",)

_TITLES = {number: f"{number}. {task.title}" for number, task in TASKS.items()}


def add(data: ReportData, document: Document) -> None:
    attempts, iterations = data.frames.attempts, data.frames.iterations
    checks = iterations[iterations["number"] > 0]["attempt_id"].value_counts()
    by_task = attempts[attempts["task"] != MAIN_TASK.number].groupby("task")
    found = document.results["practice"] = {task: _summary(own, checks) for task, own in by_task}
    if not found:
        if not attempts.empty:
            document.add_gap("The practice tasks", "the study holds no such work.")
        return
    rows = pd.DataFrame({"task": task, **columns.flat(row)} for task, row in found.items())
    size = f"n = {counted(rows['success_n'].sum(), 'attempt')}"
    reading = (
        "In task 1 success is a text that the victim gets right, and in tasks 2 and 3 one that it "
        "gets wrong. This work enters no other result."
    )
    rated = [columns.number("Rated", "valid_success_n"), columns.rate("Valid", "valid_success")]
    document.add_table(
        Caption("practice", "The practice tasks", size, reading),
        rows,
        columns.Column("Task", lambda row: _TITLES.get(row["task"], str(row["task"])), False),
        columns.number("n", "success_n"),
        columns.rate("Success", "success"),
        columns.number("Gave up", "gave_up"),
        columns.amount("Median checks", "median_queries"),
        columns.number("Median minutes", "median_minutes", 1),
        *(rated if rows["valid_success_n"].any() else []),
    )


def _summary(attempts: pd.DataFrame, checks: pd.Series) -> dict[str, Any]:
    """The rates and medians of one task's attempts. ``checks`` counts each attempt's, by its id."""
    rated, success = attempts["verdict"] != UNRATED, attempts["status"] == "success"
    # Everyone practises on the same few texts, so the rates are about those texts alone.
    workers = attempts["worker"]
    return {
        "success": proportion(success, workers),
        "gave_up": (attempts["status"] == "gave_up").sum(),
        "median_queries": attempts["attempt_id"].map(checks).fillna(0).median(),
        "median_minutes": attempts["seconds"].median() / 60,
        "valid_success": proportion((success & (attempts["verdict"] == MATCH))[rated], workers),
    }
