"""Who is on the study's panel, and how far they have got."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.study import renewals
from wordfoil.study.design.settings import Settings
from wordfoil.study.panel import lists, rounds
from wordfoil.study.participants import admission
from wordfoil.study.participants.admission import PANEL
from wordfoil.study.rating import items
from wordfoil.study.rating.sampling import Design
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Panel, Participant

LONGEST_NAME = 60
MOST_MEMBERS = 200


class Fixed(WordfoilError):
    """The refusal to change what a panel rates, once it has begun."""

    def __init__(self) -> None:
        super().__init__(
            "Members have begun to answer, so the panel's texts and questions are fixed. To give "
            "them more as a further round, add --extend, or use the dashboard's Panel page."
        )


@dataclass(frozen=True)
class Progress:
    """How many of their questions a member has answered."""

    member: Participant
    answered: int
    questions: int


def own_panel(session: Session) -> Panel | None:
    """The panel that meets in this study, or None if it has none yet."""
    return session.scalar(select(Panel).filter_by(imported=False, phase=None))


def members_of(session: Session, panel: Panel) -> list[Participant]:
    """The panel's members, in the order in which they joined."""
    query = select(Participant).filter_by(panel_id=panel.id, platform=PANEL)
    return list(session.scalars(query.order_by(Participant.id)))


def is_out(member: Participant) -> bool:
    """Whether the panel goes on without this member, who declined or is excluded."""
    return member.excluded or member.status == "no_consent"


def find(session: Session, name: str) -> Participant | None:
    """The member with this name, whatever its capitals and spacing, or None."""
    named = session.scalars(select(Participant).filter_by(platform=PANEL))
    return next((one for one in named if _key(one.external_id or "") == _key(name)), None)


def called(session: Session, name: str) -> Participant:
    """The member with this name. Raises if there is none."""
    if (member := find(session, name)) is None:
        raise WordfoilError(f"The panel has no member called {name}.")
    return member


def renew_links(session: Session, folder: Path, names: Sequence[str]) -> list[Participant]:
    """Give these members new links, and shut out every browser that came by an old one."""
    with writing(session):
        renewed = [called(session, name) for name in names]
        for member in renewed:
            member.external_session = renewals.renew(folder, member.uid)
    return renewed


def convene(
    session: Session,
    settings: Settings,
    names: Sequence[str],
    design: Design | None = None,
    run_ids: Collection[int] | None = None,
    *,
    consent: bool | None = None,
    practice: bool | None = None,
    extend: bool = False,
) -> list[Participant]:
    """Make the study's panel or bring it up to date, and return the members with these names.

    What is not given stays as it is, and a new panel rates all the examples of all runs. Until the
    first answer, the panel also takes in new examples and questions, and after it only with
    ``extend``. Either all is done or nothing.
    """
    names = checked_names(names)
    items.make_missing(session, settings.rating.written_texts)
    with writing(session):
        session.add(panel := own_panel(session) or Panel())
        panel.consent = bool(panel.consent if consent is None else consent)
        panel.practice = bool(panel.practice if practice is None else practice)
        session.flush()
        earlier = rounds.of_panel(session, panel)
        if extend or not rounds.has_answers(session, panel):
            design = design or (Design.of(earlier[-1]) if earlier else Design())
            run_ids = _usual_runs(session, panel, extend) if run_ids is None else run_ids
            rounds.set_texts(session, settings, panel, run_ids, design)
        elif not any(
            design in (None, Design.of(batch)) and set(run_ids or batch.run_ids) == {*batch.run_ids}
            for batch in earlier
        ):
            raise Fixed
        named = [find(session, name) or _add(session, panel, name) for name in names]
        if len(members := members_of(session, panel)) > MOST_MEMBERS:
            raise WordfoilError(f"A panel can have up to {MOST_MEMBERS} members.")
        for member in members:
            if member.status in ("arrived", "consented") and member.consented_at is None:
                member.status = "arrived" if panel.consent else "consented"
    return named


def progress(session: Session, settings: Settings, panel: Panel) -> list[Progress]:
    """Each member's progress, in the order in which they joined."""
    whole = sum(map(len, lists.questions(session, settings, panel.id).values()))
    return [
        Progress(member, *lists.answered_of(session, settings, member))
        if member.started_at
        else Progress(member, 0, whole)
        for member in members_of(session, panel)
    ]


def _usual_runs(session: Session, panel: Panel, extend: bool) -> set[int]:
    """The panel's runs with any that came since. A new or an extended panel takes all runs."""
    earlier = rounds.of_panel(session, panel)
    taken = {run_id for batch in earlier for run_id in batch.run_ids}
    return taken | {
        run.id
        for run in rounds.runs_left_out(session, panel)
        if extend or not taken or run.created_at > earlier[-1].created_at
    }


def _add(session: Session, panel: Panel, name: str) -> Participant:
    member = Participant(role="rater", panel_id=panel.id, platform=PANEL, external_id=name)
    member.pseudonym = admission.new_pseudonym(session, "rater")
    session.add(member)
    session.flush()
    return member


def checked_names(names: Sequence[str]) -> list[str]:
    """The names with tidy spacing. Raises unless each can be told from the others."""
    if len(names) > MOST_MEMBERS:
        raise WordfoilError(f"A panel can have up to {MOST_MEMBERS} members.")
    tidy: dict[str, str] = {}
    for name in (" ".join(name.split()) for name in names):
        is_plain = all(unicodedata.category(letter) not in ("Cc", "Cs") for letter in name)
        if not (0 < len(name) <= LONGEST_NAME and is_plain):
            raise WordfoilError(f"A member's name must be 1 to {LONGEST_NAME} plain characters.")
        if _key(name) in tidy:
            raise WordfoilError(
                f"Two members are called {name}, and would share one link. Add an initial."
            )
        tidy[_key(name)] = name
    return list(tidy.values())


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
