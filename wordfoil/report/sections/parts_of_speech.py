"""Whether a success kept the parts of speech, after Fazla et al. (2025)."""

from functools import partial
from typing import Any

import pandas as pd

from wordfoil.analysis.results import parts_of_speech as results
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted


def add(data: ReportData, document: Document) -> None:
    successes = data.shown[data.shown["success"]].sort_values("text_id", kind="stable")
    if successes.empty:
        return
    all_swaps, one_word, tagged, measured = results.tag(data, successes)
    document.add_measure("Parts of speech", measured, tagged, counted(len(successes), "success"))
    if not all_swaps.empty:
        source = f"Tagged by {measured.model}, a stand-in for flair/pos-english."
        if data.settings.resources.best_tagger == data.settings.task.language.models.tagger:
            source += " It tags each word without its context, so a neighbour’s tag never changes."
        document.results["parts_of_speech"] = {
            "model": measured.model,
            "complete": not measured.shortfall,
            "attacks": _add_changes(document, all_swaps, one_word, source),
            "transitions": _add_transitions(document, all_swaps, "", source),
            "one_word_transitions": _add_transitions(
                document, one_word[one_word["changed"] == 1], "one-word", source
            ),
        }


def _add_changes(
    document: Document, swaps: pd.DataFrame, singles: pd.DataFrame, source: str
) -> dict[Any, Any]:
    found = results.by_attacker(swaps, singles)
    document.add_table(
        Caption(
            "parts-of-speech",
            "Changes of part of speech",
            f"n = {counted(len(swaps), 'swap')} in successes",
            "The share of swaps that gave the word another tag. The last three columns say how "
            f"many tags changed in the whole text, for successes that took one swap. {source}",
        ),
        [{"attacker": key, **row} for key, row in found.items()],
        columns.number("Swaps", "swaps"),
        columns.percent("New tag", "changed_tag"),
        columns.number("One-swap successes", "one_word_successes"),
        *(columns.percent(name.capitalize(), name) for name in results.TAGS_CHANGED),
    )
    return found


def _add_transitions(
    document: Document, swaps: pd.DataFrame, subset: str, source: str
) -> dict[Any, Any]:
    changed = swaps[swaps["old"] != swaps["new"]]
    if changed.empty:
        return {}
    counts = results.transitions(changed)
    caption = Caption(
        f"tag-transitions-{subset}".rstrip("-"),
        "What each part of speech became" + (" in one-swap successes" if subset else ""),
        f"n = {counted(len(changed), 'changed tag')}, all attackers together",
        f"Rows are the old tag and columns the new one; a tag that stayed is left out. {source}",
    )
    cells = (columns.number(tag, tag) for tag in counts.index)
    table = counts.reset_index(names="old")
    document.add_table(
        caption, table, columns.text("Old", "old"), *cells, pools=changed["attacker"]
    )
    if not subset:
        draw = partial(plots.count_matrix, counts=counts, x="New tag", y="Old tag")
        document.add_figure(caption, draw, changed["attacker"])
    return counts.to_dict("index")
