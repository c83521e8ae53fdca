"""Small studies for tests, served in this process or by ``wordfoil serve``."""

from sqlalchemy import select

from tests.crowd import people, tiny
from tests.crowd.server import Server
from wordfoil.datasets.texts import LabelledText
from wordfoil.models.victims.loading import load_victim
from wordfoil.settings.overrides import overridden, parsed
from wordfoil.study.creation import create_study
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import read_settings, to_toml
from wordfoil.study.folder import open_study
from wordfoil.study.rating import quotas
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Example, Original, Run
from wordfoil.webapp.app import create_app
from wordfoil.webapp.way import Way

#: Task 4 alone, and rating without practice or checks.
PLAIN = (
    f"victim.name={tiny.NAME}",
    "editor.texts_per_task=[0, 0, 0, 2]",
    "editor.min_iterations=3",
    "rating.practice=false",
    "rating.attention_checks=0",
)


def reviews(count):
    """Texts of several lengths that the tiny victim gets right. The number tells them apart."""
    return [
        LabelledText(f"The film was {('bad', 'good')[n % 2]}{' to me' * (n % 5)}, {n}.", n % 2)
        for n in range(count)
    ]


def number_of(text):
    return int(text.rpartition(" ")[2].rstrip("."))


class Lab:
    """A study, and the ways to look into it and to serve it."""

    def __init__(self, folder, texts, assignments, victim=None):
        settings = overridden(Settings(), parsed(assignments))
        self.folder = folder
        self.victim = victim or load_victim(settings.victim)
        create_study(folder, texts, settings, self.victim)
        self.study = open_study(folder)
        self.servers = []
        self.way = Way()
        self._app = None

    @property
    def app(self):
        self._app = self._app or create_app(self.study, self.victim, self.way)
        return self._app

    def researcher(self, target=None):
        return people.researcher(target or self.app, self.study.secrets().admin_password)

    def rows(self, table, **where):
        with self.study.session() as session:
            return session.scalars(select(table).filter_by(**where).order_by(table.id)).all()

    def execute(self, statement):
        with self.study.session() as session, writing(session):
            session.execute(statement)

    def edit_settings(self, *assignments):
        path = self.folder / "study.toml"
        path.write_text(
            to_toml(overridden(read_settings(path), parsed(assignments))), encoding="utf-8"
        )

    def add_run(self, attacker, word, count=None):
        """Made-up examples, in which the second word has become ``word``. Returns the run's id."""
        with self.study.session() as session, writing(session):
            run = Run(attacker=attacker)
            for text in session.scalars(select(Original).order_by(Original.id).limit(count)).all():
                split = text.editable_half(self.study.settings.task)
                edits = [split.cased_edit(1, word)]
                fields = {"text": split.apply(edits), "edits": split.changes(edits), "queries": 5}
                session.add(Example(run=run, text_id=text.id, outcome="failure", **fields))
        with self.study.session() as session:
            quotas.rebuild(session)
        return run.id

    def serve(self):
        self.servers.append(Server(self.folder))
        return self.servers[-1]

    def stop(self):
        """End all use of the study. The next use starts afresh."""
        for server in self.servers:
            server.kill()
        if self._app:
            self._app.extensions["wordfoil"].close()
        self.servers, self._app = [], None
        self.study.engine.dispose()

    close = stop
