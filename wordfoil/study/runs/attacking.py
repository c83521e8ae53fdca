"""Attacking a study's texts, and saving each result as it comes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any

from sqlalchemy import Select, select, update
from sqlalchemy.orm import Session

from wordfoil.attacks.candidates.substitutes import UNPLACED
from wordfoil.attacks.engine.result import Result
from wordfoil.attacks.own_source import function_in
from wordfoil.attacks.recipes.llm import game
from wordfoil.attacks.registry import check_names
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.models.victims.loading import victim_of
from wordfoil.models.victims.victim import Victim
from wordfoil.progress import Progress, silent
from wordfoil.settings.group import described
from wordfoil.settings.overrides import Overrides, overridden
from wordfoil.study.design.settings import Settings
from wordfoil.study.rating import quotas
from wordfoil.study.runs.attack_runner import Case, Runner, in_process
from wordfoil.study.runs.identity import Identity
from wordfoil.study.runs.plans import plan_in_study
from wordfoil.study.runs.same_victim import check_unchanged
from wordfoil.study.runs.selection import Selection, named_texts
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.identity import check_same_language
from wordfoil.study.storage.tables import Example, Original, Run
from wordfoil.text import words_changed
from wordfoil.version import __version__
from wordfoil.wording import counted

if TYPE_CHECKING:
    from wordfoil.study.runs.cluster.client import Cluster


_NOT_ASKED = ("attack", "material", "task.labels", "llm.folder")


@dataclass(frozen=True)
class Summary:
    """The counts and means of a run so far.

    Skipped texts count in no mean, and words changed cover successes only.
    """

    run_id: int
    texts: int
    skipped: int
    #: How many of the skipped texts already have the class that the attack was to reach.
    of_target_class: int
    successes: int
    queries: float | None
    substitution_rate: float | None
    seconds: float | None
    #: Why replies of a chat model that attacks were refused, and how often.
    refused: Counter[str]
    #: The queries for which a chat model, as the victim, named no class.
    unanswered: int
    #: The entries of the texts' lists of substitutes that fit no word.
    unplaced: list[str]


def with_overrides(settings: Settings, overrides: Overrides) -> Settings:
    """The settings with a command's overrides. Another victim does not get the study's revision."""
    check_same_language(settings.task.language, changed := overridden(settings, overrides), "--set")
    own, asked = settings.victim, changed.victim
    if asked.name != own.name:
        overrides = {"victim.revision": "", "victim.label": "", **overrides}
    elif asked.label and not own.label:
        raise WordfoilError(
            f"victim.label: this study's classes are all the labels of {own.name}, so none of them "
            "can be judged against its absence here. Make a new study for that."
        )
    return overridden(settings, overrides)


def settings_for_attacks(settings: Settings, overrides: Overrides | None = None) -> Settings:
    """The settings with the overrides. By default, attacks may use phrases if workers may."""
    overrides = overrides or {}
    if overridden(settings, overrides).allows_phrases:
        overrides = {"constraints.phrases": True, **overrides}
    return with_overrides(settings, overrides)


def prepare(
    settings: Settings,
    names: Iterable[str],
    victim: Victim | None = None,
    cluster: "Cluster | None" = None,
    *,
    session: Session,
) -> list[Runner]:
    """A runner for each attack, with all loaded, so that nothing is found missing in the middle.

    With a ``cluster``, its workers load it and this process loads nothing. No attack learns from
    the texts of the ``session``'s study.
    """
    names = list(dict.fromkeys(names))
    check_names(names)
    plans = [plan_in_study(name, settings, _originals(session, settings)) for name in names]
    if settings.seed >= 2**31:
        raise WordfoilError(f"The seed {settings.seed} is too large. Use one below {2**31}.")
    if victim is None and not settings.victim.name:
        raise WordfoilError(
            "This study has no victim. Put one in study.toml, or add --set victim.name=NAME."
        )
    if cluster:
        runners = [cluster.runner(plan) for plan in plans]
    else:
        victim = victim or victim_of(settings)
        runners = [in_process(plan, victim) for plan in plans]
    for runner in runners[:1]:
        check_unchanged(
            session, runner.identity.victim, runner.identity.victim_revision, runner.ask
        )
    asked = (
        {key: value for key, value, _ in described(plans[0]) if key not in _NOT_ASKED}
        if plans
        else {}
    )
    return [
        replace(runner, asked=asked, function=name if function_in(name) else None)
        for name, runner in zip(names, runners, strict=True)
    ]


def run(
    session: Session,
    runner: Runner,
    text_ids: Sequence[int],
    progress: Progress = silent,
    selection: Selection | None = None,
) -> str:
    """Attack each text that has no result in the runner's run yet, and save each result.

    Returns a message about the texts that stay unfinished, or "" if there are none.
    """
    identity, total = runner.identity, len(text_ids)
    texts = asdict(selection or Selection(text_ids=list(text_ids)))
    own = {"function": runner.function} if runner.function else {}
    start = {"planned": total, "request": {"settings": runner.asked, "texts": texts, **own}}
    with writing(session):
        if stored := find_run(session, identity):
            session.execute(update(Run).filter_by(id=stored.id).values(start))
        done = set(session.scalars(_attacked_text_ids(stored))) if stored else set()
    waiting = [text_id for text_id in text_ids if text_id not in done]
    count = total - len(waiting)
    if waiting:
        progress(identity.attacker, count, total)
    unfinished: list[tuple[int, str, str]] = []
    with closing(runner.results(_cases(session, identity, waiting, runner.language))) as results:
        for case, result in results:
            if result.outcome == "unfinished":
                unfinished.append((case.text_id, case.text.original, result.details["reason"]))
            else:
                _save(session, identity, case, result, start)
            count += 1
            if count < total:
                progress(identity.attacker, count, total)
    session.rollback()
    progress(identity.attacker, total, total)
    if not unfinished:
        return ""
    return (
        f"{identity.attacker} could not finish {counted(len(unfinished), 'text')}. Unfinished "
        "texts count neither as successes nor as failures, and the same command tries them "
        f"again.\n{named_texts(sorted(unfinished))}"
    )


def summarise(session: Session, runner: Runner, text_ids: Iterable[int]) -> Summary | None:
    """The summary of the runner's run on these texts, or None until it has saved a result."""
    if (stored := find_run(session, runner.identity)) is None:
        return None
    columns = (
        Example.outcome,
        Example.queries,
        Example.substitution_rate,
        Example.seconds,
        Example.details,
        Original.label,
    )
    wanted = set(text_ids)
    query = _attacked_text_ids(stored).join(Original).add_columns(*columns)
    rows = [row for row in session.execute(query) if row.text_id in wanted]
    attacked = [row for row in rows if row.outcome != "skipped"]
    successes = [row for row in attacked if row.outcome == "success"]
    played = attacked if stored.attacker == game.NAME else []
    return Summary(
        run_id=stored.id,
        texts=len(rows),
        skipped=len(rows) - len(attacked),
        of_target_class=sum(row.label == stored.target for row in rows),
        successes=len(successes),
        queries=_mean([row.queries for row in attacked]),
        substitution_rate=_mean([row.substitution_rate for row in successes]),
        seconds=_mean([row.seconds for row in attacked]),
        refused=Counter(reason for row in played for reason in row.details.get("refused", ())),
        unanswered=sum(row.details.get("unanswered_queries", 0) for row in rows),
        unplaced=[name for row in rows for name in row.details.get(UNPLACED, ())],
    )


def why_skipped(summaries: Collection[Summary]) -> str:
    """A sentence that gives the reasons for which these runs skipped texts."""
    reasons = []
    if any(summary.of_target_class for summary in summaries):
        reasons.append("it already has the target class")
    if not reasons or any(summary.skipped > summary.of_target_class for summary in summaries):
        reasons.append("the victim already gets it wrong")
    return f"A text is skipped when {', or when '.join(reasons)}."


def _originals(session: Session, settings: Settings) -> Iterator[str]:
    column = getattr(Original, settings.task.editable)
    yield from session.scalars(select(column).where(column.is_not(None)))
    session.rollback()


def _cases(
    session: Session, identity: Identity, text_ids: Iterable[int], language: Language
) -> Iterator[Case]:
    """Each text to attack, read only when its turn comes, unless it has a result by then."""
    for text_id in text_ids:
        # Another process may have got there in the meantime.
        if _is_saved(session, find_run(session, identity), text_id):
            session.rollback()
            continue
        original = session.get_one(Original, text_id)
        case = Case(text_id, original.split(identity.editable, language), original.label)
        session.rollback()
        yield case


def find_run(session: Session, identity: Identity) -> Run | None:
    """The study's own run with this identity, if it has one."""
    runs = select(Run).filter_by(attacker=identity.attacker, imported_from=None)
    # Compared here, because PostgreSQL cannot compare JSON.
    return next(filter(identity.matches, session.scalars(runs).all()), None)


def _attacked_text_ids(stored: Run) -> Select[int]:
    return select(Example.text_id).where(Example.run_id == stored.id)


def _is_saved(session: Session, stored: Run | None, text_id: int) -> bool:
    if stored is None:
        return False
    return session.scalar(_attacked_text_ids(stored).where(Example.text_id == text_id)) is not None


def _save(
    session: Session, identity: Identity, case: Case, result: Result, start: dict[str, Any]
) -> None:
    text_id, text, _ = case
    with writing(session):
        stored = find_run(session, identity)
        if _is_saved(session, stored, text_id):
            return
        # Made with its first result, so that a run that was stopped at once leaves no trace.
        stored = stored or Run(**vars(identity), version=__version__, **start)
        upgraded = {} if stored.version == __version__ else {"version": __version__}
        edited, context = text.stored(result.text)
        example = Example(
            run=stored,
            text_id=text_id,
            text=edited,
            context=context,
            edits=result.edits,
            outcome=result.outcome,
            prediction=result.prediction,
            probabilities=result.probabilities,
            queries=result.queries,
            probes=result.probes,
            first_flip=result.first_flip,
            substitution_rate=words_changed(result.edits, text.language) / max(len(text.words), 1),
            seconds=result.seconds,
            details={**result.details, **upgraded},
        )
        session.add(example)
        quotas.add_example(session, example)


def _mean(values: list[float]) -> float | None:
    return sum(values) / len(values) if values else None
