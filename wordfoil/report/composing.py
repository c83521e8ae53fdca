"""Puts a study's report together from its topics, and writes it."""

from functools import partial
from importlib import import_module
from pathlib import Path

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measures
from wordfoil.progress import Progress, silent
from wordfoil.report import topics
from wordfoil.report.attackers import attackers_of
from wordfoil.report.document import Document
from wordfoil.report.interim import mark_tests
from wordfoil.report.layout import arrange
from wordfoil.report.render.page import to_html
from wordfoil.report.render.publishing import publish
from wordfoil.report.report_data import ReportData
from wordfoil.study.folder import Study
from wordfoil.study.participants.copies import without_withdrawn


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
    """The report's content, to which each topic has added its part."""
    document = Document(
        attackers_of(data.runs),
        interim=data.frames.is_recruiting,
        language=data.settings.task.language,
    )
    for document.section, names in topics.CONTENTS.items():
        for name in names:
            topic = import_module(f"{topics.__name__}.{name}")
            # A key is in results.json at any stage of a study, if only as null.
            document.results |= dict.fromkeys(topic.KEYS)
            topic.add(data, document)
    if document.interim:
        mark_tests(document)
    arrange(data, document)
    return document
