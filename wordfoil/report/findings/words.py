"""Whether the attackers were held to the same rules."""

import pandas as pd

from wordfoil.analysis.results.words import allowed_phrases, with_phrases
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital


def add(data: ReportData, document: Document, counts: pd.DataFrame) -> None:
    examples, phrasing = data.examples, with_phrases(data)
    if phrasing and (others := set(examples["attacker"]) - phrasing):
        barred = others & _held_to_single_words(data.runs)
        told = f"{document.names(phrasing)} could insert words or replace several at once"
        if barred:
            told = f"The attackers worked under different rules: {told}"
            told += f", and {document.names(barred)} could not"
        if others - barred:
            told += f"; {document.names(others - barred)} did not do so"
        document.cautions.append(
            f"{capital(told)}. A phrase counts as the fewest words put in, taken out or swapped "
            "that make it."
        )
    everyone = set(examples["attacker"][examples["human"]])
    people = everyone - allowed_phrases(data)
    counts = counts.drop(list(everyone - people))
    if not people or not counts.drop(list(people)).to_numpy().any():
        return
    told = "Not every algorithm kept to the workers’ rule of one real word for another."
    for kind, words in (("deleted", "deleted"), ("misspelt", "misspelt or not in the dictionary")):
        if guilty := document.among(counts.index[counts[kind] > 0]):
            each = ", ".join(f"{a.name} {counts[kind][a.key]:,}" for a in guilty)
            told += f" Examples with words {words}: {each}."
    document.cautions.append(f"{told} `constraints.substitutions_only` holds new attacks to it.")


def _held_to_single_words(runs: pd.DataFrame) -> set[str]:
    """The attackers whose stored settings forbade phrases. An import's rules are not known."""
    return {
        key
        for key, own in zip(runs["attacker"], runs["settings"], strict=True)
        if own.get("constraints.phrases") is False
        or own.get("constraints.substitutions_only")
        or ("editor" in own and own["editor"].get("edits") != "phrase")
    }
