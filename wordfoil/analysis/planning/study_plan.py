"""What one study needs, to detect a difference in valid success."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil, comb

from wordfoil.analysis.data.frames import Frames
from wordfoil.analysis.data.verdicts import deciding_criterion
from wordfoil.analysis.data.vote_models import vote_models
from wordfoil.analysis.planning.needs import Part, minutes_for, part, raters_for
from wordfoil.analysis.planning.power import MOST_WORKERS, Design, curve, workers_needed
from wordfoil.analysis.planning.spread import FEWEST_WORKERS, MOZES, Spread, spread_of
from wordfoil.analysis.stats.stability import USUAL_RATINGS, VoteModel, chance_of_change
from wordfoil.errors import WordfoilError
from wordfoil.study.design.money import payable
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.folder import Study
from wordfoil.study.status import study_status

#: For a study without workers: as many as Mozes et al. (2021) had rated.
_TEXTS_TO_ATTACK = 170
#: The share of verdicts in their data that would change with other raters, by ratings a text.
MOZES_CHANGES = dict(enumerate((0.31, 0.24, 0.20, 0.18, 0.16, 0.15, 0.14, 0.13, 0.12), 1))


@dataclass(frozen=True)
class Choice:
    """What a study gets and pays with so many ratings a text."""

    ratings: int
    #: The share of verdicts that would change with as many other raters.
    verdicts_changed: float
    raters: int
    cost: float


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
    choices: list[Choice] = field(default_factory=list)
    #: Whether the choices rest on the study's own ratings, and not on those of Mozes et al.
    own_stability: bool = False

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
    votes = vote_models(frames, frames.examples, study.settings)
    return plan_for(study.settings, pool, words, detect, attacks, pilot, minutes, votes)


def plan_for(
    settings: Settings,
    pool: int,
    words: float,
    detect: float,
    attacks: Sequence[str],
    pilot: Spread | None = None,
    minutes: Mapping[str, float | None] | None = None,
    votes: Sequence[VoteModel] = (),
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

    def with_raters(plan: StudyPlan, by_people: int = 0) -> StudyPlan:
        """The plan with its raters, and with what other numbers of ratings a text would take."""
        texts, links = plan.texts, [link for link in settings.open_links if link != EDIT]
        examples = by_people + texts * len(attacks)

        def rated(times: int) -> StudyPlan:
            raters = [
                share(c, raters_for(c, settings, texts, examples, times), texts) for c in links
            ]
            return replace(plan, parts=[*plan.parts, *raters])

        choices = []
        for times, changed in (_changes(settings, votes) if links else {}).items():
            other = rated(times)
            choices.append(Choice(times, changed, other.raters, other.cost))
        planned = rated(settings.rating.ratings_per_text)
        return replace(planned, choices=choices, own_stability=bool(votes))

    if settings.participants != "all":
        return with_raters(StudyPlan(list(attacks), texts=min(pool, _TEXTS_TO_ATTACK)))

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
    parts = [share(EDIT, sum(workers.values()), texts, bonuses)]
    return with_raters(replace(plan, workers=workers, texts=texts, parts=parts), sum(attempts))


def _changes(settings: Settings, votes: Sequence[VoteModel]) -> dict[int, float]:
    """The share of verdicts that would change, for the usual and the planned ratings a text."""
    if not deciding_criterion(settings, ()):
        return {}
    counts = sorted({*USUAL_RATINGS, settings.rating.ratings_per_text} & MOZES_CHANGES.keys())
    return {n: chance_of_change(votes, n).mean() if votes else MOZES_CHANGES[n] for n in counts}
