"""The question of whether an edited text means the same as its original."""

from wordfoil.messages import _
from wordfoil.study.questions.criterion import Criterion

KEPT, CHANGED, NONSENSE = 0, 1, 2
_SHARE_KEYS: dict[float, str] = {KEPT: "kept", CHANGED: "changed", NONSENSE: "nonsense"}


class Meaning(Criterion):
    """A comparison with the original. A text passes if most raters say that it means the same."""

    name = sample_instructions = "meaning"
    paired = True
    rank = 3
    has_table = False

    @property
    def text(self) -> str:
        return _("Does the second {noun} mean the same as the first?", noun=self.task.halves[0])

    @property
    def answers(self) -> dict[float, str]:
        return {
            KEPT: _("Same meaning"),
            CHANGED: _("Different meaning"),
            NONSENSE: _("Makes no sense"),
        }

    @property
    def decides(self) -> bool:
        return True

    def passes(self, value: float, label: int) -> bool:
        return value == KEPT

    @property
    def rule(self) -> str:
        return "more than half of its raters said that it kept its meaning"

    def share_key(self, value: float) -> str:
        return _SHARE_KEYS[value]


KIND = Meaning
