"""The question of whether a machine has changed a text."""

from wordfoil.messages import _
from wordfoil.study.questions.criterion import Criterion

UNCHANGED, CHANGED = 0, 1


class Detection(Criterion):
    """A guess at whether a text was tampered with. It never makes a success invalid.

    Raters also get originals, because a rate of detection means nothing without the false alarms.
    """

    name = sample_instructions = "detection"
    needs_originals = True
    has_table = False

    @property
    def text(self) -> str:
        return _("Was this {noun} changed by a machine?", noun=self.task.halves[0])

    @property
    def answers(self) -> dict[float, str]:
        return {UNCHANGED: _("No, it was not changed"), CHANGED: _("Yes, it was changed")}


KIND = Detection
