"""Writing a bundle into a study: what the study lacks is added, and what it has is left alone."""

from collections import defaultdict
from itertools import groupby

from sqlalchemy import Executable, insert, select, update
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.study.exchange.bundle import Bundle, Values, uid_of
from wordfoil.study.exchange.formats.own_layout import PARTS, table_of
from wordfoil.study.recruiting import note_imported
from wordfoil.study.storage.tables import (
    ORIGINAL,
    Attempt,
    Base,
    Batch,
    Example,
    Item,
    Iteration,
    Judgment,
    LogEntry,
    Original,
    Panel,
    Participant,
    Portable,
    Rating,
    Run,
    Settlement,
)
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.study.storage.tables.participants import SurveyAnswer

_CHUNK = 5000


def store(session: Session, bundle: Bundle) -> dict[str, int]:
    """Add the bundle within the caller's transaction. Returns how many rows each table gained."""
    return _Writer(session, bundle).write()


class _Writer:
    def __init__(self, session: Session, bundle: Bundle) -> None:
        self._session = session
        self._bundle = bundle
        #: For each table's name, the id in this study of each uid.
        self._ids: dict[str, dict[str, int]] = defaultdict(dict)
        self._added: dict[str, int] = {}

    def write(self) -> dict[str, int]:
        for part in PARTS:
            if issubclass(part.model, Portable):
                self._read_ids(part.model)
        self._join_texts()
        self._check_boundaries()
        self._add(Original)
        self._add(Run)
        self._rename_namesakes()
        self._add(Panel)
        self._add(Participant)
        self._join_items()
        self._add(Item)
        self._add(Attempt)
        self._add_iterations()
        self._link_examples()
        self._add(Example)
        self._add_batches()
        for model in (Rating, Settlement, Judgment, Offer, SurveyAnswer):
            self._add(model)
        self._insert(LogEntry, self._bundle.rows[LogEntry])
        if self._bundle.shortfalls is not None:
            note_imported(self._session, self._bundle.shortfalls)
        return self._added

    def _read_ids(self, model: type[Portable]) -> None:
        found = self._session.execute(select(model.uid, model.id))
        self._ids[model.__tablename__].update((uid, number) for uid, number in found)

    def _unstored_rows(self, model: type[Portable]) -> list[Values]:
        known = self._ids[model.__tablename__]
        return [row for row in self._bundle.rows[model] if row["uid"] not in known]

    def _add(self, model: type[Portable]) -> None:
        self._insert(model, self._unstored_rows(model))
        self._read_ids(model)

    def _insert(self, model: type[Base], rows: list[Values]) -> None:
        table = table_of(model)
        targets = {key.parent.name: key.column.table.name for key in table.foreign_keys}
        for start in range(0, len(rows), _CHUNK):
            chunk = (self._with_ids(row, targets) for row in rows[start : start + _CHUNK])
            # One statement takes rows with the same columns; their order must stay.
            for _, alike in groupby(chunk, frozenset):
                self._session.execute(insert(table), list(alike))
        self._added[table.name] = len(rows)

    def _with_ids(self, row: Values, targets: dict[str, str]) -> Values:
        """The row with each reference's uid replaced by the id that it has in this study."""
        return row | {
            column: self._ids[target][row[column]]
            for column, target in targets.items()
            if row.get(column) is not None
        }

    def _join_texts(self) -> None:
        """Map each new text to an equal one in the study, if one is not taken yet."""
        ids = self._ids["texts"]
        taken = {ids.get(row["uid"]) for row in self._bundle.rows[Original]}
        new = self._unstored_rows(Original)
        equal: dict[object, list[tuple[int, int]]] = {(r["text"], r["context"]): [] for r in new}
        held = select(Original.id, Original.text, Original.context, Original.label)
        for number, text, context, label in self._session.execute(
            held.order_by(Original.id).execution_options(yield_per=_CHUNK)
        ):
            if (text, context) in equal:
                equal[text, context].append((number, label))
        stated = {(r["text"], r["context"], r["label"]) for r in self._bundle.rows[Original]}
        for row in new:
            text, context = row["text"], row["context"]
            twins = equal[text, context]
            if twins and not any((text, context, label) in stated for _, label in twins):
                raise WordfoilError(
                    f"{self._bundle.places[row['uid']]}: this text has the label {row['label']}, "
                    f"but {twins[0][1]} in the study. Correct the labels, or import into a new "
                    "folder."
                )
            free = (number for number, label in twins if label == row["label"])
            if (twin := next((number for number in free if number not in taken), None)) is not None:
                ids[row["uid"]] = twin
                taken.add(twin)

    def _check_boundaries(self) -> None:
        """Refuse edits to a text that the study already holds with other word boundaries."""
        ids = self._ids["texts"]
        theirs = {ids.get(row["uid"]): row["boundaries"] for row in self._bundle.rows[Original]}
        held = select(Original.id, Original.boundaries).execution_options(yield_per=_CHUNK)
        differing = {
            number
            for number, ours in self._session.execute(held)
            if theirs.get(number, ours) != ours
        }
        for row in (*self._unstored_rows(Attempt), *self._unstored_rows(Example)):
            if ids.get(row.get("text_id", "")) in differing:
                raise WordfoilError(
                    f"{self._bundle.places[row['text_id']]}: the study splits this text into other "
                    "words than its edits count. Import into a new folder."
                )

    def _rename_namesakes(self) -> None:
        """Lengthen the pseudonym of each new participant until nobody else in the study has it."""
        taken = set(self._session.scalars(select(Participant.pseudonym)))
        for row in self._unstored_rows(Participant):
            while row["pseudonym"] in taken:
                row["pseudonym"] += uid_of(row["uid"], row["pseudonym"])[:2]
            taken.add(row["pseudonym"])

    def _join_items(self) -> None:
        """Map a new item to the one that the study already has for the same original or example."""
        items = self._ids["items"]
        of_text = self._mapping_of(select(Item.text_id, Item.id).where(Item.source == ORIGINAL))
        for row in self._unstored_rows(Item):
            if row["source"] == ORIGINAL and (
                held := of_text.get(self._ids["texts"].get(row["text_id"]))
            ):
                items[row["uid"]] = held
        of_example = self._mapping_of(select(Example.uid, Example.item_id))
        for row in self._bundle.rows[Example]:
            if row.get("item_id") and (held := of_example.get(row["uid"])):
                items.setdefault(row["item_id"], held)

    def _add_iterations(self) -> None:
        held = set(
            map(tuple, self._session.execute(select(Iteration.attempt_id, Iteration.number)))
        )
        attempts = self._ids["attempts"]
        rows = self._bundle.rows[Iteration]
        self._insert(
            Iteration, [r for r in rows if (attempts[r["attempt_id"]], r["number"]) not in held]
        )

    def _add_batches(self) -> None:
        """Add the batches, whose lists of runs and items hold this study's ids."""
        rows = self._unstored_rows(Batch)
        for row in rows:
            for key, table in (("run_ids", "runs"), ("item_ids", "items")):
                row[key] = sorted({self._ids[table][uid] for uid in row[key]})
        self._insert(Batch, rows)

    def _link_examples(self) -> None:
        """Tie examples from an earlier import to the ratings and attempts that came only now."""
        for column, target in ((Example.item_id, "items"), (Example.attempt_id, "attempts")):
            loose = self._mapping_of(select(Example.uid, Example.id).where(column.is_(None)))
            links = [
                {"id": loose[row["uid"]], column.key: self._ids[target][row[column.key]]}
                for row in self._bundle.rows[Example]
                if row.get(column.key) and row["uid"] in loose
            ]
            if links:
                self._session.execute(update(Example), links)

    def _mapping_of(self, query: Executable) -> dict[object, int]:
        return {key: value for key, value in self._session.execute(query) if value is not None}
