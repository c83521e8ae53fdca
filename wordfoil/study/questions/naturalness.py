"""The question of how natural a text sounds."""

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
        return f"How natural does this {self.task.halves[0]} sound?"

    @property
    def answers(self) -> dict[float, str]:
        return {
            1: "Very unnatural",
            2: "Somewhat unnatural",
            3: "Neutral",
            4: "Somewhat natural",
            5: "Very natural",
        }


KIND = Naturalness
