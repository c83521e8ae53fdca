"""Several studies in one report, after the tables and figures of Fazla et al. (2025)."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from wordfoil.analysis.measures.cache import with_revision
from wordfoil.analysis.results.across_studies import (
    CELL,
    Round,
    Studied,
    cells_of,
    hardened_in_turn,
    rounds_of,
    seen_in_training,
)
from wordfoil.report import provenance
from wordfoil.report.attackers import attackers_of, by_attack
from wordfoil.report.document import Caption, Document
from wordfoil.report.findings.cost import AS_RECORDED
from wordfoil.report.grid.ablations import MEASURES
from wordfoil.report.grid.comparison import triple
from wordfoil.report.render import columns, plots
from wordfoil.report.render.columns import flat
from wordfoil.report.render.page import tables_page
from wordfoil.report.render.publishing import publish
from wordfoil.report.sections.bodega import naming
from wordfoil.study.runs.identity import unusual
from wordfoil.wording import capital, counted, listed

_GROUPS = ("task", "victim")


def write_comparison(studies: Sequence[Studied], rounds: bool, folder: Path) -> Document:
    """With ``rounds``, the victims follow one another, whatever they say of their training."""
    runs = pd.concat([study.runs for study in studies])
    styles = by_attack(runs.assign(name=runs["key"]))
    styles["name"] = styles["name"].str.replace("[:#].*", "", regex=True)
    document = Document(attackers_of(styles), "Tasks, victims and attacks")
    cells = pd.DataFrame([cell for study in studies for cell in cells_of(study)])
    document.results["cells"] = cells.to_dict("records")
    _add_cells(document, cells, studies)
    document.topic = "What changed"
    flips = pd.concat([study.flips for study in studies])
    swaps = pd.concat([study.swaps for study in studies])
    swaps["new_tag"] = (swaps["old"] != swaps["new"]).astype(float)
    for group in _GROUPS:
        _add_shares(
            document, flips, "substitution_rate", group, "Share of words changed", "success"
        )
        _add_shares(document, swaps, "new_tag", group, "Changes of part of speech", "swap")
    document.topic = "Rounds"
    line = rounds_of(studies)
    _add_rounds(document, cells, line if rounds else hardened_in_turn(line))
    _add_methods(document, studies)
    totals = [counted(cells[key].nunique(), key) for key in CELL]
    publish(folder, document, tables_page(document, "compare", "Studies compared", totals))
    return document


def _add_cells(document: Document, cells: pd.DataFrame, studies: Sequence[Studied]) -> None:
    size = f"n = {counted(cells['attacked'].sum(), 'example')}"
    models = {study.similarity.model for study in studies if study.flips["semantic"].count()}
    reading = "Each attacker is shown on its own texts, and nothing is tested across studies. "
    reading += naming(listed(sorted(models)) or None)
    if len(models) > 1:
        document.cautions.append(
            "The studies use different similarity models, so their BODEGA scores do not compare."
        )
    if due := listed(cells["task"][cells["provisional"]].unique()):
        document.cautions.append(f"Valid success is provisional in {due}: ratings are still due.")
    if any(study.examples["human"].any() for study in studies):
        reading += AS_RECORDED
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for cell in cells.to_dict("records"):
        row = rows.setdefault((cell["task"], cell["victim"]), {key: cell[key] for key in _GROUPS})
        row |= {f"{cell['attacker']}_{key}": cell[key] for key in MEASURES}
    names = (columns.text("Task", "task"), columns.text("Victim", "victim"))
    attackers = document.among(cells["attacker"])
    document.add_table(
        Caption("comparison", "BODEGA score / success rate / mean queries", size, reading),
        list(rows.values()),
        *names,
        *(triple(document, attacker.key) for attacker in attackers),
        pools=cells["attacker"],
    )
    document.add_table(
        Caption("cells", "Every cell in detail", size, f"Brackets hold 95% intervals. {reading}"),
        cells,
        *names,
        columns.number("Attacked", "attacked"),
        columns.estimate("BODEGA", "bodega", "bodega_"),
        columns.rate("Success", "success"),
        *_valid_success(cells),
        columns.amount("Queries", "queries"),
    )


def _valid_success(cells: pd.DataFrame) -> list[columns.Column]:
    rated = cells["valid_success_rate"].notna().any()
    return [columns.rate("Valid success", "valid_success")] if rated else []


def _add_shares(
    document: Document, rows: pd.DataFrame, value: str, group: str, title: str, noun: str
) -> None:
    name = f"{'substitution-rate' if noun == 'success' else 'parts-of-speech'}-by-{group}"
    found = rows.groupby([group, "attacker"], sort=False)[value].agg(n="count", share="mean")
    document.results[name.replace("-", "_")] = found.reset_index().to_dict("records")
    if found.empty:
        return
    reading = {
        "success": "The mean over each attacker’s successes.",
        "swap": "The share of the swaps in successes that gave the word another tag.",
    }[noun]
    other = {"task": "victims", "victim": "tasks"}[group]
    if rows.groupby(group)[other[:-1]].nunique().max() > 1:
        reading += (
            f" The {other} of one {group} are pooled, so one with more successes weighs more."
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


def _add_rounds(document: Document, cells: pd.DataFrame, line: Sequence[Round]) -> None:
    document.results["rounds"] = []
    if not line:
        return
    rows = pd.concat([one.of(cells).assign(round=n) for n, one in enumerate(line, 1)])
    document.results["rounds"] = rows.to_dict("records")
    for number, one in enumerate(line):
        if seen := seen_in_training(one, line[:number]):
            document.cautions.append(
                f"Round {number + 1} attacks {counted(seen, 'text')} whose earlier examples its "
                "victim may have learnt from, which flatters it. Give each round fresh texts."
            )
    caption = Caption(
        "rounds",
        "Success from round to round",
        f"n = {counted(rows['attacked'].sum(), 'example')}",
        "Each round has a victim of its own, and is attacked on the texts that this victim gets "
        "right. Brackets hold 95% intervals.",
    )
    document.add_table(
        caption,
        rows,
        columns.number("Round", "round"),
        columns.text("Victim", "victim"),
        columns.rate("Success", "success"),
        *_valid_success(rows),
        columns.amount("Queries", "queries"),
        columns.amount("Words changed", "words_changed"),
    )
    shares = rows.pivot(index="round", columns="attacker", values="success_rate")
    draw = partial(plots.rounds, attackers=document.among(shares.columns), shares=shares)
    document.add_figure(caption, draw, shares.columns)


def _add_methods(document: Document, studies: Sequence[Studied]) -> None:
    for study in studies:
        for run in study.runs.to_dict("records"):
            victim = with_revision(run["victim"], run["victim_revision"]) or "an unnamed victim"
            settings = flat(unusual(run["settings"]), joint=".")
            each = ", ".join(provenance.assignment(key, value) for key, value in settings.items())
            told = f"{document.label(run['key'])} against {victim}, with {each or 'the defaults'}."
            if run["imported_from"] and not each:
                told = f"{document.label(run['key'])} against {victim}, imported with no settings."
            document.add_method(study.task, told)
        if not study.swaps.empty:
            document.add_method(study.task, f"Parts of speech are by {study.tagger.model}.")
        for what, measured in (("BODEGA", study.similarity), ("Parts of speech", study.tagger)):
            if measured.shortfall:
                document.cautions.append(f"{what} in {study.task}: {measured.shortfall}")
