"""The next step from set-up to the report, and what would go wrong if people arrived now."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import url_for
from sqlalchemy import select

from wordfoil.datasets.labels import are_unnamed
from wordfoil.models.credentials import is_loopback
from wordfoil.study.design.documents import PRACTICE, has_default_consent
from wordfoil.study.design.language_cautions import language_cautions
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.lesson.phases import present_class
from wordfoil.study.panel.members import is_out
from wordfoil.study.participants.admission import link_of
from wordfoil.study.rating import batches, items
from wordfoil.study.recruiting import workers_wanted
from wordfoil.study.status import StudyStatus
from wordfoil.study.storage.tables import HUMAN, Batch, Participant
from wordfoil.study.storage.tables.panels import RESULTS
from wordfoil.webapp import links
from wordfoil.webapp.dashboard.planning import stored_plan
from wordfoil.webapp.dashboard.settings import control_name
from wordfoil.webapp.site import site
from wordfoil.wording import counted


class Step(NamedTuple):
    title: str
    href: str
    done: bool = False
    #: The study has gone on without it, so it is not what comes next.
    passed: bool = False


def steps(now: StudyStatus) -> list[Step]:
    """The study's steps in order. Each is done only while the study's data says so."""
    session, names = site().session, now.links_in_use(site().settings)
    report = Step("Read the report", url_for("admin.downloads.report"))
    if site().settings.is_class and (lesson := present_class(session)):
        return [
            Step("Run the lesson", url_for("admin.lesson.page"), lesson.phase == RESULTS),
            report,
        ]
    rating = now.ratings > 0 or session.scalar(select(Batch.id).limit(1)) is not None
    begun = bool(now.main_attempts or now.ratings)
    found = _preparations(now) if names else []
    found = [step._replace(passed=step.passed or begun) for step in found]
    if EDIT in names:
        found.append(_collecting_attempts(now)._replace(passed=rating))
    machines = [row for row in now.runs if row.run.attacker != HUMAN]
    attacked = bool(machines) and all(
        row.attacked + row.skipped >= (row.run.planned or 0) for row in machines
    )
    found.append(Step("Run the attacks", url_for("admin.attacks.page"), attacked, rating))
    if names and not now.is_panel_only:
        found += _collecting_ratings(now)
    if now.panel or now.is_panel_only:
        found.append(_collecting_from_panel(now))
    return [*found, report]


def _collecting_from_panel(now: StudyStatus) -> Step:
    asked = [row.member for row in now.panel if not is_out(row.member)]
    finished = sum(member.status == "finished" for member in asked)
    title = f"Collect the panel's answers ({finished} of {counted(len(asked), 'member')} finished)"
    return Step(title, url_for("admin.panel.page"), 0 < finished == len(asked))


def _preparations(now: StudyStatus) -> list[Step]:
    settings, session = site().settings, site().session
    names, sample, found = now.links_in_use(settings), _sample_consents(now), []
    if EDIT in names:
        plan = stored_plan()
        fits = (
            plan is not None and plan.get("workers_by_condition", {}).keys() == settings.arms.keys()
        )
        found.append(Step("Plan how many people you need", url_for("admin.planning.page"), fits))
    found.append(Step("Write your consent forms", _consent_page([*sample, *names][0]), not sample))
    finished = session.scalars(select(Participant).filter_by(preview=True, status="finished"))
    found.append(
        Step(
            "Walk through it as a participant, to the end",
            f"{links.path_of(names[0])}?preview",
            done=names[0] in map(link_of, finished),
            passed=EDIT not in names and not now.runs,  # a rater would have nothing to rate yet
        )
    )
    ready = sum(links.needs_secret() or settings.recruitment.link(n).is_set_up for n in names)
    so_far = f" ({ready} of {len(names)} links)" if 0 < ready < len(names) else ""
    page = url_for("admin.prolific.page")
    return [*found, Step(f"Set up recruitment{so_far}", page, ready == len(names))]


def _collecting_attempts(now: StudyStatus) -> Step:
    """The checklist's step for workers, with how many have finished of those planned.

    Workers count towards the plan only in their own condition, up to its share.
    """
    arms, plan = site().settings.arms, stored_plan() or {}
    total = plan.get("workers")
    finished = next(link.statuses["finished"] for link in now.links if link.name == EDIT)
    by_arm = {row.name: row.finished for row in now.conditions}
    if not arms:
        arms, by_arm = {"": 1}, {"": finished}
    wanted = workers_wanted(plan, arms)
    lacking = {name: max(wanted[name] - by_arm[name], 0) for name in arms}
    so_far = f"{finished:,} finished"
    if total and (not any(lacking.values()) or "" in arms):
        so_far = f"{finished:,} of {sum(wanted.values()):,} finished"
    elif finished or total:
        so_far += "".join(
            f", {n:,} more wanted in {name}" for name, n in lacking.items() if n and name
        )
    title = f"Collect workers' attempts ({so_far})"
    return Step(title, url_for("admin.people.page"), not any(lacking.values()))


def _collecting_ratings(now: StudyStatus) -> list[Step]:
    """The checklist's two steps for raters: opening a batch, and collecting its ratings.

    A batch that was closed early still lacks its ratings, though no rater is offered them.
    """
    settings, session = site().settings, site().session
    every = session.scalars(select(Batch).where(items.FOR_THE_CROWD)).all()
    is_open = any(batch.closed_at is None for batch in every)
    needs = now.rating
    if every and not is_open:
        item_ids = {item_id for batch in every for item_id in batch.item_ids}
        needs = [batches.need(session, settings, need.criterion, item_ids) for need in needs]
    missing, page = sum(need.missing for need in needs), url_for("admin.batches.page")
    # Recruited raters are offered nothing without a batch, so none of their ratings is missing yet.
    is_asked = all(need.given or need.texts for need in needs)
    complete = now.ratings > 0 and is_asked and not missing and not now.unbatched
    # An open link offers every text until the first batch.
    needs_none = now.ratings > 0 and not every and any(need.missing for need in now.rating)
    newer = f" ({counted(now.unbatched, 'newer text')} in none)" if now.unbatched else ""
    lacking = f" ({missing:,} missing)" if missing else ""
    opened = is_open and not now.unbatched
    return [
        Step(f"Open a batch for raters{newer}", page, opened, complete or needs_none),
        Step(f"Collect the ratings{lacking}", page, complete),
    ]


def next_step(every: list[Step]) -> Step:
    return next(step for step in every if not (step.done or step.passed))


def risks(now: StudyStatus) -> Iterator[tuple[str, str]]:
    """What would go wrong if people arrived now, each with the page that mends it."""
    settings, recruitment = site().settings, site().settings.recruitment
    for text, document in language_cautions(site().study.folder, settings, site().documents):
        yield text, _page_that_mends(document)
    if not (names := now.links_in_use(settings)):
        return
    if sample := _sample_consents(now):
        files = ", ".join(f"consent/{name}.md" for name in sample)
        yield (
            f"They would agree to wordfoil's sample consent form, and not to yours: {files}.",
            _consent_page(sample[0]),
        )
    if not site().way.option and is_loopback(urlsplit(links.address() or "").hostname or ""):
        yield (
            "The links work only on this computer. Serve the study with --lan, --share or "
            "--domain, or give it the public address of your own proxy.",
            url_for("admin.settings.page", _anchor="server.public_url"),
        )
    if EDIT in names and not now.pool.main:
        yield (
            "Workers would get no text to attack, since the victim gets none right.",
            url_for("admin.trying.page"),
        )
    if EDIT in names and len(settings.conditions) == 1 and settings.arms:
        yield (
            f"Every worker would get the condition {next(iter(settings.arms))}, with no control "
            "group to compare it with. Add a condition that changes nothing.",
            url_for("admin.settings.page", section=f"conditions.{control_name(settings.arms)}"),
        )
    if are_unnamed(settings.task.labels):
        yield (
            f"They would see the classes as {', '.join(settings.task.labels)}.",
            url_for("admin.settings.page", section="task"),
        )
    for need in now.rating:
        if (
            not (need.missing or now.ratings)
            and recruitment.link(need.criterion).platform != "open"
        ):
            yield (
                f"Raters of {need.criterion} would find no work until you open a batch.",
                url_for("admin.batches.page"),
            )
    for name in names:
        link, own = (
            recruitment.link(name),
            url_for("admin.settings.page", section=f"recruitment.{name}"),
        )
        if any(row.closed for row in now.links if row.name == name):
            yield f"The link for {name} would turn them away, since it is not set up.", own
        if link.platform == "prolific" and (unfit := links.why_unfit_for_prolific()):
            yield f"Prolific's participants cannot rely on the link for {name}. {unfit}", own
        if link.signed and not recruitment.prolific_workspace:
            yield (
                "Any workspace could sign a link. Put yours in recruitment.prolific_workspace.",
                url_for("admin.settings.page", section="recruitment"),
            )
        if link.platform == "other" and not (link.return_url or link.code_finished):
            yield f"Those who finish {name} would get no code and no way back.", own


def _sample_consents(now: StudyStatus) -> list[str]:
    settings = site().settings
    if settings.is_class:  # students join by name, with no form
        return []
    return [
        name
        for name in now.links_in_use(settings)
        if has_default_consent(site().study.folder, settings, name)
    ]


def _page_that_mends(document: str) -> str:
    """The page that edits this document, or without one, the page that sets the languages."""
    if document == PRACTICE:
        return url_for("admin.wording.practice", criterion=site().settings.rating.criteria[0])
    if document:
        return url_for("admin.wording.page", name=document)
    return url_for("admin.settings.page", section="task")


def _consent_page(link: str) -> str:
    return url_for("admin.wording.page", name=f"consent/{link}.md")
