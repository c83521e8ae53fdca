"""Everything that ``study.toml`` can say."""

from typing import Self

from pydantic import Field, model_validator

from wordfoil.attacks.settings import AttackSettings, ConstraintSettings, ResourceSettings, Task
from wordfoil.models.settings import VictimSettings
from wordfoil.section import Section
from wordfoil.study.settings.crowd import EditorSettings, RatingSettings, RecruitmentSettings
from wordfoil.study.settings.report import ReportSettings


class TaskSettings(Task):
    """What the victim decides, in the words that participants and the report use."""

    noun: str = "review"
    """What one text is called."""
    subject: str = "sentiment"
    """What the label is about, as in "keep the sentiment"."""

    context_noun: str = "background"
    """In a pair task, what the other half is called, such as "evidence"."""

    @property
    def halves(self) -> tuple[str, str]:
        """What the editable half is called, and the fixed one."""
        nouns = self.noun, self.context_noun
        return nouns if self.editable == "text" else nouns[::-1]

    @property
    def positive(self) -> int | None:
        """The class at the top of the sentiment scale; None unless this is a sentiment task."""
        names = [label.lower() for label in self.labels]
        return names.index("positive") if sorted(names) == ["negative", "positive"] else None


class ServerSettings(Section):
    """The web server."""

    public_url: str = ""
    """The address that participants use, such as `https://study.example.org`, behind one proxy."""


class Limits(Section):
    """Input past these is refused."""

    file_megabytes: int = Field(default=500, ge=1)
    """The size of a file; for a workbook, unpacked."""
    text_characters: int = Field(default=100_000, ge=1)
    """The length of a text."""
    replacement_characters: int = Field(default=60, ge=1)
    """The length of a word that a worker types."""
    request_kilobytes: int = Field(default=1024, ge=1)
    """The size of a request to the server."""
    json_depth: int = Field(default=50, ge=5)
    """How deep JSON may nest."""
    queries_per_minute: int = Field(default=60, ge=1)
    """One worker's checks in a minute."""


class Settings(Section):
    """A wordfoil study. Every setting has a default."""

    title: str = "Can you fool the computer?"
    """The study's name in the editor and the report. Raters never see it."""
    seed: int = Field(default=0, ge=0)
    """Seeds the draw of texts and the attacks."""
    database: str = ""
    """A PostgreSQL URL; empty means `study.db`. `WORDFOIL_DATABASE` overrides it."""
    victim: VictimSettings = VictimSettings()
    task: TaskSettings = TaskSettings()
    editor: EditorSettings = EditorSettings()
    rating: RatingSettings = RatingSettings()
    attacks: AttackSettings = AttackSettings()
    constraints: ConstraintSettings = ConstraintSettings()
    resources: ResourceSettings = ResourceSettings()
    report: ReportSettings = ReportSettings()
    server: ServerSettings = ServerSettings()
    limits: Limits = Limits()
    recruitment: RecruitmentSettings = RecruitmentSettings()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(set(self.task.labels)) < len(self.task.labels):
            raise ValueError("task.labels names a class twice")
        if len(set(self.rating.criteria)) < len(self.rating.criteria):
            raise ValueError("rating.criteria names a criterion twice")
        if "sentiment" in self.rating.criteria and self.task.positive is None:
            raise ValueError(
                'the criterion "sentiment" needs the task.labels "negative" and "positive"; '
                'for other labels put "label" or "meaning" in rating.criteria'
            )
        if not any(self.editor.texts_per_task):
            raise ValueError("editor.texts_per_task leaves workers nothing to do")
        url = self.server.public_url
        if url and not url.startswith(("https://", "http://")):
            raise ValueError("server.public_url must start with https:// or http://")
        return self


def settings_for(labels: list[str], **more: object) -> Settings:
    """Defaults that suit these class names: a sentiment study if they allow one."""
    task = TaskSettings(labels=labels)
    rating = RatingSettings()
    if task.positive is None:
        task = TaskSettings(labels=labels, noun="text", subject="category")
        rating = RatingSettings(criteria=["meaning", "naturalness"])
    return Settings.model_validate({"task": task, "rating": rating, **more})
