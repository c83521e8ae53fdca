"""Guesses the edits of imported texts again, since format 2 counted untouched words among them."""

from math import isclose
from typing import Any

import sqlalchemy as sa

from wordfoil.study.storage.migrations.frozen_words import FrozenWords
from wordfoil.study.storage.migrations.old_study import OldStudy
from wordfoil.text import Text
from wordfoil.text_diff import guess_changes, share_changed

#: These formats hold texts alone, so the edits and the rate of every example were guessed.
_WITHOUT_EDITS = ("textattack", "bodega")


def upgrade(study: OldStudy) -> None:
    _recount_examples(study)
    _recount_iterations(study)


def _recount_examples(study: OldStudy) -> None:
    runs, examples, texts = map(study.table, ("runs", "examples", "texts"))
    imported = (
        sa.select(examples.c.id, examples.c.text, examples.c.context, examples.c.edits)
        .add_columns(examples.c.substitution_rate, runs.c.imported_from, runs.c.editable)
        .add_columns(texts.c.text.label("old_text"), texts.c.context.label("old_context"))
        .join(runs, examples.c.run_id == runs.c.id)
        .join(texts, examples.c.text_id == texts.c.id)
        .where(runs.c.version.is_(None))  # which marks the results of another tool
    )
    for row in study.connection.execute(imported).all():
        all_guessed = row.imported_from in _WITHOUT_EDITS
        if not all_guessed and not _has_guessed_phrase(row.edits):
            continue
        original = Text.of(row.old_text, row.old_context, row.editable, FrozenWords())
        edited, other = row.text, row.context
        if original.leads:
            edited, other = other or original.original, edited
        values: dict[str, Any] = {"edits": guess_changes(original, edited)}
        counted = isclose((row.substitution_rate or 0) * len(original.words), len(row.edits))
        # A rate that the source stated stays as it was given.
        if all_guessed or (counted and row.imported_from != "mozes"):
            values["substitution_rate"] = share_changed(original, edited, other)
        study.connection.execute(examples.update().filter_by(id=row.id).values(values))


def _recount_iterations(study: OldStudy) -> None:
    """Only the format of Mozes et al. has checks without edits, and it has no pairs."""
    iterations, attempts, texts = map(study.table, ("iterations", "attempts", "texts"))
    checks = (
        sa.select(iterations.c.id, iterations.c.text, iterations.c.edits)
        .add_columns(texts.c.text.label("original"))
        .join(attempts, iterations.c.attempt_id == attempts.c.id)
        .join(texts, attempts.c.text_id == texts.c.id)
        .where(texts.c.context.is_(None))
    )
    guessed = [row for row in study.connection.execute(checks) if _has_guessed_phrase(row.edits)]
    for row in guessed:
        edits = guess_changes(Text(row.original, language=FrozenWords()), row.text)
        study.connection.execute(iterations.update().filter_by(id=row.id).values(edits=edits))


def _has_guessed_phrase(edits: list[dict[str, Any]]) -> bool:
    """Whether an edit puts in several words without a ``span``, as only a guess did."""
    return any(" " in edit["new"] and "span" not in edit for edit in edits)
