"""The victim's accuracy on the originals and under each attack, by class, and its confusions."""

from typing import Any

import pandas as pd

from wordfoil.analysis.stats.accuracy import Accuracy, is_lost
from wordfoil.analysis.stats.comparisons import proportion
from wordfoil.analysis.stats.weighted import Share
from wordfoil.report.document import Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.statistical_methods import add_method_of
from wordfoil.wording import counted, percent, plural

KEYS = ("victim",)

#: The keys under ``victim``, some of which later topics of this section fill.
_PARTS = ("accuracy", "accuracy_under_attack", "by_class", "confusions", "slices", "words")
#: No mistake on this many texts suggests that they were chosen, or learnt by heart.
_TOO_GOOD = 200
#: A reader who multiplies accuracy by an attack's failures may be this far out without a reason.
_CLOSE_ENOUGH = 0.02


def add(data: ReportData, document: Document) -> None:
    results = document.results["victim"] = dict.fromkeys(_PARTS)
    accuracy = data.answers.own
    attacks = {run["attacker"]: _under_attack(data, run) for run in data.runs.to_dict("records")}
    attacks = {key: own for key, own in attacks.items() if pd.notna(own["before"]["rate"])}
    results["accuracy_under_attack"] = attacks
    if not accuracy.answers.empty:
        results["by_class"] = _by_class(data, accuracy)
        results["confusions"] = _confusions(data, accuracy)
    if pd.isna(accuracy.before.rate):
        if len(data.frames.texts):
            document.add_gap("The victim’s accuracy", _why_unknown(data))
        return
    results["accuracy"] = _counted(accuracy) | {"weighted": accuracy.is_weighted}
    own = {key: attacks[key] for key in data.own_runs["attacker"]}
    _add_finding(data, document, accuracy, own)
    _add_method(data, document, accuracy)


def _counted(accuracy: Accuracy) -> dict[str, Any]:
    right = accuracy.answers["right"]
    return {"n": len(right), "count": int(right.sum()), **accuracy.before.interval()}


def _under_attack(data: ReportData, run: columns.Row) -> dict[str, Any]:
    """One run's victim's accuracy under its attack, ``before`` it, and by ``valid`` successes."""
    accuracy = data.answers.of_victim_in(run["run_id"])
    examples, target = _attack_of(data, run)
    is_rated = data.is_rated and accuracy.answers["right"].any()
    valid = accuracy.under_attack(examples, target, valid=True) if is_rated else Share()
    return {
        "n": len(examples),
        **accuracy.under_attack(examples, target).interval(),
        "before": accuracy.before.interval(),
        "valid": valid.interval(),
    }


def _attack_of(data: ReportData, run: columns.Row) -> tuple[pd.DataFrame, int | None]:
    """A run's examples, and the class that it aimed at."""
    examples = data.examples[data.examples["attacker"] == run["attacker"]]
    return examples, None if pd.isna(run["target"]) else int(run["target"])


def _by_class(data: ReportData, accuracy: Accuracy) -> dict[str, Any]:
    attacks = {run["attacker"]: _attack_of(data, run) for run in data.own_runs.to_dict("records")}
    found = {}
    for label, size in sorted(accuracy.class_sizes.items()):
        own = accuracy.of_class(label)
        found[data.settings.task.labels[label]] = {
            "share": size / sum(accuracy.class_sizes.values()),
            "accuracy": _counted(own),
            "accuracy_under_attack": {
                key: own.under_attack(*attack).interval() for key, attack in attacks.items()
            },
        }
    return found


def _confusions(data: ReportData, accuracy: Accuracy) -> list[dict[str, Any]]:
    """Each kind of mistake, as a share of its true class, with the commonest first."""
    labels, found = data.settings.task.labels, []
    for label, own in accuracy.answers.groupby("label"):
        answers = own["answer"].fillna(-1).astype(int)
        for answer in sorted(set(answers[~own["right"]])):
            names = {
                "label": labels[int(str(label))],
                "answer": dict(enumerate(labels)).get(answer),
            }
            found.append(names | proportion(answers == answer))
    return sorted(found, key=lambda one: -one["count"])


def _why_unknown(data: ReportData) -> str:
    many = plural(data.settings.task.noun)
    if data.answers.were_chosen:
        return (
            f"the imported {many} list none of the victim’s mistakes, so they may have been chosen "
            "for being classified correctly. Make a study of your whole file with `wordfoil init`."
        )
    return (
        f"the victim has not been asked about {many} of every class, regardless of its answer. Run "
        "`wordfoil attack` with `--sample 200`, or on all texts."
    )


def _add_finding(
    data: ReportData, document: Document, accuracy: Accuracy, attacks: dict[str, Any]
) -> None:
    found, n = accuracy.before.interval(), len(accuracy.answers)
    weighted = ", with each class weighted by its size" if accuracy.is_weighted else ""
    others = len(data.own_runs) < len(data.runs)
    whose = "The study’s own victim has an accuracy of" if others else "The victim’s accuracy is"
    told = (
        f"{whose} {percent(found['rate'])} on {data.texts(n)}{weighted} (95% "
        f"interval {percent(found['low'])} to {percent(found['high'])})."
    )
    if left := {key: own["rate"] for key, own in attacks.items() if pd.notna(own["rate"])}:
        worst = min(left, key=lambda key: left[key])
        lowest = ", the lowest" if len(left) > 1 else ""
        told += f" Under attack by {document.name(worst)} it is {percent(left[worst])}{lowest}."
        if attacks[worst]["valid"]["rate"] > left[worst]:
            valid = percent(attacks[worst]["valid"]["rate"])
            told += f" Counting only valid successes, it is {valid}."
        lost = is_lost(data.examples[data.examples["attacker"] == worst]).mean()
        if abs(found["rate"] * (1 - lost) - left[worst]) > _CLOSE_ENOUGH:
            told += " Unlike a success rate, this weights each class by its size."
    document.add_finding(told, Weight.LEAD, tested=False)
    if warning := guessing_warning("The victim", accuracy):
        document.cautions.append(warning)
    if n >= _TOO_GOOD and found["rate"] == 1:
        document.cautions.append(
            f"The victim made no mistake on {data.texts(n)}. If it was trained on them, or they "
            "were chosen for being classified correctly, its accuracy on new ones will be lower."
        )


def guessing_warning(name: str, accuracy: Accuracy) -> str:
    """A warning if a victim owes its accuracy to the sizes of the classes; otherwise empty."""
    answers = accuracy.answers
    if answers["label"].nunique() > 1 and answers["answer"].nunique(dropna=False) == 1:
        return (
            f"{name} gave the same answer to all {len(answers):,} originals. A victim that "
            "ignores the text cannot be fooled, so few successes do not show that it is robust."
        )
    if accuracy.before.interval()["high"] < accuracy.commonest_share < 1:
        return (
            f"{name} is less accurate ({percent(accuracy.before.rate)}) than always answering "
            f"with the largest class would be ({percent(accuracy.commonest_share)})."
        )
    return ""


def _add_method(data: ReportData, document: Document, accuracy: Accuracy) -> None:
    n, total = len(accuracy.answers), len(data.frames.texts)
    extent = f"all {data.texts(n)}" if n == total else f"{n:,} of the {data.texts(total)}"
    told = f"Accuracy is measured on {extent}, and a tie or no answer counts as a mistake."
    if accuracy.is_weighted:
        whole = counted(sum(accuracy.class_sizes.values()), "text")
        told += f" Each class is weighted by its share of the file’s {whole}."
    document.add_method("Texts and victim", told)
    add_method_of(data, document, "rates")
