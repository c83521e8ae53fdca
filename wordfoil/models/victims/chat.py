"""A chat model with a prompt and the study's labels as a victim."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np

from wordfoil.errors import SettingError, WordfoilError
from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.choosing import Choice
from wordfoil.models.chat.messages import CUT_OFF, Reply, Request
from wordfoil.models.chat.prompts import as_data
from wordfoil.models.chat.settings import LlmSettings
from wordfoil.models.victims.victim import Input, Probabilities, Victim
from wordfoil.text import Text


class ChatVictim(Victim):
    """A chat model that is asked to name a class. If it names none, the row is all NaN."""

    spends_tokens = True

    def __init__(
        self, name: str, settings: LlmSettings, labels: Sequence[str], pinned: str
    ) -> None:
        self.chat, self._choice = Chat(settings, "victim"), Choice(labels)
        self.name, self.labels = name, tuple(labels)
        self.shared_by_threads = self.chat.at_once > 1
        asked = f"{self.chat.revision} {self.chat.prompt.text} {self._choice.wording}"
        self.revision = f"{self.chat.name}@{sha256(asked.encode()).hexdigest()[:8]}"
        if pinned and pinned != self.revision:
            raise SettingError(
                "victim.revision",
                f"the victim is no longer {pinned}, since its model, its server, its precision, "
                "the labels or prompts/victim.md has changed. Put that back. To attack this one "
                "in a run of its own, add --set victim.revision=''.",
            )
        self.gives_scores = self._try_out()

    def _try_out(self) -> bool:
        """Whether the model gives scores. Raises if its answers could not be trusted."""
        trial = self.chat.ask_harmless(self._request("A short text."))
        scores, named = self._choice.scores(trial), self._choice.written(trial)
        unanswered = trial.cut_off and scores is None and named is None
        if problem := trial.fault or trial.refusal or (unanswered and CUT_OFF):
            raise WordfoilError(
                f"{self.chat.name} cannot be the victim, since it gave no answer for a harmless "
                f"text: {problem}"
            )
        # The scores of a model that first says something else are not those of its answer.
        late = scores is None and named is not None
        gives_scores = bool(trial.first_tokens) and self._choice.has_scores and not late
        if "temperature" in trial.left_out and not gives_scores:
            raise WordfoilError(
                f"{self.chat.name} cannot be the victim. Its server refuses a temperature of 0 and "
                "gives no log-probabilities, so its answers are drawn by chance, and an attack "
                "would count that noise as success. Name a model that takes either."
            )
        return gives_scores

    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        replies = self.chat.ask_each([self._request(shown) for shown in inputs])
        return np.array([self._scores_in(reply) for reply in replies]).reshape(-1, len(self.labels))

    def copy_files_to(self, folder: Path) -> None:
        self.chat.copy_to(folder)

    def texts_at_once(self, text: Text) -> int:
        return self.chat.at_once

    def _request(self, shown: Input) -> Request:
        parts = (
            {"Text": shown} if isinstance(shown, str) else {"Context": shown[0], "Text": shown[1]}
        )
        text = "\n".join(f"{title}: {as_data(part)}" for title, part in parts.items())
        return self._choice.request(
            self.chat.prompt.filled(text=text, answers=self._choice.wording)
        )

    def _scores_in(self, reply: Reply) -> Probabilities:
        if self.gives_scores and (scores := self._choice.scores(reply)) is not None:
            return scores
        named = self._choice.written(reply)
        classes = len(self.labels)
        return np.full(classes, np.nan) if named is None else np.eye(classes)[named]
