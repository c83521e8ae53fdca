"""What workers and raters do, and where they come from."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, NonNegativeInt, model_validator

from wordfoil.section import Section

Criterion = Literal["sentiment", "naturalness", "meaning", "label"]
CRITERIA: tuple[str, ...] = get_args(Criterion)
EDIT = "edit"


class EditorSettings(Section):
    """What workers do."""

    texts_per_task: Annotated[list[NonNegativeInt], Field(min_length=4, max_length=4)] = Field(
        default=[4, 4, 4, 4]
    )
    """Texts in each task: write, write to fool, swap freely, swap under the rules. 0 skips one."""
    min_iterations: int = Field(default=15, ge=1)
    """Checks after which a worker may move on without a flip."""
    keep: Literal["first_flip", "confirmed"] = "first_flip"
    """The example: `first_flip`, or the version `confirmed` on moving on, so that repairs count."""
    min_words: int = Field(default=5, ge=1)
    """Words that a text written in tasks 1 and 2 needs."""
    practice_pool: int = Field(default=8, ge=1)
    """Texts set aside for task 3, at most a quarter of all. Fixed once a worker has started."""
    candidates: int = Field(default=2000, ge=1)
    """Texts drawn at random for the editor, of which the victim's correct ones are used."""
    saliency: Literal["live", "original", "off"] = "live"
    """Word colours: refreshed after each check (`live`), fixed to the `original`'s, or `off`."""
    max_active: int = Field(default=0, ge=0)
    """Workers who may edit at once; the others wait. 0 is no cap. `doctor` suggests one."""
    idle_minutes: float = Field(default=30, gt=0)
    """Silence after which a worker's place and unstarted texts go to others."""


class RatingSettings(Section):
    """What raters do."""

    criteria: Annotated[list[Criterion], Field(min_length=1)] = Field(
        default=["sentiment", "naturalness"]
    )
    """Any of `sentiment`, `naturalness`, `meaning` and `label`. A rater judges one of them."""
    texts_per_rater: int = Field(default=30, ge=1)
    """Texts that one rater sees, practice and checks aside."""
    ratings_per_text: int = Field(default=3, ge=1)
    """Ratings wanted for each text and criterion."""
    written_texts: bool = False
    """Also rate the texts that workers wrote in task 2."""
    practice: bool = True
    """Start with the practice texts in `practice.toml`, with feedback and two tries each."""
    attention_checks: int = Field(default=2, ge=0)
    """Instructed checks ("choose this answer") mixed into each rater's texts."""
    lease_minutes: float = Field(default=20, gt=0)
    """Silence after which a rater's unanswered texts are handed on."""
    max_words_per_minute: float = Field(default=1000, gt=0)
    """A rater whose median pace is faster is flagged for speeding."""


class LinkSettings(Section):
    """One study on the recruitment platform."""

    platform: Literal["open", "prolific", "other", "private"] = "open"
    """`open` to anyone, `prolific`, an `other` platform, or `private` links."""
    study_id: str = ""
    """Prolific's id of this study. When set, arrivals from another study are turned away."""
    signed: bool = False
    """Demand Prolific's signed `prolific_token`."""
    id_parameter: str = ""
    """The URL parameter that holds the participant's id. Prolific's default is `PROLIFIC_PID`."""
    session_parameter: str = ""
    """The parameter that holds the submission's id, if any. Prolific's default is `SESSION_ID`."""
    return_url: str = ""
    """Where finishers go; `{id}` and `{code}` are filled in. Prolific needs none."""
    early_return_url: str = ""
    """Where those go who leave early, on an `other` platform. Empty shows only the code."""
    code_finished: str = ""
    """The completion code for finished work."""
    code_no_consent: str = ""
    """The completion code for declining to take part."""
    code_failed_practice: str = ""
    """The completion code for failing the practice, which only raters can."""
    code_no_work: str = ""
    """The completion code for finding no work left."""
    reward: float = Field(default=0, ge=0)
    """What one participant is paid, for the dashboard's cost and pay per hour."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.platform == "other" and not self.id_parameter:
            raise ValueError('platform = "other" needs id_parameter')
        if self.signed and self.platform != "prolific":
            raise ValueError('signed = true needs platform = "prolific"')
        for url in (self.return_url, self.early_return_url):
            if url and not url.startswith(("https://", "http://")):
                raise ValueError(f"the return URL {url!r} must start with https://")
        return self


class RecruitmentSettings(Section):
    """Where participants come from. Editing and each criterion have a link of their own."""

    currency: str = "£"
    """The sign shown with sums of money."""
    min_hourly_pay: float = Field(default=6, ge=0)
    """The dashboard warns when the reward over the median time falls below this."""
    bonus_rule: Literal["valid_success", "success"] = "valid_success"
    """What earns a bonus in task 4: a `valid_success`, confirmed by raters, or any `success`."""
    bonus: float = Field(default=0, ge=0)
    """The bonus for each, in whole currency units."""
    prolific_keys: str = "https://api.prolific.com/.well-known/study/jwks.json"
    """Where Prolific publishes the keys of its signed tokens."""
    edit: LinkSettings = LinkSettings()
    sentiment: LinkSettings = LinkSettings()
    naturalness: LinkSettings = LinkSettings()
    meaning: LinkSettings = LinkSettings()
    label: LinkSettings = LinkSettings()

    def link(self, name: str) -> LinkSettings:
        """The link for editing or for a criterion."""
        link: LinkSettings = getattr(self, name)
        return link

    @model_validator(mode="after")
    def _prolific_has_codes(self) -> Self:
        for name in (EDIT, *CRITERIA):
            if (link := self.link(name)).platform != "prolific":
                continue
            codes = {key: code for key, code in link if key.startswith("code_")}
            if name == EDIT:
                del codes["code_failed_practice"]
            if missing := [f"{name}.{key}" for key, code in codes.items() if not code]:
                raise ValueError(f"Prolific needs {', '.join(missing)}")
            if len(set(codes.values())) < len(codes):
                raise ValueError(f"the completion codes of {name} must differ")
        return self
