"""The comparison of one study's grid of victims, attacks and settings."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measures
from wordfoil.progress import Progress
from wordfoil.public_names import with_public_names, with_revision
from wordfoil.report import provenance
from wordfoil.report.comparison.ablations import add_ablations
from wordfoil.report.comparison.cells import Cells, cell_scores, new_document
from wordfoil.report.comparison.victims import Encounter, add_victims
from wordfoil.report.document import Document
from wordfoil.report.render import columns
from wordfoil.report.render.page import tables_page
from wordfoil.report.render.publishing import publish
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.bodega import on_similarity, with_similarities
from wordfoil.study.folder import Study
from wordfoil.study.runs.grid import Cell
from wordfoil.wording import counted, listed

_PROVENANCE = ["name", "victim", "victim_revision", "seed", "settings", "resources", "version"]


def write_grid(
    study: Study,
    done: Sequence[tuple[Cell, int]],
    text_ids: Sequence[int],
    folder: Path,
    progress: Progress,
    is_sample: bool = False,
) -> tuple[Path, Document]:
    """Write the page, tables and figures of these cells, each given with its run's id.

    ``is_sample`` says that the texts were drawn evenly from the classes, and stand for all.
    """
    data = ReportData(study.settings, frames_of(study), Measures(study, True, progress))
    runs = data.frames.runs.set_index("run_id").loc[list(dict.fromkeys(run for _, run in done))]
    # A run may hold more texts than this grid is about.
    examples = data.frames.examples
    examples = examples[examples["run_id"].isin(runs.index) & examples["text_id"].isin(text_ids)]
    examples, measured = with_similarities(data, examples)
    model = measured.model if examples["semantic"].count() else None
    encounters = []
    for cell, run in done:
        accuracy = data.answers.on_texts(run, text_ids, is_sample)
        labels, own = study.settings.task.labels, examples[examples["run_id"] == run]
        target = cell.settings.attacks.target_class(labels)
        encounters.append(
            Encounter(cell.victim, cell.attack, "", labels, accuracy, accuracy, own, target)
        )
    scores = pd.DataFrame(
        {"victim": cell.victim, "attacker": cell.attack, **cell.point, "run_id": run}
        | one.scores()
        | cell_scores(one.examples)
        for (cell, run), one in zip(done, encounters, strict=True)
    ).assign(similarity_model=model)
    axes, texts, note = list(done[0][0].point), data.texts(len(text_ids)), on_similarity(model)
    attacked = dict.fromkeys(f"{n:,}" for n in scores["attacked"].agg(["min", "max"]))
    cells = Cells(scores, ["victim", *axes], f"n = {' to '.join(attacked)} attacked of {texts}")
    distinct = replace(cells, scores=_without_ignored_settings(scores, axes))

    document = new_document(runs.assign(attacker=runs["name"]), "Comparison")
    document.language = study.settings.task.language
    points = distinct.scores[axes].to_dict("index")
    add_victims(
        document,
        distinct,
        [replace(encounters[int(str(at))], varied=_in_words(own)) for at, own in points.items()],
    )
    reading = f"Each victim is attacked on the texts that it gets right. {note}"
    attacks = scores["attacker"].unique()
    cells.add_overview(document, attacks, reading, also=("attacked", "similarity_model"))
    distinct.add_details(
        document,
        "Semantic and character similarity and the words changed are means over the successes. "
        f"{note}",
        columns.number("Semantic", "semantic", 2),
        columns.number("Character", "character", 2),
        columns.amount("Words", "words_changed"),
    )
    add_ablations(document, distinct, axes, note)
    _add_methods(document, scores, runs)
    if skipped := listed(scores["victim"][scores["attacked"] == 0].unique()):
        document.cautions.append(
            f"Every text was skipped for {skipped}: the victim was wrong already, or the label is "
            "the target. Raise --limit, or check the labels."
        )
    if measured.shortfall:
        document.cautions.append(f"BODEGA’s semantic part is missing. {measured.shortfall}")
    document.results |= {
        "texts": len(text_ids),
        "similarity_model": model,
        "cells": distinct.scores.drop(columns="similarity_model").to_dict("records"),
        "runs": with_public_names(runs[_PROVENANCE].to_dict("index")),
    }
    victims = counted(scores["victim"].nunique(), "victim")
    totals = [victims, counted(len(attacks), "attack"), counted(len(runs), "run"), texts]
    page = tables_page(document, "grid", study.folder.resolve().name, totals)
    return publish(folder, document, page), document


def _in_words(point: columns.Row) -> str:
    """The values of the varied settings that a cell's attack reads, as in "k = 5, b = 10"."""
    return ", ".join(f"{axis} = {value}" for axis, value in point.items() if pd.notna(value))


def _without_ignored_settings(scores: pd.DataFrame, axes: list[str]) -> pd.DataFrame:
    """Each cell once, with no value for a setting that makes no difference to its run."""
    blanked = scores.copy()
    for axis in axes:
        others = ["victim", "attacker", *(other for other in axes if other != axis)]
        is_one_run = scores.groupby(others)["run_id"].transform("nunique") == 1
        blanked[axis] = scores[axis].mask(is_one_run)
    return blanked.drop_duplicates(["victim", "attacker", *axes])


def _add_methods(document: Document, scores: pd.DataFrame, runs: pd.DataFrame) -> None:
    for label, run in scores.groupby("victim", sort=False)["run_id"].first().items():
        name, revision = runs.loc[run, ["victim", "victim_revision"]]
        document.add_method("Victims", f"{label}: {with_revision(name, revision)}")
    for attack, own in runs.groupby("name", sort=False):
        settings: dict[str, dict[str, None]] = {}
        resources: dict[str, None] = {}
        for run in own.to_dict("records"):
            for key, value in {"seed": run["seed"], **run["settings"]}.items():
                settings.setdefault(key, {})[provenance.setting(value)] = None
            for role, used in run["resources"].items():
                resources[f"{role}: {provenance.resource(used)}"] = None
        listing = (f"`{key} = {' or '.join(settings[key])}`" for key in sorted(settings))
        document.add_method(document.label(attack), f"Settings: {', '.join(listing)}.")
        if resources:
            document.add_method(document.label(attack), f"Resources: {'; '.join(resources)}.")
