"""Which of a study's texts to attack."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import zip_longest

from sqlalchemy import Row, or_, select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.participants.admission import COUNTED
from wordfoil.study.storage.tables import Attempt, Iteration, Original

#: A message quotes this many texts, by so many characters, and gives the ids of up to so many.
_NAMED, _OPENING, _LISTED = 10, 40, 200


@dataclass(frozen=True)
class Selection:
    """Which texts a command asks to attack. By default, all."""

    #: Only the first so many.
    limit: int | None = None
    #: Only those that people tried in the main task.
    worked_on: bool = False
    #: Only so many, at random, and as many of each class as there are.
    sample: int | None = None
    #: Exactly these, by their ids.
    text_ids: Sequence[int] = ()

    def __post_init__(self) -> None:
        if self.limit and self.sample:
            raise WordfoilError(
                "Give --limit for the first texts or --sample for a draw, not both."
            )


def choose_texts(session: Session, selection: Selection, seed: int = 0) -> list[int]:
    """The ids of the selected texts. ``seed`` is the study's, so that all runs share a sample."""
    if selection.text_ids:
        return list(selection.text_ids)
    limit, worked_on = selection.limit, selection.worked_on
    chosen = select(Original.id).order_by(Original.id)
    if worked_on:
        # A text that was only handed out to someone has not been attempted.
        begun = or_(Attempt.status != "open", Attempt.iterations.any(Iteration.number > 0))
        counted = Attempt.participant.has(COUNTED)
        attempted = select(Attempt.text_id).where(Attempt.task == MAIN_TASK.number, begun, counted)
        chosen = chosen.where(Original.id.in_(attempted))
    if selection.sample:
        text_ids = _balanced(session.execute(chosen.add_columns(Original.label)), seed)
    else:
        text_ids = list(session.scalars(chosen))
    text_ids = text_ids[: limit or selection.sample]
    session.rollback()
    if not text_ids:
        raise WordfoilError(
            "Nobody has attempted a text in task 4 yet (previews and excluded people do not "
            "count). Wait for workers, or leave out --worked-on."
            if worked_on
            else "This study has no texts. Make one with: wordfoil init DIR --texts FILE"
        )
    return text_ids


def one_class_warnings(
    session: Session, selection: Selection, text_ids: Sequence[int]
) -> list[str]:
    """A warning if the first texts are all of one class, as in a file that is sorted by label."""
    if not selection.limit or len(text_ids) < 2:
        return []
    labels = dict(session.execute(select(Original.id, Original.label)).all())
    session.rollback()
    if len({labels[text_id] for text_id in text_ids}) == 1 < len(set(labels.values())):
        return [
            f"the first {len(text_ids):,} texts are all of one class. For a balanced draw, use "
            f"--sample {selection.limit} in place of --limit."
        ]
    return []


def named_texts(texts: Sequence[tuple[int, str, str]]) -> str:
    """A line for each of the first texts. Each comes as its id, its wording and a remark on it."""
    lines = [f"  Text {n}, {_opening(text)!r}: {remark}" for n, text, remark in texts[:_NAMED]]
    if len(texts) > _NAMED:
        lines.append(f"  And the texts {', '.join(str(text[0]) for text in texts[_NAMED:_LISTED])}")
        lines[-1] += f", and {len(texts) - _LISTED:,} more" if len(texts) > _LISTED else ""
    return "\n".join(lines)


def _opening(text: str) -> str:
    return text if len(text) <= _OPENING else f"{text[:_OPENING]}..."


def _balanced(rows: Iterable[Row[int, int]], seed: int) -> list[int]:
    """The ids in a seeded order, from each class in turn, so that a sample can grow later."""
    classes: dict[int, list[int]] = {}
    for text_id, label in sorted(
        rows, key=lambda row: sha256(f"{seed} {row[0]}".encode()).digest()
    ):
        classes.setdefault(label, []).append(text_id)
    return [i for turn in zip_longest(*classes.values()) for i in turn if i is not None]
