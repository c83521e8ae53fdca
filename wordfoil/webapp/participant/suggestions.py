"""The routes that suggest words to a worker who has picked one."""

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue
from pydantic import Field
from sqlalchemy import select, update

from wordfoil.attacks.suggester import OFFERED
from wordfoil.models.victims.victim import as_input
from wordfoil.study.editing import attempts, drafts, offers
from wordfoil.study.editing.assignment import rules_of
from wordfoil.study.editing.suggested_words import listed_words
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.text import Change, Edit, Text, edits_of
from wordfoil.webapp import visitors
from wordfoil.webapp.bodies import Body, body
from wordfoil.webapp.participant.editor import Swap, edits_in, running_scheduler
from wordfoil.webapp.site import site
from wordfoil.webapp.victim.scheduler import VictimFailed
from wordfoil.webapp.victim.suggestions import NoSuggestions

blueprint = Blueprint("suggestions", __name__, url_prefix="/p/<uid>/editor/suggestions")


class Picked(Body):
    attempt: str
    index: int
    #: Their swaps at other words.
    edits: list[Swap]


class Shown(Body):
    offer: str = Field(pattern=r"^[0-9a-f]{32}$")


@blueprint.post("")
def suggest(uid: str) -> ResponseReturnValue:
    worker, sent = visitors.at_work(uid, "editor"), body(Picked)
    others = [edit for edit in edits_in(sent.edits) if sent.index not in edit.covered]
    session, settings = site().session, site().settings_of(worker)
    attempt = attempts.open_attempt(session, worker, sent.attempt)
    rules, text = rules_of(attempt, settings), drafts.editable(attempt, settings)
    if rules.suggestions == "off" or not 0 <= sent.index < len(text.words):
        abort(404)
    drafts.checked_edit(attempt, text, Edit(sent.index, text.words[sent.index].text), settings)
    base = drafts.edited(attempt, others, settings).changes
    if (offer := offers.earlier(session, attempt, sent.index, base)) is None:
        offers.enforce_rate_limit(session, attempt, settings)
        aim = (attempt.label, attempt.target) if rules.suggestions == "guided" else None
        worker_id, listed = worker.id, listed_words(session, attempt, text, sent.index, settings)
        session.rollback()  # no transaction spans inference
        try:
            words = _find(worker_id, text, base, sent.index, aim, listed)
        except (NoSuggestions, VictimFailed):
            return {"words": None}
        with writing(session):
            attempt = attempts.open_attempt(session, worker, sent.attempt)
            probes = len(words) if aim and len(words) > 1 else 0
            offer = offers.earlier(session, attempt, sent.index, base) or Offer(
                attempt_id=attempt.id, index=sent.index, edits=base, offered=words, probes=probes
            )
            session.add(offer)
    return {"offer": offer.uid, "words": offer.offered}


@blueprint.post("/shown")
def mark_shown(uid: str) -> ResponseReturnValue:
    worker, sent = visitors.at_work(uid, "editor"), body(Shown)
    with writing(site().session) as session:
        theirs = Offer.attempt_id.in_(select(Attempt.id).filter_by(participant_id=worker.id))
        session.execute(update(Offer).where(Offer.uid == sent.offer, theirs).values(shown=True))
    return {}


def _find(
    worker_id: int,
    text: Text,
    base: list[Change],
    index: int,
    aim: tuple[int, int | None] | None,
    listed: list[str] | None,
) -> list[str]:
    """The suggestions for one word, the most misleading first if ``aim`` is given.

    ``aim`` is the text's label and the target class. ``listed`` holds the place's words in a
    study that has lists of substitutes.
    """
    if listed is not None and aim is None:
        return listed[:OFFERED]
    with site().suggestions.waiting():
        found = site().suggestions.words(worker_id, text, index) if listed is None else listed
        words = found[:OFFERED]
        if aim is None or len(words) < 2:
            return words
        versions = [as_input(text, [*edits_of(base), Edit(index, word)]) for word in words]
        answers = dict(zip(words, running_scheduler().probe(versions), strict=True))
    return sorted(words, key=lambda word: attempts.distance(answers[word], *aim))
