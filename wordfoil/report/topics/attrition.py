"""How many people arrived, consented, began and finished, and whether conditions differ in it."""

from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import fisher_exact

from wordfoil.analysis.stats.clustered import holm
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted, listed, p_equals

KEYS = ("attrition",)

_READING = (
    "Left counts those who consented and then stopped before the end. It leaves out people who "
    "are at work now, and those for whom there was no work. Excluded people are in no other column."
)


def add(data: ReportData, document: Document) -> None:
    people = data.frames.participants[~data.frames.participants["preview"]]
    # Other projects' data names only those who finished, and has no record of their way there.
    people = people[people["consented_at"].notna() | (people["status"] != "finished")]
    if people["consented_at"].isna().all():
        return
    people = _with_stages(data, people)
    workers, raters = people[people["role"] == "editor"], people[people["role"] == "rater"]
    conditions = {str(name): _counts(own) for name, own in workers.groupby("condition")}
    by_criterion = {str(name): _counts(own) for name, own in raters.groupby("criterion")}
    if workers.empty and not by_criterion:
        return
    for counts in conditions.values():
        counts["arrived"] = None  # a worker gets a condition only on consenting
    tests = _tests(conditions)
    document.results["attrition"] = {
        "workers": _counts(workers),
        "conditions": conditions,
        "raters": by_criterion,
        "tests": tests.to_dict("index"),
    }
    groups = {} if workers.empty else {"All workers" if conditions else "Workers": _counts(workers)}
    groups |= {f"Workers ({name})": counts for name, counts in conditions.items()}
    groups |= {f"Raters of {name}": counts for name, counts in by_criterion.items()}
    _add_table(document, groups, bool(conditions))
    if not tests.empty:
        _add_tests(document, conditions, tests)


def _with_stages(data: ReportData, people: pd.DataFrame) -> pd.DataFrame:
    """Whether each person reached each stage, beside their role, condition and criterion."""
    silence = pd.Timestamp.now("UTC") - people["seen_at"]
    patience = people["role"].map(
        {"editor": data.settings.editor.idle_minutes, "rater": data.settings.rating.lease_minutes}
    )
    status, consented = people["status"], people["consented_at"].notna()
    at_work = status.isin(("consented", "working")) & (silence.dt.total_seconds() < 60 * patience)
    stages = {
        "arrived": True,
        "consented": consented,
        "began": people["started_at"].notna() & (status != "no_work"),
        "finished": status == "finished",
        "at_work": at_work,
        "left": consented & ~at_work & ~status.isin(("finished", "no_work")),
    }
    return people.assign(**{name: ~people["excluded"] & own for name, own in stages.items()})


def _counts(people: pd.DataFrame) -> dict[str, Any]:
    stages = ("arrived", "consented", "began", "finished", "at_work", "left", "excluded")
    return {stage: int(people[stage].sum()) for stage in stages}


def _tests(conditions: dict[str, dict[str, Any]]) -> pd.DataFrame:
    """Fisher's exact test of leaving against finishing, for each pair of conditions."""
    ends = {name: [own["left"], own["finished"]] for name, own in conditions.items()}
    rows = {
        f"{a} - {b}": {"first": a, "second": b, "p": fisher_exact([ends[a], ends[b]]).pvalue}
        for a, b in combinations([name for name, own in ends.items() if any(own)], 2)
    }
    tests = pd.DataFrame.from_dict(rows, orient="index", columns=["first", "second", "p"])
    return tests.assign(p_adjusted=holm(tests["p"].to_numpy(np.float64)))


def _add_table(document: Document, groups: dict[str, dict[str, Any]], conditions: bool) -> None:
    rows = pd.DataFrame.from_dict(groups, orient="index").astype("Int64")
    size = f"n = {counted(rows['arrived'].sum(), 'person', 'people')}"
    reading = _READING + (" A worker gets a condition on consenting." if conditions else "")
    shown = [stage for stage in rows if stage not in ("at_work", "excluded") or rows[stage].any()]
    document.add_table(
        Caption("attrition", "Who arrived, and who stayed", size, reading),
        rows.reset_index(names="group"),
        columns.text("Group", "group"),
        *(columns.number(str(stage).replace("_", " ").capitalize(), str(stage)) for stage in shown),
    )


def _add_tests(
    document: Document, conditions: dict[str, dict[str, Any]], tests: pd.DataFrame
) -> None:
    each = listed(
        f"{own['left']:,} of {own['left'] + own['finished']:,} in {name}"
        for name, own in conditions.items()
        if own["left"] + own["finished"]
    )
    if not any(own["left"] for own in conditions.values()):
        return
    counts, p = f"The workers who left before the end were {each}.", tests["p_adjusted"].min()
    if p < 0.05:
        told = (
            f"Conditions clearly differed in how many workers left: {each} ({p_equals(p)}). So "
            "they are compared on those who stayed, who may differ from the start."
        )
    else:
        told = f"{counts} The conditions did not clearly differ in that."
    weight = Weight.LEAD if p < 0.05 and not document.interim else Weight.DETAIL
    document.add_finding(told, weight, tested=True, meanwhile=counts)
    document.add_table(
        Caption(
            "attrition-tests",
            "Do conditions differ in who left?",
            f"n = {counted(len(tests), 'pair')}",
            "Fisher’s exact test of leaving against finishing. Holm’s p is adjusted for the number "
            "of pairs. With few workers, only a large difference shows.",
        ),
        tests.rename(columns={"first": "condition", "second": "other_condition"}),
        columns.text("Condition", "condition"),
        columns.text("Against", "other_condition"),
        columns.p_value("p", "p"),
        columns.p_value("Holm’s p", "p_adjusted"),
    )
