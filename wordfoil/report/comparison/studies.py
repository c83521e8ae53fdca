"""The comparison of several studies, after the tables and figures of Fazla et al. (2025)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measured, Measures
from wordfoil.analysis.stats.comparisons import outcome_rate
from wordfoil.analysis.stats.rates import successes_by_text
from wordfoil.errors import WordfoilError
from wordfoil.public_names import public_name, with_revision
from wordfoil.report import provenance
from wordfoil.report.comparison.cells import Cells, cell_scores, new_document
from wordfoil.report.comparison.rounds import add_rounds
from wordfoil.report.comparison.victims import Encounter, add_victims
from wordfoil.report.document import Caption, Document
from wordfoil.report.interim import mark_tests
from wordfoil.report.render import columns, plots
from wordfoil.report.render.page import tables_page
from wordfoil.report.render.publishing import publish
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.bodega import on_similarity, with_similarities
from wordfoil.report.topics.parts_of_speech import tag_successes
from wordfoil.report.topics.queries import AS_RECORDED
from wordfoil.study.folder import Study
from wordfoil.study.runs.identity import unusual
from wordfoil.wording import capital, counted, listed

_CELL = ["task", "victim", "attacker"]
#: The tables on what changed, by the start of their names: title, what a row is, and reading.
_CHANGES = {
    "substitution-rate": (
        "Share of words changed",
        "success",
        "The mean over each attacker’s successes.",
    ),
    "parts-of-speech": (
        "Changes of part of speech",
        "swap",
        "The share of the swaps in successes that gave the word another tag.",
    ),
}


@dataclass(frozen=True)
class ScoredStudy:
    """One study's runs, examples and swaps of words. Each row names its cell."""

    task: str
    #: A run's ``victim`` is the short label of its cell, and ``full_victim`` the whole name.
    runs: pd.DataFrame
    examples: pd.DataFrame
    swaps: pd.DataFrame
    similarity: Measured
    tagger: Measured
    #: Each run that has examples.
    encounters: list[Encounter]
    #: Whether the study is still recruiting towards a planned size.
    recruiting: bool


def score_study(task: str, study: Study, measures: Measures) -> ScoredStudy:
    """Measure a study's successes, and sort its results into the cells of this task."""
    data = ReportData(study.settings, frames_of(study), measures, all_victims=True)
    if data.examples.empty:
        raise WordfoilError(
            f"{study.folder} has no examples to compare yet. Run: wordfoil attack {study.folder}"
        )
    runs = data.runs.set_index(data.runs["attacker"].rename(None))
    runs = runs.assign(full_victim=runs["victim"].fillna(study.settings.victim.name))
    victims = _victim_labels(runs)
    # Numbered afresh for each victim: "beam#2" may be the first against its own.
    bare = runs["attacker"].str.replace(r"#\d+$", "", regex=True)
    earlier = runs.groupby([victims, bare]).cumcount()
    keys = bare + earlier.map(lambda n: f"#{n + 1}" if n else "").astype(str)

    def in_cells(rows: pd.DataFrame) -> pd.DataFrame:
        run = rows["attacker"]
        return rows.assign(task=task, victim=run.map(victims), attacker=run.map(keys))

    examples, similarity = with_similarities(data, data.examples)
    swaps, _, _, tagger = tag_successes(data, successes_by_text(examples))
    runs = in_cells(runs).assign(folder=study.folder.resolve().name)
    encounters = [_encounter(data, run) for run in runs.to_dict("records")]
    encounters = [one for one in encounters if len(one.examples)]
    examples, swaps = in_cells(examples), in_cells(swaps)
    recruiting = data.frames.is_recruiting
    return ScoredStudy(task, runs, examples, swaps, similarity, tagger, encounters, recruiting)


def _encounter(data: ReportData, run: columns.Row) -> Encounter:
    return Encounter(
        victim=run["victim"],
        attacker=run["attacker"],
        varied="",
        labels=data.settings.task.labels,
        accuracy=data.answers.of_victim_in(run["run_id"]),
        on_attacked=data.answers.in_run(run["run_id"]),
        examples=data.examples[data.examples["run_id"] == run["run_id"]],
        target=None if pd.isna(run["target"]) else int(run["target"]),
    )


def _victim_labels(runs: pd.DataFrame) -> pd.Series:
    """The last part of each victim's name, with its owner or revision where two are alike."""
    full = runs["full_victim"].map(public_name)
    short = full.map(lambda name: re.split(r"[/\\]", name.rstrip("/\\"))[-1] or "unnamed")
    names = short.mask(full.groupby(short).transform("nunique") > 1, full)
    revisions = runs["victim_revision"].fillna("")
    # An import may simply not say, where a run made here without one had another model.
    known = revisions.mask(revisions.eq("") & runs["imported_from"].notna())
    retrained = known.groupby(names).transform("nunique") > 1
    return pd.Series(map(with_revision, names, revisions.where(retrained, "")), runs.index)


def write_comparison(studies: Sequence[ScoredStudy], rounds: bool, folder: Path) -> Document:
    """Write the page, tables and figures. With ``rounds``, the victims are rounds in this order."""
    runs = pd.concat([study.runs for study in studies], ignore_index=True)
    examples = pd.concat([study.examples for study in studies], ignore_index=True)
    attacks = runs["attacker"].str.replace("[:#].*", "", regex=True)
    document = new_document(runs.assign(name=attacks), "Tasks, victims and attacks")
    if recruiting := listed(dict.fromkeys(study.task for study in studies if study.recruiting)):
        document.interim = True
        document.cautions.append(f"The tests are interim, as {recruiting} is still under way.")
    met = {(s.task, one.victim, one.attacker): one for s in studies for one in s.encounters}
    scores = pd.DataFrame(
        _scores(own, met[cell])  # type: ignore[index]
        for cell, own in examples.groupby(_CELL, sort=False)
    )
    document.results["cells"] = scores.to_dict("records")
    _add_cells(document, scores, studies)
    document.section = "What changed"
    successes = pd.concat([successes_by_text(study.examples) for study in studies])
    successes = successes.assign(share=successes["substitution_rate"])
    swaps = pd.concat([study.swaps for study in studies])
    swaps = swaps.assign(share=(swaps["old"] != swaps["new"]).astype(float))
    for group, pooled in (("task", "victim"), ("victim", "task")):
        _add_changes(document, "substitution-rate", successes, group, pooled)
        _add_changes(document, "parts-of-speech", swaps, group, pooled)
    add_rounds(document, scores, runs, examples, in_given_order=rounds)
    for study in studies:
        _add_methods(document, study)
    if document.interim:
        mark_tests(document)
    totals = [counted(scores[key].nunique(), key) for key in _CELL]
    publish(folder, document, tables_page(document, "compare", "Studies compared", totals))
    return document


def _scores(examples: pd.DataFrame, encounter: Encounter) -> dict[str, Any]:
    """One cell's name and scores, with those that a grid does not have."""
    valid = outcome_rate(examples, "valid_success")
    return {
        **{key: examples[key].iloc[0] for key in _CELL},
        **encounter.scores(),
        **cell_scores(examples),
        **valid,
        "substitution_rate": successes_by_text(examples)["substitution_rate"].mean(),
        "provisional": pd.notna(valid["valid_success_rate"]) and not examples["settled"].all(),
    }


def _add_cells(document: Document, scores: pd.DataFrame, studies: Sequence[ScoredStudy]) -> None:
    models = {study.similarity.model for study in studies if study.examples["semantic"].count()}
    if len(models) > 1:
        document.cautions.append(
            "The studies use different similarity models, so their BODEGA scores do not compare."
        )
    if due := listed(scores["task"][scores["provisional"]].unique()):
        document.cautions.append(f"Valid success is provisional in {due}: ratings are still due.")
    reading = "Each attacker is shown on its own texts. "
    reading += on_similarity(listed(sorted(models)))
    if any(study.examples["human"].any() for study in studies):
        reading += AS_RECORDED
    cells = Cells(scores, ["task", "victim"], f"n = {counted(scores['attacked'].sum(), 'example')}")
    add_victims(
        document,
        cells,
        [
            replace(one, victim=f"{one.victim} in {study.task}") if studies[1:] else one
            for study in studies
            for one in study.encounters
        ],
    )
    cells.add_overview(document, (a.key for a in document.among(scores["attacker"])), reading)
    cells.add_details(document, reading)


def _add_changes(
    document: Document, kind: str, rows: pd.DataFrame, group: str, pooled: str
) -> None:
    """Add the table and figure of the rows' mean ``share``, by attacker and by task or victim."""
    name, (title, noun, reading) = f"{kind}-by-{group}", _CHANGES[kind]
    found = rows.groupby([group, "attacker"], sort=False)["share"].agg(n="count", share="mean")
    document.results[name.replace("-", "_")] = found.reset_index().to_dict("records")
    if found.empty:
        return
    if rows.groupby(group)[pooled].nunique().max() > 1:
        reading += (
            f" The {pooled}s of one {group} are pooled, so one with more successes weighs more."
        )
    caption = Caption(name, f"{title}, by {group}", f"n = {counted(len(rows), noun)}", reading)
    document.add_table(
        caption,
        found.reset_index(),
        columns.text(capital(group), group),
        columns.number("n", "n"),
        columns.percent(title, "share"),
    )
    shares = found["share"].unstack().reindex(rows[group].unique())
    attackers = document.among(shares.columns)
    draw = partial(plots.grouped_bars, attackers=attackers, shares=shares, x=title)
    document.add_figure(caption, draw, shares.columns)


def _add_methods(document: Document, study: ScoredStudy) -> None:
    for run in study.runs.to_dict("records"):
        victim = with_revision(run["full_victim"], run["victim_revision"]) or "an unnamed victim"
        settings = columns.flat(unusual(run["settings"]), joint=".")
        each = ", ".join(provenance.assignment(key, value) for key, value in settings.items())
        how = f"with {each or 'the defaults'}"
        if run["imported_from"] and not each:
            how = "imported with no settings"
        document.add_method(
            study.task, f"{document.label(run['attacker'])} against {victim}, {how}."
        )
    if not study.swaps.empty:
        document.add_method(study.task, f"Parts of speech are by {study.tagger.model}.")
    for what, measured in (("BODEGA", study.similarity), ("Parts of speech", study.tagger)):
        if measured.shortfall:
            document.cautions.append(f"{what} in {study.task}: {measured.shortfall}")
