"""What a visitor is told when something goes wrong: a page, or JSON for a page's script."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.orm.exc import ObjectDeletedError
from werkzeug.exceptions import HTTPException

from wordfoil.errors import Refused
from wordfoil.messages import _
from wordfoil.study.participants.refusals import Outdated, TooFast
from wordfoil.webapp.health import DATABASE_FAILURES, current_health
from wordfoil.webapp.site import site
from wordfoil.webapp.victim.scheduler import VictimFailed


def register(app: Flask) -> None:
    app.register_error_handler(Refused, _on_refusal)
    app.register_error_handler(VictimFailed, _victim_failed)
    app.register_error_handler(CSRFError, _on_expiry)
    app.register_error_handler(
        ObjectDeletedError, lambda _error: _respond(404, _("This work is gone."))
    )
    app.register_error_handler(HTTPException, _on_http_error)
    for error in DATABASE_FAILURES:
        app.register_error_handler(error, _not_saved)


def _on_refusal(error: Refused) -> ResponseReturnValue:
    status = 409 if isinstance(error, Outdated) else 429 if isinstance(error, TooFast) else 422
    return _respond(status if _wants_json() else 403, str(error), index=error.index)


def _victim_failed(_error: VictimFailed) -> ResponseReturnValue:
    return _respond(
        503,
        _(
            "The computer could not answer, so this check was not saved or counted. Your changes "
            "are still here. Please try again, and tell the researcher if it keeps happening."
        ),
    )


def _not_saved(error: Exception) -> ResponseReturnValue:
    failure = current_health().note_failure(error)
    if request.blueprints[-1:] == ["admin"]:
        return _respond(
            503,
            f"The study's database failed: {failure}, and try again. Until then, nobody's work can "
            "be saved. What was saved before is safe.",
            title="The study cannot save",
        )
    return _respond(
        503,
        _(
            "Your last step is not saved yet, because of a problem on our side. Your earlier work "
            "is safe. If this lasts, please tell the researcher."
        ),
        retry=True,
    )


def _on_expiry(_error: CSRFError) -> ResponseReturnValue:
    return _respond(400, _("This page has expired. Please allow cookies and open your link again."))


def _on_http_error(error: HTTPException) -> ResponseReturnValue:
    status, message = error.code or 500, error.description or ""
    if status == 413:
        limit = site().settings.limits.request_kilobytes
        message = _(
            "That is too much to send: over {limit} KB (limits.request_kilobytes).", limit=limit
        )
    elif status == 404:
        message = _("Please check the address, or open the link that you were given again.")
    elif status == 405:
        message = _("The method is not allowed for the requested URL.")
    elif status < 500 and message == type(error).description:  # Werkzeug's own is English
        message = _("Please check the address, or open the link that you were given again.")
    elif status == 500:
        message = _("Something went wrong on our side, and your last step was not saved.")
    return _respond(status, message)


def _wants_json() -> bool:
    return request.is_json or request.accept_mimetypes.best == "application/json"


def _respond(status: int, message: str, title: str = "", **more: object) -> ResponseReturnValue:
    if _wants_json():
        return jsonify(error=message, **more), status
    titles = {
        400: _("This link or page did not work"),
        403: _("You cannot go on from here"),
        404: _("There is nothing here"),
        503: _("Please try again in a moment"),
    }
    title = title or titles.get(status, _("Something went wrong"))
    return render_template("message.html", title=title, message=message), status
