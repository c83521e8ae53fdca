"""Resuming a run that was stopped, and removing one that was only a trial."""

from sqlalchemy import delete, exists, select
from sqlalchemy.orm import Session, aliased

from wordfoil.attacks.registry import attack_names
from wordfoil.attacks.settings import MASKED_LM
from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings import Settings
from wordfoil.study.rating import batches, items, leases
from wordfoil.study.runs.identity import Identity
from wordfoil.study.runs.selection import Selection
from wordfoil.study.storage.database import in_steps, writing
from wordfoil.study.storage.tables import (
    HUMAN,
    ORIGINAL,
    Batch,
    Example,
    Item,
    Rating,
    Run,
)


def can_resume(run: Run) -> bool:
    """Whether this is a machine's run that this study began."""
    return run.attacker != HUMAN and run.imported_from is None


def request_of(session: Session, run_id: int) -> tuple[str, dict[str, object], Selection]:
    """The attack, the overrides and the texts with which a run was started."""
    run = session.scalar(select(Run).filter_by(id=run_id))
    if run is None or not can_resume(run) or run.request is None:
        raise WordfoilError(f"This study began no attack as run {run_id}. See: wordfoil status")
    attack = run.request.get("function", run.attacker)
    if attack not in attack_names():
        attack = attack.removesuffix(f"-{MASKED_LM}")
    return attack, run.request["settings"], Selection(**run.request["texts"])


def check_same(session: Session, identity: Identity, run_id: int) -> None:
    """Refuse to resume a run with anything but what it began with, and say what has changed."""
    stored = Identity.of_run(session.get_one(Run, run_id))
    session.rollback()
    if difference := identity.difference_from(stored):
        part, now, then = difference
        raise WordfoilError(
            f"Run {run_id} cannot go on, because the {part} is now {now}, and the run began with "
            f"{then}. Put that back, or start a new run."
        )


def remove(session: Session, settings: Settings, run: Run) -> None:
    """Delete a machine's run in short steps, unless that would lose someone's rating."""
    if run.attacker == HUMAN:
        raise WordfoilError("People's work is not removed as a run. Exclude or delete the people.")
    run_id, other = run.id, aliased(Example)
    shared = exists().where(other.item_id == Example.item_id, other.run_id != run_id)
    only_its = select(Example.item_id).filter_by(run_id=run_id).where(~shared)
    rated = select(Rating.id).join(Item).where(Item.id.in_(only_its), Item.source != ORIGINAL)
    if session.scalar(rated.limit(1)):
        raise WordfoilError(
            f"Raters have judged examples of run {run_id}, so it stays. To leave it out of the "
            "report, name the other runs in report.attackers."
        )
    own = select(Example.item_id).filter_by(run_id=run_id)
    for some in in_steps(session, session.scalars(own.with_only_columns(Example.id))):
        with writing(session):
            item_ids = set(filter(None, session.scalars(own.where(Example.id.in_(some)))))
            session.execute(delete(Example).where(Example.id.in_(some)))
            items.delete_unused(session, item_ids)
    with writing(session):
        if session.scalar(own.with_only_columns(Example.id).limit(1)):
            raise WordfoilError(f"Run {run_id} is still being attacked. Stop that, and try again.")
        session.execute(delete(Run).filter_by(id=run_id))
    for batch in session.scalars(select(Batch)).all():
        if run_id in batch.run_ids:
            batches.drop_run(session, settings, batch, run_id)
    leases.follow_changes(session, settings)
