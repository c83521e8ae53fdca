"""Consent, instructions and practice texts, edited beside a preview.

A form carries the version that it was opened on. If the file has changed since, the form comes back
with both edits merged, and nothing is saved until the researcher has seen that.
"""

import json
from collections.abc import Callable, Sequence
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import TypeAdapter, ValidationError

from wordfoil.errors import WordfoilError
from wordfoil.reading import read_text
from wordfoil.study.design.documents import (
    PRACTICE,
    PracticeText,
    editable_pages,
    read_practice,
    with_samples_unwrapped,
    worded,
)
from wordfoil.study.design.practice_file import Entry, with_entries
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.design.settings.saving import save
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.storage.identity import has_data
from wordfoil.text import storable
from wordfoil.webapp.dashboard.merging import Change, Stretch, stretches
from wordfoil.webapp.dashboard.setting_fields import UNFILLED
from wordfoil.webapp.site import site

blueprint = Blueprint("wording", __name__, url_prefix="/wording")


@blueprint.route("", methods=["GET", "POST"])
@blueprint.route("/page/<path:name>", methods=["GET", "POST"])
def page(name: str = "") -> ResponseReturnValue:
    links = [*site().settings.open_links, *site().settings.rating.criteria, EDIT]
    name = name or f"consent/{links[0]}.md"
    with site().saving:
        stored = _markdown(with_samples_unwrapped(read_text(_pages().get(name) or abort(404))))
        typed = _markdown(request.form.get("text", stored))
        was, changes = _markdown(request.form.get("version", stored)), []
        if was != stored and "preview" not in request.args:
            parts = list(stretches(was.split("\n"), typed.split("\n"), stored.split("\n")))
            changes = [_change(part, "\n".join) for part in parts if part.theirs != part.was]
            lines = (part.mine if part.clashes else part.merged for part in parts)
            typed = "\n".join(line for some in lines for line in some)
        return _form(
            "admin/wording.html",
            name,
            name,
            content=None if typed == stored else lambda: f"{typed}\n",
            problems={} if typed else {"text": "Participants need something to read here."},
            changes=changes,
            version=stored,
            text=typed,
            pages_language=site().documents.catalogue.language,
            worded=worded(name, typed, site().settings, site().documents.catalogue),
        )


@blueprint.route("/practice/<criterion>", methods=["GET", "POST"])
def practice(criterion: str) -> ResponseReturnValue:
    if criterion not in site().settings.rating.criteria:
        abort(404)
    question, problems = site().settings.known_criteria[criterion], {}
    with site().saving:
        source = editable_pages(site().study.folder, site().settings)[PRACTICE]
        try:
            texts = read_practice(source, site().settings)
        except WordfoilError as error:
            texts, problems[""] = site().documents.practice, str(error)
        stored = [one.model_dump(exclude_none=True) for one in texts.get(criterion, [])]
        entries = [Entry(values, place) for place, values in enumerate(stored)]
        changes: list[Change] = []
        if request.method == "POST":
            entries = _typed_practice(question)
            if (was := _practice_as_opened()) != stored and "preview" not in request.args:
                entries, changes = _merged_practice(was, entries, stored, question)
        needed = {"text": UNFILLED, "why": UNFILLED, "accept": "Choose at least one answer."}
        needed |= {"original": UNFILLED} if question.paired else {}
        problems |= {
            f"{key}-{n}": said
            for n, entry in enumerate(entries)
            for key, said in needed.items()
            if not entry.values.get(key)
        }
        unchanged = [entry.values for entry in entries] == stored
        return _form(
            "admin/practice.html",
            f"practice/{criterion}",
            PRACTICE,
            content=None if unchanged else lambda: with_entries(source, criterion, entries),
            problems=problems,
            changes=changes,
            version=json.dumps(stored),
            question=question,
            entries=entries,
        )


def _markdown(typed: str) -> str:
    """A page as it is stored. Its first line keeps its indent, which has a meaning in Markdown."""
    first = next((line for line in typed.splitlines() if line.strip()), "")
    return first[: len(first) - len(first.lstrip(" \t"))] + storable(typed)


def _pages() -> dict[str, Path]:
    pages = editable_pages(site().study.folder, site().settings)
    return {name: path for name, path in pages.items() if name != PRACTICE}


def _typed_practice(question: Criterion) -> list[Entry]:
    entries = []
    for n in takewhile(lambda n: f"text-{n}" in request.form, count()):
        one: dict[str, Any] = {
            key: storable(request.form.get(f"{key}-{n}", "")) for key in ("original", "text")
        }
        one["accept"] = [
            a for a in question.answers if str(a) in request.form.getlist(f"accept-{n}")
        ]
        one["why"] = storable(request.form.get(f"why-{n}", ""))
        values = {key: value for key, value in one.items() if value}
        if values.keys() - {"accept"} and f"remove-{n}" not in request.form:
            entries.append(Entry(values, request.form.get(f"origin-{n}", type=int)))
    return entries


def _practice_as_opened() -> list[dict[str, Any]]:
    try:
        texts = TypeAdapter(list[PracticeText]).validate_json(request.form.get("version", ""))
    except ValidationError:
        return []
    return [one.model_dump(exclude_none=True) for one in texts]


def _merged_practice(
    was: list[dict[str, Any]], typed: list[Entry], stored: list[dict[str, Any]], question: Criterion
) -> tuple[list[Entry], list[Change]]:
    """The entries with both edits, and the other edit. An entry that both changed comes twice."""
    versions = (was, [entry.values for entry in typed], stored)
    old, mine, theirs = ([_in_words(values, question) for values in one] for one in versions)
    places = {words: place for place, words in enumerate(theirs)}
    moved: dict[int | None, int | None] = dict(enumerate(map(places.get, old)))
    known = {
        words: Entry(entry.values, moved.get(entry.origin))
        for words, entry in zip(mine, typed, strict=True)
    }
    known |= {words: Entry(stored[place], place) for words, place in places.items()}
    parts = list(stretches(old, mine, theirs))
    changes = [
        _change(part, "\n\n".join)._replace(overridden=False)
        for part in parts
        if part.theirs != part.was
    ]
    return [known[words] for part in parts for words in part.merged], changes


def _in_words(values: dict[str, Any], question: Criterion) -> str:
    """All of a practice text on a few lines, as it is compared and shown in a list of changes."""
    accepted = values.get("accept", ())
    passing = ", ".join(name for value, name in question.answers.items() if value in accepted)
    texts = [values[key] for key in ("original", "text") if key in values]
    return "\n".join([*texts, f"Passes: {passing}", f"Feedback: {values.get('why', '')}"])


def _change(part: Stretch[str], joined: Callable[[Sequence[str]], str]) -> Change:
    return Change("", joined(part.was), joined(part.theirs), overridden=part.clashes)


def _form(
    template: str,
    current: str,
    file: str,
    content: Callable[[], str] | None,
    problems: dict[str, str],
    changes: list[Change],
    **shown: Any,
) -> ResponseReturnValue:
    """Save a form, or show it. ``content`` gives the new file, and is None if nothing changed."""
    if "preview" in request.args:
        return render_template("admin/preview.html", **shown)
    sent = request.method == "POST"
    if sent and not changes and not problems:
        if content:
            save(site().study.folder / file, content())
        flash("Saved. Participants read this from now on." if content else "Nothing had changed.")
        return redirect(url_for(request.endpoint or "", **request.view_args or {}), 303)
    page = render_template(
        template,
        **shown,
        pages=list(_pages()),
        current=current,
        changes=changes,
        problems=problems,
        has_data=has_data(site().session),
    )
    return page, 409 if changes else 400 if sent else 200
