"""Who took part and under which rules, and whose work was left out."""

from typing import Any

import pandas as pd
from pydantic import ValidationError

from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.study.design.rules import Rules
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.storage.tables import HUMAN
from wordfoil.wording import counted, listed, percent

KEYS = ("saliency_freshness", "exclusions")

_SALIENCY = {
    "live": "Saliency was refreshed after each check.",
    "original": "Saliency stayed that of the original.",
    "off": "They were shown no saliency.",
}


def add(data: ReportData, document: Document) -> None:
    if not data.frames.attempts.empty:
        _add_workers(data, document)
    _add_raters(data, document)
    _add_exclusions(data, document)


def _add_workers(data: ReportData, document: Document) -> None:
    attempts, iterations = data.frames.attempts, data.frames.iterations
    workers = counted(attempts["worker"].nunique(), "worker")
    by_task = attempts["task"].value_counts().sort_index()
    each = listed(f"{count:,} in task {task}" for task, count in by_task.items())
    document.add_method(
        "Workers", f"{workers} finished {counted(len(attempts), 'attempt')}: {each}."
    )
    for run in data.runs[data.runs["name"] == HUMAN].to_dict("records"):
        own = data.examples[data.examples["attacker"] == run["attacker"]]
        checks = iterations[iterations["attempt_id"].isin(own["attempt_id"])]
        if told := _on_rules(run["settings"].get("editor", {})) + _on_freshness(checks):
            who = f"{document.label(run['attacker'])}, {counted(own['worker'].nunique(), 'worker')}"
            document.add_method("Workers", f"{who}. {' '.join(told)}")
    fresh = iterations["saliency_fresh"].dropna()
    document.results["saliency_freshness"] = {"n": len(fresh), "mean": fresh.mean()}


def _on_rules(stored: dict[str, Any]) -> list[str]:
    """Sentences on the editor's rules that a run stored. An imported run may have none."""
    try:
        rules = Rules.model_validate({"min_words": 0, **stored})
    except ValidationError:
        return []
    kept = "first flip" if rules.keep == "first_flip" else "text that they confirmed"
    limit = f", and had {rules.max_iterations:,} at most" if rules.max_iterations else ""
    told = [
        f"They could move on after a flip or {counted(rules.checks_to_move_on, 'check')}{limit}.",
        f"Their example is the {kept}, or else the closest try.",
        _SALIENCY[rules.saliency],
    ]
    if rules.saliency_values == "estimated":
        told.append("It was estimated at once, and replaced by exact values as time allowed.")
    if rules.max_changed:
        told.append(
            f"They could change phrases, up to {percent(rules.max_changed)} of the words, rounded "
            "up to a whole word."
        )
    if rules.edits == "free":
        told.append("They could rewrite the text freely. Their edits come from aligning the texts.")
    if rules.suggestions != "off":
        told.append(f"They were offered {rules.suggestions} suggestions.")
    return told


def _on_freshness(checks: pd.DataFrame) -> list[str]:
    """Sentences on how much of the saliency on screen at these checks was up to date and exact."""
    if (fresh := checks["saliency_fresh"].dropna()).empty:
        return []
    told = [
        f"At a check, {percent(fresh.mean())} of the saliency on their screen was up to "
        f"date on average, and all of it in {percent(fresh.eq(1).mean())} of "
        f"{counted(len(fresh), 'check')}."
    ]
    if estimates := checks["saliency_estimated"].dropna().map(len).sum():
        shown = checks["saliency_seen"].dropna().explode().count()
        told.append(f"Of the values on those screens, {percent(estimates / shown)} were estimates.")
    return told


def _add_raters(data: ReportData, document: Document) -> None:
    for criterion, own in data.frames.ratings.groupby("criterion"):
        raters = own["rater"].nunique()
        texts = counted(own["item_id"].nunique(), "text")
        told = f"{counted(len(own), 'rating')} of {criterion} on {texts}"
        if anonymous := own["rater"].isna().sum():
            told += f", {f'{anonymous:,}' if raters else 'all'} of them without a rater’s id"
        if raters and (asked := data.settings.known_criteria.get(str(criterion))):
            told += (
                f". {counted(raters, 'rater')} answered “{asked.text}” for "
                f"{_range_of_counts(own['rater'], 'text')} each, blind to their source. A text has "
                f"{_range_of_counts(own['item_id'], 'rating')}"
            )
        document.add_method("Raters", f"{told}.")


def _range_of_counts(keys: pd.Series, noun: str) -> str:
    """How often the rarest and the commonest key occur, as in "2 to 5 ratings"."""
    least, most = keys.value_counts().agg(["min", "max"])
    return f"{least:,} to {counted(most, noun)}" if least < most else counted(most, noun)


def _add_exclusions(data: ReportData, document: Document) -> None:
    people, runs, unfinished = data.frames.participants, data.runs, data.frames.unfinished_tasks
    excluded = people[people["excluded"] & ~people["preview"]]["role"]
    found = document.results["exclusions"] = {
        "workers": (excluded == "editor").sum(),
        "raters": (excluded == "rater").sum(),
        "trial_runs": people["preview"].sum(),
        "skipped": runs["skipped"].sum(),
        "unfinished_attempts": len(unfinished),
        "unfinished_in_main_task": unfinished.count(MAIN_TASK.number),
    }
    told = []
    if not people.empty:
        told.append(
            f"The researcher excluded {counted(found['workers'], 'worker')} and "
            f"{counted(found['raters'], 'rater')}, and made "
            f"{counted(found['trial_runs'], 'trial run')}. Such work enters no result."
        )
    if not runs.empty:
        told.append(
            "An attack skips a text that the victim already gets wrong, or that has the target "
            f"class. That happened {counted(found['skipped'], 'time')} over all runs, and counts "
            "in no rate."
        )
    if unfinished:
        told.append(
            f"Workers began {counted(len(unfinished), 'attempt')} that they have not ended "
            f"({found['unfinished_in_main_task']:,} in the main task). Such an attempt gives no "
            "example, and counts neither as a success nor as a failure."
        )
    if others := sorted(set(data.frames.runs["attacker"]) - set(runs["attacker"])):
        told.append(f"`report.attackers` leaves out {listed(others)}.")
    if told:
        document.add_method("Exclusions", " ".join(told))
