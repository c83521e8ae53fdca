"""The question of which class a text belongs to."""

from wordfoil.messages import _, current_catalogue
from wordfoil.study.questions.criterion import Criterion


class Label(Criterion):
    """A choice among the task's classes. A text passes if most raters choose its label."""

    name = sample_instructions = "label"
    about_label = True
    rank = 2
    has_table = False

    @property
    def text(self) -> str:
        return _("Which best describes this {noun}?", noun=self.task.noun)

    @property
    def answers(self) -> dict[float, str]:
        return dict(enumerate(map(current_catalogue().label, self.task.labels)))

    def import_fault(self, value: float) -> str | None:
        is_class = isinstance(value, int) and value >= 0
        return None if is_class else f"{value} is not the number of a class"

    @property
    def decides(self) -> bool:
        return True

    def passes(self, value: float, label: int) -> bool:
        return value == label

    @property
    def rule(self) -> str:
        return "more than half of its raters chose its label"


KIND = Label
