"""Reading wordfoil's own export, which may have been edited, or written by a user's script."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_type_hints

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, create_model

from wordfoil.datasets.json_files import json_rows
from wordfoil.datasets.row import LARGEST_INTEGER, Row, check_storable, quoted
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.reading import read_text
from wordfoil.settings.limits import Limits
from wordfoil.settings.task import TaskSettings
from wordfoil.study.exchange.bundle import Bundle, Values, changed_columns, uid_of
from wordfoil.study.exchange.formats.own_boundaries import BOUNDARIES, ExportedBoundaries
from wordfoil.study.exchange.formats.own_layout import BATCH_LISTS, PARTS, Part
from wordfoil.study.exchange.formats.run_files import attacker_name
from wordfoil.study.exchange.manifest import read_manifest
from wordfoil.study.exchange.own_questions import number_the_answers, own_criteria
from wordfoil.study.questions.kinds import BUILT_IN
from wordfoil.study.questions.numbering import plain_number
from wordfoil.study.storage.migrations.frozen_words import FrozenWords
from wordfoil.study.storage.tables import (
    Batch,
    Example,
    Iteration,
    Original,
    Panel,
    Rating,
    Run,
    Settlement,
)
from wordfoil.study.storage.tables.base import AnswerNumber
from wordfoil.study.storage.tables.texts import boundaries_of, stored_text
from wordfoil.text import Side, Text, edits_of

_UID = re.compile(r"[0-9a-f]{32}")
_Count = Annotated[int, Field(ge=0, le=LARGEST_INTEGER)]
_Answer = Annotated[float, AfterValidator(plain_number)]
_Moment = Annotated[datetime, AfterValidator(lambda at: at.replace(tzinfo=at.tzinfo or UTC))]


class _Change(BaseModel):
    index: _Count
    old: str
    new: str
    span: _Count = 1
    tidy: bool = False


#: Where a file must be stricter than a column's own type.
_TYPES: dict[object, Any] = {
    int: _Count,
    int | None: _Count | None,
    datetime: _Moment,
    datetime | None: _Moment | None,
    "edits": list[_Change],
    "editable": Side,
    **dict.fromkeys(("run_ids", "item_ids"), list[str]),
    "outcome": Literal["success", "failure", "skipped"],
    "role": Literal["editor", "rater"],
}


def read_wordfoil(source: Path, limits: Limits, language: Language) -> Bundle:
    """Read an export's folder. Only ``texts.jsonl`` must be there."""
    if not (source / "texts.jsonl").is_file():
        raise WordfoilError(
            f"{source} has no texts.jsonl. Name the folder that `wordfoil export --format jsonl` "
            "wrote, or check --format."
        )
    bundle = Bundle(source, "wordfoil", language)
    if manifest := read_manifest(source, limits):
        bundle.labels, bundle.settings = manifest.labels, manifest.settings
        bundle.editable, bundle.shortfalls = manifest.editable, manifest.shortfalls
    paths = {part: source / f"{part.name}.jsonl" for part in PARTS}
    has_boundaries = (source / BOUNDARIES).exists()
    exported = ExportedBoundaries(_rows(source / BOUNDARIES, limits) if has_boundaries else ())
    # The edits of an export from before format 4 count the words of that time.
    reader = _Reader(
        bundle, exported, FrozenWords() if manifest and not has_boundaries else language
    )
    for part, path in paths.items():
        if path.exists():
            reader.read(part, list(_rows(path, limits)))
    if manifest and manifest.answers_stored_as == "places":
        number_the_answers(bundle)
    return bundle


def _rows(path: Path, limits: Limits) -> Iterator[Row]:
    for number, values in json_rows(path, read_text(path, limits), limits):
        row = Row(f"{path}, row {number}", values, limits)
        if not isinstance(values, dict):
            raise row.error(f"found {quoted(values)}. Write each row as an object.")
        yield row


def _reference(name: object) -> str:
    """An id as text. pandas turns 1 into 1.0 when its column has a gap."""
    return str(int(name) if isinstance(name, float) and name.is_integer() else name)


def _schema(part: Part) -> type[BaseModel]:
    """A model that validates a row of this file, apart from its id and its references."""
    hints = get_type_hints(part.model)
    fields: dict[str, Any] = {}
    for key, column in part.columns().items():
        if key != "id" and not column.foreign_keys:
            kind = get_args(hints[key])[0]
            if isinstance(column.type, AnswerNumber):
                kind = _Answer | None if column.nullable else _Answer
            required = not column.nullable and column.default is None
            fields[key] = (_TYPES.get(key, _TYPES.get(kind, kind)), ... if required else None)
    return create_model(part.name, __config__=ConfigDict(allow_inf_nan=False), **fields)


class _Reader:
    def __init__(self, bundle: Bundle, exported: ExportedBoundaries, splitter: Language) -> None:
        self._bundle = bundle
        self._exported = exported
        #: Splits the texts for which the export has no boundaries.
        self._splitter = splitter
        #: Each table's rows, by each name under which a row may refer to them.
        self._known: dict[str, dict[str, Values]] = defaultdict(dict)
        self._texts: dict[tuple[str, Side], Text] = {}

    def read(self, part: Part, rows: list[Row]) -> None:
        schema, columns = _schema(part), part.columns()
        if part.model is Example:
            self._make_up_runs(rows)
        for number, row in enumerate(rows):
            values = self._validated(row, schema)
            for key, column in columns.items():
                for reference in column.foreign_keys:
                    target = self._find(row, key, reference.column.table.name, column.nullable)
                    values[column.name] = target and target["uid"]
            if "id" in columns:
                self._give_uid(part, row, values, number)
            self._check(part, row, values)
            self._bundle.add(part.model, **values)

    def _validated(self, row: Row, schema: type[BaseModel]) -> Values:
        for key in ("text", "context"):
            row.any_text(key)
        try:
            values = schema.model_validate(row.values).model_dump(exclude_unset=True)
            written = json.dumps(values, ensure_ascii=False, allow_nan=False, default=str)
        except ValidationError as error:
            problem = error.errors()[0]
            key = ".".join(map(str, problem["loc"]))
            raise row.error(f"{key}: {problem['msg'].lower()}. Correct the row.") from error
        except ValueError as error:
            raise row.error("a number is NaN or infinite. Write null in its place.") from error
        for text in (written, *(value for value in values.values() if isinstance(value, str))):
            check_storable(row.place, text)
        return values

    def _find(self, row: Row, key: str, table: str, optional: bool | None) -> Values | None:
        """The row of another table that this row's ``key`` refers to."""
        name = row.values.get(key)
        if name is None and optional:
            return None
        if (found := self._known[table].get(_reference(name))) is None:
            raise row.error(
                f"{key} is {quoted(name)}, which {table}.jsonl lacks. Add it there, or remove "
                "the row."
            )
        return found

    def _give_uid(self, part: Part, row: Row, values: Values, number: int) -> None:
        """Give the row its uid: its id if that has a uid's form, or else a hash of the row."""
        name = _reference(row.values.get("id", f"row {number}"))
        values["uid"] = name if _UID.fullmatch(name) else uid_of(part.name, name, str(values))
        known = self._known[part.name]
        for key in dict.fromkeys((name, values["uid"], values.get("pseudonym", name))):
            if known.setdefault(key, values) is not values:
                raise row.error(f"{quoted(key)} occurs twice. Remove one of the rows.")

    def _make_up_runs(self, examples: list[Row]) -> None:
        """Make a run of each attacker's examples, if the export has no ``runs.jsonl``."""
        if self._known["runs"]:
            return
        groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in examples:
            groups[attacker_name(row.text("attacker")), str(row.values.get("run"))].append(row)
        for (attacker, _), rows in groups.items():
            content = [attacker, [row.any_text("text") for row in rows]]
            run = self._bundle.add_run(content, attacker, len(rows))
            self._known["runs"][run["uid"]] = run
            for row in rows:
                row.values = {**row.values, "run": run["uid"]}

    def _check(self, part: Part, row: Row, values: Values) -> None:
        """Refuse a row that the database would accept but that would spoil the report."""
        if part.model is Original:
            row.text("text")
            halves = values["text"], values.setdefault("context", None)
            exported = self._exported.of(values["uid"], *halves)
            values["boundaries"] = exported or boundaries_of(*halves, self._splitter)
            self._bundle.places[values["uid"]] = row.place
        elif part.model is Run:
            row.text("attacker")
        elif part.model in (Rating, Settlement) and (kind := BUILT_IN.get(values["criterion"])):
            # An older study may have its own question under a name that is now built in.
            is_own = values["criterion"] in own_criteria(self._bundle)
            if not is_own and (fault := kind(TaskSettings()).import_fault(values["value"])):
                raise row.error(f"{fault}. Correct it.")
        elif part.model is Iteration:
            attempt = self._known["attempts"][values["attempt_id"]]
            if attempt["text_id"]:
                original = self._known["texts"][attempt["text_id"]]
                self._check_edits(row, values, self._split(original, self._bundle.editable))
        elif part.model is Example:
            self._check_example(row, values)
        elif part.model is Panel:
            values["imported"] = True
        elif part.model is Batch:
            values["imported"] = True
            self._check_batch(row, values)

    def _check_batch(self, row: Row, values: Values) -> None:
        """Make the batch's lists hold uids. A row that the export lacks has been deleted."""
        for key, model in BATCH_LISTS.items():
            known = self._known[model.__tablename__]
            if values.get(key) is not None:
                values[key] = [known[name]["uid"] for name in values[key] if name in known]
        frame, drawn = values.get("frame"), values.get("drawn")
        if (frame is None) != (drawn is None) or not set(drawn or ()) <= set(frame or ()):
            raise row.error("drawn must list examples of frame, or both be null. Correct the row.")

    def _check_example(self, row: Row, values: Values) -> None:
        original = self._known["texts"][values["text_id"]]
        stated = row.values.get("original", original["text"]), row.count("label")
        if stated not in ((original["text"], original["label"]), (original["text"], None)):
            raise row.error(
                "the original or the label differs from what texts.jsonl has under this text_id. "
                "Correct one of them."
            )
        text = self._split(original, self._known["runs"][values["run_id"]].get("editable", "text"))
        self._check_edits(row, values, text)
        if "edits" not in values or "substitution_rate" not in values:
            edited, other = values["text"], values.get("context")
            if text.leads:
                edited, other = other or text.original, edited
            guessed = changed_columns(text, edited, other)
            for key in ("edits", "substitution_rate"):
                values.setdefault(key, guessed[key])

    def _check_edits(self, row: Row, values: Values, original: Text) -> None:
        edits = edits_of(values.get("edits", ()))
        if any(edit.index + max(edit.span, 1) > len(original.words) for edit in edits):
            raise row.error("an edit lies outside the original. Correct it, or leave edits out.")

    def _split(self, original: Values, side: Side) -> Text:
        if (key := (original["uid"], side)) not in self._texts:
            self._texts[key] = stored_text(
                original["text"],
                original["context"],
                original["boundaries"],
                side,
                self._splitter,
            )
        return self._texts[key]
