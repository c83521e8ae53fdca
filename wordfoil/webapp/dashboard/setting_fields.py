"""The fields of the settings' forms, made from the settings' own declarations."""

import re
from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from wordfoil.errors import SettingError
from wordfoil.settings.group import SettingsGroup
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.editor import SHARED, Condition, EditorSettings
from wordfoil.study.design.settings.recruitment import EDIT, LinkSettings
from wordfoil.study.questions.numbering import plain_number
from wordfoil.study.questions.own import CustomCriterion
from wordfoil.study.questions.survey import SurveyQuestion

USUAL = {
    "title": "The study's name",
    "participants": "Who takes part",
    "task.noun": "One text is called",
    "task.subject": "The label is about its",
    "server.public_url": "The public address",
    "editor.texts_per_task": "Texts in each of a worker's four tasks",
    "editor.min_iterations": "Checks before a worker may give up",
    "editor.saliency": "Colours",
    "editor.suggestions": "Suggestions",
    "editor.edits": "What one edit replaces",
    "editor.max_active": "Workers at once",
    "rating.criteria": "What raters judge",
    "rating.ratings_per_text": "Ratings for each text",
    "rating.texts_per_rater": "Texts for each rater",
    "recruitment.currency": "Currency",
    "recruitment.bonus": "Bonus for a worker's success",
}
_FOR_WORKERS = ("editor.", "recruitment.bonus")
_LABELS = {"open_to_all": "Open to anyone who has the address"}
#: The tables of which a study may have any number, each with what one is called.
NAMED: dict[str, tuple[type[SettingsGroup], str]] = {
    "conditions": (Condition, "condition"),
    "rating.custom": (CustomCriterion, "question for raters"),
    "survey": (SurveyQuestion, "survey question"),
}
#: Free text may name code, a file or a server, so a form takes it only for these keys.
_FREE_TEXT = (
    *("title", "task.*", "conditions.*", "survey.*", "rating.*", "server.public_url"),
    *("recruitment.*.*", "recruitment.currency", "recruitment.prolific_workspace"),
    *("recruitment.prolific_organisation", "attacks.target", "attacks.ensemble.members"),
    *("report.attackers", "report.split_by"),
)
#: A running server cannot take these up.
_AT_START = ("victim.*", "server.*_port", "task.editable", "task.language")
UNFILLED = "Please fill this in."
_PLAINER = {
    "int_parsing": "Give a whole number.",
    "float_parsing": "Give a number, such as 0.5.",
    "too_short": "Give at least {min_length}.",
    "too_long": "Give at most {max_length}.",
}
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,29}")


@dataclass(frozen=True)
class SettingField:
    key: str
    info: FieldInfo
    #: None where a condition leaves it as the study has it, or a new entry has none yet.
    value: Any
    options: tuple[str, ...] = ()
    may_be_unset: bool = False

    @property
    def label(self) -> str:
        key = re.sub(r"^conditions\.[^.]+\.(?=editor)", "", self.key)
        name = key.rpartition(".")[2]
        return USUAL.get(key) or _LABELS.get(name) or name.replace("_", " ").capitalize()

    @property
    def help(self) -> str:
        return " ".join((self.info.description or "").replace("`", "").split())

    @property
    def kind(self) -> str:
        annotation = self.info.annotation
        if any(fnmatch(self.key, pattern) for pattern in _AT_START):
            return "fixed"
        if self.options:
            return "several" if get_origin(annotation) is list else "one"
        if annotation in (int, float) or self._lists_numbers:
            return "numbers"
        if not any(fnmatch(self.key, pattern) for pattern in _FREE_TEXT):
            return "fixed"
        # A field of one line would join the lines of a text that the file gave several.
        is_short = not self.key.endswith(".instructions") and "\n" not in self.written
        return "line" if annotation is str and is_short else "lines"

    @property
    def _lists_numbers(self) -> bool:
        entry = next(iter(get_args(self.info.annotation)), None)
        return int in (entry, getattr(entry, "__origin__", None))

    @property
    def written(self) -> str:
        """The setting's value as the text that its field shows."""
        if isinstance(self.value, bool):
            return "yes" if self.value else "no"
        if isinstance(self.value, list):
            return (", " if self._lists_numbers else "\n").join(map(str, self.value))
        if isinstance(self.value, float):
            return str(plain_number(self.value))
        return "" if self.value is None else str(self.value)

    def is_same(self, one: str, other: str) -> bool:
        """Whether two contents of this field say the same. Ticked boxes have no order."""
        if self.kind == "several":
            return sorted(one.split("\n")) == sorted(other.split("\n"))
        return one == other

    def read(self, typed: str) -> Any:
        """The setting's value for what was typed. Raises ``SettingError`` if it is invalid."""
        value: Any = typed
        if self.may_be_unset and not typed.strip():
            return None
        if self._lists_numbers:
            value = typed.replace(",", " ").split()
        elif get_origin(self.info.annotation) is list:
            value = self._listed([line.strip() for line in typed.split("\n")])
        elif not typed and self.info.default != "":
            raise SettingError(self.key, UNFILLED)
        try:
            return TypeAdapter(self.info.rebuild_annotation()).validate_python(value)
        except ValidationError as error:
            found = error.errors()[0]
            said = _PLAINER.get(found["type"], found["msg"].replace("Input", "This") + ".")
            raise SettingError(self.key, said.format_map(found.get("ctx", {}))) from error

    def _listed(self, lines: list[str]) -> list[str]:
        """A list's entries from its field's lines. An empty line is a scale's nameless point."""
        if not self.key.endswith(".scale") or not any(lines):
            return [line for line in lines if line]
        # Empty lines at the end are stray, unless the scale ended in such points before.
        kept = len(self.value) if self.value and not self.value[-1] else 0
        while not lines[-1] and len(lines) > kept:
            lines = lines[:-1]
        return lines


def sections(settings: Settings) -> list[str]:
    """The names of the settings' forms, without those for tables that the researcher names."""
    groups = [name for name, value in settings if isinstance(value, SettingsGroup)]
    return ["general", *groups, *(f"recruitment.{n}" for n in (EDIT, *settings.rating.criteria))]


def entries(settings: Settings, table: str) -> dict[str, Any]:
    return settings.rating.custom if table == "rating.custom" else getattr(settings, table)


def fields_of(settings: Settings, section: str) -> list[SettingField] | None:
    """The fields of one section's form, or None if there is no such section."""
    table, _, name = section.rpartition(".")
    if section == "usual":
        every = {f.key: f for part in sections(settings) for f in fields_of(settings, part) or ()}
        hidden = () if settings.has_workers else _FOR_WORKERS
        return [every[key] for key in USUAL if not key.startswith(hidden)]
    if table in NAMED and _NAME.fullmatch(name):
        own = entries(settings, table).get(name)
        fields = _fields(settings, NAMED[table][0], own, f"{section}.")
        if table == "conditions":
            fields += [
                SettingField(
                    f"{section}.editor.{key}",
                    info,
                    own.editor.get(key) if own else None,
                    _options(info),
                    True,
                )
                for key, info in EditorSettings.model_fields.items()
                if key not in SHARED
            ]
        return fields
    if section not in sections(settings):
        return None
    if section == "general":
        return _fields(settings, Settings, settings, "")
    group = settings.recruitment.link(name) if table else getattr(settings, section)
    return _fields(settings, type(group), group, f"{section}.")


def _fields(
    settings: Settings, shape: type[SettingsGroup], group: Any, prefix: str
) -> list[SettingField]:
    found = []
    for name, info in shape.model_fields.items():
        value = getattr(group, name) if group else None if info.is_required() else info.default
        if isinstance(value, SettingsGroup):
            if prefix and not isinstance(value, LinkSettings):
                found += _fields(settings, type(value), value, f"{prefix}{name}.")
        elif not isinstance(value, dict):
            asked = tuple(settings.known_criteria) if prefix + name == "rating.criteria" else ()
            found.append(SettingField(prefix + name, info, value, asked or _options(info)))
    return found


def _options(info: FieldInfo) -> tuple[str, ...]:
    if get_origin(info.annotation) is Literal:
        return get_args(info.annotation)
    return ("yes", "no") if info.annotation is bool else ()
