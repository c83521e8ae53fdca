"""What the researcher has chosen so far. It lives on the server, so a reload loses nothing."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from flask import Flask, current_app, redirect, url_for
from flask.typing import ResponseReturnValue

from wordfoil.datasets.columns import Layout
from wordfoil.datasets.texts import Texts
from wordfoil.errors import WordfoilError
from wordfoil.languages.detection import OtherLanguage, check_language
from wordfoil.languages.language import Language, load_language
from wordfoil.models.victims.victim import Victim
from wordfoil.progress import Progress
from wordfoil.reading import Reading, reading
from wordfoil.report.study_plan import Outline
from wordfoil.settings.overrides import Overrides
from wordfoil.study.creation import new_settings
from wordfoil.study.design.presets import EVALUATION
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange.formats.table import ResultTable
from wordfoil.study.exchange.table_classes import Classes
from wordfoil.study.folder import Study
from wordfoil.study.setting_up import Contents, Trial
from wordfoil.webapp.background import Background
from wordfoil.webapp.server import ready_app
from wordfoil.webapp.victim.remote import RemoteVictim
from wordfoil.webapp.way import Way

_STEPS = {"texts": "Texts", "victim": "Victim", "design": "Design", "plan": "Cost"}
_STEPS_FROM_RESULTS = {"texts": "Results", "victim": "Victim", "panel": "Panel"}
ENCODINGS = {
    "": "The usual ones",
    "cp1252": "Western Windows",
    "mac_roman": "Western, from an old Mac",
    "cp1250": "Central European Windows",
    "cp1251": "Cyrillic Windows",
    "cp1253": "Greek Windows",
    "cp1254": "Turkish Windows",
    "cp1255": "Hebrew Windows",
    "cp1256": "Arabic Windows",
    "cp1257": "Baltic Windows",
    "cp1258": "Vietnamese Windows",
    "gb18030": "Simplified Chinese Windows (GBK)",
    "cp950": "Traditional Chinese Windows (Big5)",
    "cp932": "Japanese Windows (Shift JIS)",
    "cp949": "Korean Windows",
    "cp874": "Thai Windows",
    "cp850": "Western DOS",
}
_QUICK_SECONDS = 1


class _WrongField(WordfoilError):
    """A mistake that belongs beside another field than the one that its step's work is about."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(problem)
        self.name = name


@dataclass
class SetUp:
    folder: Path
    uploads: Path
    secret: str
    #: From the command line, which alone may name code, folders and servers.
    overrides: Overrides
    way: Way
    #: By step: what its form last held, and what was wrong beside which field.
    forms: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    mistakes: dict[str, tuple[str, WordfoilError]] = field(default_factory=dict)
    upload: Path | None = None
    #: What the researcher calls that file.
    file_name: str = ""
    layout: Layout | None = None
    found: Texts | None = None
    trial: Trial | None = None
    #: What the chosen victim adds to the settings.
    victim: dict[str, object] = field(default_factory=dict)
    contents: Contents | None = None
    outline: Outline | None = None
    #: Whether the file holds an attack's results, for the design "Evaluate my attack".
    has_results: bool = False
    table: ResultTable | None = None
    classes: Classes | None = None
    #: The difference in valid success that the outline is for.
    points: float = 0
    #: The folder is written, so the earlier steps can no longer change it.
    is_made: bool = False
    #: The browser that pressed Create, and the one link that it gets to sign in to the study.
    maker: str | None = None
    sign_in: str | None = None
    app: Flask | None = None
    #: Given the participants' address once the study is served, if a way out has one then.
    when_served: Callable[[str], None] = lambda _address: None
    job: Background[None] | None = None
    #: The step that began the job, and the one that follows if it succeeds.
    path: tuple[str, str] = ("texts", "texts")
    #: Holds the process of the victim that was tried last.
    running: ExitStack = field(default_factory=ExitStack)
    _starting: Lock = field(default_factory=Lock)

    def load_victim(self, settings: Settings) -> Victim:
        """Start a victim's process, in place of any earlier one."""
        self.running.close()
        return self.running.enter_context(closing(RemoteVictim(settings)))

    def serve(self, study: Study, victim: Victim | None) -> None:
        """Hand the server over to the study that has been made."""
        self.app = ready_app(study, victim, self.way)
        if victim is None:
            self.running.close()
        if address := self.way.address:
            self.when_served(address)

    @property
    def steps(self) -> dict[str, str]:
        """The title of each step, by its name."""
        return _STEPS_FROM_RESULTS if self.has_results else _STEPS

    @property
    def reached(self) -> list[str]:
        if self.is_made:
            return list(self.steps)[-1:]
        later = (self.classes,) if self.has_results else (self.contents, self.outline)
        return list(self.steps)[: [self.found, *later, None].index(None) + 1]

    @property
    def design(self) -> str:
        """The name of the chosen design."""
        return EVALUATION if self.has_results else self.value("design", "design")

    @property
    def limits(self) -> Reading:
        """How the uploaded file is to be read."""
        encoding = self.value("texts", "encoding")
        limits = new_settings(["negative", "positive"], self.overrides).limits
        chosen = load_language(self.value("texts", "language", self.language.code))
        return reading(limits, encoding if encoding in ENCODINGS else None, chosen.code_page)

    @property
    def language(self) -> Language:
        """The texts' language, from the command line or the first step."""
        return new_settings(["negative", "positive"], self.overrides).task.language

    def take_language(self, found: Texts) -> None:
        """Adopt the language of the first step's form, unless the texts are clearly in another."""
        chosen = load_language(self.value("texts", "language", self.language.code))
        try:
            check_language([row.text for row in found.rows], chosen)
        except OtherLanguage as other:
            self.forms["texts"]["language"] = [other.tag]
            raise _WrongField(
                "language",
                f"{other.finding} {load_language(other.tag).name} is now chosen as the study's "
                "language (task.language). Check that, and go on.",
            ) from other
        if chosen is not self.language:
            self.overrides = {**self.overrides, "task.language": chosen.code}
            self.trial = self.contents = self.outline = self.classes = None

    @property
    def drops_unusable(self) -> bool:
        return bool(self.value("texts", "drop") or self.value("victim", "drop"))

    def value(self, step: str, name: str, default: str = "") -> str:
        return [*self.forms.get(step, {}).get(name, []), default][0]

    def refuse(self, step: str, name: str, problem: str) -> ResponseReturnValue:
        self.mistakes[step] = name, WordfoilError(problem)
        return go_to(step)

    def start(
        self, step: str, name: str, then: str, work: Callable[[Progress], None]
    ) -> ResponseReturnValue:
        """Do slow work for a step. A mistake in it is shown beside the field of that ``name``."""

        def noting_mistakes(progress: Progress) -> None:
            try:
                work(progress)
            except WordfoilError as error:
                self.mistakes[step] = error.name if isinstance(error, _WrongField) else name, error

        with self._starting:
            if not (self.job and self.job.is_running()):  # a double click
                self.job, self.path = Background(noting_mistakes), (step, then)
        self.job.is_running(_QUICK_SECONDS)
        return redirect(url_for("waiting"), 303)


def state() -> SetUp:
    found: SetUp = current_app.extensions["setup"]
    return found


def go_to(step: str) -> ResponseReturnValue:
    return redirect(url_for(f"{step}.page"), 303)
