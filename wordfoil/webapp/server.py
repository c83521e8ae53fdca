"""Serving a study with waitress."""

import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask
from waitress.server import create_server

from wordfoil.models.victims.victim import Victim
from wordfoil.study.design.settings import Settings
from wordfoil.study.folder import Study
from wordfoil.webapp import logs
from wordfoil.webapp.app import create_app
from wordfoil.webapp.fair_share import FairShare
from wordfoil.webapp.outside import gates
from wordfoil.webapp.outside.listeners import Listeners
from wordfoil.webapp.way import Way

# A request holds a thread while it waits for a verdict. Browsers keep connections open.
_THREADS = 256
_CONNECTIONS = 2000
_KEPT_FOR_THE_RESEARCHER = 50


def serve(
    study: Study, victim: Victim | None, listeners: Listeners, ready: Callable[[str], None]
) -> None:
    """Serve until interrupted.

    ``ready`` is given the participants' address once requests can be served, and again whenever
    a tunnel gets a new one.
    """
    app = ready_app(study, victim, listeners.way)
    try:
        run(app, listeners, study.settings, ready, study_app=lambda: app)
    finally:
        app.extensions["wordfoil"].close()


def ready_app(study: Study, victim: Victim | None, way: Way) -> Flask:
    app = create_app(study, victim, way)
    # Or the first worker would wait for the dictionaries to load.
    study.settings.task.language.load_word_rules()
    gc.freeze()  # a full collection would otherwise stall a verdict to walk the libraries' objects
    return app


def run(
    app: WSGIApplication,
    listeners: Listeners,
    settings: Settings,
    ready: Callable[[str], None],
    study_app: Callable[[], Flask | None],
    set_up: Callable[[], None] | None = None,
) -> None:
    """Serve ``app``. ``study_app`` gives the app that signs people's cookies, once there is one.

    An app that starts with the set-up takes uploads. Its ``set_up`` is called once the
    researcher's listener is served, whatever becomes of the way out.
    """
    _allow_many_files()
    logs.keep_private()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    way, limits = listeners.way, settings.limits
    # The app refuses less than this with a message; waitress stops a flood from being stored.
    step = limits.request_kilobytes * 1024 * 16
    upload = (limits.file_megabytes + 1) * 10**6 if set_up else step
    # With one map of connections, either server's loop runs both.
    shared: dict[str, Any] = {
        "map": {},
        "_dispatcher": FairShare(_THREADS, study_app),
        "asyncore_use_poll": True,
        "ident": "",
    }
    server = create_server(
        gates.for_researcher(app, way),
        sockets=[listeners.own],
        connection_limit=_CONNECTIONS + _KEPT_FOR_THE_RESEARCHER,
        max_request_body_size=upload,
        **shared,
    )
    if listeners.visitors:
        create_server(
            gates.for_visitors(app, way),
            sockets=[listeners.visitors],
            connection_limit=_CONNECTIONS,
            max_request_body_size=step if way.hides_dashboard else upload,
            url_scheme="http" if way.option == "lan" else "https",
            **shared,
        )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if set_up:
        set_up()
    if listeners.helper is None:
        ready(settings.server.public_url.rstrip("/") or way.own_address)
    with listeners.helper.running(ready) if listeners.helper else nullcontext():
        server.run()


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _CONNECTIONS
        if soft != resource.RLIM_INFINITY and soft < wanted:
            limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
