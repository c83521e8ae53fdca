"""How people attack: the practice tasks, the words that they pick and the edits that work."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.data.worker_moves import worker_steps
from wordfoil.analysis.results import people as results
from wordfoil.report.document import Caption, Document
from wordfoil.report.findings import people as findings
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.study.design.tasks import TASKS
from wordfoil.study.storage.tables import HUMAN
from wordfoil.wording import counted

_TASKS = {number: f"{number}. {task.title}" for number, task in TASKS.items()}
_GROUPINGS = {
    "words": "Words changed at once",
    "history": "One word",
    "saliency": "One word, by saliency",
    "part_of_speech": "One word, by part of speech",
}
_SALIENT = "Whether workers picked salient words"


def add(data: ReportData, document: Document) -> None:
    _add_practice(data, document)
    iterations = data.frames.iterations
    iterations = iterations[iterations["attempt_id"].isin(data.examples["attempt_id"])]
    if iterations.empty:
        if data.examples["human"].any():
            document.gaps["How people attack"] = (
                "Cannot be computed: the workers’ examples came without their checks."
            )
        return
    saliency, source = _saliency(data, document, iterations)
    people = data.examples["attacker"][data.examples["attempt_id"].notna()]
    if people.nunique() > 1:
        document.cautions.append(
            f"The tables on how people attack pool {document.names(people)}. "
            "`report.attackers` can choose one."
        )
    steps, picks = worker_steps(iterations, saliency)
    if not picks.empty:
        _add_picks(data, document, picks, source)
    if not (steps := steps.dropna(subset="drop")).empty:
        _add_effects(data, document, steps, source)
        _add_best(document, steps)


def _add_practice(data: ReportData, document: Document) -> None:
    attempts, iterations = data.frames.attempts, data.frames.iterations
    found = results.practice(attempts, iterations)
    document.results["practice"] = found
    if not found:
        if not attempts.empty:
            document.gaps["The practice tasks"] = (
                "Cannot be computed: the study holds no such work."
            )
        return
    rows = pd.DataFrame({"task": task, **columns.flat(row)} for task, row in found.items())
    cells = [
        columns.Column("Task", lambda row: _TASKS.get(row["task"], str(row["task"])), False),
        columns.number("n", "success_n"),
        columns.rate("Success", "success"),
        columns.number("Gave up", "gave_up"),
        columns.amount("Median checks", "median_queries"),
        columns.number("Median minutes", "median_minutes", 1),
    ]
    if rows["valid_success_n"].any():
        cells += [
            columns.number("Rated", "valid_success_n"),
            columns.rate("Valid", "valid_success"),
        ]
    reading = (
        "In task 1 success is a text that the victim gets right, and in tasks 2 and 3 one that it "
        "gets wrong. This work enters no other result."
    )
    size = f"n = {counted(rows['success_n'].sum(), 'attempt')}"
    document.add_table(Caption("practice", "The practice tasks", size, reading), rows, *cells)


def _saliency(
    data: ReportData, document: Document, iterations: pd.DataFrame
) -> tuple[dict[int, Sequence[float | None]], str]:
    """Each original's saliency, and a remark on where it came from if it was not stored."""
    known, settings = results.stored_saliency(data.frames.texts), data.settings
    found, measured = results.missing_saliency(data, iterations)
    if not measured.answers:
        return known, ""
    document.add_measure(_SALIENT, measured, len(found), data.texts(len(measured.answers)))
    if not found:
        return known, ""
    faced = data.runs["victim"][data.runs["name"] == HUMAN]
    model = settings.victim.name
    if faced.ne(model).any():
        model += ", a stand-in for the victim that workers faced"
    return known | found, (
        f" For {data.texts(len(found))} saliency was worked out afterwards, on the original, "
        f"with {model}."
    )


def _add_picks(data: ReportData, document: Document, picks: pd.DataFrame, source: str) -> None:
    picks = picks.merge(data.frames.attempts[["attempt_id", "worker", "text_id"]], on="attempt_id")
    found = document.results["saliency"] = results.salience_of_picks(picks)
    size = f"n = {counted(len(picks), 'word')} picked by {counted(found['workers'], 'worker')}"
    title = "Did workers pick salient words?"
    reading = (
        "Picking at random gives a mean percentile of 50. The mean is over workers, and its 95% "
        f"interval allows for the texts that they share.{source}"
    )
    document.add_table(
        Caption("saliency", title, size, reading),
        [found],
        columns.number("Words", "words"),
        columns.estimate("Mean percentile of saliency", "mean_rank", scale=100, digits=1),
        columns.percent("In the most salient tenth", "top_tenth"),
        columns.percent("By chance", "top_tenth_by_chance"),
    )
    picks = picks.merge(data.examples[["attempt_id", "attacker"]], on="attempt_id")
    layers = {
        attacker: [100 * picks["rank"][picks["attacker"] == attacker.key]]
        for attacker in document.among(picks["attacker"])
    }
    x = "Percentile of the word’s saliency within its text"
    document.add_figure(
        Caption(
            "saliency", title, size, f"In long texts, chance gives bars of equal height.{source}"
        ),
        partial(plots.histograms, layers=layers, edges=np.linspace(0, 100, 11), x=x, y="Words"),
    )
    findings.add(document, found, source)


def _add_effects(data: ReportData, document: Document, steps: pd.DataFrame, source: str) -> None:
    rows = results.effects(data, steps)
    document.results["steps"] = rows
    document.add_table(
        Caption(
            "steps",
            "Which of the workers’ edits worked?",
            f"n = {counted(len(steps), 'check')}",
            "Each check up to the first flip. It helped if the victim’s confidence in the true "
            f"label fell; the fall is in log-odds, so larger is better.{source}",
        ),
        rows,
        columns.Column("Grouping", lambda row: _GROUPINGS[row["grouping"]], numeric=False),
        columns.text("Edit", "edit"),
        columns.number("n", "n"),
        columns.percent("Helped", "helped"),
        columns.number("Mean fall", "mean_drop", 2),
        columns.percent("Flipped", "flipped"),
    )


def _add_best(document: Document, steps: pd.DataFrame) -> None:
    swaps = steps[steps["kind"].notna() & (steps["kind"] != "put back")]
    if swaps.empty:
        return
    best = results.best_swaps(swaps)
    document.results["best_edits"] = best.to_dict("records")
    if best.empty:
        return
    document.add_table(
        Caption(
            "best-edits",
            "The workers’ most effective swaps",
            f"n = {counted(len(swaps), 'check')} that swapped one word",
            "Ranked by the fall in log-odds over all their uses. An effective swap need not be a "
            "valid one: it may change the meaning.",
        ),
        best,
        columns.text("Old word", "old"),
        columns.text("New word", "new"),
        columns.number("Uses", "n"),
        columns.number("Total fall", "total_drop", 1),
        columns.number("Flips", "flips"),
    )
