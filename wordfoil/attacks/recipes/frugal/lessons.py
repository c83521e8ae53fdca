"""The labelled texts from which frugal learns what sways a classifier."""

import json
import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import regex

from wordfoil.datasets.labels import map_labels
from wordfoil.datasets.texts import read_texts
from wordfoil.errors import WordfoilError
from wordfoil.languages.word_lists import content_hash
from wordfoil.settings.limits import Limits
from wordfoil.settings.task import Task


@dataclass(frozen=True)
class Lessons:
    """Labelled texts that an attack may learn from."""

    name: str
    revision: str | None
    texts: tuple[tuple[str, int], ...] = field(compare=False, repr=False)
    #: How many rows of the file were dropped for being under attack.
    left_out: int = 0


#: Each goes through the encoder before the first attack, and more gain a linear model little.
_MOST_TEXTS = 10_000
_NOT_LETTERS = regex.compile(r"[^\p{L}\p{N}]+")


def read_lessons(path: Path, task: Task, limits: Limits, under_attack: Iterable[str]) -> Lessons:
    """The file's labelled texts, without those that are under attack."""
    found, names = read_texts(path, limits).labelled(len(task.labels)), task.labels
    try:
        classes = map_labels(str(path), found.labels(), names, names, {})
    except WordfoilError as error:
        raise WordfoilError(
            f"{path} has the labels {', '.join(sorted(found.labels())[:10])}. Write each as one "
            f"of task.labels ({', '.join(names)}), or as its index from 0."
        ) from error
    side = task.editable
    rows = [(getattr(row, side) or row.text, classes[row.label]) for row in found.rows]
    attacked = set(map(_bare, under_attack))
    kept = [row for row in rows if _bare(row[0]) not in attacked]
    if missing := [name for i, name in enumerate(names) if all(row[1] != i for row in kept)]:
        raise WordfoilError(
            f"{path} has no text of the class {missing[0]}, apart from any under attack, which "
            "never count. Give other texts, of every class."
        )
    chosen = random.Random(0).sample(kept, _MOST_TEXTS) if len(kept) > _MOST_TEXTS else kept
    revision = content_hash(json.dumps(chosen).encode())
    return Lessons(path.name, revision, tuple(chosen), left_out=len(rows) - len(kept))


def _bare(text: str) -> str:
    """The text's letters and digits in lower case, by which copies in two corpora are matched."""
    return _NOT_LETTERS.sub("", text.casefold())
