"""The app factory."""

from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, abort, request
from flask_sqlalchemy import SQLAlchemy
from flask_wtf.csrf import CSRFProtect
from markdown_it import MarkdownIt
from markupsafe import Markup

from wordfoil.messages import ENGLISH, translated_to
from wordfoil.models.victims.victim import Victim
from wordfoil.study.design.tasks import TASKS
from wordfoil.study.folder import Study
from wordfoil.study.storage.database import engine_options, set_up
from wordfoil.study.storage.tables import Base
from wordfoil.text import as_read
from wordfoil.webapp import dashboard, headers, health, problems, qr, translating
from wordfoil.webapp.participant import (
    arriving,
    editor,
    entry,
    marking,
    panel,
    rating,
    resuming,
    student,
    suggestions,
)
from wordfoil.webapp.site import Site, site
from wordfoil.webapp.way import Way

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
# A wide table scrolls, which a keyboard can only make it do once it has the focus.
_MARKDOWN.add_render_rule("table_open", lambda *_: '<table tabindex="0">')


def create_app(study: Study, victim: Victim | None, way: Way | None = None) -> Flask:
    """The app for one study. Without a victim it serves rating and the dashboard alone."""
    app = Flask("wordfoil", root_path=str(Path(__file__).parents[1]))
    key = study.secrets().signing_key
    app.config.update(
        SECRET_KEY=key,
        # Browsers share cookies between ports, so two studies on one host need two names.
        SESSION_COOKIE_NAME=f"study_{sha256(key.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        # A slow reply must not put back a cookie from before another tab's arrival.
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=180),
        WTF_CSRF_TIME_LIMIT=None,
        # The token suffices, and some participants' browsers send no Referer.
        WTF_CSRF_SSL_STRICT=False,
        SQLALCHEMY_DATABASE_URI=study.engine.url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(study.engine.url),
    )
    db = SQLAlchemy(app, metadata=Base.metadata, session_options={"expire_on_commit": False})
    study.engine.dispose()  # the app has its own, and an idle connection keeps SQLite's log open
    with app.app_context():
        study = replace(study, engine=set_up(db.engine))
    app.extensions["wordfoil"] = Site(study, db, victim, way or Way())
    translating.translate_requests(app, app.extensions["wordfoil"])
    translating.translate_templates(app)
    app.before_request(_prepare_request)
    CSRFProtect(app)
    app.after_request(lambda response: headers.secure(response, headers.is_over_https()))
    app.session_interface = headers.Cookies()
    app.context_processor(_page_context)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.add_template_filter(as_read)
    app.add_template_filter(qr.svg, "qr")
    health.register(app)
    problems.register(app)
    for audience in (
        arriving,
        resuming,
        entry,
        editor,
        marking,
        suggestions,
        rating,
        panel,
        student,
        dashboard,
    ):
        app.register_blueprint(audience.blueprint)
    return app


def _prepare_request() -> None:
    if "\0" in request.path:  # PostgreSQL cannot even look for one
        abort(404)
    if request.endpoint != "static":
        with translated_to(ENGLISH):  # what it finds wrong is for the researcher
            site().refresh()
    request.max_content_length = site().settings.limits.request_kilobytes * 1024


def _as_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))


def _page_context() -> dict[str, Any]:
    return {
        "settings": site().settings,
        "paired": site().paired,
        "way": site().way,
        "tasks": TASKS.values(),
        "document": lambda name, condition=None: _as_html(site().documents.page(name, condition)),
        "rendered": _as_html,
    }
