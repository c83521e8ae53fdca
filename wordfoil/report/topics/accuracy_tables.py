"""The tables of the victim's accuracy, which follow the weak slices on the page."""

from typing import Any

import pandas as pd

from wordfoil.public_names import with_revision
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import percent

KEYS = ()


def add(data: ReportData, document: Document) -> None:
    results = document.results["victim"]
    if results["accuracy_under_attack"]:
        _add_attack_table(data, document, results["accuracy_under_attack"])
    if results["by_class"]:
        _add_finding_on_classes(document, results)
        _add_class_table(data, document, results["by_class"])
        _add_confusions(data, document, results["confusions"])


def _add_finding_on_classes(document: Document, results: dict[str, Any]) -> None:
    """Give the worst and the best class, if their intervals are apart and no slice says so."""
    by_class, weak = results["by_class"], (results["slices"] or {}).get("accuracy", [])
    if any(one["kind"] == "class" for one in weak):
        return
    tested = {name: own["accuracy"] for name, own in by_class.items() if own["accuracy"]["n"]}
    worst, best = (
        min(tested, key=lambda name: tested[name]["high"]),
        max(tested, key=lambda name: tested[name]["low"]),
    )
    if tested[worst]["high"] < tested[best]["low"]:
        document.add_finding(
            f"The victim gets {percent(tested[worst]['rate'])} of the class “{worst}” right, and "
            f"{percent(tested[best]['rate'])} of “{best}”.",
            Weight.MAIN,
            tested=False,
        )


def _add_attack_table(data: ReportData, document: Document, attacks: dict[str, Any]) -> None:
    reading = (
        "The share of originals that the victim gets right, as they are and once attacked, with "
        "95% intervals. In each class, an attacker’s success on its own texts is taken to hold for "
        "all that the victim gets right. An attacker that left out a class has no figure."
    )
    shown = [
        columns.number("Attacked", "n"),
        columns.rate("Accuracy", "before"),
        columns.rate("Under attack", "under_attack"),
    ]
    if any(pd.notna(own["valid"]["rate"]) for own in attacks.values()):
        shown.append(columns.rate("By valid successes", "valid"))
        reading += " The last column counts only the share of successes that raters confirmed."
    else:
        reading += " Nobody has rated the successes, so some may have changed their true label."
    rows = {
        key: {"n": own["n"], "before": own["before"], "valid": own["valid"]}
        | {"under_attack": {end: own[end] for end in ("rate", "low", "high")}}
        for key, own in attacks.items()
    }
    if len(data.own_runs) < len(data.runs):
        shown.insert(0, columns.text("Victim", "victim"))
        for run in data.runs[data.runs["attacker"].isin(rows)].to_dict("records"):
            name = run["victim"] or "not recorded"
            rows[run["attacker"]]["victim"] = with_revision(name, run["victim_revision"])
    size = data.size(data.examples[data.examples["attacker"].isin(attacks)])
    caption = Caption("accuracy", "Accuracy before and under attack", size, reading)
    document.add_table(caption, columns.attacker_rows(rows), *shown)


def _add_class_table(data: ReportData, document: Document, by_class: dict[str, Any]) -> None:
    attackers = document.among(data.own_runs["attacker"])
    rows = [
        {"class": label, "share": own["share"], **columns.flat(own["accuracy"], "accuracy_")}
        | columns.flat(own["accuracy_under_attack"], "under_")
        for label, own in by_class.items()
    ]
    reading = "The share of each class that the victim gets right, with 95% intervals."
    if attackers:
        reading += " Under an attacker’s name is the share that it still gets right once attacked."
    document.add_table(
        Caption("accuracy-by-class", "Accuracy by class", _size(data), reading),
        rows,
        columns.text("Class", "class"),
        columns.percent("Share", "share"),
        columns.number("n", "accuracy_n"),
        columns.rate("Accuracy", "accuracy"),
        *(columns.rate(attacker.label, f"under_{attacker.key}") for attacker in attackers),
        pools=[attacker.key for attacker in attackers],
    )


def _add_confusions(data: ReportData, document: Document, found: list[dict[str, Any]]) -> None:
    """Add the table of mistakes, unless it would only repeat the accuracy of two classes."""
    if not found or (len(data.settings.task.labels) == 2 and all(one["answer"] for one in found)):
        return
    reading = "Each kind of mistake on the originals, as a share of its class, with 95% intervals."
    document.add_table(
        Caption("confusions", "What the victim confuses", _size(data), reading),
        [one | {"answer": one["answer"] or "(a tie, or no answer)"} for one in found],
        columns.text("Class", "label"),
        columns.text("Taken for", "answer"),
        columns.number("Mistakes", "count"),
        columns.estimate("Share of the class, %", "rate", scale=100, digits=1),
    )


def _size(data: ReportData) -> str:
    return f"n = {data.texts(len(data.originals))}"
