"""A class's flips beside the attacks', and what the class's own ratings made of them."""

from dataclasses import dataclass, field

from sqlalchemy.orm import Session

from wordfoil.analysis.data import verdicts
from wordfoil.analysis.data.frames import read_ratings
from wordfoil.study.design.settings import Settings
from wordfoil.study.lesson import tries
from wordfoil.study.lesson.tries import Try
from wordfoil.study.storage.tables import HUMAN, Example, Panel, Participant
from wordfoil.study.storage.tables.panels import RESULTS
from wordfoil.text import words_changed


@dataclass
class Score:
    """The counts of the students together, of one student, or of one attack."""

    tries: int = 0
    flips: int = 0
    valid: int = 0
    #: The flips that are neither valid nor invalid, since nobody rated them.
    unrated: int = 0


@dataclass(frozen=True)
class ValidFlip:
    """A flip that the class's raters let pass."""

    attacker: str
    student_id: int | None
    example: Example
    ratings: int


@dataclass
class ClassResults:
    """A class's scores so far. Validity is judged only once its rating is over."""

    #: The students first, and then each attack.
    by_attacker: dict[str, Score]
    by_student: dict[int | None, Score] = field(default_factory=dict)
    #: The best first: those that the raters backed most, and then those with the fewest changes.
    valid: list[ValidFlip] = field(default_factory=list)
    #: The number of ratings of each flip that has any.
    ratings: list[int] = field(default_factory=list)


def class_results(session: Session, settings: Settings, lesson: Panel) -> ClassResults:
    """The results of one class, by the report's rule for validity."""
    attackers = (HUMAN, *tries.attack_runs(session, settings))
    results = ClassResults({attacker: Score() for attacker in attackers})
    judged = _judged(session, settings, lesson) if lesson.phase == RESULTS else {}
    for one in tries.tries_of(session, settings, lesson):
        _count(results, one, judged.get(one.example.item_id) if one.example else None)
    results.valid.sort(
        key=lambda flip: (
            -judged[flip.example.item_id].backing,
            words_changed(flip.example.edits, settings.task.language),
            -flip.ratings,
        )
    )
    return results


@dataclass(frozen=True)
class _Judged:
    is_valid: bool
    ratings: int
    #: The share of its ratings that speak for the text.
    backing: float


def _count(results: ClassResults, one: Try, judged: _Judged | None) -> None:
    is_valid = one.flipped and judged is not None and judged.is_valid
    for score in (
        results.by_attacker.setdefault(one.attacker, Score()),
        results.by_student.setdefault(one.student_id, Score()),
    ):
        score.tries += 1
        score.flips += one.flipped
        score.valid += is_valid
        score.unrated += one.flipped and judged is None
    if one.flipped and one.example and judged:
        results.ratings.append(judged.ratings)
        if is_valid:
            flip = ValidFlip(one.attacker, one.student_id, one.example, judged.ratings)
            results.valid.append(flip)


def _judged(session: Session, settings: Settings, lesson: Panel) -> dict[int | None, _Judged]:
    """The verdict on each item that this class has rated, by the item's id."""
    ratings = read_ratings(session, Participant.panel_id == lesson.id)
    main = verdicts.deciding_criterion(settings, ratings["criterion"].unique())
    if main is None:
        return {}
    in_favour = verdicts.votes(ratings, settings.known_criteria[main]) > 0
    judged = verdicts.judge(ratings, "item_id", main, settings).dropna(subset="verdict")
    judged["backing"] = in_favour.groupby(ratings["item_id"]).mean()
    return {
        row["item_id"]: _Judged(
            row["verdict"] == verdicts.MATCH, int(row["ratings"]), row["backing"]
        )
        for row in judged.reset_index(names="item_id").to_dict("records")
    }
