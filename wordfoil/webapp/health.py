"""Whether the study can save work and answer checks, for ``/healthz`` and the dashboard."""

import logging
import math
import threading
import time
from secrets import token_hex

from flask import Flask, current_app
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import InterfaceError, OperationalError, TimeoutError

from wordfoil.study.folder import Study
from wordfoil.study.storage.database import reason_and_cure, writing
from wordfoil.study.storage.tables import Measure
from wordfoil.webapp.site import site

DATABASE_FAILURES = (OperationalError, InterfaceError, TimeoutError)
#: Anyone may ask for ``/healthz``, and must not keep the disk busy that way.
_TRUSTED_SECONDS = 1
#: More than a participant's step needs, since a full disk can still have room for a small row.
_TRIAL_BYTES = 64 * 1024


class Health:
    """What is known of whether the database can save."""

    def __init__(self) -> None:
        #: Why the last write failed, and the cure. None once a trial has succeeded.
        self.failure: str | None = None
        self._passed_at = -math.inf
        self._trying = threading.Lock()

    def note_failure(self, error: Exception) -> str:
        failure = reason_and_cure(error)
        logging.getLogger(__name__).error("The database failed: %s.", failure)
        self.failure = failure
        return failure

    def check(self, study: Study) -> str | None:
        """Try a write, unless one has just succeeded or is under way. Returns ``failure``."""
        is_due = self.failure or time.monotonic() > self._passed_at + _TRUSTED_SECONDS
        if is_due and self._trying.acquire(blocking=False):
            try:
                _write_and_delete_a_row(study)
                self.failure, self._passed_at = None, time.monotonic()
            except DATABASE_FAILURES as error:
                self.note_failure(error)
            finally:
                self._trying.release()
        return self.failure


def register(app: Flask) -> None:
    app.extensions["health"] = Health()
    app.add_url_rule("/healthz", "health", _health_response)
    app.add_template_global(_lasting_failure, "database_failure")


def current_health() -> Health:
    found: Health = current_app.extensions["health"]
    return found


def _health_response() -> ResponseReturnValue:
    if current_health().check(site().study):
        return {"status": "the database cannot save"}, 503
    if site().victim_is_down:
        return {"status": "the victim does not answer", "victim": "being loaded again"}, 503
    return {"status": "ok"}


def _lasting_failure() -> str | None:
    health = current_health()
    return health.failure and health.check(site().study)


def _write_and_delete_a_row(study: Study) -> None:
    with study.session() as session, writing(session):
        filler = {"filler": token_hex(_TRIAL_BYTES // 2)}
        session.add(row := Measure(kind="trial", model="", key="", value=filler))
        session.flush()
        session.delete(row)
