"""The marked copy of a text that a worker is rewriting, which the page shows beside the box."""

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from wordfoil.study.editing import attempts, drafts
from wordfoil.text import as_read, words_changed
from wordfoil.text_diff import aligned, version_of
from wordfoil.webapp import visitors
from wordfoil.webapp.bodies import Body, body
from wordfoil.webapp.site import site

blueprint = Blueprint("marking", __name__, url_prefix="/p/<uid>/editor")


class Unchecked(Body):
    attempt: str
    text: str
    #: The number of the checked version whose colours the page has.
    base: int


@blueprint.post("/marks")
def marks(uid: str) -> ResponseReturnValue:
    """The draft's stretches against the original. This asks the victim nothing.

    ``was`` is a word's index in the original, and ``word`` its index in the ``base`` version.
    """
    worker, sent = visitors.at_work(uid, "editor"), body(Unchecked)
    attempt, settings = attempts.open_attempt(site().session, worker, sent.attempt), site().settings
    base = next((i for i in attempt.iterations if i.number == sent.base), None) or abort(404)
    draft = drafts.rewritten(attempt, sent.text, settings)
    original = drafts.editable(attempt, settings)
    text = version_of(original, draft.text)
    in_base = {s.index: s.was for s in aligned(version_of(original, base.text), text)}
    return {
        "stretches": [
            {
                "text": as_read(stretch.new or stretch.old),
                "kind": "kept" if stretch.old == stretch.new else "new" if stretch.new else "gone",
                "was": stretch.was,
                "word": None if stretch.index is None else in_base[stretch.index],
            }
            for stretch in aligned(original, text)
        ],
        "changed": words_changed(draft.changes, text.language),
        "unknown": list(dict.fromkeys(draft.unknown_words)),
    }
