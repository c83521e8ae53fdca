"""Whether a second victim is better: the successes that it has fixed, and the errors it adds."""

from typing import Any

import pandas as pd

from wordfoil.analysis.data.validity import valid_or_none
from wordfoil.analysis.data.verdicts import UNRATED
from wordfoil.languages.language import Language
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.text import as_read
from wordfoil.wording import counted, listed

KEYS = ("next_version",)

#: The most texts of each kind on the page, and the most words of each. results.json has all.
_SHOWN, _WORDS = 5, 40


def add(data: ReportData, document: Document) -> None:
    if data.examples.empty or (answers := data.second_victim).examples.empty:
        return
    successes = _standing_successes(data, answers.examples)
    originals = answers.originals
    kinds = {
        "valid": successes[successes["valid"]],
        "unrated": successes[~successes["valid"]],
    }
    counts = {
        **{name: _count(own["still_right"]) for name, own in kinds.items()},
        "originals_right": _count(originals["right"][originals["was_right"]]),
        "originals_wrong": _count(originals["right"][~originals["was_right"]]),
    }
    successes = successes.assign(valid=valid_or_none(successes))
    changed = originals[originals["right"] != originals["was_right"]]
    lists = {
        "fixed": successes[successes["still_right"]],
        "remaining": successes[~successes["still_right"]],
        "newly_wrong": changed[changed["was_right"]],
        "newly_right": changed[~changed["was_right"]],
    }
    found = document.results["next_version"] = answers.measured.summary | {
        "counts": counts,
        **{name: _entries(data, rows) for name, rows in lists.items()},
    }
    _add_finding(data, document, counts)
    _add_counts(data, document, counts)
    _add_examples(document, found)


def _standing_successes(data: ReportData, examples: pd.DataFrame) -> pd.DataFrame:
    """The distinct successes that raters have not rejected, with the valid ones first.

    Those that were made against the second victim itself say nothing about what it has fixed.
    """
    second, runs = data.settings.report.second_victim, data.runs
    against_it = runs["attacker"][
        (runs["victim"] == second) & (second != data.settings.victim.name)
    ]
    stands = examples["valid"] | (examples["success"] & (examples["verdict"] == UNRATED))
    found = examples[stands & ~examples["attacker"].isin(against_it)]
    found = found.sort_values("valid", ascending=False, kind="stable")
    return found.drop_duplicates(["text_id", "text", "context"])


def _count(right: pd.Series) -> dict[str, int]:
    return {"n": len(right), "right": int(right.sum()), "wrong": int((~right).sum())}


def _entries(data: ReportData, rows: pd.DataFrame) -> list[dict[Any, Any]]:
    keys = ["text_id", "example_id", "attacker", "valid", "original", "text", "context", "label"]
    named = rows.assign(label=[data.settings.task.labels[label] for label in rows["label"]])
    return named.filter(keys).to_dict("records")


def _add_finding(data: ReportData, document: Document, counts: dict[str, dict[str, int]]) -> None:
    valid, unrated, right, wrong = counts.values()
    fixed = [
        f"{own['right']:,} of {counted(own['n'], f'{kind} success')}"
        for kind, own in (("valid", valid), ("unrated", unrated))
        if own["n"]
    ]
    said = [f"has fixed {listed(fixed)}"] if fixed else []
    said.append(f"is newly wrong on {right['wrong']:,} of {counted(right['n'], 'original')}")
    finding = f"The second victim {', and '.join(said)}."
    if wrong["n"]:
        finding += f" It gets right {wrong['right']:,} of the {wrong['n']:,} that the first missed."
    document.add_finding(finding, Weight.LEAD, tested=False)


def _add_counts(data: ReportData, document: Document, counts: dict[str, dict[str, int]]) -> None:
    names = {
        "valid": "Valid successes",
        "unrated": "Successes, unchecked for meaning",
        "originals_right": "Originals that the first victim got right",
        "originals_wrong": "Originals that it got wrong",
    }
    reading = (
        f"What {data.second_victim.measured.model} makes of the first victim’s texts. A success "
        "that it gets right is fixed, and one that it gets wrong remains. Successes that raters "
        "rejected are left out. Fixed successes do not show that it resists a new attack, so "
        "attack it too."
    )
    size = f"n = {counted(sum(own['n'] for own in counts.values()), 'text')}"
    document.add_table(
        Caption("next-version", "Is the second victim better?", size, reading),
        [{"texts": names[kind], **own} for kind, own in counts.items() if own["n"]],
        columns.text("Texts", "texts"),
        columns.number("n", "n"),
        columns.number("Right", "right"),
        columns.number("Wrong", "wrong"),
    )


def _opening(passage: str, language: Language) -> str:
    """The first words of a passage, with the spaces that it has and no others."""
    passage, end = " ".join(passage.split()), 0
    for word in language.split(passage)[:_WORDS]:
        end = passage.index(word, end) + len(word)
    return f"{passage[:end]} …" if passage[end:] else passage


def _add_examples(document: Document, found: dict[str, Any]) -> None:
    kinds = {"newly_wrong": "Newly wrong", "remaining": "Remains", "fixed": "Fixed"}
    rows = [
        {"outcome": outcome} | {key: entry[key] for key in ("label", "context", "text")}
        for kind, outcome in kinds.items()
        for entry in found[kind][:_SHOWN]
    ]

    def shown(row: columns.Row) -> str:
        halves = (as_read(row[half]) for half in ("context", "text") if pd.notna(row[half]))
        return " / ".join(document.from_texts(_opening(half, document.language)) for half in halves)

    if rows:
        document.add_table(
            Caption(
                "next-version-examples",
                "What the second victim changes",
                f"n = {counted(len(rows), 'text')}",
                f"The first {_SHOWN} of each kind. `next_version` in results.json lists them all.",
            ),
            rows,
            columns.text("Outcome", "outcome"),
            columns.text("Label", "label"),
            columns.Column("Text", shown, numeric=False),
        )
