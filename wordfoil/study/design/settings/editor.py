"""What workers do."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from wordfoil.errors import WordfoilError
from wordfoil.settings.group import MOST_MINUTES, SettingsGroup
from wordfoil.settings.validation import validated

_MOST_TEXTS = 10_000


class EditorSettings(SettingsGroup):
    """What workers do."""

    texts_per_task: Annotated[
        list[Annotated[int, Field(ge=0, le=_MOST_TEXTS)]], Field(min_length=4, max_length=4)
    ] = Field(default=[4, 4, 4, 4])
    """Texts in each task: write, write to fool, swap freely, swap under the rules. 0 skips one."""
    min_iterations: int = Field(default=15, ge=1)
    """Checks after which a worker may move on without a flip."""
    max_iterations: int = Field(default=0, ge=0)
    """The most checks for one text, as `attacks.budget` is for machines; 0 for no limit."""
    edits: Literal["word", "phrase", "free"] = "word"
    """One `word` for one word, a `phrase` of any length for any neighbouring words, or `free`
    rewriting in a text box."""
    max_changed: float = Field(default=0.3, gt=0, le=1)
    """With phrases: the largest share of a text's words that may change, rounded up."""
    suggestions: Literal["off", "plain", "guided"] = "off"
    """Replacements to choose from: `plain` ones keep the meaning, and `guided` ones are also ranked
    by their effect on the victim. Free rewriting has none."""
    keep: Literal["first_flip", "confirmed"] = "first_flip"
    """The example: `first_flip`, or the flip `confirmed` on moving on, so that repairs count."""
    min_words: int = Field(default=5, ge=1)
    """Words that a text written in tasks 1 and 2 needs."""
    practice_pool: int = Field(default=8, ge=1)
    """Texts set aside for task 3, at most a quarter of all. Fixed once a worker has started."""
    candidates: int = Field(default=2000, ge=1)
    """Texts drawn at random for the editor, of which the victim's correct ones are used."""
    saliency: Literal["live", "original", "off"] = "live"
    """Word colours: refreshed after each check (`live`), fixed to the `original`'s, or `off`."""
    saliency_values: Literal["estimated", "exact"] = "estimated"
    """`estimated` colours come at once, and exact ones replace them as time allows. `exact` shows
    no others. A victim that allows no estimate always gives exact ones."""
    max_active: int = Field(default=0, ge=0)
    """Workers who may edit at once; the others wait. 0 is no cap. `doctor` suggests one."""
    idle_minutes: float = Field(default=30, gt=0, le=MOST_MINUTES)
    """Silence after which a worker's place and unstarted texts go to others."""


#: The pools and the places are the whole study's.
SHARED = ("practice_pool", "candidates", "max_active", "idle_minutes")


class Condition(SettingsGroup):
    """One arm of the experiment."""

    weight: int = Field(default=1, ge=0, le=1000)
    """Its places in each block of workers. 0 takes nobody new."""
    instructions: str = ""
    """Markdown that only its workers read, after the general instructions."""
    editor: dict[str, Any] = Field(default={})
    """The keys of `[editor]` that differ for its workers."""

    @model_validator(mode="after")
    def _fits_the_editor(self) -> Self:
        if shared := [key for key in self.editor if key in SHARED]:
            raise ValueError(f"editor.{shared[0]} is the same for all workers: set it in [editor]")
        try:
            validated(EditorSettings, self.editor, "editor")
        except WordfoilError as error:
            raise ValueError(str(error).rstrip(".")) from None
        return self

    def applied_to(self, editor: EditorSettings) -> EditorSettings:
        return EditorSettings.model_validate(editor.model_dump() | self.editor)
