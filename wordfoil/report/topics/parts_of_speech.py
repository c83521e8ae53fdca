"""Whether a success kept the parts of speech, after Fazla et al. (2025)."""

from functools import partial
from typing import Any, NamedTuple

import pandas as pd

from wordfoil.analysis.data.originals import originals_of
from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.stats.rates import successes_by_text
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.text import Change, Edit, Text, edits_of
from wordfoil.wording import counted

KEYS = ("parts_of_speech",)

_TAGS_CHANGED = {"none": 0, "one": 1, "more": 2}


class Tagged(NamedTuple):
    """What a tagger made of some successes."""

    #: The ``old`` and ``new`` tag of every word that was swapped for one other.
    swaps: pd.DataFrame
    #: For each success of one swap, how many tags ``changed`` in the text, and the first of them.
    singles: pd.DataFrame
    #: How many successes were tagged.
    successes: int
    measured: Measured


def add(data: ReportData, document: Document) -> None:
    successes = successes_by_text(data.shown)
    if successes.empty:
        return
    swaps, singles, tagged, measured = tag_successes(data, successes)
    document.add_measure("Parts of speech", measured, tagged, counted(len(successes), "success"))
    if swaps.empty:
        return
    language = data.settings.task.language
    stand_in = ", a stand-in for flair/pos-english" if language.is_default else ""
    source = f"Tagged by {measured.model}{stand_in}."
    if language.is_default and data.settings.resources.best_tagger == language.models.tagger:
        source += " It tags each word without its context, so a neighbour’s tag never changes."
    one_tag = singles[singles["changed"] == 1]
    document.results["parts_of_speech"] = measured.summary | {
        "attacks": _add_changes(document, swaps, singles, source),
        "transitions": _add_transitions(document, swaps, source, one_word=False),
        "one_word_transitions": _add_transitions(document, one_tag, source, one_word=True),
    }


def tag_successes(data: ReportData, successes: pd.DataFrame) -> Tagged:
    """The parts of speech of each success's words, before and after its edits."""
    originals = originals_of(successes, data.settings.task.language)
    examples = list(zip(successes["attacker"], originals, successes["edits"], strict=True))
    inputs = []
    for _, text, edits in examples:
        inputs += [_words_after(text, []), _words_after(text, edits)]
    measured = data.measures.take(models.tagger(data.settings), inputs)
    swaps, singles, tagged = [], [], 0
    pairs = zip(examples, measured.answers[::2], measured.answers[1::2], strict=True)
    for (attacker, text, edits), before, after in pairs:
        if before and after:
            tagged += 1
            old, new = before["tags"], after["tags"]
            swaps += [(attacker, old[i], new[j]) for i, j in _places_of_swaps(text, edits)]
            if len(edits) == 1 and "span" not in edits[0] and len(old) == len(new):
                differing = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
                singles.append((attacker, len(differing), *(differing or [(None, None)])[0]))
    return Tagged(
        pd.DataFrame(swaps, columns=["attacker", "old", "new"]),
        pd.DataFrame(singles, columns=["attacker", "changed", "old", "new"]),
        tagged,
        measured,
    )


def _words_after(text: Text, edits: list[Change]) -> list[str]:
    words = [word.text for word in text.words]
    for edit in sorted(edits_of(edits), key=lambda edit: (edit.index, edit.span), reverse=True):
        words[edit.index : edit.index + edit.span] = _new_words(text, edit)
    return words


def _new_words(text: Text, edit: Edit) -> list[str]:
    return text.language.split(edit.new) if edit.is_phrase else edit.new.split()


def _places_of_swaps(text: Text, edits: list[Change]) -> list[tuple[int, int]]:
    """The index before and after the edits of each word that was swapped for exactly one other."""
    places, shift = [], 0
    for edit in sorted(edits_of(edits), key=lambda edit: (edit.index, edit.span)):
        if edit.index < len(text.words) and edit.new and not edit.is_phrase:
            places.append((edit.index, edit.index + shift))
        shift += len(_new_words(text, edit)) - edit.span
    return places


def _add_changes(
    document: Document, swaps: pd.DataFrame, singles: pd.DataFrame, source: str
) -> dict[Any, Any]:
    """Add the table of how often each attacker changed a tag, and return its numbers."""
    found = {}
    for key, own in swaps.groupby("attacker"):
        changed = singles["changed"][singles["attacker"] == key].clip(upper=2)
        found[key] = {
            "swaps": len(own),
            "changed_tag": (own["old"] != own["new"]).mean(),
            "one_word_successes": len(changed),
            **{name: changed.eq(count).mean() for name, count in _TAGS_CHANGED.items()},
        }
    document.add_table(
        Caption(
            "parts-of-speech",
            "Changes of part of speech",
            f"n = {counted(len(swaps), 'swap')} in successes",
            "The share of swaps that gave the word another tag. The last three columns say how "
            f"many tags changed in the whole text, for successes that took one swap. {source}",
        ),
        columns.attacker_rows(found),
        columns.number("Swaps", "swaps"),
        columns.percent("New tag", "changed_tag"),
        columns.number("One-swap successes", "one_word_successes"),
        *(columns.percent(name.capitalize(), name) for name in _TAGS_CHANGED),
    )
    return found


def _add_transitions(
    document: Document, swaps: pd.DataFrame, source: str, one_word: bool
) -> dict[Any, Any]:
    """Add the table of how often each old tag became each new one, and return its numbers."""
    if (changed := swaps[swaps["old"] != swaps["new"]]).empty:
        return {}
    commonest_first = pd.concat([changed["old"], changed["new"]]).value_counts().index
    counts = changed.groupby(["old", "new"]).size().unstack(fill_value=0)
    counts = counts.reindex(index=commonest_first, columns=commonest_first, fill_value=0)
    caption = Caption(
        "tag-transitions-one-word" if one_word else "tag-transitions",
        "What each part of speech became" + (" in one-swap successes" if one_word else ""),
        f"n = {counted(len(changed), 'changed tag')}, all attackers together",
        f"Rows are the old tag and columns the new one; a tag that stayed is left out. {source}",
    )
    cells = [columns.text("Old", "old"), *(columns.number(tag, tag) for tag in counts.index)]
    document.add_table(caption, counts.reset_index(names="old"), *cells, pools=changed["attacker"])
    if not one_word:
        draw = partial(plots.count_matrix, counts=counts, x="New tag", y="Old tag")
        document.add_figure(caption, draw, changed["attacker"])
    return counts.to_dict("index")
