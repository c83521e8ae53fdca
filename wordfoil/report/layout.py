"""Where each finding, figure and table stands on the report's page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordfoil.report.document import Document, Figure, Finding, Passage, Table
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics import CONTENTS

#: The sections that come first in each kind of study. The rest follow as in ``topics.CONTENTS``.
_WITH_WORKERS = (
    "Success and its cost",
    "Who took part",
    "What raters saw",
    "How people attack",
    "Differences between attackers",
    "The words that changed",
    "Where the victim breaks",
    "Rules that fool it",
)
_WITH_RATERS = ("For the paper", "Success and its cost", "What raters saw", "Automatic measures")
_WITH_NOBODY = (
    "Where the victim breaks",
    "Is the next version better?",
    "Rules that fool it",
    "Success and its cost",
    "The words that changed",
    "Automatic measures",
)


@dataclass(frozen=True)
class Section:
    """What the page has under one heading. Figures and tables come with their numbers."""

    title: str
    #: Those that the page did not open with.
    findings: list[Finding]
    passages: list[Passage]
    shown: list[tuple[int, Figure | Table]]
    folded: list[tuple[int, Figure | Table]]

    @property
    def anchor(self) -> str:
        return "section-" + "-".join(re.findall(r"\w+", self.title.lower()))


@dataclass(frozen=True)
class Layout:
    """The page's first screen, and its sections by title."""

    opening: list[Finding]
    figure: Figure | None
    sections: dict[str, Section]


def arrange(data: ReportData, document: Document) -> None:
    """Sort the findings, figures and tables so that what matters most to this study leads."""
    order = _sections_for(data)
    for parts in (document.found, document.figures, document.tables):
        parts.sort(key=lambda part: order.index(part.section))


def _sections_for(data: ReportData) -> list[str]:
    """The sections in the order for a crowd study, an attack's author or a model's owner."""
    first: Sequence[str] = _WITH_NOBODY if data.frames.ratings.empty else _WITH_RATERS
    if data.examples["human"].any():
        first = _WITH_WORKERS
    return list(dict.fromkeys([*first, *CONTENTS]))


def layout_of(data: ReportData, document: Document) -> Layout:
    """The page of an arranged document. A section that holds nothing is left out.

    A section shows its first figure, any other of some weight, and its first table.
    """
    opening = document.opening
    lead = max(document.figures, key=lambda figure: figure.weight, default=None)
    figures = list(enumerate((one for one in document.figures if one is not lead), 2))
    tables = list(enumerate(document.tables, 1))
    sections = {}
    for title in _sections_for(data):
        findings = [one for one in document.found if one.section == title and one not in opening]
        own_figures = [(number, one) for number, one in figures if one.section == title]
        own_tables = [(number, one) for number, one in tables if one.section == title]
        passages = [one for one in document.passages if one.section == title]
        section = Section(title, findings, passages, [*own_tables[:1]], [*own_tables[1:]])
        has_lead = lead is not None and lead.section == title
        for place, (number, figure) in enumerate(own_figures):
            is_shown = figure.weight or not (place or has_lead)
            (section.shown if is_shown else section.folded).append((number, figure))
        if findings or passages or section.shown or section.folded:
            sections[title] = section
    return Layout(opening, lead, sections)
