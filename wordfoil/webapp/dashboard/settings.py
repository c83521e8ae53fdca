"""Changing ``study.toml`` in forms."""

import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordfoil.errors import SettingError, WordfoilError
from wordfoil.settings.validation import validated
from wordfoil.study.design.documents import read_documents
from wordfoil.study.design.settings import Settings, for_pairs
from wordfoil.study.design.settings.consequences import consequences
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.design.settings.saving import save, version_of, with_values
from wordfoil.study.folder import SETTINGS_FILE
from wordfoil.study.storage.identity import has_data
from wordfoil.text import storable
from wordfoil.webapp.dashboard.merging import Change
from wordfoil.webapp.dashboard.setting_fields import (
    NAMED,
    UNFILLED,
    SettingField,
    entries,
    fields_of,
    sections,
)
from wordfoil.webapp.site import site
from wordfoil.wording import listed

blueprint = Blueprint("settings", __name__, url_prefix="/settings")

#: The workers' texts are drawn when the server starts.
_READ_AT_START = ("editor.candidates", "editor.practice_pool")


@blueprint.route("", methods=["GET", "POST"], defaults={"section": "usual"})
@blueprint.route("/<section>", methods=["GET", "POST"])
def page(section: str) -> ResponseReturnValue:
    with site().saving:
        path, sent = site().study.folder / SETTINGS_FILE, request.method == "POST"
        version, settings = version_of(path), read_settings(path)
        fields = fields_of(settings, section) or abort(404)
        table, _, name = section.rpartition(".")
        removable = table in NAMED and name in entries(settings, table)
        removing = removable and "remove" in request.form
        typed = _typed(fields) if sent else {}
        problems: dict[str, str] = {}
        meanings: dict[str, list[str]] = {}
        outdated = sent and request.form.get("version") != version
        if sent and not outdated:
            try:
                values = (
                    _removal(settings, section) if removing else _values(fields, typed, problems)
                )
                if table in NAMED and not removable:
                    values = _addition(settings, section) | values
                text = "" if problems else edited_file(values)
            except WordfoilError as error:
                problems[_blamed(error, typed)] = getattr(error, "problem", str(error))
            if not problems and has_data(site().session):
                meanings = consequences(values)
            if not problems and _keys(meanings) in ("", request.form.get("understood")):
                save(path, text)
                flash(_saved(values))
                return redirect(url_for(".page", section="usual" if removing else section), 303)
        shown = render_template(
            "admin/settings.html",
            section=section,
            sections=sections(settings),
            named={table: (noun, entries(settings, table)) for table, (_, noun) in NAMED.items()},
            fields=fields,
            typed=typed,
            problems=problems,
            version=version,
            outdated=outdated,
            changes=_changes(fields, typed) if outdated else [],
            control=_control_for(settings, section),
            meanings=meanings,
            understood=_keys(meanings),
            removable=removable,
            removing=removing,
        )
    return shown, 409 if outdated else 400 if problems else 200


@blueprint.get("/new/<any(conditions, survey, 'rating.custom'):table>")
def add(table: str) -> ResponseReturnValue:
    name = "-".join(request.args.get("name", "").split())
    if fields_of(site().settings, f"{table}.{name}") is None:
        raise WordfoilError(
            "A name starts with a letter, and has up to 30 letters, digits, - and _."
        )
    return redirect(url_for(".page", section=f"{table}.{name}"), 303)


def edited_file(values: Mapping[str, Any]) -> str:
    """``study.toml`` with these values, if the server could take it up."""
    text = with_values(site().study.folder / SETTINGS_FILE, values)
    settings = site().vetted(validated(Settings, tomllib.loads(text), "This cannot be saved"))
    read_documents(site().study.folder, for_pairs(settings) if site().paired else settings)
    return text


def _typed(fields: list[SettingField]) -> dict[str, str]:
    """The fields that the researcher changed. Only these are saved, so the others' edits stay."""
    typed = {}
    for field in fields:
        now = "\n".join(request.form.getlist(field.key)).replace("\r\n", "\n")
        if (was := _as_opened(field)) is not None and not field.is_same(was, now):
            typed[field.key] = now if field.kind == "lines" and "\0" not in now else storable(now)
    return typed


def _changes(fields: list[SettingField], typed: Mapping[str, str]) -> list[Change]:
    """What someone else has changed in these fields since the form was opened."""
    return [
        Change(
            field.key,
            was,
            field.written,
            overridden=not field.is_same(typed.get(field.key, field.written), field.written),
        )
        for field in fields
        if (was := _as_opened(field)) is not None and not field.is_same(was, field.written)
    ]


def _as_opened(field: SettingField) -> str | None:
    """What a field held when its form was opened; None if the form cannot change it."""
    was = request.form.get(f"was:{field.key}")
    return None if was is None or field.kind == "fixed" else was.replace("\r\n", "\n")


def _values(
    fields: list[SettingField], typed: Mapping[str, str], problems: dict[str, str]
) -> dict[str, Any]:
    values = {}
    for field in fields:
        try:
            if field.key in typed:
                values[field.key] = field.read(typed[field.key])
            elif field.value is None and not field.may_be_unset:
                problems[field.key] = UNFILLED
        except SettingError as error:
            problems[field.key] = error.problem
    return values


def _addition(settings: Settings, section: str) -> dict[str, Any]:
    """The further settings that make a new condition or criterion take effect, by key."""
    table, _, name = section.rpartition(".")
    if table == "rating.custom":
        return {"rating.criteria": list(dict.fromkeys([*settings.rating.criteria, name]))}
    if table != "conditions":
        return {}
    names = (_control_for(settings, section), name)
    return {f"conditions.{arm}.weight": 1 for arm in names if arm}


def _control_for(settings: Settings, section: str) -> str | None:
    """The name of the control group that comes with a study's first condition, if this is one."""
    table, _, name = section.rpartition(".")
    return control_name([name]) if table == "conditions" and not settings.conditions else None


def control_name(taken: Iterable[str]) -> str:
    """A name for a condition that changes nothing, beside conditions of those names."""
    return "usual" if "control" in map(str.lower, taken) else "control"


def _removal(settings: Settings, section: str) -> dict[str, Any]:
    table, _, name = section.rpartition(".")
    if table != "rating.custom":
        return {section: None}
    if name in site().documents.practice:
        raise WordfoilError("Remove this question's practice texts first, under Wording.")
    asked = [other for other in settings.rating.criteria if other != name]
    return {section: None, f"recruitment.{name}": None, "rating.criteria": asked}


def _keys(meanings: Mapping[str, list[str]]) -> str:
    """The keys whose consequences the researcher confirms, joined for a hidden field.

    A change to another key then needs a confirmation of its own.
    """
    return " ".join(key for keys in meanings.values() for key in keys)


def _saved(values: Mapping[str, Any]) -> str:
    if later := [key for key in values if key in _READ_AT_START]:
        return f"Saved. For {listed(later)}, start the server again."
    return "Saved, and in force now." if values else "Nothing had changed."


def _blamed(error: WordfoilError, typed: Mapping[str, str]) -> str:
    """The key of the one field that an error names, or "" if it names none or several."""
    named = [key for key in typed if key.rpartition(".")[2] in str(error)]
    return named[0] if len(named) == 1 else ""
