"""The question of how negative or positive a text is."""

from wordfoil.messages import _
from wordfoil.study.questions.criterion import Criterion

_NEUTRAL = 3


class Sentiment(Criterion):
    """A scale of five. A text keeps its label if its mean lies on that label's side of neutral."""

    name = sample_instructions = "sentiment"
    about_label = True
    ordered = True
    rank = 1
    tie = f"a mean of exactly {_NEUTRAL}"
    has_table = False

    def misfit(self) -> str | None:
        if self.decides:
            return None
        return (
            'the criterion "sentiment" needs the task.labels "negative" and "positive"; '
            'for other labels put "label" or "meaning" in rating.criteria'
        )

    @property
    def text(self) -> str:
        return _("How negative or positive is this {noun}?", noun=self.task.noun)

    @property
    def answers(self) -> dict[float, str]:
        return {
            1: _("Very negative"),
            2: _("Somewhat negative"),
            3: _("Neutral"),
            4: _("Somewhat positive"),
            5: _("Very positive"),
        }

    @property
    def decides(self) -> bool:
        return self.task.positive is not None

    def vote(self, value: float, label: int) -> float:
        return (value - _NEUTRAL) * self.direction(label)

    @property
    def rule(self) -> str:
        return f"its mean sentiment lies on its label’s side of {_NEUTRAL}"

    def direction(self, label: int) -> int:
        return 1 if label == self.task.positive else -1


KIND = Sentiment
