"""Serving a study with waitress."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from wsgiref.types import WSGIApplication

from flask import Flask
from waitress.server import create_server

from wordfoil.models.victims.victim import Victim
from wordfoil.study.folder import Study
from wordfoil.webapp.app import create_app
from wordfoil.webapp.fair_share import FairShare
from wordfoil.webapp.turns import InTurn

# A request holds a thread while it waits its turn or a verdict. Browsers keep connections open.
_THREADS = 256
_CONNECTIONS = 2000


def serve(
    study: Study, victim: Victim | None, listener: socket.socket, ready: Callable[[str], None]
) -> None:
    """Serve until interrupted. ``ready`` is given the address once requests can be served."""
    app = ready_app(study, victim)
    try:
        # The app refuses less than this with a message; waitress stops a flood from being stored.
        largest = study.settings.limits.request_kilobytes * 1024 * 16
        run(
            app,
            listener,
            largest,
            lambda local: ready(study.settings.server.public_url.rstrip("/") or local),
            study_app=lambda: app,
        )
    finally:
        app.extensions["wordfoil"].close()


def ready_app(study: Study, victim: Victim | None) -> Flask:
    app = create_app(study, victim)
    # Or the first worker would wait for the dictionary to load.
    study.settings.task.language.is_known_word("load")
    gc.freeze()  # a full collection would otherwise stall a verdict to walk torch's objects
    return app


def run(
    app: WSGIApplication,
    listener: socket.socket,
    largest_body: int,
    ready: Callable[[str], None],
    study_app: Callable[[], Flask | None],
) -> None:
    """Serve ``app``. ``study_app`` gives the app that signs people's cookies, once there is one."""
    # The victim's thread needs the interpreter between any two operations of a pass.
    sys.setswitchinterval(0.0001)
    _allow_many_files()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        InTurn(app),
        sockets=[listener],
        _dispatcher=FairShare(_THREADS, study_app),
        connection_limit=_CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=largest_body,
        ident="",
    )
    host, port = listener.getsockname()[:2]
    local = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    ready(local)
    server.run()


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _CONNECTIONS
        if soft != resource.RLIM_INFINITY and soft < wanted:
            limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
