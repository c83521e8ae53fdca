"""A study's plan in sentences, with its power curve."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.planning.needs import Part, least_reward
from wordfoil.analysis.planning.power import MOST_WORKERS, POWER, Design
from wordfoil.analysis.planning.spread import FEWEST_EXAMPLES, FEWEST_WORKERS, MOZES
from wordfoil.analysis.planning.study_plan import StudyPlan, plan_for, plan_study
from wordfoil.analysis.planning.timing import Pace, stored_paces, timed_paces
from wordfoil.attacks.own_source import function_in
from wordfoil.attacks.registry import attack_names, short_name
from wordfoil.progress import Progress, silent
from wordfoil.report.document import Caption, Document
from wordfoil.report.more_ratings import add_more_ratings
from wordfoil.report.render import columns
from wordfoil.report.render.columns import Column
from wordfoil.report.render.drawing import DASHES, MUTED
from wordfoil.report.render.page import tables_page
from wordfoil.report.render.publishing import publish
from wordfoil.study.design.settings import Settings
from wordfoil.study.folder import Study
from wordfoil.study.storage.tables import HUMAN
from wordfoil.wording import counted, listed, percent

_METHOD = (
    "For each size, 1,000 studies are simulated and put to the report’s test. An example is a "
    "valid success when a normal variable, with parts for its worker and its text, passes a cut. "
    "The level is 5% over the number of pairs, which is the strictest step of Holm’s correction. "
    "Nobody drops out or is excluded, so allow a margin."
)


def write_plan(
    study: Study,
    detect: float,
    attacks: Sequence[str] | None,
    timed: bool,
    progress: Progress = silent,
    overridden: Sequence[str] = (),
) -> Document:
    """Write the study's ``plan`` folder. Unless ``timed``, no model is loaded.

    ``attacks`` of None are those run so far, or else beam. ``overridden`` are the keys in
    which the study's settings are not those of its file.
    """
    frames, settings = frames_of(study), study.settings
    if attacks is None:
        attacks = frames.runs["name"][frames.runs["name"] != HUMAN].tolist() or ["beam"]
    named = {short_name(attack): attack for attack in attacks}
    attacks = list(named)
    progress("Simulating studies", 0, None)
    plan = plan_study(study, frames, detect, attacks)
    paces = stored_paces(frames.examples)
    if timed and settings.victim.name and plan.texts:
        runnable = [a for a in named.values() if a in attack_names() or function_in(a)]
        paces |= {short_name(a): pace for a, pace in timed_paces(study, runnable, progress).items()}
    document = describe_plan(plan, settings)
    if plan.texts:
        for name in (name for name in attacks if name in paces):
            document.add_finding(_time(name, paces[name], plan.texts), tested=False)
        if untimed := listed(name for name in attacks if name not in paces):
            document.add_finding(f"The time for {untimed} was not measured.", tested=False)
    if keys := listed(f"`{key}`" for key in overridden):
        document.cautions.append(f"This plan takes {keys} from `--set`, and not from study.toml.")
    document.results["seconds_per_text"] = {n: paces[n]._asdict() for n in attacks if n in paces}
    totals = [f"A difference of {_points(detect)}", f"{POWER:.0%} power"] if plan.design else []
    publish(study.folder / "plan", document, tables_page(document, "plan", settings.title, totals))
    return document


class Outline(NamedTuple):
    """What a plan says about a study that does not exist yet."""

    findings: list[str]
    cautions: list[str]
    parts: list[Part]


def outline_of(
    settings: Settings, pool: int, words: float, detect: float, attacks: Sequence[str]
) -> Outline:
    """Plan a study that does not exist yet, with ``pool`` texts of about ``words`` words each."""
    plan = plan_for(settings, pool, words, detect, attacks)
    told = describe_plan(plan, settings)
    return Outline([*told.findings], told.cautions, plan.parts)


def describe_plan(plan: StudyPlan, settings: Settings) -> Document:
    """A plan as a document, with its findings, its table of costs and its power curve."""
    document, design = Document({}, "Plan"), plan.design
    needs = _needs(plan, design) if design else _needs_without_workers(plan)
    document.add_finding(needs, tested=False)
    if plan.parts:
        document.add_finding(
            f"That costs about {settings.recruitment.currency}{plan.cost:,.0f}, "
            "if the platform adds "
            f"{100 * settings.recruitment.fee:g}% (`recruitment.fee`).",
            tested=False,
        )
        document.cautions += _underpaid(plan, settings)
        _add_parts(document, plan, settings)
    if design:
        document.cautions += _short_of_texts(plan, design)
        document.add_finding(_basis(plan, design), tested=False)
        _add_curve(document, plan, design)
        document.add_method("Simulation", _METHOD)
    document.results = {
        "detect": design and design.difference,
        "variances_from": design and ("Mozes et al. (2021)" if design.spread is MOZES else "pilot"),
        "spread": design and asdict(design.spread),
        "workers": sum(plan.workers.values()) or None,
        "workers_by_condition": {name: n for name, n in plan.workers.items() if name},
        "texts": plan.texts or None,
        "raters": plan.raters or None,
        "cost": plan.cost or None,
        "links": {part.link: asdict(part) | {"cost": part.cost} for part in plan.parts},
        "power": plan.curve,
        "attacks": plan.attacks,
    }
    add_more_ratings(document, plan, settings)
    return document


def _needs(plan: StudyPlan, design: Design) -> str:
    """The finding that says how many workers, texts and raters the study needs."""
    between = "two conditions" if design.both_people else "people and an algorithm"
    aim = f"{POWER:.0%} power to detect {_points(design.difference)} of valid success"
    if not plan.workers:
        each = " in each condition" if design.both_people else ""
        return (
            f"Even {MOST_WORKERS:,} workers{each} would not "
            f"give {aim} between {between}: on {counted(design.pool, 'text')} they reach "
            f"{plan.curve[MOST_WORKERS]:.0%}."
        )
    shares = listed(f"{count:,} in {name}" for name, count in plan.workers.items() if name)
    workers = counted(sum(plan.workers.values()), "worker")
    if shares:
        workers += f" ({shares})"
    return (
        f"For {aim} between {between}, you need {workers}, "
        f"{counted(plan.texts, 'text')} and {counted(plan.raters, 'rater')}."
    )


def _needs_without_workers(plan: StudyPlan) -> str:
    texts = counted(plan.texts, "text")
    if not plan.parts:
        return f"Nobody takes part, so nobody is paid. The plan is for {texts}."
    made = f" and what {listed(plan.attacks)} made of them" if plan.attacks else ""
    return f"To rate {texts}{made}, you need {counted(plan.raters, 'rater')}."


def _short_of_texts(plan: StudyPlan, design: Design) -> list[str]:
    """The caution for a study that has too few texts, or that no number of workers can save."""
    if not plan.with_more_texts:
        advice = "Plan for a larger difference, or give each worker more texts."
        return [] if plan.workers else [advice]
    texts, workers = plan.with_more_texts
    return [
        f"The study has only {counted(design.pool, 'text')} for workers, who must share them. "
        f"With {counted(texts, 'text')}, {counted(workers, 'worker')} would be enough."
    ]


def _underpaid(plan: StudyPlan, settings: Settings) -> list[str]:
    """A caution for each link whose reward is below the least hourly pay."""
    money = settings.recruitment.money
    return [
        f"The reward of {money(part.reward)} for {part.link} is below the least hourly "
        f"pay: {counted(part.minutes, 'minute')} call for {money(least)}."
        for part in plan.parts
        if part.reward < (least := least_reward(part.link, part.minutes, settings))
    ]


def _basis(plan: StudyPlan, design: Design) -> str:
    """The finding that says where the plan's variances come from, and what it compares."""
    source = "this study’s own data"
    if design.spread is MOZES:
        source = (
            f"Mozes et al. (2021). Your own take their place once {FEWEST_WORKERS} workers have "
            f"{FEWEST_EXAMPLES} rated examples, of which some but not all are valid successes"
        )
    elif borrowed := listed(design.spread.borrowed):
        source += f", except for how {borrowed} differ, which is from Mozes et al. (2021)"
    higher, lower = map(percent, design.rates)
    return (
        f"The variances are those of {source}. The plan compares {lower} with {higher}, and allows "
        f"for {counted(design.tests, 'test')}, with {listed(plan.attacks) or 'no algorithm'} among "
        "the attackers."
    )


def _add_parts(document: Document, plan: StudyPlan, settings: Settings) -> None:
    def money(header: str, key: str) -> Column:
        return Column(header, lambda row: settings.recruitment.money(row[key]))

    guessed = listed(part.link for part in plan.parts if not part.reward_is_set)
    reading = (
        f"Minutes are an estimate until {FEWEST_WORKERS} people have finished, and then their "
        "median."
    )
    if guessed:
        reading += f" No reward is set for {guessed}, so the least hourly pay stands in."
    people = f"n = {counted(sum(part.people for part in plan.parts), 'person', 'people')}"
    document.add_table(
        Caption("cost", "People and cost", people, reading),
        [asdict(part) | {"cost": part.cost} for part in plan.parts],
        columns.text("Link", "link"),
        columns.number("People", "people"),
        money("Cost", "cost"),
        columns.number("Minutes each", "minutes"),
        money("Reward each", "reward"),
        money("Bonuses", "bonuses"),
        money("Fee", "fee"),
    )


def _add_curve(document: Document, plan: StudyPlan, design: Design) -> None:
    workers = "Workers in each condition" if design.both_people else "Workers"
    if len(set(plan.workers.values())) > 1:
        workers = "Workers in the smallest condition"

    def draw(canvas: Canvas) -> None:
        plot = canvas.add_subplot(xlabel=workers, ylabel="Power", ylim=(0, 1.02))
        plot.axhline(POWER, color=MUTED, linewidth=0.8, linestyle=DASHES[1])
        plot.plot([*plan.curve], [*plan.curve.values()], color="#3b4cca", marker="o", markersize=4)
        plot.set_xlim(left=0)
        plot.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        plot.yaxis.set_major_formatter(PercentFormatter(1))
        plot.grid(axis="y")

    reading = (
        f"The share of simulated studies that find the difference; the dashes mark {POWER:.0%}. "
        "Chance moves each share by up to 3 points, so where the curve is flat the number of "
        "workers is rough."
    )
    caption = Caption("power", "Power", "n = 1,000 simulated studies a point", reading)
    rows = [{"workers": count, "power": share} for count, share in plan.curve.items()]
    document.add_table(
        caption, rows, columns.number(workers, "workers"), columns.percent("Power", "power")
    )
    document.add_figure(caption, draw)


def _time(name: str, pace: Pace, texts: int) -> str:
    """The finding that says how long an attack will take on so many texts."""
    minutes = pace.seconds * texts / 60
    total = (
        f"{minutes / 60:,.1f} hours" if minutes >= 90 else counted(max(round(minutes), 1), "minute")
    )
    sample = counted(pace.texts, "text")
    if minutes < 1 and pace.source != "cut short":
        bound, total = "under", "a minute"
    else:
        bound = "at least" if pace.source == "cut short" else "about"
    told = f"The attack {name} takes {bound} {total}"
    if pace.source == "stored":
        return f"{told}, going by the {sample} that it has attacked."
    return f"{told} on this machine, timed on {sample}."


def _points(difference: float) -> str:
    """A difference of rates in percentage points, as in "15 points"."""
    return f"{100 * difference:g} {'point' if difference == 0.01 else 'points'}"
