"""The report as one HTML page that needs nothing else."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from wordfoil import wording
from wordfoil.analysis.data.verdicts import MATCH, MISMATCH, TIE, UNRATED
from wordfoil.languages.language import Language
from wordfoil.public_names import public_name
from wordfoil.report.document import Document
from wordfoil.report.foreign import stretches
from wordfoil.report.layout import layout_of
from wordfoil.report.provenance import victims_of
from wordfoil.report.report_data import ReportData
from wordfoil.study.questions.kinds import SCORED
from wordfoil.study.storage.tables import now
from wordfoil.text import as_read
from wordfoil.text_diff import marked
from wordfoil.version import __version__

#: More attackers than this are counted under the title, and not named.
_MOST_NAMED = 6


def to_html(data: ReportData, document: Document, pictures: dict[str, bytes]) -> str:
    """The page of a study's report. ``pictures`` holds each figure's SVG by name."""
    reasons: dict[str, list[str]] = {}
    for name, reason in (document.gaps | document.unmeasured).items():
        reasons.setdefault(reason, []).append(name)
    return (
        _environment(document.language)
        .get_template("index.html")
        .render(
            title=data.settings.title,
            made=now(),
            version=__version__,
            document=document,
            pictures=pictures,
            reasons=reasons,
            layout=layout_of(data, document),
            attacked=_what_was_attacked(data, document),
            unchecked=data.examples["success"].any() and not data.is_rated,
            scores=SCORED,
            labels=data.settings.task.labels,
            verdicts={
                MATCH: wording.capital(data.kept("its")),
                MISMATCH: data.lost,
                TIE: "Raters tied",
                UNRATED: "Not rated",
            },
            examples=_listed_examples(data, document),
            all_examples=len(data.examples),
        )
    )


def tables_page(
    document: Document, command: str, title: str, totals: Sequence[str]
) -> Callable[[dict[str, bytes]], str]:
    """A function that makes a page of the document's tables, given each figure's SVG by name."""
    template = _environment(document.language).get_template("tables.html")
    shown = {"command": command, "title": title, "totals": totals, "version": __version__}
    return lambda pictures: template.render(shown, document=document, pictures=pictures)


def _environment(language: Language) -> Environment:
    templates = Environment(
        loader=PackageLoader("wordfoil", "templates/report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        code=partial(_with_code, language),
        whole=lambda text: escape(text) if text.isascii() else Markup("<bdi>{}</bdi>").format(text),
        isolated=partial(_isolated, language),
        base64=lambda data: b64encode(data).decode(),
        number=wording.number,
        counted=wording.counted,
    )
    return templates


def _isolated(language: Language, text: object) -> Markup:
    """A text as HTML, in which what is not the report's English has its language and direction."""
    named = Markup("" if language.is_default else ' lang="{}"').format(language.code)
    return Markup().join(
        Markup('<bdi{} dir="{}">{}</bdi>').format(named, direction, part) if direction else part
        for part, direction in stretches(str(text))
    )


def _with_code(language: Language, text: str) -> Markup:
    """A text as HTML, in which what stood between backticks is set as code."""
    html = str(_isolated(language, text))
    # A backtick among the texts' words is one of their characters.
    html = re.sub("<bdi.*?</bdi>", lambda own: own[0].replace("`", "&#96;"), html, flags=re.DOTALL)
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", html))


def _what_was_attacked(data: ReportData, document: Document) -> str:
    """The sentences under the title, on who attacked which victim, and on how many texts."""
    examples, frames = data.examples, data.frames
    # An import may not say what it attacked, and then that need not be the study's own victim.
    victims = [data.settings.victim.name] if examples.empty else data.runs["victim"].dropna()
    names = list(dict.fromkeys(map(public_name, victims)))
    if not examples.empty and len(with_revisions := victims_of(data.runs)) > len(names):
        names = with_revisions
    victim = wording.listed(f"`{name}`" for name in names if name) or "a classifier"
    if examples.empty:
        return f"A study of {victim} on {data.texts(len(frames.texts))}."
    who = document.opening_names(examples["attacker"])
    if len(document.attackers) > _MOST_NAMED:
        who = wording.counted(len(document.attackers), "attacker")
    counts = {
        "example": len(examples),
        "worker": frames.attempts["worker"].nunique(),
        "rating": len(frames.ratings),
    }
    totals = wording.listed(wording.counted(n, noun) for noun, n in counts.items() if n)
    texts = data.texts(examples["text_id"].nunique())
    return f"{who} attacked {victim} on {texts}. The study has {totals}."


def _listed_examples(data: ReportData, document: Document) -> list[dict[Any, Any]]:
    """The examples that the page lists, each with its changed words marked.

    Texts with the most attackers come first, so that a list that is cut keeps every attacker.
    """
    examples = data.examples
    ordered = examples.assign(
        others=-examples.groupby("text_id")["attacker"].transform("nunique"),
        place=examples["attacker"].map(lambda key: document.attacker(key).place),
    ).sort_values(["others", "text_id", "place"])
    rows = ordered.head(data.settings.report.max_examples).to_dict("records")
    for row in rows:
        sides = [(row["original_context"], row["context"]), (row["original"], row["text"])]
        row["sides"] = [
            marked(_text(old), _text(new), language=document.language)
            for old, new in sides
            if not pd.isna(new)
        ]
    return rows


def _text(value: Any) -> str:
    return "" if pd.isna(value) else as_read(str(value))
