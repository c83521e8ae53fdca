"""Drawing a batch's examples at random, and what the report must know of those draws."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple, Self

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.settings.group import LARGEST_STORED
from wordfoil.study.storage.tables import Batch, Example, Original

#: The stratum of the examples that a batch took without any draw.
CERTAIN = "all"


@dataclass(frozen=True)
class Design:
    """Which of its runs' examples a batch takes, and whether their originals come with them."""

    #: How many examples to draw from each run; None for all.
    sample: int | None = None
    successes_only: bool = False
    originals: bool = True

    def __post_init__(self) -> None:
        if self.sample is not None and not 1 <= self.sample <= LARGEST_STORED:
            raise WordfoilError(f"A sample's size must be from 1 to {LARGEST_STORED:,}.")

    @classmethod
    def of(cls, batch: Batch) -> Self:
        return cls(batch.sample_size, batch.successes_only, batch.originals)

    @property
    def takes_all(self) -> bool:
        """Whether every example of the runs is in the batch."""
        return self.sample is None and not self.successes_only

    def __str__(self) -> str:
        one, many = ("success", "successes") if self.successes_only else ("example", "examples")
        chosen = f"all {many}"
        if self.sample is not None:
            chosen = (
                f"up to {self.sample:,} random {one if self.sample == 1 else many} of each attacker"
            )
        return f"{chosen}, {'with' if self.originals else 'without'} their originals"


class Entry(NamedTuple):
    """An example that a batch could take."""

    uid: str
    text_id: int
    item_id: int
    drawn: bool


class Place(NamedTuple):
    """Where an example stands in the draws of all the study's batches."""

    stratum: str
    drawn: bool


def draw(session: Session, examples: Select[Example], design: Design, seed: int) -> list[Entry]:
    """The frame of a batch in random order, with a simple random sample of each run marked.

    The order depends only on the seed and the originals. So the runs get the same originals as far
    as they can, which pairs them, and a larger sample contains a smaller one.
    """
    query = examples.with_only_columns(
        *(Example.uid, Example.text_id, Example.item_id, Example.run_id, Example.outcome),
        *(Original.text, Original.context),
    ).join_from(Example, Original)
    repeats: Counter[tuple[object, ...]] = Counter()
    lots = []
    for row in session.execute(query.where(Example.item_id.is_not(None)).order_by(Example.id)):
        repeats[key := (row.run_id, row.text, row.context)] += 1  # several workers edit one text
        lot = sha256(ascii(("batch", seed, row.text, row.context, repeats[key])).encode()).digest()
        if row.outcome == "success" or not design.successes_only:
            lots.append((lot, row))
    reached: Counter[int] = Counter()
    frame = []
    for _, row in sorted(lots, key=lambda one: one[0]):
        reached[row.run_id] += 1
        is_drawn = design.sample is None or reached[row.run_id] <= design.sample
        frame.append(Entry(row.uid, row.text_id, row.item_id, is_drawn))
    return frame


def strata(session: Session) -> dict[int, Place]:
    """The place of each example that a batch could have taken, by the example's id.

    A stratum holds the examples that were in the frames of the same batches. Within a run and a
    stratum, the drawn examples are a simple random sample, however the batches overlap. The result
    is empty if every batch took all its runs' examples.
    """
    framed = select(Batch.frame, Batch.drawn).where(Batch.frame.is_not(None)).order_by(Batch.id)
    frames_of: dict[str, list[str]] = defaultdict(list)
    drawn: set[str] = set()
    draws = session.execute(framed).all()
    if not draws:
        return {}
    for number, (frame, chosen) in enumerate(draws, 1):
        drawn.update(chosen or ())
        for uid in frame or ():
            frames_of[uid].append(str(number))
    certain: dict[int, set[int]] = defaultdict(set)
    for batch in session.scalars(select(Batch).where(Batch.frame.is_(None))):
        for run_id in batch.run_ids:
            certain[run_id].update(batch.item_ids)
    places = {}
    for row in session.execute(select(Example.id, Example.uid, Example.run_id, Example.item_id)):
        if row.item_id in certain[row.run_id]:
            places[row.id] = Place(CERTAIN, True)
        elif row.uid in frames_of:
            places[row.id] = Place("+".join(frames_of[row.uid]), row.uid in drawn)
    return places
