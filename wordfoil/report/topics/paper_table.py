"""One table for a paper, with the automatic and the human measures of each attacker."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import isfinite, nan
from typing import Any

import pandas as pd

from wordfoil.analysis.data.verdicts import as_settled, votes
from wordfoil.analysis.stats.comparisons import rate_among
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.noticed_changes import answers_on_originals
from wordfoil.report.topics.paper_methods import on_missing_failures
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.questions.detection import Detection
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import capital, listed

KEYS = ("paper_table",)

#: The rows that are over all examples, and their names in the note.
_OVER_ALL = {
    "success": "success",
    "queries": "queries",
    "valid_success": "valid success",
    "natural_valid_success": "natural valid success",
}

_ON_SIMILARITY = (
    "Similarity is by {}, between each original sentence and the nearest changed one, so added "
    "sentences do not lower it."
)
#: A value, and the two ends of its interval if it has one.
_Cell = tuple[float, ...]


@dataclass(frozen=True)
class _Measure:
    """One row of the table: its key in results.json, its label, and each attacker's cell."""

    key: str
    label: str
    cells: Mapping[Any, _Cell]
    digits: int = 1
    scale: int = 1
    #: What the note says of it.
    note: str = ""


def add(data: ReportData, document: Document) -> None:
    """It reads the results of the topics on models and on detection, so it must come after them."""
    if data.shown.empty:
        return
    kinds = {"Automatic": _automatic(data, document.results), "Human": _human(data, document)}
    measures = [
        (kind, measure)
        for kind, own in kinds.items()
        for measure in own
        if any(isfinite(cell[0]) for key, cell in measure.cells.items() if key != ORIGINAL)
    ]
    keys = [attacker.key for attacker in document.among(data.rates.index)]
    if any(isfinite(measure.cells.get(ORIGINAL, (nan,))[0]) for _, measure in measures):
        keys.append(ORIGINAL)
    cells = {m.key: {key: _named(m.cells.get(key, ())) for key in keys} for _, m in measures}
    document.results["paper_table"] = cells
    notes = [
        "Brackets hold 95% intervals.",
        _on_bases([measure.key for _, measure in measures]),
        on_missing_failures(data, document),
        *(["The originals are those of the successes."] if ORIGINAL in keys else []),
        *(measure.note for _, measure in measures if measure.note),
    ]
    by_key = {measure.key: measure for _, measure in measures}
    firsts = {kind: measure.key for kind, measure in reversed(measures)}
    rated = len(firsts) > 1
    kind = columns.Column(
        "", lambda row: row["kind"] if firsts[row["kind"]] == row["measure"] else "", numeric=False
    )
    title = f"Automatic{' and human' if rated else ''} measures of each attack"
    document.add_table(
        Caption("paper", title, data.size(data.shown), " ".join(filter(None, notes))),
        [{"kind": k, "measure": m.key, **columns.flat(cells[m.key])} for k, m in measures],
        *([kind] if rated else []),
        columns.Column("Measure", lambda row: by_key[row["measure"]].label, numeric=False),
        *(_column(document.label(key), key, by_key) for key in keys),
        pools=keys,
    )


def _on_bases(keys: list[str]) -> str:
    """The sentence that says which of these rows are over all examples."""
    over_all = [words for key, words in _OVER_ALL.items() if key in keys]
    others = (
        ", and the other rows over the successes" if set(keys) - {"examples", *_OVER_ALL} else ""
    )
    return (
        f"{capital(listed(over_all))} {'are' if over_all[1:] else 'is'} over all examples{others}."
    )


def _named(cell: _Cell) -> dict[str, float]:
    return dict(zip(("value", "low", "high"), (*cell, nan, nan, nan), strict=False))


def _column(header: str, key: str, measures: Mapping[str, _Measure]) -> columns.Column:
    """An attacker's column, in which each row has its own unit and decimals."""

    def cell(row: columns.Row) -> str:
        measure = measures[row["measure"]]
        return columns.estimate("", f"{key}_value", f"{key}_", measure.scale, measure.digits).cell(
            row
        )

    return columns.Column(header, cell)


def _plain(values: pd.Series) -> dict[Any, _Cell]:
    return {key: (value,) for key, value in values.items()}


def _rate(data: ReportData, name: str, label: str, note: str = "") -> _Measure:
    rates = data.rates[[f"{name}_{part}" for part in ("rate", "low", "high")]]
    cells = {row[0]: row[1:] for row in rates.itertuples(name=None)}
    return _Measure(name, f"{label}, %", cells, scale=100, note=note)


def _automatic(data: ReportData, results: dict[str, Any]) -> Iterator[_Measure]:
    shown = data.shown
    yield _Measure("examples", "Examples", _plain(data.rates["n"]), digits=0)
    yield _rate(data, "success", "Success")
    mixed = "An algorithm’s queries include its probes for saliency, and a worker’s do not."
    queries = _plain(shown.groupby("attacker")["queries"].mean())
    yield _Measure(
        "queries", "Queries", queries, note=mixed if shown["human"].nunique() > 1 else ""
    )
    changed = shown[shown["success"]].groupby("attacker")["substitution_rate"].mean()
    yield _Measure("substitution_rate", "Words changed, %", _plain(changed), scale=100)
    for topic, part, key, label, digits, note in (
        ("bodega", "semantic", "similarity", "Similarity", 3, _ON_SIMILARITY),
        (
            "perplexity",
            "median",
            "perplexity",
            "Perplexity",
            1,
            "Perplexity is the median under {}.",
        ),
        ("grammar", "added", "grammar", "Grammar errors added", 2, "Errors are counted by {}."),
    ):
        if found := results.get(topic):
            rows = found["attacks"] | {ORIGINAL: found.get("originals") or {}}
            cells = {attacker: (own.get(part, nan),) for attacker, own in rows.items()}
            partly = "" if found["complete"] else " It has measured only some of the texts."
            yield _Measure(key, label, cells, digits, note=note.format(found["model"]) + partly)


def _human(data: ReportData, document: Document) -> Iterator[_Measure]:
    successes = data.shown.query("success and drawn")
    ratings = as_settled(data.frames.ratings).astype({"item_id": float})
    rated = successes[successes["item_id"].isin(ratings["item_id"])]
    yield _Measure("rated", "Successes rated", _plain(rated["attacker"].value_counts()), digits=0)
    originals = ratings[ratings["as_original"] & ratings["text_id"].isin(rated["text_id"])]
    versions = pd.concat(
        [
            rated[["attacker", "text_id", "worker", "item_id"]],
            originals[["text_id", "item_id"]].drop_duplicates().assign(attacker=ORIGINAL),
        ],
        ignore_index=True,
    )
    for criterion in data.settings.known_criteria.values():
        if (criterion.decides or criterion.ordered) and data.asks(criterion.name):
            yield _judged(criterion, versions, ratings)
    if found := document.results.get(Detection.name):
        rows = found["attacks"] | {ORIGINAL: found["false_alarms"]}
        cells = {key: (own["rate"], own["low"], own["high"]) for key, own in rows.items()}
        note = "The originals’ share detected is the false alarms, which may be on other texts."
        note += answers_on_originals(data.ratings_of(Detection.name))[1]
        yield _Measure(Detection.name, "Detected as changed, %", cells, scale=100, note=note)
    if data.is_rated:
        yield _rate(data, "valid_success", "Valid success", _on_valid_success(data, document))
    if data.rates["natural_rated"].any():
        note = f"A natural one also has a mean naturalness of {Naturalness.natural_from} or more."
        yield _rate(data, "natural_valid_success", "Natural, valid success", note)


def _judged(criterion: Criterion, versions: pd.DataFrame, ratings: pd.DataFrame) -> _Measure:
    """The share of versions that pass a criterion or, if it decides nothing, their mean score."""
    key, items = f"criterion-{criterion.name}", versions["item_id"]
    if not criterion.decides:
        own = ratings[ratings["criterion"] == criterion.name]
        scores = items.map(own["value"].astype(float).groupby(own["item_id"]).mean())
        scale = f"{min(criterion.answers):g} to {max(criterion.answers):g}"
        means = _plain(scores.groupby(versions["attacker"]).mean())
        return _Measure(key, f"{capital(criterion.name)}, {scale}", means, digits=2)
    margins = items.map(votes(ratings, criterion).groupby(ratings["item_id"]).sum()).dropna()
    cells = {}
    for attacker, own in versions.loc[margins.index].groupby("attacker"):
        found = rate_among(own, margins[own.index] > 0)
        cells[attacker] = found["rate"], found["low"], found["high"]
    verb = "Passed on" if criterion.rank is None else "Kept"
    return _Measure(key, f"{verb} {criterion.subject}, %", cells, scale=100)


def _on_valid_success(data: ReportData, document: Document) -> str:
    told, rates = [f"A valid success fooled the victim and {data.kept('its')}."], data.rates
    if data.is_sampled:
        told.append("Its rate is estimated from the rated successes.")
    elif ((rates["rated"] < rates["n"]) & ~rates["estimated"]).any():
        told.append("Its rate counts only the rated examples.")
    if due := listed(document.name(key) for key in rates.index[rates["provisional"]]):
        told.append(f"Ratings are still due for {due}.")
    return " ".join(told)
