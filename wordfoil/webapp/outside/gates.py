"""What each listener lets through while a way out is open."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import Forbidden

from wordfoil.webapp.way import VISITOR, Way

_RESEARCHERS_PATHS = re.compile(r"/*(admin|setup)")
#: At any port, since SSH may forward another.
_THIS_MACHINE = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_ONLY_THERE = "This page opens only on the computer that runs the study, at its own address."


def for_visitors(app: WSGIApplication, way: Way) -> WSGIApplication:
    """The app as the visitors' listener serves it. Nothing in a request can widen that."""

    def gate(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        environ[VISITOR] = True
        is_hidden = way.hides_dashboard and _RESEARCHERS_PATHS.match(environ["PATH_INFO"])
        return (Forbidden(_ONLY_THERE) if is_hidden else app)(environ, start)

    return gate


def for_researcher(app: WSGIApplication, way: Way) -> WSGIApplication:
    """The app as the researcher's listener serves it.

    A web site can point its own name at 127.0.0.1, and so have the researcher's browser send
    requests here. They carry that name, and are refused. Without a way out, any name may be a
    proxy's.
    """

    def gate(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        is_local = _THIS_MACHINE.fullmatch(environ.get("HTTP_HOST", ""))
        return (app if is_local else Forbidden(_ONLY_THERE))(environ, start)

    return gate if way.option else app
