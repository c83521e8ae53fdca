"""The question of how natural a text sounds."""

from wordfoil.messages import _
from wordfoil.study.questions.criterion import Criterion


class Naturalness(Criterion):
    """A scale of five that measures a text's quality, and never makes a success invalid."""

    name = sample_instructions = "naturalness"
    ordered = True
    has_table = False
    #: The least mean answer of a text that counts as natural.
    natural_from = 3

    @property
    def text(self) -> str:
        return _("How natural does this {noun} sound?", noun=self.task.halves[0])

    @property
    def answers(self) -> dict[float, str]:
        return {
            1: _("Very unnatural"),
            2: _("Somewhat unnatural"),
            3: _("Neutral"),
            4: _("Somewhat natural"),
            5: _("Very natural"),
        }


KIND = Naturalness
