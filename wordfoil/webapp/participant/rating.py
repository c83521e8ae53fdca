"""What the rating page asks of the server. No answer says where a text came from."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import Field

from wordfoil.study.design.documents import instructions_page
from wordfoil.study.lesson import shares
from wordfoil.study.panel import lists, rounds
from wordfoil.study.participants import receipts
from wordfoil.study.rating import answers
from wordfoil.study.rating.items import texts_shown
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Participant, Slot
from wordfoil.text import as_read
from wordfoil.text_diff import marked
from wordfoil.webapp import visitors
from wordfoil.webapp.bodies import Write, body
from wordfoil.webapp.site import site

blueprint = Blueprint("rating", __name__, url_prefix="/p/<uid>/rating")
blueprint.add_app_template_global(instructions_page)


class SentRating(Write):
    token: str = Field(pattern=r"^[0-9a-f]{32}$")
    value: int | float
    #: The page showed an earlier answer, which a forgotten second tab would not.
    went_back: bool = False


@blueprint.post("/next")
def next_text(uid: str) -> ResponseReturnValue:
    if (visitor := visitors.participant(uid)).is_student:
        shares.deal(site().session, site().settings, visitor)  # which may put them back to work
    rater = visitors.at_work(uid, "rater")
    if rater.is_member:
        rounds.follow_questions(site().session, site().settings, rater)
    return _view(rater, _step(rater))


@blueprint.get("/text/<token>")
def earlier_text(uid: str, token: str) -> ResponseReturnValue:
    rater = visitors.at_work(uid, "rater")
    return _view(rater, answers.shown_slot(site().session, rater, token))


@blueprint.post("/answer")
def answer(uid: str) -> ResponseReturnValue:
    rater, sent, settings = visitors.at_work(uid, "rater"), body(SentRating), site().settings
    session = site().session

    def act() -> Slot:
        slot = answers.shown_slot(session, rater, sent.token)
        if receipts.claim(session, rater, sent.request_id):
            answers.answer(session, settings, rater, slot, sent.value)
        return slot

    return _view(rater, _step(rater, act, sent.went_back))


@blueprint.post("/finish")
def finish(uid: str) -> ResponseReturnValue:
    rater, sent = visitors.participant(uid), body(Write)
    with writing(site().session) as session:
        is_rating = rater.present_role == "rater" and rater.status == "working"
        if receipts.claim(session, rater, sent.request_id) and is_rating:
            if rater.panel_id is None:
                answers.finish(session, rater)
            else:
                lists.lock_part(session, site().settings, rater)
    return {"ended": True}


def _step(
    rater: Participant, act: Callable[[], Slot] | None = None, went_back: bool = False
) -> Slot | None:
    step = answers.step if rater.panel_id is None else lists.step
    return step(site().session, site().settings, rater, act, went_back)


def _position(rater: Participant, slot: Slot | None, practice: bool) -> dict[str, Any]:
    """Where a slot stands in the rater's list."""
    session, settings = site().session, site().settings
    if rater.panel_id is not None:
        position = asdict(lists.position(session, settings, rater, slot))
        following = None if slot else lists.next_part(session, settings, rater)
        beyond = None if following is None else "originals" if following % 2 else "texts"
        return position | {"criterion": slot and slot.criterion, "beyond": beyond}
    tokens = answers.tokens(session, rater, practice)
    place = tokens.index(slot.token) if slot else len(tokens)
    previous = tokens[place - 1] if place and not practice else None
    return {"place": place + 1, "count": len(tokens), "previous": previous}


def _view(rater: Participant, slot: Slot | None) -> dict[str, Any]:
    """A slot as the page shows it. Without one, all is answered and the rater may finish."""
    if rater.status != "working":
        return {"ended": True}
    practice = slot is not None and slot.kind == "practice"
    view = {"token": slot and slot.token, "practice": practice, **_position(rater, slot, practice)}
    if slot is None:
        return view
    view["value"] = slot.answer
    view["feedback"] = asdict(feedback) if (feedback := answers.feedback(slot)) else None
    if slot.item is None:
        content = slot.content or {}
        texts = {"text": content["text"], "first": content.get("original"), "context": None}
        pages, task = site().documents.catalogue.language, site().settings.task
        if slot.kind == "attention" and pages.primary != task.language.primary:
            view["in_pages_language"] = True
    else:
        criterion = site().settings.known_criteria[answers.criterion_of(rater, slot)]
        texts = texts_shown(site().session, criterion, slot.item)
    return view | for_the_screen(texts)


def for_the_screen(texts: Mapping[str, str | None]) -> dict[str, Any]:
    """The texts of a question as a rater reads them, with ``marks`` if two are to be compared."""
    shown: dict[str, Any] = {part: text and as_read(text) for part, text in texts.items()}
    if shown["first"] and shown["text"]:
        # From the two texts alone, and blind to case and spacing, which would tell sources apart.
        shown["marks"] = marked(
            shown["first"], shown["text"], str.casefold, site().settings.task.language
        )
    return shown
