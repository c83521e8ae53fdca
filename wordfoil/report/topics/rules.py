"""Rules: substitutions from the successes that also fool the victim on other texts."""

from typing import Any

import pandas as pd

from wordfoil.analysis.measures.rules import (
    FEWEST_TEXTS,
    MOST_TEXTS,
    Rule,
    recurring,
    short_list,
    try_rules,
)
from wordfoil.analysis.stats.comparisons import proportion
from wordfoil.public_names import public_name
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital, counted, listed, plural

KEYS = ("rules",)

TITLE = "Rules that fool the victim"
_LISTED, _EXAMPLES = 10, 3
#: A rule with fewer flips is in the table, but is no finding.
_FEWEST_FLIPS = 2


def add(data: ReportData, document: Document) -> None:
    settings, probe = data.settings, data.probe
    if not (settings.victim.name and settings.report.rules):
        return
    if not (candidates := recurring(data.examples, settings.task.language)):
        if data.examples["text_id"][data.examples["success"]].nunique() >= FEWEST_TEXTS:
            document.add_gap(
                TITLE,
                f"no substitution is in successes on {data.texts(FEWEST_TEXTS)}. Attack more.",
            )
        return
    measured = try_rules(probe, candidates)
    document.add_measure(TITLE, measured, len(probe.read), data.texts(len(data.frames.texts)))
    tried = [rule for rule in candidates if rule.tried]
    chosen = short_list(tried, _LISTED)
    document.results["rules"] = measured.summary | {
        "texts": len(probe.read),
        "candidates": len(candidates),
        "candidates_tried": len(tried),
        "queries": sum(rule.tried for rule in tried),
        "rules": [_entry(data, rule) for rule in chosen],
    }
    if tried:
        _add_finding(data, document, chosen, len(tried))
    elif not measured.shortfall:
        document.add_gap(
            TITLE, "the substitutions that recur in successes apply to no other text. Add more."
        )
    if chosen:
        size = f"n = {counted(len(tried), 'substitution')} tried on {data.texts(len(probe.read))}"
        _add_table(data, document, size)


def _entry(data: ReportData, rule: Rule) -> dict[str, Any]:
    """A rule's entry in results.json."""
    labels = data.settings.task.labels
    rate = proportion(pd.Series(range(rule.tried)) < len(rule.flips))
    return {
        "old": data.settings.task.language.join(rule.old),
        "new": data.settings.task.language.join(rule.new),
        "side": rule.side,
        "found_in": len(rule.found_in),
        "applies": rule.applies,
        "tried": rule.tried,
        "flips": len(rule.flips),
        **{f"flip_{part}": rate[part] for part in ("rate", "low", "high")},
        "verdict": rule.meaning,
        "rated": len(rule.verdicts),
        "valid": rule.kept,
        "examples": [
            {
                "text_id": version.read.text_id,
                "original": version.excerpt(),
                "text": version.excerpt(edited=True),
                "label": labels[version.read.label],
                "prediction": labels[prediction],
            }
            for version, prediction in rule.flips[:_EXAMPLES]
        ],
    }


def _add_finding(data: ReportData, document: Document, chosen: list[Rule], tried: int) -> None:
    """Name the best rule that raters have not doubted, or say that no rule flipped a text."""
    sound = [rule for rule in chosen if rule.meaning in ("kept", "unchecked")]
    if best := next((rule for rule in sound if len(rule.flips) >= _FEWEST_FLIPS), None):
        old, new = (
            document.from_texts(data.settings.task.language.join(p)) for p in (best.old, best.new)
        )
        change = f"Changing “{old}” to “{new}”" if new else f"Deleting “{old}”"
        others = counted(best.tried, f"other {data.settings.task.noun}")
        meaning = "It is unchecked for meaning."
        if best.verdicts:
            rated = counted(len(best.verdicts), "rated success")
            meaning = f"Of {rated} with this change, {best.kept} {data.kept('the')}."
        document.add_finding(
            f"{change}{data.in_half(best.side)} recurs in successes, and fools the victim on "
            f"{len(best.flips):,} of {others}. {meaning}",
            Weight.LEAD if best.verdicts else Weight.MAIN,
            tested=False,
        )
    elif not chosen:
        document.add_finding(
            f"No substitution that recurs in successes fooled the victim on another "
            f"{data.settings.task.noun}, of {tried:,} that could be tried.",
            tested=False,
        )


def _add_table(data: ReportData, document: Document, size: str) -> None:
    rows = []
    for entry in document.results["rules"]["rules"]:
        example = entry["examples"][0]
        row = {key: value for key, value in entry.items() if key != "examples"}
        rows.append(row | {"example": example["text"], "prediction": example["prediction"]})
    texts = plural(data.settings.task.noun)
    reading = (
        f"Each rule recurs in successes, and was tried on up to {MOST_TEXTS} other {texts} that "
        "the victim gets right. A rule that changes the meaning is no fault of the victim, so read "
        "the examples of those that are unchecked. Raters saw the successes in which a rule was "
        "found, with any other edits, and never these trials. A rule is left out if it mostly "
        f"flips the same {texts} as those above it. The rules were chosen for their flips, so "
        "their rates are somewhat too high."
    )
    if others := set(data.runs["victim"].dropna()) - {data.settings.victim.name}:
        reading += (
            f" Some were found against {listed(sorted(map(public_name, others)))}, but all were "
            f"tried on {public_name(data.settings.victim.name)}."
        )

    def rule(row: columns.Row) -> str:
        old, new = (document.from_texts(row[part]) for part in ("old", "new"))
        return f"{old} → {new or '(deleted)'}{data.in_half(row['side'])}"

    def meaning(row: columns.Row) -> str:
        verdict = capital(row["verdict"])
        return f"{verdict}: {row['valid']} of {row['rated']} valid" if row["rated"] else verdict

    document.add_table(
        Caption("rules", TITLE, size, reading),
        rows,
        columns.Column("Rule", rule, numeric=False),
        columns.number("Applies to", "applies"),
        columns.Column("Flips", lambda row: f"{row['flips']} of {row['tried']}"),
        columns.Column("Meaning", meaning, numeric=False),
        columns.Column(
            "Example",
            lambda row: f"{document.from_texts(row['example'])} (called {row['prediction']})",
            False,
        ),
    )
