"""What a report holds, before it is written in any format."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

import pandas as pd
from matplotlib.figure import Figure as Canvas

from wordfoil.analysis.measures.cache import Measured
from wordfoil.languages.language import Language, load_language
from wordfoil.report.attackers import ORIGINALS, STAND_IN, AttackerStyle
from wordfoil.report.foreign import set_apart, unmarked
from wordfoil.report.render.columns import Column
from wordfoil.wording import listed

_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
#: The page opens with so many findings. Beyond the fewest, they must fit in the characters given.
_FEWEST_OPENING, _MOST_OPENING, _OPENING_CHARACTERS = 3, 6, 950


class Weight(IntEnum):
    """How much a finding or a figure matters, which decides whether the page opens with it."""

    #: It stands with its topic.
    DETAIL = 0
    #: It belongs on the first screen, if there is room.
    MAIN = 1
    #: It answers the main question of its section.
    LEAD = 2


@dataclass(frozen=True)
class Finding:
    """A result in a sentence or two."""

    text: str
    section: str
    weight: Weight


@dataclass(frozen=True)
class Caption:
    """The words around a table or a figure."""

    #: The name of its files.
    name: str
    title: str
    #: The sample size, as in "n = 850 examples".
    n: str
    #: How to read the numbers. The first sentence stands in the caption, and the rest in a note.
    reading: str

    @property
    def lead(self) -> str:
        """The first sentence of ``reading``."""
        return _SENTENCE_END.split(self.reading, maxsplit=1)[0]

    @property
    def details(self) -> str:
        """The rest of ``reading``."""
        return self.reading.removeprefix(self.lead).strip()


@dataclass(frozen=True)
class Table:
    """A table's numbers, and the columns that show them."""

    caption: Caption
    section: str
    #: The unrounded numbers, as the CSV file has them.
    data: pd.DataFrame
    columns: Sequence[Column]
    note: str

    def rows(self) -> list[list[str]]:
        """The cells as readers see them."""
        rows = self.data.to_dict("records")
        return [[column.cell(row) for column in self.columns] for row in rows]


@dataclass(frozen=True)
class Figure:
    """A figure, which is drawn only when the document is published."""

    caption: Caption
    draw: Callable[[Canvas], None]
    note: str
    section: str = ""
    weight: Weight = Weight.DETAIL


@dataclass(frozen=True)
class Passage:
    """A paragraph to copy into a paper."""

    #: The name of its file.
    name: str
    title: str
    text: str
    section: str


@dataclass
class Document:
    """A report's sentences, numbers, tables and figures, in the order of their adding."""

    attackers: dict[str, AttackerStyle]
    #: The heading above the findings, figures and tables that are added next.
    section: str = ""
    #: Whether the study is still recruiting, so that no test may be taken as final.
    interim: bool = False
    #: The language of the texts. The document itself is in English.
    language: Language = field(default_factory=load_language)
    #: The numbers for results.json.
    results: dict[str, Any] = field(default_factory=dict)
    found: list[Finding] = field(default_factory=list)
    #: What a reader must know before they quote a finding.
    cautions: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    #: What the data cannot give, and why.
    gaps: dict[str, str] = field(default_factory=dict)
    #: What a model has yet to measure, with the reason and the cure.
    unmeasured: dict[str, str] = field(default_factory=dict)
    #: Paragraphs of the methods section, by heading.
    methods: dict[str, list[str]] = field(default_factory=dict)

    @property
    def opening(self) -> list[Finding]:
        """The weightiest findings that fit on one screen: the headline, and the rest in order."""
        chosen: list[Finding] = []
        for finding in sorted(self.found, key=lambda one: -one.weight):
            fits = sum(len(one.text) for one in (*chosen, finding)) <= _OPENING_CHARACTERS
            earns_a_place = finding.weight is Weight.LEAD or (finding.weight and fits)
            if len(chosen) < (_MOST_OPENING if earns_a_place else _FEWEST_OPENING):
                chosen.append(finding)
        return chosen[:1] + [finding for finding in self.found if finding in chosen[1:]]

    @property
    def findings(self) -> tuple[str, ...]:
        """The words of every finding, beginning with the ``opening``."""
        opening = self.opening
        rest = (finding for finding in self.found if finding not in opening)
        return tuple(unmarked(finding.text) for finding in (*opening, *rest))

    def from_texts(self, words: str) -> str:
        """Words from the study's texts, marked for a sentence or a cell as of their language."""
        return set_apart(words, self.language)

    def words_column(self, header: str, key: str) -> Column:
        """A column of words from the study's texts."""
        return Column(header, lambda row: self.from_texts(row[key]), numeric=False)

    def attacker(self, key: str) -> AttackerStyle:
        """The style of the attacker with this key, or of the originals for any other key."""
        return self.attackers.get(key, ORIGINALS)

    def label(self, key: Any) -> str:
        """An attacker's name as a table or a legend shows it."""
        return self.attacker(key).label

    def name(self, key: Any) -> str:
        """An attacker's name as it reads within a sentence."""
        return self.attacker(key).name

    def names(self, keys: Iterable[str]) -> str:
        """These attackers as a list in a sentence, as in "people, BAE-R and Genetic"."""
        return listed(attacker.name for attacker in self.among(keys))

    def opening_names(self, keys: Iterable[str]) -> str:
        """The same list at the start of a sentence. A user's name for an attack keeps its case."""
        attackers = enumerate(self.among(keys))
        return listed(attacker.name if place else attacker.label for place, attacker in attackers)

    def among(self, keys: Iterable[str]) -> list[AttackerStyle]:
        """The attackers with these keys, in the report's order."""
        present = set(keys)
        return [attacker for attacker in self.attackers.values() if attacker.key in present]

    def layers(
        self, examples: pd.DataFrame, column: str, by_outcome: bool = False
    ) -> dict[AttackerStyle, list[pd.Series]]:
        """Each attacker's values for a histogram: all in one layer, or successes and failures."""
        layers = {}
        for attacker in self.among(examples["attacker"]):
            own = examples[examples["attacker"] == attacker.key]
            parts = [own[own["success"]], own[~own["success"]]] if by_outcome else [own]
            layers[attacker] = [part[column] for part in parts]
        return layers

    def pair_columns(self) -> tuple[Column, Column]:
        """The columns that name the ``first`` and the ``second`` attacker of a pair."""
        return (
            Column("First", lambda row: self.label(row["first"]), numeric=False),
            Column("Second", lambda row: self.label(row["second"]), numeric=False),
        )

    def add_finding(
        self, text: str, weight: Weight = Weight.DETAIL, *, tested: bool, meanwhile: str = ""
    ) -> None:
        """Add a finding.

        ``tested`` says whether its words depend on how a test came out, as "clearly differed" and
        "did not clearly differ" do. While the tests are interim, such a finding gives way to
        ``meanwhile``, which holds the bare numbers, or else is left out.
        """
        if told := meanwhile if tested and self.interim else text:
            self.found.append(Finding(told, self.section, weight))

    def add_table(
        self,
        caption: Caption,
        rows: pd.DataFrame | list[dict[str, Any]],
        *columns: Column,
        pools: Iterable[str] = (),
    ) -> None:
        """Add a table, whose CSV file holds the rows and whose page shows the columns.

        If the rows have an ``attacker``, it sorts them and is shown first. A footnote names the
        attackers' stand-ins. ``pools`` are the attackers behind rows that do not name them.
        """
        data = pd.DataFrame(rows).infer_objects()
        if "attacker" in data:
            order = data["attacker"].map(lambda key: self.attacker(key).place)
            data = data.iloc[order.argsort(kind="stable")]
            columns = (Column("Attacker", lambda row: self.label(row["attacker"]), False), *columns)
        named = data.filter(["attacker", "first", "second"]).to_numpy()
        pooled = set(pools)
        if note := self.stand_ins([*named.ravel(), *pooled]):
            data = data.assign(stand_ins=[self.stand_ins([*keys, *pooled]) for keys in named])
        self.tables.append(Table(caption, self.section, data, columns, note))

    def add_figure(
        self,
        caption: Caption,
        draw: Callable[[Canvas], None],
        shows: Iterable[str] = (),
        weight: Weight = Weight.DETAIL,
    ) -> None:
        """Add a figure. A footnote names the stand-ins of the attackers that it ``shows``."""
        self.figures.append(Figure(caption, draw, self.stand_ins(shows), self.section, weight))

    def add_passage(self, name: str, title: str, text: str) -> None:
        """Add a paragraph that the page shows unfolded, and that ``NAME.tex`` holds."""
        self.passages.append(Passage(name, title, text, self.section))

    def add_gap(self, title: str, reason: str) -> None:
        """Say that an analysis cannot be computed. ``reason`` goes on from a colon."""
        self.gaps[title] = f"Cannot be computed: {reason}"

    def add_method(self, heading: str, paragraph: str) -> None:
        """Add a paragraph to the methods section."""
        self.methods.setdefault(heading, []).append(paragraph)

    def add_measure(self, title: str, measured: Measured, done: int, total: str) -> None:
        """Say what a model measured, and why not more: ``done`` of ``total``, as in "9 texts"."""
        if done:
            self.add_method(
                "Measuring models", f"{title}: {measured.model}, on {done:,} of {total}."
            )
        if measured.shortfall:
            extent = f"Measured on only {done:,} of {total}." if done else "Not measured."
            self.unmeasured[title] = f"{extent} {measured.shortfall}"

    def stand_ins(self, keys: Iterable[str]) -> str:
        """The footnote that names what stood in for these attackers' resources."""
        users: dict[tuple[str, ...], list[str]] = {}
        for attacker in self.among(keys):
            users.setdefault(attacker.stand_ins, []).append(attacker.label.removesuffix(STAND_IN))
        return " ".join(
            f"{STAND_IN} {listed(labels)} used stand-ins: {'; '.join(used)}."
            for used, labels in users.items()
            if used
        )
