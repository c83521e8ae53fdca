"""Putting the report together from its topics."""

from functools import partial
from pathlib import Path

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measures
from wordfoil.progress import Progress, silent
from wordfoil.report.attackers import attackers_of
from wordfoil.report.document import Document
from wordfoil.report.render.page import to_html
from wordfoil.report.render.publishing import publish
from wordfoil.report.report_data import ReportData
from wordfoil.report.sections import (
    bodega,
    cost,
    differences,
    experiment,
    grammar,
    judge,
    methods,
    parts_of_speech,
    people,
    ratings,
    success,
    transfer,
    words,
)
from wordfoil.study.folder import Study
from wordfoil.study.participants.copies import without_withdrawn

_TOPICS = {
    "Methods": (methods.add,),
    "Success and its cost": (success.add, cost.add),
    "What raters saw": (ratings.add, experiment.add_criteria),
    "Differences between attackers": (differences.add,),
    "The words that changed": (words.add, parts_of_speech.add),
    "Automatic measures": (grammar.add, bodega.add, transfer.add),
    "What a model saw (model-labelled)": (judge.add,),
    "How people attack": (people.add, experiment.add_suggestions),
}
#: The keys that results.json holds at any stage, if only as null.
_RESULTS = (
    *(
        "valid_by",
        "split",
        "attacks",
        "comparisons",
        "shared",
        "originals",
        "budgets",
        "minutes_per_text",
    ),
    *("meaning", "correlations", "agreement", "anova", "mixed_model", "effect_sizes"),
    *("beyond_substitution", "words_changed", "words_put_in", "parts_of_speech"),
    *("grammar", "bodega", "transfer", "judge"),
    *("practice", "saliency", "saliency_freshness", "steps", "best_edits", "runs", "exclusions"),
)


def write_report(study: Study, measure: bool = True, progress: Progress = silent) -> Path:
    """Write the study's ``report`` folder, and return its page.

    Without ``measure`` no model is loaded, and the report has only what is already cached.
    """

    def write() -> Path:
        data = ReportData(study.settings, frames_of(study), Measures(study, measure, progress))
        document = compose(data)
        return publish(study.folder / "report", document, partial(to_html, data, document))

    return without_withdrawn(study, write)


def compose(data: ReportData) -> Document:
    document = Document(attackers_of(data.runs))
    document.results = dict.fromkeys(_RESULTS)
    for document.topic, parts in _TOPICS.items():
        for part in parts:
            part(data, document)
    return document
