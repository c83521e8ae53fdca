"""Whether one text follows from another, by a model trained on natural language inference."""

from collections.abc import Sequence

from wordfoil.errors import SettingError, blaming
from wordfoil.models.runtime.hub import model_folder
from wordfoil.models.victims.victim import Precision

_SETTING = "resources.inference"
_ENTAILMENT = "entailment"


class EntailmentModel:
    """A model of natural language inference, which says whether a text follows from another."""

    def __init__(self, name: str, precision: Precision = "fp32") -> None:
        self.name, self.revision = name, model_folder(name, None, _SETTING)[1]

        from wordfoil.models.victims.huggingface import HuggingFaceVictim

        # It is no victim, but that class has the fastest pass through a classifier.
        with blaming(_SETTING):
            classifier = HuggingFaceVictim(name, self.revision)
        if _ENTAILMENT not in classifier.labels:
            raise SettingError(
                _SETTING,
                f"{name} has the classes {', '.join(classifier.labels)}. Name a "
                f"model for natural language inference, with the class {_ENTAILMENT}.",
            )
        self._classifier = classifier.reduced(precision)

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each pair, the probability that the second text follows from the first."""
        rows = self._classifier.probabilities(pairs)
        return list(rows[:, self._classifier.labels.index(_ENTAILMENT)].tolist())
