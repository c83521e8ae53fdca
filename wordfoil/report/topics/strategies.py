"""How people attack: whether they pick salient words, and which of their edits work."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.data.originals import originals_of
from wordfoil.analysis.data.worker_moves import TOP, worker_steps
from wordfoil.analysis.measures import models
from wordfoil.analysis.stats.cell_means import mean_interval
from wordfoil.public_names import public_name
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.study.storage.tables import HUMAN
from wordfoil.wording import counted, percent

KEYS = ("saliency", "steps", "best_edits")

_GROUPINGS = {
    "words": "Words changed at once",
    "history": "One word",
    "saliency": "One word, by saliency",
    "part_of_speech": "One word, by part of speech",
}
#: A part of speech with fewer edits counts as "other".
_FEWEST_OF_A_TAG = 10
_BEST_SWAPS = 15


def add(data: ReportData, document: Document) -> None:
    iterations = data.frames.iterations
    iterations = iterations[iterations["attempt_id"].isin(data.examples["attempt_id"])]
    if iterations.empty:
        if data.examples["human"].any():
            document.add_gap(
                "How people attack", "the workers’ examples came without their checks."
            )
        return
    saliency, source = _saliency_of_originals(data, document, iterations)
    people = data.examples["attacker"][data.examples["attempt_id"].notna()]
    if people.nunique() > 1:
        document.cautions.append(
            f"The tables on how people attack pool {document.names(people)}. "
            "`report.attackers` can choose one."
        )
    steps, picks = worker_steps(iterations, saliency, data.settings.task.language)
    if not picks.empty:
        _add_picks(data, document, picks, source)
    if not (steps := steps.dropna(subset="drop")).empty:
        _add_effects(data, document, steps, source)
    if not (swaps := steps[steps["kind"].notna() & (steps["kind"] != "put back")]).empty:
        _add_best_swaps(document, swaps)


def _one_example_a_text(data: ReportData, checks: pd.DataFrame) -> pd.DataFrame:
    """A worker's example for each text of these checks. It says which half of a pair was edited."""
    examples = data.examples
    return examples[examples["attempt_id"].isin(checks["attempt_id"])].drop_duplicates("text_id")


def _saliency_of_originals(
    data: ReportData, document: Document, iterations: pd.DataFrame
) -> tuple[dict[int, Sequence[float | None]], str]:
    """Each original's saliency by its id, and a remark if some had to be worked out afterwards."""
    settings, texts = data.settings, data.frames.texts.dropna(subset="saliency")
    stored = dict(zip(texts["text_id"], texts["saliency"], strict=True))
    unseen = iterations[(iterations["number"] > 0) & iterations["saliency_seen"].isna()]
    if (due := _one_example_a_text(data, unseen[~unseen["text_id"].isin(stored)])).empty:
        return stored, ""
    labels = [settings.task.labels[label] for label in due["label"]]
    inputs = list(zip(due["original"], due["original_context"], due["side"], labels, strict=True))
    originals = dict(zip(inputs, originals_of(due, settings.task.language), strict=True))
    measured = data.measures.take(models.saliency(settings, originals), inputs)
    answers = zip(due["text_id"], measured.answers, strict=True)
    found = {text_id: answer["saliency"] for text_id, answer in answers if answer}
    title = "Whether workers picked salient words"
    document.add_measure(title, measured, len(found), data.texts(len(due)))
    if not found:
        return stored, ""
    model = public_name(settings.victim.name)
    if data.runs["victim"][data.runs["name"] == HUMAN].ne(settings.victim.name).any():
        model += ", a stand-in for the victim that workers faced"
    return stored | found, (
        f" For {data.texts(len(found))} saliency was worked out afterwards, on the original, "
        f"with {model}."
    )


def _add_picks(data: ReportData, document: Document, picks: pd.DataFrame, source: str) -> None:
    """Add how salient the picked words were. Each worker counts alike in the mean."""
    examples = data.examples[["attempt_id", "attacker", "worker", "text_id"]]
    picks = picks.merge(examples, on="attempt_id")
    ranks = picks.groupby("worker")["rank"]
    weights = 1 / ranks.transform("size").to_numpy(float)
    low, high = mean_interval(picks["rank"], picks[["worker", "text_id"]], weights)
    found = document.results["saliency"] = {
        "words": len(picks),
        "workers": ranks.ngroups,
        "mean_rank": ranks.mean().mean(),
        "low": low,
        "high": high,
        "top_tenth": (picks["rank"] > TOP).mean(),
        "top_tenth_by_chance": picks["chance"].mean(),
    }
    size = f"n = {counted(len(picks), 'word')} picked by {counted(ranks.ngroups, 'worker')}"
    title = "Did workers pick salient words?"
    reading = (
        "Picking at random gives a mean percentile of 50. The mean is over workers, and its 95% "
        f"interval allows for the texts that they share.{source}"
    )
    document.add_table(
        Caption("saliency", title, size, reading),
        [found],
        columns.number("Words", "words"),
        columns.estimate("Mean percentile of saliency", "mean_rank", scale=100, digits=1),
        columns.percent("In the most salient tenth", "top_tenth"),
        columns.percent("By chance", "top_tenth_by_chance"),
    )
    layers = document.layers(picks.assign(percentile=100 * picks["rank"]), "percentile")
    x = "Percentile of the word’s saliency within its text"
    reading = f"In long texts, chance gives bars of equal height.{source}"
    document.add_figure(
        Caption("saliency", title, size, reading),
        partial(plots.histograms, layers=layers, edges=np.linspace(0, 100, 11), x=x, y="Words"),
    )
    document.add_finding(
        f"Of {counted(len(picks), 'word')} that workers picked, "
        f"{percent(found['top_tenth'])} were in the most salient tenth of their text; chance "
        f"gives {percent(found['top_tenth_by_chance'])}.{source}",
        tested=False,
    )


def _add_effects(data: ReportData, document: Document, steps: pd.DataFrame, source: str) -> None:
    """Add what each kind of edit did to the victim."""
    bands = ["less salient half", "in between", "most salient tenth"]
    kinds = {
        "words": pd.cut(steps["words"], [0, 1, 3, np.inf], labels=["1", "2 or 3", "4 or more"]),
        "history": steps["kind"],
        "saliency": pd.cut(steps["rank"], [0, 0.5, TOP, 1], labels=bands),
        "part_of_speech": _parts_of_speech(data, steps),
    }
    rows = document.results["steps"] = [
        {
            "grouping": grouping,
            "edit": name,
            "n": len(own),
            "helped": (own["drop"] > 0).mean(),
            "mean_drop": own["drop"].mean(),
            "flipped": own["flipped"].mean(),
        }
        for grouping, groups in kinds.items()
        for name, own in steps.groupby(groups, observed=True)
    ]
    document.add_table(
        Caption(
            "steps",
            "Which of the workers’ edits worked?",
            f"n = {counted(len(steps), 'check')}",
            "Each check up to the first flip. It helped if the victim’s confidence in the true "
            f"label fell; the fall is in log-odds, so larger is better.{source}",
        ),
        rows,
        columns.Column("Grouping", lambda row: _GROUPINGS[row["grouping"]], numeric=False),
        columns.text("Edit", "edit"),
        columns.number("n", "n"),
        columns.percent("Helped", "helped"),
        columns.number("Mean fall", "mean_drop", 2),
        columns.percent("Flipped", "flipped"),
    )


def _parts_of_speech(data: ReportData, steps: pd.DataFrame) -> pd.Series:
    """For each step that changed one word, the part of speech of that word in the original."""
    texts = _one_example_a_text(data, steps.dropna(subset="index"))
    originals = originals_of(texts, data.settings.task.language)
    words = [[word.text for word in text.words] for text in originals]
    answers = data.measures.take(models.tagger(data.settings), words).answers
    tags = {
        (text_id, index): tag
        for text_id, answer in zip(texts["text_id"], answers, strict=True)
        for index, tag in enumerate(answer["tags"] if answer else ())
    }
    places = zip(steps["text_id"], steps["index"], strict=True)
    found = pd.Series(map(tags.get, places), steps.index)
    return found.mask(found.map(found.value_counts()) < _FEWEST_OF_A_TAG, "other")


def _add_best_swaps(document: Document, swaps: pd.DataFrame) -> None:
    best = (
        swaps.groupby([swaps[part].map(document.language.lower) for part in ("old", "new")])
        .agg(n=("drop", "size"), total_drop=("drop", "sum"), flips=("flipped", "sum"))
        .query("total_drop > 0")
        .nlargest(_BEST_SWAPS, "total_drop")
        .reset_index()
    )
    document.results["best_edits"] = best.to_dict("records")
    if best.empty:
        return
    document.add_table(
        Caption(
            "best-edits",
            "The workers’ most effective swaps",
            f"n = {counted(len(swaps), 'check')} that swapped one word",
            "Ranked by the fall in log-odds over all their uses. An effective swap need not be a "
            "valid one: it may change the meaning.",
        ),
        best,
        document.words_column("Old word", "old"),
        document.words_column("New word", "new"),
        columns.number("Uses", "n"),
        columns.number("Total fall", "total_drop", 1),
        columns.number("Flips", "flips"),
    )
