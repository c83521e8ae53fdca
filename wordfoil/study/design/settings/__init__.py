"""Everything that ``study.toml`` can say."""

from typing import Literal, Self

from pydantic import Field, model_validator

from wordfoil.attacks.plan import AttackSettings
from wordfoil.attacks.settings import ConstraintSettings, ResourceSettings
from wordfoil.models.chat.settings import LlmSettings
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.settings.group import SettingsGroup
from wordfoil.settings.limits import Limits
from wordfoil.settings.overrides import overridden
from wordfoil.settings.task import TaskSettings
from wordfoil.study.design.settings.editor import Condition, EditorSettings
from wordfoil.study.design.settings.lesson import LessonSettings
from wordfoil.study.design.settings.rating import RatingSettings
from wordfoil.study.design.settings.recruitment import EDIT, RecruitmentSettings
from wordfoil.study.design.settings.report import ReportSettings
from wordfoil.study.design.settings.server import ServerSettings
from wordfoil.study.design.tasks import MAIN_TASK, TASKS
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.questions.detection import Detection
from wordfoil.study.questions.kinds import BUILT_IN
from wordfoil.study.questions.meaning import Meaning
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.study.questions.own import Name, OwnCriterion
from wordfoil.study.questions.survey import SurveyQuestion


class Settings(SettingsGroup):
    """A wordfoil study. Every setting has a default."""

    title: str = "Can you fool the computer?"
    """The study's name in the editor and the report. Raters never see it."""
    participants: Literal["all", "raters", "class", "none"] = "all"
    """Who takes part: `all`, which is workers and raters; only `raters`; a `class`, whose students
    are both; or `none`."""
    seed: int = Field(default=0, ge=0)
    """Seeds the draw of texts and the attacks."""
    database: str = ""
    """A PostgreSQL URL; empty means `study.db`. `WORDFOIL_DATABASE` overrides it."""
    victim: VictimSettings = VictimSettings()
    task: TaskSettings = TaskSettings()
    editor: EditorSettings = EditorSettings()
    conditions: dict[Name, Condition] = Field(default={})
    """The arms of an experiment, each as `[conditions.NAME]`. Workers get one at random."""
    survey: dict[Name, SurveyQuestion] = Field(default={})
    """The exit survey's questions, each as `[survey.NAME]`."""
    rating: RatingSettings = RatingSettings()
    lesson: LessonSettings = LessonSettings()
    attacks: AttackSettings = AttackSettings()
    constraints: ConstraintSettings = ConstraintSettings()
    resources: ResourceSettings = ResourceSettings()
    llm: LlmSettings = LlmSettings()
    report: ReportSettings = ReportSettings()
    server: ServerSettings = ServerSettings()
    limits: Limits = Limits()
    recruitment: RecruitmentSettings = RecruitmentSettings()

    def under(self, condition: str | None) -> Self:
        """The settings as they are for the workers of this condition."""
        if condition not in self.conditions:
            return self
        editor = self.conditions[condition].applied_to(self.editor)
        return self.model_copy(update={"editor": editor})

    @property
    def editors(self) -> list[EditorSettings]:
        """The study's own editor settings, followed by those of each condition."""
        return [self.editor, *(c.applied_to(self.editor) for c in self.conditions.values())]

    @property
    def arms(self) -> dict[str, int]:
        """The weights of the conditions that take new workers."""
        return {name: own.weight for name, own in self.conditions.items() if own.weight}

    @property
    def known_criteria(self) -> dict[str, Criterion]:
        """The built-in criteria and then the study's own, by name, whether or not they are asked.

        Imported ratings may be by a criterion that is not among them.
        """
        task, custom = self.task, self.rating.custom
        built_in = {name: kind(task) for name, kind in BUILT_IN.items()}
        return built_in | {name: OwnCriterion(task, name, own) for name, own in custom.items()}

    @property
    def open_links(self) -> list[str]:
        """The names of the links that take participants: the editor's and the criteria's."""
        criteria = self.rating.criteria
        by_kind = {"all": [EDIT, *criteria], "raters": [*criteria], "class": [EDIT], "none": []}
        return by_kind[self.participants]

    @property
    def has_workers(self) -> bool:
        """Whether anyone edits texts. A class's students do."""
        return EDIT in self.open_links

    @property
    def is_class(self) -> bool:
        return self.participants == "class"

    @property
    def allows_phrases(self) -> bool:
        return any(editor.edits != "word" for editor in self.editors)

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if len(set(self.rating.criteria)) < len(self.rating.criteria):
            raise ValueError("rating.criteria names a criterion twice")
        for name in self.rating.criteria:
            if misfit := self.known_criteria[name].misfit():
                raise ValueError(misfit)
        for name in self.rating.custom:
            # Stored studies may have a criterion of their own by this name, which then stands.
            if hasattr(RecruitmentSettings(), name) and name != Detection.name:
                raise ValueError(f"the name {name} is taken: give rating.custom.{name} another")
        for name in self.recruitment.links().keys() - {EDIT, *self.known_criteria}:
            raise ValueError(f"[recruitment.{name}] is the link of no criterion")
        if not all(any(editor.texts_per_task) for editor in self.editors):
            raise ValueError("editor.texts_per_task leaves workers nothing to do")
        if self.is_class and not any(self.known_criteria[n].decides for n in self.rating.criteria):
            raise ValueError("a class needs one of rating.criteria to decide which texts are valid")
        if self.is_class and not all(map(MAIN_TASK.texts_in, self.editors)):
            raise ValueError("a class needs texts in the last of editor.texts_per_task")
        return self


def settings_for(labels: list[str], **more: object) -> Settings:
    """The default settings for these class names, as a sentiment study if they allow one."""
    task = TaskSettings(labels=labels)
    rating = RatingSettings()
    if task.positive is None:
        task = TaskSettings(labels=labels, noun="text", subject="category")
        rating = RatingSettings(criteria=[Meaning.name, Naturalness.name])
    return Settings.model_validate({"task": task, "rating": rating, **more})


def for_pairs(settings: Settings) -> Settings:
    """The settings without the writing tasks, whose single texts a victim of pairs cannot judge."""
    overrides = {}
    for name in (None, *settings.conditions):
        if name is None or "texts_per_task" in settings.conditions[name].editor:
            editor = settings.under(name).editor
            key = (f"conditions.{name}." if name else "") + "editor.texts_per_task"
            overrides[key] = [0 if t.writes else t.texts_in(editor) for t in TASKS.values()]
    return overridden(settings, overrides, "In a study of pairs")
