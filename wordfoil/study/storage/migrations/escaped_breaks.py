"""Format 1 took the n of a written \\n for a letter. This moves words' indices to suit."""

from typing import Any

import sqlalchemy as sa

from wordfoil.study.storage.migrations.frozen_words import FrozenWords
from wordfoil.text import Text


def recount(connection: sa.Connection) -> None:
    tables = sa.MetaData()
    tables.reflect(
        connection, only=["texts", "runs", "examples", "attempts", "iterations", "records"]
    )
    texts, runs, examples, attempts, iterations, records = (
        tables.tables[name]
        for name in ("texts", "runs", "examples", "attempts", "iterations", "records")
    )
    stated = (
        sa.select(records.c.content).where(records.c.kind == "victim").order_by(records.c.id.desc())
    )
    workers_side = (connection.scalar(stated.limit(1)) or {}).get("editable", "text")

    def move(table: sa.Table, rows: sa.Select[Any], moved: _Moved) -> None:
        for row in connection.execute(rows).mappings().all():
            if new := moved.columns(row):
                connection.execute(table.update().where(table.c.id == row["id"]).values(new))

    for side in ("text", "context"):
        affected = sa.select(texts.c.id, texts.c[side]).where(
            texts.c[side].contains("\\n", autoescape=True)
        )
        for text_id, original in connection.execute(affected).all():
            moved = _Moved(original)
            own = (
                sa.select(examples)
                .join(runs)
                .where(examples.c.text_id == text_id, runs.c.editable == side)
            )
            move(examples, own, moved)
            if side == workers_side:
                move(texts, sa.select(texts).where(texts.c.id == text_id), moved)
                move(
                    iterations,
                    sa.select(iterations).join(attempts).where(attempts.c.text_id == text_id),
                    moved,
                )


class _Moved:
    def __init__(self, original: str) -> None:
        self._words = Text(original, language=FrozenWords()).words
        ends = {word.end: index for index, word in enumerate(self._words)}
        # Any other sign in the backslash's place gives the former words. A lone n is none now.
        former = FrozenWords().boundaries(original.replace("\\", "¦"))
        self._places = [ends.get(end) for _, end in former]

    def columns(self, row: sa.RowMapping) -> dict[str, Any]:
        new: dict[str, Any] = {}
        if row.get("edits"):
            new["edits"] = [
                edit | {"index": index, "old": self._words[index].text}
                for edit in row["edits"]
                for index in self._places[edit["index"] :][:1]
                if index is not None
            ]
        for name in ("saliency", "saliency_seen"):
            if row.get(name):
                values = dict(zip(self._places, row[name], strict=False))
                new[name] = [values.get(index) for index in range(len(self._words))]
        if row.get("readable_words"):
            new["readable_words"] = sum(
                i is not None for i in self._places[: row["readable_words"]]
            )
        return new
