"""Whether all attackers kept to the same rules: single words, real words and no deletions."""

import pandas as pd

from wordfoil.languages.language import Language
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.text import Change

KEYS = ("beyond_substitution",)

_BREACHES = {"deleted": "deleted", "misspelt": "misspelt or not in the dictionary"}


def add(data: ReportData, document: Document) -> None:
    examples, language = data.examples, data.settings.task.language
    rows = zip(examples["edits"], examples["before"], examples["after"], strict=True)
    breaches = pd.DataFrame(
        [(_deletes_a_word(*row, language), _misspells_a_word(row[0], language)) for row in rows],
        index=examples.index,
        columns=list(_BREACHES),
    )
    counts = breaches.groupby(examples["attacker"]).sum().astype(int)
    found = counts if language.has_dictionary else counts.assign(misspelt=None)
    document.results["beyond_substitution"] = found.to_dict("index")
    if not (language.has_dictionary or examples.empty):
        document.add_gap("Misspelt words", f"wordfoil has no dictionary of {language.name}.")
    allowed, barred = _rules_on_phrases(data.runs)
    _caution_about_phrases(document, examples, allowed | _users_of_phrases(data), barred)
    people = set(examples["attacker"][examples["human"]])
    if people - allowed and counts.drop(list(people)).to_numpy().any():
        _caution_about_breaches(document, counts.drop(list(people & allowed)))


def _deletes_a_word(changes: list[Change], original: str, text: str, language: Language) -> bool:
    # An import's edits are guessed, and take a word that became a number for a deleted one.
    deletes = any(not c["new"] for c in changes)
    return deletes and len(language.split(text)) < len(language.split(original))


def _misspells_a_word(changes: list[Change], language: Language) -> bool:
    return not all(language.is_known_word(w) for c in changes for w in language.split(c["new"]))


def _rules_on_phrases(runs: pd.DataFrame) -> tuple[set[str], set[str]]:
    """The people who were allowed phrases, and the attackers whose settings forbade them.

    An imported run is in neither set, because its rules are not known.
    """
    allowed, barred = set(), set()
    for key, own in zip(runs["attacker"], runs["settings"], strict=True):
        if own.get("editor", {}).get("edits") in ("phrase", "free"):
            allowed.add(key)
        elif (
            "editor" in own
            or own.get("constraints.phrases") is False
            or own.get("constraints.substitutions_only")
        ):
            barred.add(key)
    return allowed, barred


def _users_of_phrases(data: ReportData) -> set[str]:
    """The attackers with an example that inserts words, or replaces several at once."""
    examples, runs = data.examples, data.runs
    used = examples["edits"].map(lambda changes: any("span" in c for c in changes)).astype(bool)
    # Another tool's edits are guessed, and take a number that became a word for an insertion.
    guessed = runs["attacker"][runs["imported_from"].notna() & runs["version"].isna()]
    split = data.settings.task.language.split
    before, after = (examples[key].map(split).map(len) for key in ("before", "after"))
    used &= ~examples["attacker"].isin(guessed) | (after > before)
    return set(examples["attacker"][used])


def _caution_about_phrases(
    document: Document, examples: pd.DataFrame, phrasing: set[str], barred: set[str]
) -> None:
    """Say so if only some attackers were ``phrasing``: allowed a phrase, or using one."""
    if not phrasing or not (others := set(examples["attacker"]) - phrasing):
        return
    freedom = "could insert words or replace several at once"
    told = f"{document.opening_names(phrasing)} {freedom}"
    if could_not := document.names(others & barred):
        told = (
            f"The attackers worked under different rules: {document.names(phrasing)} {freedom}, "
            f"and {could_not} could not"
        )
    if did_not := document.names(others - barred):
        told += f"; {did_not} did not do so"
    document.cautions.append(
        f"{told}. A phrase counts as the fewest words put in, taken out or swapped that make it."
    )


def _caution_about_breaches(document: Document, counts: pd.DataFrame) -> None:
    told = "Not every algorithm kept to the workers’ rule of one real word for another."
    for kind, words in _BREACHES.items():
        if attackers := document.among(counts.index[counts[kind] > 0]):
            each = ", ".join(f"{a.name} {counts[kind][a.key]:,}" for a in attackers)
            told += f" Examples with words {words}: {each}."
    document.cautions.append(f"{told} `constraints.substitutions_only` holds new attacks to it.")
