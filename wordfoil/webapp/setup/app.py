"""The set-up's own app, and the switch from it to the study's."""

import hmac
import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, g, redirect, render_template, request, session, url_for
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFProtect
from werkzeug.exceptions import HTTPException

from wordfoil.errors import SettingError, WordfoilError
from wordfoil.settings.overrides import Overrides
from wordfoil.study.design.presets import DESIGNS
from wordfoil.webapp import headers, links, translating
from wordfoil.webapp.setup import design, panel, plan, texts, victim
from wordfoil.webapp.setup.state import SetUp, go_to, state
from wordfoil.webapp.way import Way, is_visitor

_FLAG_CURE = re.compile(r"(, or|\.)\s(?:(?!, or |\. )[^\n])* --(?!victim NAME)[a-z][^\n]*\Z")


class _Cookies(SecureCookieSessionInterface):
    """Flask's signed cookie, which is ``Secure`` for a set-up that is reached at a domain."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


class Guide:
    """The WSGI app that serves the guided set-up, and then the study that it made."""

    def __init__(
        self, folder: Path, uploads: Path, overrides: Overrides, way: Way | None = None
    ) -> None:
        self.state = SetUp(folder, uploads, secrets.token_urlsafe(24), overrides, way or Way())
        self.link = f"/setup?key={self.state.secret}"
        self._app = app = Flask("wordfoil", root_path=str(Path(__file__).parents[2]))
        app.config.update(
            SECRET_KEY=secrets.token_hex(32),
            SESSION_COOKIE_NAME=f"setup_{secrets.token_hex(4)}",
            SESSION_COOKIE_SAMESITE="Lax",
            WTF_CSRF_TIME_LIMIT=None,
        )
        app.session_interface = _Cookies()
        app.extensions["setup"] = self.state
        translating.translate_templates(app)
        app.before_request(_admit)
        CSRFProtect(app)
        app.before_request(_keep_to_the_steps)
        app.after_request(headers.secure)
        app.context_processor(_page_context)
        app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
        app.register_error_handler(HTTPException, _error_page)
        app.add_url_rule("/healthz", "health", lambda: {"status": "setting up"})
        app.add_url_rule("/setup", "start", lambda: go_to(state().reached[-1]))
        app.add_url_rule("/setup/waiting", "waiting", _waiting_page)
        for step in (texts, victim, design, plan, panel):
            app.register_blueprint(step.blueprint)

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        is_ours = environ.get("PATH_INFO", "").startswith("/setup")
        return (self._app if is_ours else self.state.app or self._app)(environ, start)

    def close(self) -> None:
        if self.state.app:
            self.state.app.extensions["wordfoil"].close()
        self.state.running.close()


def _admit() -> ResponseReturnValue | None:
    now = state()
    if request.endpoint in ("health", "static"):
        return None
    if now.way.hides_dashboard and is_visitor(request.environ):
        return _not_open("Please come back when the researcher gives you a link.")
    if now.app:
        return _hand_over(now.app)
    if hmac.compare_digest(request.args.get("key", "").encode(), now.secret.encode()):
        session.setdefault("browser", secrets.token_hex(16))
        return redirect(url_for("start"), 303)
    if "browser" in session:
        return None
    return _not_open("To set it up, open the whole link that the command printed.")


def _not_open(message: str) -> ResponseReturnValue:
    return render_template("message.html", title="This study is not open yet", message=message), 403


def _hand_over(study: Flask) -> ResponseReturnValue:
    """Give the browser that made the study its first sign-in. Any other needs the password."""
    now, site = state(), study.extensions["wordfoil"]
    is_the_maker = now.maker is not None and session.get("browser") == now.maker
    if site.has_had_sign_in or not is_the_maker:
        return redirect("/admin/", 303)
    now.sign_in = now.sign_in or links.researcher_path(site.secrets)
    return redirect(f"{now.sign_in}&then={DESIGNS[now.design].landing}", 303)


def _keep_to_the_steps() -> ResponseReturnValue | None:
    now, step = state(), request.blueprint
    if step is None:
        return redirect(url_for("start"), 303) if request.path == "/" else None
    if now.job and now.job.is_running():
        return redirect(url_for("waiting"), 303)
    if step not in now.reached:
        return go_to(now.reached[-1])
    if request.method == "POST":
        now.forms.setdefault(step, {}).update(request.form.lists())
        now.mistakes.pop(step, None)
    g.step = step
    return None


def _waiting_page() -> ResponseReturnValue:
    now = state()
    if now.job and now.job.is_running():
        return render_template("setup/waiting.html", job=now.job)
    step, then = now.path
    if now.job and now.job.error:
        now.mistakes[step], now.job = ("", now.job.error), None
    return go_to(step if step in now.mistakes else then)


def _page_context() -> dict[str, Any]:
    now, step = state(), g.get("step", state().path[0])
    name, error = now.mistakes.get(step, ("", None))
    said = _for_the_page(error, now) if error else ""
    return {"now": now, "steps": now.steps, "step": step, "error": error, "problems": {name: said}}


def _for_the_page(error: WordfoilError, now: SetUp) -> str:
    """An error's message without the upload's temporary path, or advice about a flag."""
    message = str(error)
    if isinstance(error, SettingError) and error.setting == "victim.name":
        message = f"This model cannot be used: {error.problem}"
    if now.upload:
        message = message.replace(str(now.upload), now.file_name)
    return _FLAG_CURE.sub(".", message)


def _error_page(error: HTTPException) -> ResponseReturnValue:
    message = "Please open the link that the command printed again. Nothing is lost."
    return render_template("message.html", title=error.name, message=message), error.code or 500
