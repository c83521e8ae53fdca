"""The people that a design takes, and what they cost."""

from dataclasses import dataclass
from math import ceil, inf

from wordfoil.study.design.money import payable
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.editor import EditorSettings
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.design.tasks import TASKS

#: Without a pilot: a review's mean time in Mozes et al. (2021), and guesses for the rest.
_MINUTES_A_TEXT, _MINUTES_A_PRACTICE_TEXT, _MINUTES_TO_START = 11, 3, 2
_WORDS_A_MINUTE, _SECONDS_TO_ANSWER = 200, 5


@dataclass(frozen=True)
class Part:
    """The people that one link needs, and what they cost."""

    link: str
    people: int
    minutes: float
    #: For one person. Without one in the settings, the least hourly pay for those minutes.
    reward: float
    reward_is_set: bool
    bonuses: float
    fee: float

    @property
    def cost(self) -> float:
        return self.people * self.reward + self.bonuses + self.fee


def minutes_for(link: str, settings: Settings, words: float, texts: float = inf) -> float:
    """How long one person is likely to take, in a study of so many texts of so many words."""
    if link == EDIT:
        each = {t: _MINUTES_A_TEXT if t.main else _MINUTES_A_PRACTICE_TEXT for t in TASKS.values()}
        work = max(
            sum(m * t.texts_in(e) for t, m in each.items()) for e in _editors_in_use(settings)
        )
        return _MINUTES_TO_START + work
    read = 2 * words if settings.known_criteria[link].paired else words
    a_text = read / _WORDS_A_MINUTE + _SECONDS_TO_ANSWER / 60
    shown = min(settings.rating.texts_per_rater, texts) + settings.rating.attention_checks
    return _MINUTES_TO_START + shown * a_text


def least_reward(link: str, minutes: float, settings: Settings) -> float:
    """The lowest reward for so many minutes that meets the link's least hourly pay."""
    return payable(settings.recruitment.least_pay(link) * minutes / 60)


def part(link: str, people: int, minutes: float, settings: Settings, bonuses: float = 0) -> Part:
    """The cost of this many people on a link, who each work for so many minutes."""
    recruitment, own = settings.recruitment, settings.recruitment.link(link)
    reward = payable(own.reward) or least_reward(link, minutes, settings)
    bonuses = payable(bonuses)
    fee = payable(recruitment.fee * (people * reward + bonuses))
    return Part(link, people, minutes, reward, bool(own.reward), bonuses, fee)


def raters_for(criterion: str, settings: Settings, texts: int, examples: int, times: int) -> int:
    """How many raters it takes to rate these texts and examples so many times by one criterion.

    Nobody rates two texts that come from one original, so few texts take more raters.
    """
    items = examples if settings.known_criteria[criterion].paired else examples + texts
    return ceil(items * times / min(settings.rating.texts_per_rater, texts))


def _editors_in_use(settings: Settings) -> list[EditorSettings]:
    return [settings.under(name).editor for name in settings.arms] or [settings.editor]
