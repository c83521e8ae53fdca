"""What one running server holds: the study as its files now stand, and the victim's scheduler."""

import logging
import threading
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from flask import current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.models.victims.victim import Estimate, Input, Victim, as_input
from wordfoil.study import renewals, status
from wordfoil.study.design.documents import Documents, document_paths, read_documents
from wordfoil.study.design.settings import Settings, for_pairs
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.editing import abilities
from wordfoil.study.editing.pool import prepare_pool
from wordfoil.study.folder import SETTINGS_FILE, Study, at_home
from wordfoil.study.lesson import phases, tries
from wordfoil.study.participants import conditions
from wordfoil.study.rating import leases, quotas
from wordfoil.study.runs.attack_runner import check_classes
from wordfoil.study.runs.same_victim import check_unchanged
from wordfoil.study.storage.change_log import note
from wordfoil.study.storage.database import erase_log, writing
from wordfoil.study.storage.identity import check_identity, has_data, note_identity
from wordfoil.study.storage.sole_use import ServerMark
from wordfoil.study.storage.tables import Original, Participant
from wordfoil.webapp.background import Background
from wordfoil.webapp.commands import Commands
from wordfoil.webapp.login_throttle import LoginThrottle
from wordfoil.webapp.victim import saliency_jobs
from wordfoil.webapp.victim.remote import RemoteVictim
from wordfoil.webapp.victim.scheduler import Scheduler
from wordfoil.webapp.victim.suggestions import Suggestions
from wordfoil.webapp.way import Way

_ERASE_EVERY_SECONDS = 1
#: The pauses, in seconds, that let a short read end, such as a request's or that for saliency.
_ERASE_AFTER = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_NEED_A_RESTART = ("database", "victim", "task.editable")


@dataclass(frozen=True)
class _Files:
    study: Study
    documents: Documents


class Site:
    """The state of one running server, which all of its requests share."""

    def __init__(self, study: Study, db: SQLAlchemy, victim: Victim | None, way: Way) -> None:
        self.db = db
        self.way = way
        self.secrets = study.secrets()
        self.suggestions = Suggestions()
        self.login_throttle = LoginThrottle()
        self.commands = Commands(study.folder)
        #: Held while the dashboard changes the study's files, or drafts studies on Prolific.
        self.saving = threading.RLock()
        #: The attack that the researcher is trying out, if any.
        self.trial: Background[dict[str, Any]] | None = None
        #: Why the latest edit to the study's files is not in force, if it is not.
        self.problem: str | None = None
        #: Whether the researcher has signed in since this server started.
        self.has_had_sign_in = False
        #: Set while deleted data may still be in the database's log.
        self.erasing = threading.Event()
        self._closed = threading.Event()
        self._reloading = threading.Lock()
        self._waking = threading.Lock()
        self._turns: WeakValueDictionary[int, threading.Lock] = WeakValueDictionary()
        self._turns_lock = threading.Lock()
        self._stamps = _stamps(study)
        if at_home(read_settings(study.folder / SETTINGS_FILE), study.folder) != study.settings:
            self._stamps = []  # it was edited while the victim loaded, so a refresh is due
        with study.session() as session:
            first = session.scalar(select(Original).order_by(Original.id).limit(1))
            self.paired = first is not None and first.context is not None
        self._victim = victim
        self._files = self._adopt(study, starting=True)
        erase_log(study.engine)  # the last server may have stopped before it could
        self.scheduler: Scheduler | None = None
        if victim is not None:
            self._start(victim)
        self.attack_for_class()
        self._mark = ServerMark(study.folder)
        if way.option:
            renewals.ensure(study.folder, renewals.OPEN_LINKS)
            way.followers.append(lambda: self._mark.note_address(way.address))
            self._mark.note_address(way.address)

    @property
    def study(self) -> Study:
        return self._files.study

    @property
    def settings(self) -> Settings:
        return self._files.study.settings

    @property
    def documents(self) -> Documents:
        return self._files.documents

    @property
    def session(self) -> Session:
        """The current request's database session."""
        return self.db.session()

    @property
    def estimate(self) -> Estimate | None:
        return self._victim.shift_estimator() if self._victim else None

    @property
    def victim(self) -> Victim | None:
        """The victim, if the server has one. Only the scheduler's threads may call it."""
        return self._victim

    @property
    def has_scores(self) -> bool:
        return self._victim is None or self._victim.gives_scores

    def settings_of(self, participant: Participant) -> Settings:
        return self.settings.under(participant.condition)

    @property
    def victim_is_down(self) -> bool:
        return self.victim_trouble is not None

    @property
    def victim_trouble(self) -> str | None:
        return self.scheduler.trouble if self.scheduler else None

    def wake_victim(self) -> None:
        """Load the study's victim, which a server without workers starts without."""
        with self._waking:
            if self._victim is None and self.settings.victim.name:
                victim = RemoteVictim(self.settings)
                try:
                    check_classes(victim, self.settings.task.labels)
                    self._start(victim)
                finally:
                    if self._victim is None:
                        victim.close()
                self._stamps = []  # the settings in force depend on what the victim can do

    def _start(self, victim: Victim) -> None:
        """Have the victim read the editor's texts, and give it its threads."""
        with self.study.session() as session:
            if has_data(session):
                check_unchanged(session, victim.name, victim.revision, victim.probabilities)
            prepare_pool(session, self.settings, victim)
            first = session.scalar(select(Original).order_by(Original.id).limit(1))
        self._victim, language = victim, self.settings.task.language
        sample = as_input(first.split("text", language)) if first else "A short text."
        if isinstance(victim, RemoteVictim):
            victim.vet = partial(self._vet_successor, victim, sample)
        self.scheduler = Scheduler(
            victim, sample, self._next_original, partial(saliency_jobs.store_original, self.study)
        )
        if self.suggestions.load(self.study, victim):
            self.suggestions.await_models()  # a model that is missing stops the start, not a worker
            self.scheduler.steer_with(self.settings.victim.precision)

    def _vet_successor(self, victim: Victim, sample: Input) -> None:
        """Refuse a victim that was loaded again, if its code or weights have changed meanwhile."""
        victim.probabilities([sample])
        with self.study.session() as session:
            check_unchanged(session, victim.name, victim.revision, victim.probabilities)

    def attack_for_class(self) -> None:
        """Start the lesson's attacks at low priority, if the study is a class and needs them."""
        if self.settings.is_class and self._victim is not None:
            with self.study.session() as session:
                if any(tries.texts_left(session, self.settings).values()):
                    self.commands.lesson.start()

    def erase_deleted(self) -> None:
        """Clear deleted data out of the database's files: now, or once a long read has ended."""

        def keep_trying() -> None:
            while not self._closed.wait(_ERASE_EVERY_SECONDS) and not erase_log(self.study.engine):
                pass
            self.erasing.clear()

        for pause in (0, *_ERASE_AFTER):
            self._closed.wait(pause)
            if erase_log(self.study.engine):
                return
        if not self.erasing.is_set():
            self.erasing.set()
            threading.Thread(target=keep_trying, name="eraser", daemon=True).start()

    def refresh(self) -> None:
        """Take up edits to the settings and documents. A faulty edit leaves the old in force."""
        if _stamps(self.study) == self._stamps:
            return
        with self._reloading:
            stamps = _stamps(self.study)
            if stamps == self._stamps:
                return
            try:
                edited = self.vetted(read_settings(self.study.folder / SETTINGS_FILE))
                if edited.has_workers and not self.settings.has_workers:
                    self.wake_victim()
                study = replace(self.study, settings=edited)
                if self.scheduler and self._victim and self.suggestions.load(study, self._victim):
                    self.scheduler.steer_with(edited.victim.precision)
                self._files, self.problem = self._adopt(study), None
                self.attack_for_class()
            except WordfoilError as error:
                self.problem = str(error)
                logging.getLogger(__name__).warning("Keeping the earlier settings. %s", error)
            self._stamps = stamps

    def turn(self, worker_id: int) -> threading.Lock:
        """The lock that a worker holds while the victim judges their text.

        So a burst of requests cannot outrun the rate limit.
        """
        with self._turns_lock:
            return self._turns.setdefault(worker_id, threading.Lock())

    def close(self) -> None:
        self._closed.set()
        self.suggestions.close()
        self.commands.stop()
        if self.scheduler:
            self.scheduler.close()
        if isinstance(self._victim, RemoteVictim):
            self._victim.close()
        erase_log(self.study.engine)  # so that study.db is whole, whoever still has it open
        self.study.engine.dispose()
        self._mark.remove()

    def _adopt(self, study: Study, starting: bool = False) -> _Files:
        if self.paired:
            study = replace(study, settings=for_pairs(study.settings))
        # An unknown target is refused here, so that the researcher hears of it and not a worker.
        study.settings.attacks.target_class(study.settings.task.labels)
        documents = read_documents(study.folder, study.settings)
        if not abilities.wants_estimates(study.settings) or self.estimate is None:
            study = replace(study, settings=abilities.without_estimates(study.settings))
        with study.session() as session:
            with writing(session):
                _note_what_participants_face(session, study.settings, documents)
                if study.settings.is_class:
                    phases.open_class(session)
                outdated = quotas.keep_for(session, study.settings)
            if outdated or starting:
                leases.follow_changes(session, study.settings)
        if not self.has_scores:
            study = replace(study, settings=abilities.without_scores(study.settings))
        return _Files(study, documents)

    def vetted(self, settings: Settings) -> Settings:
        """The settings as this server would hold them. Raises if it cannot take them up."""
        settings.attacks.target_class(settings.task.labels)
        with self.study.session() as session:
            check_identity(session, settings)
            conditions.check_removals(session, settings)
            for person in status.people_at_work(session, self.settings):
                if person.criterion and person.criterion not in settings.rating.criteria:
                    raise WordfoilError(
                        f"People are still at work on {person.criterion}, so it cannot be removed. "
                        f"Save {SETTINGS_FILE} again when they have finished."
                    )
        for name in _NEED_A_RESTART:
            if attrgetter(name)(settings) != attrgetter(name)(self.settings):
                raise WordfoilError(f"A change of {name} in {SETTINGS_FILE} needs a restart.")
        return at_home(settings, self.study.folder)

    def _next_original(self) -> saliency_jobs.SaliencyJob | None:
        costly = self._victim and self._victim.spends_tokens
        if costly or all(editor.saliency == "off" for editor in self.settings.editors):
            return None
        return saliency_jobs.next_original(self.study)


def site() -> Site:
    """The ``Site`` of the app that is handling this request."""
    found: Site = current_app.extensions["wordfoil"]
    return found


def _stamps(study: Study) -> list[tuple[int, int] | None]:
    paths = [study.folder / SETTINGS_FILE, *document_paths(study.folder, study.settings)]
    return [_mtime_and_size(path) for path in paths]


def _mtime_and_size(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _note_what_participants_face(
    session: Session, settings: Settings, documents: Documents
) -> None:
    note_identity(session, settings)
    practice = {
        criterion: [text.model_dump() for text in documents.practice.get(criterion, [])]
        for criterion in settings.rating.criteria
    }
    note(session, "instructions", {**documents.pages, "practice": practice})
    note(session, "editor", settings.editor.model_dump())
    conditions.adopt(session, settings)
    note(session, "rating", settings.rating.model_dump())
