"""Signs of careless work. A flag excludes nobody: it tells the researcher where to look."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.storage.tables import Attempt, Item, Iteration, Rating, Slot

_FEWEST_TO_TIME = 5
_FEWEST_FOR_A_LINE = 10
_STRAIGHT_SHARE = 0.9
#: An answer that other raters give this often is simply the usual one, as "not toxic" is.
_USUAL_SHARE = 0.75
_FASTEST_CHECK_SECONDS = 3

_Flags = Iterator[tuple[int, str]]


def flags(session: Session, settings: Settings) -> dict[int, list[str]]:
    """The signs of careless work as short sentences, by the id of each participant who has any."""
    found: dict[int, list[str]] = defaultdict(list)
    for flagged in (
        _attention_flags(session),
        _rater_flags(session, settings),
        _worker_flags(session),
    ):
        for participant_id, flag in flagged:
            found[participant_id].append(flag)
    return dict(found)


def _attention_flags(session: Session) -> _Flags:
    checks = select(Slot).where(Slot.kind == "attention", Slot.answer.is_not(None))
    answered = session.scalars(checks).all()
    asked = Counter(slot.participant_id for slot in answered)
    failed = Counter(
        slot.participant_id
        for slot in answered
        if slot.content and slot.answer not in slot.content["accept"]
    )
    for participant_id, count in failed.items():
        yield participant_id, f"Failed {count} of {asked[participant_id]} attention checks"


def _rater_flags(session: Session, settings: Settings) -> _Flags:
    count_words = settings.task.language.count_words
    lengths = {i: count_words(text) for i, text in session.execute(select(Item.id, Item.text))}
    values: dict[tuple[int, str], Counter[int]] = defaultdict(Counter)
    everyone: dict[str, Counter[int]] = defaultdict(Counter)
    # A panel's member reads a text once, and then answers several questions about it.
    spent: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    query = select(Rating.participant_id, Rating.item_id, Rating.value, Rating.seconds)
    rows = session.execute(query.add_columns(Rating.criterion))
    for participant_id, item_id, value, seconds, criterion in rows:
        if participant_id is None:
            continue
        values[participant_id, criterion][value] += 1
        everyone[criterion][value] += 1
        if seconds:
            spent[participant_id][item_id] += seconds
    for participant_id, by_item in spent.items():
        pace = [60 * lengths[item_id] / seconds for item_id, seconds in by_item.items()]
        if len(pace) >= _FEWEST_TO_TIME and median(pace) > settings.rating.max_words_per_minute:
            yield participant_id, f"Speeding: {median(pace):,.0f} words a minute"
    for (participant_id, criterion), given in values.items():
        [(answer, same)] = given.most_common(1)
        is_usual = _is_mostly(everyone[criterion] - given, answer, _USUAL_SHARE)
        if _is_mostly(given, answer, _STRAIGHT_SHARE) and not is_usual:
            yield participant_id, f"Straight-lining: one answer {same} times in {given.total()}"


def _is_mostly(given: Counter[int], answer: int, share: float) -> bool:
    """Whether one answer makes up this share of those given, and they are enough to tell."""
    return given.total() >= _FEWEST_FOR_A_LINE and given[answer] >= share * given.total()


def _worker_flags(session: Session) -> _Flags:
    query = (
        select(Attempt.participant_id, Attempt.id, Iteration.created_at, Iteration.unknown_words)
        .join(Iteration)
        .where(Attempt.task == MAIN_TASK.number, Iteration.number > 0)
        .order_by(Attempt.id, Iteration.number)
    )
    rows = session.execute(query).all()
    gaps: dict[int, list[float]] = defaultdict(list)
    for (_, attempt, before, _), (participant_id, same, after, _) in pairwise(rows):
        if attempt == same and before and after:
            gaps[participant_id].append((after - before).total_seconds())
    for participant_id, seconds in gaps.items():
        if len(seconds) >= _FEWEST_TO_TIME and median(seconds) < _FASTEST_CHECK_SECONDS:
            yield participant_id, f"Speeding: a check every {median(seconds):.1f} seconds"
    unknown: dict[int, set[str]] = defaultdict(set)
    for participant_id, _, _, words in rows:
        unknown[participant_id].update(words)
    for participant_id, used in unknown.items():
        if used:
            more = f" and {len(used) - 5} more" if len(used) > 5 else ""
            yield participant_id, f"Unknown words: {', '.join(sorted(used)[:5])}{more}"
