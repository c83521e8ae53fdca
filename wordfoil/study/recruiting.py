"""How far a study falls short of its planned size, and whether it is still recruiting."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.panel import members
from wordfoil.study.participants.admission import COUNTED, HAS_SEEN_TEXTS
from wordfoil.study.rating import batches
from wordfoil.study.rating.items import FOR_THE_CROWD
from wordfoil.study.storage.change_log import newest, note
from wordfoil.study.storage.tables import Batch, Participant

#: Where ``wordfoil plan`` leaves its numbers, within the study's folder.
PLAN_FILE = Path("plan", "results.json")
_LOG_KIND = "imported_shortfalls"


class Target(BaseModel):
    """The planned size of one part of a study."""

    #: What is counted: finished workers, a crowd's ratings, or a panel's answers.
    unit: Literal["workers", "ratings", "answers"]
    #: The link by which its people come. A panel has none.
    link: str = ""
    done: int
    planned: int
    #: Whether the part still takes people. If not, the researcher has ended it.
    open: bool


def read_plan(folder: Path) -> dict[str, Any] | None:
    """The numbers of the study's last plan, or None if there is none to read."""
    try:
        plan = json.loads((folder / PLAN_FILE).read_bytes())
    except (OSError, ValueError):
        return None
    return plan if isinstance(plan, dict) else None


def workers_wanted(plan: Mapping[str, Any], arms: Mapping[str, int]) -> dict[str, int]:
    """The workers that a plan wants in each condition, or under "" in a study that has none."""
    planned, arms = plan.get("workers_by_condition", {}), arms or {"": 1}
    # A condition that the plan does not know needs as many for its weight as those that it knows.
    planned_weight = sum(arms.get(name, 0) for name in planned) or sum(arms.values())
    planned_total = sum(planned.get(name, 0) for name in arms) or plan.get("workers") or 1
    return {
        name: planned.get(name) or ceil(planned_total * weight / planned_weight)
        for name, weight in arms.items()
    }


def shortfalls(session: Session, settings: Settings, folder: Path) -> list[Target]:
    """The parts of the study that have begun, and have not reached their planned size.

    A study that was imported goes by what the export said, wherever it has no planned size itself.
    """
    targets = {}
    for stored in (newest(session, _LOG_KIND) or {}).get("targets", []):
        target = Target.model_validate(stored)
        target.open &= target.link in settings.open_links or (
            not target.link and settings.participants != "none"
        )
        targets[target.link] = target
    plan = read_plan(folder) or {}
    begun = session.scalars(select(Participant).where(COUNTED, HAS_SEEN_TEXTS)).all()
    workers = [person for person in begun if person.role == "editor"]
    if workers and plan.get("workers"):
        targets[EDIT] = _of_workers(workers, settings, plan)
    if any(person.criterion for person in begun):
        targets |= {one.link: one for one in _of_ratings(session, settings, plan)}
    if panel := members.own_panel(session):
        targets[""] = _of_panel(members.progress(session, settings, panel))
    return [target for target in targets.values() if _is_short(target)]


def note_imported(session: Session, exported: list[Target]) -> None:
    """Keep an export's shortfalls in place of an earlier export's. Call it inside ``writing``."""
    if exported or newest(session, _LOG_KIND):
        note(session, _LOG_KIND, {"targets": [target.model_dump() for target in exported]})


def _is_short(target: Target) -> bool:
    """Whether a part is under way. A worker's attempts count before that worker has finished."""
    return target.done < target.planned and (target.done > 0 or target.unit == "workers")


def _of_workers(workers: list[Participant], settings: Settings, plan: Mapping[str, Any]) -> Target:
    """The plan's workers. Each counts only in their own condition, up to its share."""
    wanted = workers_wanted(plan, settings.arms)
    finished = Counter(
        worker.condition if settings.arms else ""
        for worker in workers
        if worker.status == "finished"
    )
    done = sum(min(finished[name], count) for name, count in wanted.items())
    planned, is_open = sum(wanted.values()), settings.has_workers
    return Target(unit="workers", link=EDIT, done=done, planned=planned, open=is_open)


def _of_ratings(session: Session, settings: Settings, plan: Mapping[str, Any]) -> Iterator[Target]:
    """The ratings that the batches ask for or, if there is a plan and no batch, all on offer."""
    opened = session.scalars(select(Batch.item_ids).where(FOR_THE_CROWD))
    batched = {item_id for item_ids in opened for item_id in item_ids}
    for name in settings.rating.criteria if batched or plan.get("raters") else ():
        on_offer = batches.need_now(session, settings, name)
        whole = batches.need(session, settings, name, batched) if batched else on_offer
        planned = whole.texts * settings.rating.ratings_per_text
        done, is_open = (
            planned - whole.missing,
            name in settings.open_links and on_offer.missing > 0,
        )
        yield Target(unit="ratings", link=name, done=done, planned=planned, open=is_open)


def _of_panel(progress: list[members.Progress]) -> Target:
    """The answers that the panel's members owe. Nobody waits for one who is out."""
    owing = [one for one in progress if not members.is_out(one.member)]
    done, planned = sum(one.answered for one in owing), sum(one.questions for one in owing)
    return Target(unit="answers", done=done, planned=planned, open=True)
