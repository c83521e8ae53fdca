"""Prolific's submissions beside our own record of each person."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.participants.admission import link_of
from wordfoil.study.participants.terms import exit_of
from wordfoil.study.prolific.client import NotFound, Prolific
from wordfoil.study.prolific.replies import ProlificSubmission
from wordfoil.study.status import texts_done
from wordfoil.study.storage.tables import Participant, Withdrawal

_SUBMITTED = ("AWAITING REVIEW", "APPROVED", "PARTIALLY APPROVED")
_LEFT = ("TIMED-OUT", "RETURNED")
#: What Prolific shows for someone who submitted without a code.
_NO_CODE = "NOCODE"


class Submission(NamedTuple):
    """One submission on Prolific, beside what the study knows of that person."""

    link: str
    prolific_id: str
    status: str
    code: str
    person: Participant | None
    #: The texts that they finished or rated.
    work: int
    finding: str
    needs_a_look: bool


class Comparison(NamedTuple):
    #: Those that need a look come first.
    rows: list[Submission]
    #: The ids of studies that the account does not have, such as a deleted draft.
    unknown_studies: list[str]


def submissions_of(
    prolific: Prolific, study_ids: Iterable[str]
) -> dict[str, list[ProlificSubmission]]:
    """The submissions by study. A study that the account does not have is left out."""
    found = {}
    for study_id in filter(None, study_ids):
        with suppress(NotFound):
            found[study_id] = prolific.rows(
                ProlificSubmission, "/submissions/", numbered=True, study=study_id
            )
    return found


def compared(prolific: Prolific, session: Session, settings: Settings) -> Comparison:
    """Prolific's submissions matched with the study's participants, for earlier rounds too."""
    people = session.scalars(
        select(Participant).filter_by(platform="prolific", preview=False)
    ).all()
    work = texts_done(session)
    any_withdrew = session.scalar(select(Withdrawal.uid).limit(1)) is not None
    session.expunge_all()
    session.rollback()  # no transaction spans a call to Prolific
    links = {
        one.study_id: name
        for name, one in settings.recruitment.links().items()
        if one.platform == "prolific"
    }
    studies = {person.study_id or "": link_of(person) for person in people} | links
    submitted = submissions_of(prolific, studies)
    unknown = [study_id for study_id in studies if study_id and study_id not in submitted]
    found: list[Submission] = []
    for study_id, link in studies.items():
        if not study_id:
            continue
        ours = {
            str(p.external_id): p
            for p in people
            if p.study_id == study_id or (not p.study_id and link_of(p) == link)
        }
        found += _match_to_participants(link, submitted.get(study_id, []), ours, work, any_withdrew)
    return Comparison(sorted(found, key=lambda one: not one.needs_a_look), unknown)


def _match_to_participants(
    link: str,
    rows: list[ProlificSubmission],
    ours: dict[str, Participant],
    work: dict[int, int],
    any_withdrew: bool,
) -> Iterator[Submission]:
    theirs = [(row.participant_id, row.status, row.study_code or "") for row in rows]
    listed = {row.participant_id for row in rows}
    for name, status, code in [*theirs, *((name, "", "") for name in ours if name not in listed)]:
        person = ours.get(name)
        done = work.get(person.id, 0) if person else 0
        finding = _finding(status, code, person, done)
        if any_withdrew and person is None and status in _SUBMITTED:
            # Their id is gone, and "no work" would be a reason to refuse them their pay.
            finding = "Has a code, and may be someone whom you deleted", True
        yield Submission(link, name, status, code, person, done, *finding)


def _finding(status: str, code: str, person: Participant | None, work: int) -> tuple[str, bool]:
    """A sentence on how a submission stands, and whether the researcher should look at it."""
    ended = person.status if person else ""
    if not status:
        return "Prolific has no such submission", True
    if status in _SUBMITTED:
        entered = code.strip().upper()
        claims_finish = person and entered == exit_of(person, "finished").code.strip().upper()
        if ended == "finished":
            if claims_finish:
                return "Finished", False
            what = "no code" if entered in ("", _NO_CODE) else "a wrong code"
            return f"Did the work, but entered {what}", True
        if ended in ("no_consent", "failed_practice", "no_work"):
            if claims_finish:
                return "Left early, but entered the code for finishing", True
            return "Left early, and has not returned the place", True
        return "Has a code, but did not finish" if work else "Has a code, but no work", True
    if status in _LEFT and work:
        return (
            f"Has work, but {'timed out' if status == 'TIMED-OUT' else 'returned the place'}",
            True,
        )
    if status in ("ACTIVE", "RESERVED"):
        return "Finished here, but not on Prolific yet" if ended == "finished" else "At work", False
    return "Has work, but was not accepted" if work else "Left without work", bool(work)
