"""What one study needs, to detect a difference in valid success."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil, comb

from wordfoil.analysis.data.frames import Frames
from wordfoil.analysis.planning.needs import Part, minutes_for, part, raters_for
from wordfoil.analysis.planning.power import MOST_WORKERS, Design, curve, workers_needed
from wordfoil.analysis.planning.spread import FEWEST_WORKERS, MOZES, Spread, spread_of
from wordfoil.errors import WordfoilError
from wordfoil.study.design.money import payable
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.folder import Study
from wordfoil.study.status import study_status

#: For a study without workers: as many as Mozes et al. (2021) had rated.
_TEXTS_TO_ATTACK = 170


@dataclass(frozen=True)
class StudyPlan:
    """The workers, raters, texts and money that a study needs."""

    attacks: list[str]
    #: None in a study without workers, for which no power is worked out.
    design: Design | None = None
    #: Power, by the workers in the smallest condition.
    curve: dict[int, float] = field(default_factory=dict)
    #: The workers in each condition, or under "" in a study that has none. Empty if out of reach.
    workers: dict[str, int] = field(default_factory=dict)
    texts: int = 0
    parts: list[Part] = field(default_factory=list)
    #: Where texts run short: the texts and the workers in all that it would take if they did not.
    with_more_texts: tuple[int, int] | None = None

    @property
    def cost(self) -> float:
        return sum(part.cost for part in self.parts)

    @property
    def raters(self) -> int:
        return sum(part.people for part in self.parts if part.link != EDIT)


def plan_study(study: Study, frames: Frames, detect: float, attacks: Sequence[str]) -> StudyPlan:
    """The plan for a study, using the variances and times of its pilot if it holds one."""
    with study.session() as session:
        now = study_status(session, study.settings)
    words = frames.texts["text"].head(1000).map(study.settings.task.language.count_words).mean()
    # One hurried tester must not set the budget.
    finished = [link for link in now.links if link.statuses["finished"] >= FEWEST_WORKERS]
    minutes = {link.name: link.median_minutes for link in finished}
    drawn = now.pool.read and study.settings.participants == "all"
    pool = now.pool.main if drawn else len(frames.texts)
    pilot = spread_of(frames.examples)
    return plan_for(study.settings, pool, words, detect, attacks, pilot, minutes)


def plan_for(
    settings: Settings,
    pool: int,
    words: float,
    detect: float,
    attacks: Sequence[str],
    pilot: Spread | None = None,
    minutes: Mapping[str, float | None] | None = None,
) -> StudyPlan:
    """The plan to detect a difference of ``detect``, given ``pool`` texts of ``words`` words."""
    if not pool:
        raise WordfoilError(
            "There is nothing to plan: no text can be attacked. Check that the study has texts, "
            "and that the victim gets some of them right."
        )

    def share(link: str, people: int, texts: int, bonuses: float = 0) -> Part:
        time = (minutes or {}).get(link) or minutes_for(link, settings, words, texts)
        return part(link, people, time, settings, bonuses)

    def raters(texts: int, by_people: int = 0) -> list[Part]:
        examples = by_people + texts * len(attacks)
        links = [link for link in settings.open_links if link != EDIT]
        return [share(c, raters_for(c, settings, texts, examples), texts) for c in links]

    if settings.participants != "all":
        texts = min(pool, _TEXTS_TO_ATTACK)
        return StudyPlan(list(attacks), texts=texts, parts=raters(texts))

    arms = settings.arms or {"": 1}
    each = {name: MAIN_TASK.texts_in(settings.under(name).editor) for name in arms}
    if not min(each.values()):
        raise WordfoilError(
            "There is nothing to plan: workers get no texts in task 4. Raise the last number of "
            "editor.texts_per_task."
        )
    if not (tests := comb(len(arms) + len(attacks), 2)):
        raise WordfoilError(
            "There is nothing to compare the workers with. Choose an attack, or give the study "
            "two conditions."
        )

    def staffed(design: Design, needed: int) -> tuple[dict[str, int], list[int]]:
        """Each condition's workers, and their attempts."""
        workers = {name: ceil(needed * w / min(arms.values())) for name, w in arms.items()}
        return workers, [workers[name] * min(each[name], design.pool) for name in arms]

    design = Design(pilot or MOZES, detect, min(each.values()), pool, len(arms) > 1, tests)
    needed = workers_needed(design)
    plan = StudyPlan(list(attacks), design, curve(design, needed))
    if needed is None or needed * design.texts_each > pool:
        ample = replace(design, pool=MOST_WORKERS * design.texts_each)
        if (fewer := workers_needed(ample)) and (needed is None or fewer < needed):
            workers, attempts = staffed(ample, fewer)
            plan = replace(plan, with_more_texts=(max(attempts), sum(workers.values())))
    if needed is None:
        return plan

    workers, attempts = staffed(design, needed)
    texts = min(max(attempts), pool)
    valid = settings.recruitment.bonus_rule == "valid_success"
    rate = settings.recruitment.bonus
    most = sum(workers[name] * payable(rate * min(each[name], pool)) for name in arms)
    bonuses = most * (design.rates[0] if valid else 1)
    parts = [share(EDIT, sum(workers.values()), texts, bonuses), *raters(texts, sum(attempts))]
    return replace(plan, workers=workers, texts=texts, parts=parts)
