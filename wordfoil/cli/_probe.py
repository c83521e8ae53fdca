"""The dashboard's search for the victim's words and rules, whose answers its report then finds."""

from pathlib import Path

import click

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measures
from wordfoil.cli._output import progress_bar
from wordfoil.errors import WordfoilError
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics import relied_words, rules
from wordfoil.study.folder import open_study
from wordfoil.study.participants.copies import without_withdrawn

#: The researcher has pressed a button that names the cost, and has another that stops the work.
_ASKED_FOR = {"report.ask_remote": True, "report.max_minutes": 0}


def run(folder: str) -> None:
    """Ask the victim all that the two topics need, and say what they found."""
    with open_study(Path(folder), _ASKED_FOR) as study, progress_bar("queries") as show:

        def measure() -> Document:
            data = ReportData(study.settings, frames_of(study), Measures(study, True, show))
            document = Document({}, results={"victim": {}})
            for topic in (relied_words, rules):
                topic.add(data, document)
            return document

        document = without_withdrawn(study, measure)
    for reason in document.unmeasured.values():
        raise WordfoilError(reason)
    for title, reason in document.gaps.items():
        click.echo(f"{title}: {reason}")
    click.echo("Done.")
