"""Step 2: a victim, its accuracy, and which label is which class."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from wordfoil.datasets.labels import SKIP, are_unnamed, class_names
from wordfoil.datasets.texts import UnusableRows
from wordfoil.errors import WordfoilError
from wordfoil.languages.detection import language_warning
from wordfoil.models.runtime.hub import own_folder
from wordfoil.models.victims.loading import CHAT
from wordfoil.progress import Progress
from wordfoil.study.exchange.formats.table import ResultTable
from wordfoil.study.exchange.table_bundle import usable_rows
from wordfoil.study.exchange.table_classes import (
    Classes,
    matched_by_victim,
    new_classes,
    settings_for_table,
)
from wordfoil.study.setting_up import Trial, contents_of, tried
from wordfoil.webapp.setup.state import SetUp, go_to, state

blueprint = Blueprint("victim", __name__, url_prefix="/setup/victim")

_HUB_NAME = re.compile(r"\w[\w.-]{0,95}(/\w[\w.-]{0,95})?", re.ASCII)
_MOST_LABELS = 200


@blueprint.get("")
def page() -> ResponseReturnValue:
    now = state()
    assert now.found
    error = now.mistakes.get("victim", ("", None))[1]
    return render_template(
        "setup/victim.html",
        given=now.overrides.get("victim.name"),
        own_labels=getattr(error, "labels", None),
        rows=Counter(row.label for row in (now.trial.found if now.trial else now.found).rows),
        offers_dropping=isinstance(error, UnusableRows) or now.value("victim", "drop"),
        language=language_warning([row.text for row in now.found.rows], now.language),
        unnamed=now.trial and are_unnamed(now.trial.victim.labels),
        skip=SKIP,
        notes=[_without_advice(note, now) for note in now.found.notes] if now.table else [],
    )


@blueprint.post("/try")
def try_out() -> ResponseReturnValue:
    now, which = state(), request.form.get("which")
    if which == "none" and now.table:
        return _take_the_tables_word(now, now.table)
    name = request.form.get("name", "").strip().removeprefix("https://huggingface.co/").rstrip("/")
    # A form must never make this server run code, read its folders or call another server.
    if which == "hub" and (not _HUB_NAME.fullmatch(name) or own_folder(name) or name == CHAT):
        return now.refuse(
            "victim",
            "name",
            "Give a Hugging Face model as owner/name. A folder, a function or an address can only "
            "come from the command line: wordfoil new DIR --victim NAME",
        )
    if (found := now.found) is None or now.upload is None:
        return go_to("texts")
    if len(labels := found.labels()) > _MOST_LABELS:
        return now.refuse(
            "victim",
            "which",
            f"The label column has {len(labels):,} different values. Go back and choose another.",
        )
    chosen: dict[str, object] = (
        {}
        if which == "given"
        else {"victim.name": name if which == "hub" else now.language.models.victim}
    )
    # The labels on offer are those of the model that was tried last.
    if (label := request.form.get("one_label")) and request.form.get("tried") == f"{which} {name}":
        chosen["victim.label"] = label
    now.forms["victim"]["name"] = [name]
    source = now.file_name
    now.trial = now.contents = now.outline = now.classes = None

    def work(progress: Progress) -> None:
        trial = tried(
            source, found, [], {**now.overrides, **chosen}, progress, load=now.load_victim
        )
        now.forms["victim"] = {"which": [which or ""], "name": [name], **_first_guess(trial)}
        now.trial, now.victim = trial, chosen

    return now.start("victim", "name" if which == "hub" else "which", "victim", work)


@blueprint.post("")
def confirm() -> ResponseReturnValue:
    now = state()
    if (trial := now.trial) is None:
        return go_to("victim")
    now.forms["victim"]["drop"] = request.form.getlist("drop")
    typed = [now.value("victim", f"class-{i}", name).strip() for i, name in enumerate(trial.names)]
    if not all(typed) or len({name.casefold() for name in typed}) < len(typed):
        return now.refuse("victim", "names", "Give each class a name of its own.")
    choices = {**{str(index): name for index, name in enumerate(typed)}, SKIP: SKIP}
    label_map = {}
    for place, label in enumerate(trial.fit.answers):
        if (choice := now.value("victim", f"label-{place}")) not in choices:
            return now.refuse("victim", f"label-{place}", "Choose a class for this label.")
        label_map[label] = choices[choice]
    if set(label_map.values()) == {SKIP}:
        return now.refuse("victim", "labels", "That would leave out every text.")

    def work(progress: Progress) -> None:
        progress("Matching the labels", 0, None)
        now.contents = now.outline = now.classes = None
        named = replace(trial, names=class_names(trial.victim.labels, typed))
        if now.table:
            _adopt(now, now.table, matched_by_victim(named, label_map))
        else:
            overrides = {**now.overrides, **now.victim}
            now.contents = contents_of(named, label_map, overrides, now.drops_unusable)

    return now.start("victim", "labels", list(now.steps)[2], work)


def _take_the_tables_word(now: SetUp, table: ResultTable) -> ResponseReturnValue:
    now.forms["victim"]["drop"] = request.form.getlist("drop")
    now.trial, now.classes, now.victim = None, None, {"victim.name": ""}

    def work(progress: Progress) -> None:
        _adopt(now, table, new_classes(table, (), {}, {**now.overrides, **now.victim}, progress))

    return now.start("victim", "which", "panel", work)


def _adopt(now: SetUp, table: ResultTable, classes: Classes) -> None:
    """Keep a table's classes for the last step, unless some of its rows cannot be used."""
    settings = settings_for_table(table, classes, {**now.overrides, **now.victim})
    usable_rows(table, classes, settings, now.drops_unusable)
    now.classes = classes


def _without_advice(note: str, now: SetUp) -> str:
    """A note on the table's columns, without the upload's path or advice about flags."""
    return re.sub(r" (If it is|To take one).*", "", note.replace(str(now.upload), now.file_name))


def _first_guess(trial: Trial) -> dict[str, list[str]]:
    """The form's first match of labels with classes: by name, or by the victim's answers."""
    classes = trial.fit.best() or {}
    with suppress(WordfoilError):
        classes = trial.classes(trial.names, {})
    return {
        f"label-{n}": [str(classes.get(label, ""))] for n, label in enumerate(trial.fit.answers)
    }
