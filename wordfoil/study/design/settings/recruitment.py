"""Where participants come from."""

from typing import TYPE_CHECKING, Literal, Self

from pydantic import ConfigDict, Field, create_model, model_validator

from wordfoil.settings.addresses import WebAddress
from wordfoil.settings.group import LARGEST_STORED, SettingsGroup
from wordfoil.study.design.money import payable
from wordfoil.study.questions.kinds import BUILT_IN

EDIT = "edit"
_PROLIFIC_MINIMUM = {"£": 6, "GBP": 6, "$": 8, "US$": 8, "USD": 8}


class LinkSettings(SettingsGroup):
    """One study on the recruitment platform."""

    platform: Literal["open", "prolific", "other", "private"] = "open"
    """`open` to anyone, `prolific`, an `other` platform, or `private` links."""
    open_to_all: bool = False
    """Let anyone in by an `open` link although the study has a public address. Otherwise that
    address closes the link, unless people have already taken part by it."""
    study_id: str = ""
    """Prolific's id of this study. When set, arrivals from another study are turned away."""
    signed: bool = False
    """Demand Prolific's signed `prolific_token`."""
    id_parameter: str = ""
    """The URL parameter that holds the participant's id. Prolific's default is `PROLIFIC_PID`."""
    session_parameter: str = ""
    """The parameter that holds the submission's id, if any. Prolific's default is `SESSION_ID`."""
    return_url: WebAddress = ""
    """Where finishers go; `{id}` and `{code}` are filled in. Prolific needs none."""
    early_return_url: WebAddress = ""
    """Where those go who leave early, on an `other` platform. Empty shows only the code."""
    code_finished: str = ""
    """The completion code for finished work."""
    code_no_consent: str = ""
    """The completion code for declining to take part."""
    code_failed_practice: str = ""
    """The completion code for failing the practice, which only raters can."""
    code_no_work: str = ""
    """The completion code for finding no work left, or being turned away. It should ask for a
    return."""
    reward: float = Field(default=0, ge=0)
    """What one participant is paid, for the dashboard's cost and pay per hour."""

    @property
    def is_set_up(self) -> bool:
        """Whether the researcher has said who may come in by this link."""
        return self.platform != "open" or self.open_to_all

    @model_validator(mode="after")
    def _check_platform(self) -> Self:
        if self.platform == "other" and not self.id_parameter:
            raise ValueError('platform = "other" needs id_parameter')
        if self.signed and self.platform != "prolific":
            raise ValueError('signed = true needs platform = "prolific"')
        return self


class _Recruitment(SettingsGroup):
    """Where participants come from. Editing and each criterion have a link of their own."""

    # The links of custom criteria.
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, LinkSettings] = Field(init=False)

    currency: str = "£"
    """The sign shown with sums of money."""
    min_hourly_pay: float = Field(default=6, ge=0)
    """The dashboard warns when the reward over the median time falls below this, or on
    Prolific below its own minimum of £6 or $8."""
    fee: float = Field(default=0.333, ge=0, le=10)
    """What the platform adds to rewards and bonuses, tax included, as a share. It serves only
    `wordfoil plan`. The default is a third; look up your own account's rate."""
    bonus_rule: Literal["valid_success", "success"] = "valid_success"
    """What earns a bonus in task 4: a `valid_success`, confirmed by raters, or any `success`."""
    bonus: float = Field(default=0, ge=0, le=LARGEST_STORED // 100)
    """The bonus for each, in currency units. A worker's sum is rounded up to a whole cent."""
    prolific_keys: WebAddress = "https://api.prolific.com/.well-known/study/jwks.json"
    """Where Prolific publishes the keys of its signed tokens."""
    prolific_workspace: str = ""
    """Your workspace's id on Prolific. A signed link from another workspace is turned away."""
    prolific_organisation: str = ""
    """The same for your organisation's id, if you have one."""
    edit: LinkSettings = LinkSettings()

    def link(self, name: str) -> LinkSettings:
        """The link for editing or for a criterion."""
        link: LinkSettings = getattr(self, name, None) or LinkSettings()
        return link

    def links(self) -> dict[str, LinkSettings]:
        """Every link's settings by name, including those of criteria that are not asked."""
        return {name: self.link(name) for name in (EDIT, *BUILT_IN, *self.__pydantic_extra__)}

    def money(self, amount: float) -> str:
        """An amount as it would be paid, with the currency's sign."""
        return f"{self.currency}{payable(amount):,.2f}"

    def least_pay(self, name: str) -> float:
        """The least pay for an hour of work on this link."""
        on_prolific = self.link(name).platform == "prolific"
        return max(self.min_hourly_pay, self.prolific_minimum if on_prolific else 0)

    @property
    def prolific_minimum(self) -> float:
        return _PROLIFIC_MINIMUM.get(self.currency.strip().upper(), 0)

    @model_validator(mode="after")
    def _prolific_has_codes(self) -> Self:
        for name, link in self.links().items():
            if link.platform != "prolific":
                continue
            codes = {key: code for key, code in link if key.startswith("code_")}
            if name == EDIT:
                del codes["code_failed_practice"]
            if missing := [f"{name}.{key}" for key, code in codes.items() if not code]:
                raise ValueError(f"Prolific needs {', '.join(missing)}")
            if len(set(codes.values())) < len(codes):
                raise ValueError(f"the completion codes of {name} must differ")
        return self


if TYPE_CHECKING:
    RecruitmentSettings = _Recruitment
else:
    # Each built-in criterion's link is a field, so that study.toml and the dashboard offer it.
    RecruitmentSettings = create_model(
        "RecruitmentSettings",
        __base__=_Recruitment,
        __doc__=_Recruitment.__doc__,
        __module__=__name__,
        **dict.fromkeys(BUILT_IN, (LinkSettings, LinkSettings())),
    )
