"""What raters do."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from wordfoil.settings.group import LARGEST_STORED, MOST_MINUTES, SettingsGroup
from wordfoil.study.questions.kinds import BUILT_IN
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.study.questions.own import CustomCriterion, Name
from wordfoil.study.questions.sentiment import Sentiment


class RatingSettings(SettingsGroup):
    """What raters do."""

    criteria: Annotated[list[str], Field(min_length=1)] = Field(
        default=[Sentiment.name, Naturalness.name],
        description=f"Any of `{'`, `'.join(BUILT_IN)}` and your own. A rater judges one.",
    )
    texts_per_rater: int = Field(default=30, ge=1, le=LARGEST_STORED)
    """Texts that one rater sees, practice and checks aside."""
    ratings_per_text: int = Field(default=3, ge=1, le=LARGEST_STORED)
    """Ratings wanted for each text and criterion."""
    written_texts: bool = False
    """Also rate the texts that workers wrote in task 2."""
    practice: bool = True
    """Start with the practice texts in `practice.toml`, with feedback and two tries each."""
    attention_checks: int = Field(default=2, ge=0)
    """Instructed checks ("choose this answer") mixed into each rater's texts."""
    lease_minutes: float = Field(default=20, gt=0, le=MOST_MINUTES)
    """Silence after which a rater's unanswered texts are handed on."""
    max_words_per_minute: float = Field(default=1000, gt=0)
    """A rater whose median pace is faster is flagged for speeding."""
    custom: dict[Name, CustomCriterion] = Field(default={})
    """Criteria of your own, each as `[rating.custom.NAME]`."""

    @property
    def own_scales(self) -> list[str]:
        """The names of the study's own criteria that have ordered answers."""
        return [name for name, own in self.custom.items() if own.scale]

    @model_validator(mode="after")
    def _check_criteria_exist(self) -> Self:
        if unknown := [name for name in self.criteria if name not in (*BUILT_IN, *self.custom)]:
            raise ValueError(
                f"criteria names {unknown[0]!r}: choose from {', '.join(BUILT_IN)}, or define it "
                "as [rating.custom.NAME]"
            )
        return self
