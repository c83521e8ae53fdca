"""``boundaries.jsonl``: where the words of an export's texts are, which its edits count."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.datasets.row import Row
from wordfoil.languages.splitting import unpacked
from wordfoil.study.storage.tables import Original

BOUNDARIES = "boundaries.jsonl"
_LENGTHS = re.compile(r"(?:[0-9]{1,9} [1-9][0-9]{0,8}(?: (?!\Z)|\Z))*+")


def write_boundaries(session: Session, folder: Path) -> None:
    """Write a row for each text. Its hash tells an import whether the text was edited since."""
    query = select(Original.uid, Original.text, Original.context, Original.boundaries)
    rows = session.execute(query.order_by(Original.id).execution_options(yield_per=2000))
    with (folder / BOUNDARIES).open("w", encoding="ascii", newline="") as file:
        for uid, text, context, boundaries in rows:
            row = {"text_id": uid, "sha256": _hash(text, context), **boundaries}
            file.write(json.dumps(row) + "\n")


class ExportedBoundaries:
    """The rows of an export's ``boundaries.jsonl``."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = {(row.text("text_id"), row.text("sha256")): row for row in rows}

    def of(self, uid: str, text: str, context: str | None) -> dict[str, str] | None:
        """The text's boundaries, as a study stores them. None for a new or an edited text."""
        if (row := self._rows.get((uid, _hash(text, context)))) is None:
            return None
        halves = {"text": text, "context": context}
        return {
            side: _boundaries(row, side, own) for side, own in halves.items() if own is not None
        }


def _boundaries(row: Row, side: str, passage: str) -> str:
    lengths = row.values.get(side)
    readable = isinstance(lengths, str) and _LENGTHS.fullmatch(lengths)
    if not readable or any(end > len(passage) for _, end in unpacked(str(lengths))):
        raise row.error(f"{side} does not hold that text's word boundaries. Export again.")
    return str(lengths)


def _hash(text: str, context: str | None) -> str:
    return sha256(json.dumps([text, context]).encode()).hexdigest()
