"""A study's results as data frames. Previews and excluded participants never get in."""

from collections import Counter
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd
from sqlalchemy import ColumnElement, Float, Integer, Select, cast, func, or_, select
from sqlalchemy.orm import Session

from wordfoil.analysis.data import verdicts
from wordfoil.analysis.data.batches import as_original, ratings_wanted, with_sample
from wordfoil.analysis.data.probes import with_probes
from wordfoil.public_names import public_name
from wordfoil.study.design.settings import Settings
from wordfoil.study.folder import Study, open_study
from wordfoil.study.participants.admission import COUNTED
from wordfoil.study.rating.items import NOT_HIDDEN
from wordfoil.study.rating.quotas import LOG_KIND
from wordfoil.study.recruiting import Target, shortfalls
from wordfoil.study.storage.database import begin_snapshot
from wordfoil.study.storage.tables import (
    HUMAN,
    Attempt,
    Batch,
    Example,
    Item,
    Iteration,
    Judgment,
    LogEntry,
    Original,
    Panel,
    Participant,
    Rating,
    Run,
    Settlement,
)
from wordfoil.study.storage.tables.base import Moment
from wordfoil.text import words_changed

_IS_COUNTED = or_(Participant.id.is_(None), COUNTED)
_HAS_NO_HIDDEN_TEXT = (
    ~select(Example.id).where(Example.attempt_id == Attempt.id, ~NOT_HIDDEN).exists()
)


@dataclass(frozen=True)
class Frames:
    """A study's results as data frames, from which the report is computed.

    The manual lists the columns.
    """

    #: The originals, with their scores.
    texts: pd.DataFrame
    #: One row for each attacked text and attacker, with its scores. Skipped texts are left out.
    examples: pd.DataFrame
    ratings: pd.DataFrame
    #: Workers' finished attempts, in all four tasks.
    attempts: pd.DataFrame
    iterations: pd.DataFrame
    runs: pd.DataFrame
    participants: pd.DataFrame
    #: The log of changes to instructions, settings and victim.
    records: pd.DataFrame
    #: The criterion that decides whether a success is valid.
    criterion: str | None
    #: A chat model's answers, which are no ratings.
    judgments: pd.DataFrame
    #: The task of each attempt that a worker has begun and not ended.
    unfinished_tasks: list[int]
    #: The texts that attacks skipped, with what their victims answered.
    skipped: pd.DataFrame
    #: What raters were given, and how it was chosen.
    batches: pd.DataFrame
    #: How many examples are left out because a teacher hid their text.
    hidden: int = 0
    #: The parts of the study that have begun, and have not reached their planned size.
    shortfalls: list[Target] = field(default_factory=list)

    @property
    def is_recruiting(self) -> bool:
        """Whether a part of the study is still open, and short of its planned size."""
        return any(target.open for target in self.shortfalls)


def load_frames(folder: str | PathLike[str]) -> Frames:
    """Read a study's results as they stand, without previews and excluded participants.

    Args:
        folder: The study's folder, which holds its ``study.toml``.

    Returns:
        The data frames of its texts, examples, ratings and the rest. The manual's page on the
        report lists their columns.

    Example:
        >>> examples = load_frames("my-study").examples  # doctest: +SKIP
        >>> examples.groupby("attacker")["success"].mean()  # doctest: +SKIP
    """
    with open_study(Path(folder)) as study:
        return frames_of(study)


def frames_of(study: Study) -> Frames:
    """The results of an open study, read in one snapshot and with the raters' verdicts added."""
    with study.session() as session:
        begin_snapshot(session)  # answers may arrive meanwhile
        short = shortfalls(session, study.settings, study.folder)
        return replace(frames_in(session, study.settings), shortfalls=short)


def frames_in(session: Session, settings: Settings) -> Frames:
    """The results as a session sees them, which should have begun a snapshot."""
    ratings, batches = read_ratings(session), _batches(session)
    ratings["as_original"] = as_original(ratings, batches)
    criterion = verdicts.deciding_criterion(settings, ratings["criterion"].unique())
    items = verdicts.judge(ratings, "item_id", criterion, settings)
    of_originals = ratings[ratings["as_original"]]
    originals = verdicts.judge(of_originals, "text_id", criterion, settings, originals=True)
    texts = verdicts.with_judgments(_texts(session), "text_id", originals)
    runs = _runs(session)
    examples = _examples(session, runs, texts)
    skipped = examples["outcome"] == "skipped"
    runs["skipped"] = runs["run_id"].map(examples[skipped]["run_id"].value_counts()).fillna(0)
    iterations = _iterations(session)
    examples = with_probes(examples[~skipped], runs, iterations, settings.task.language)
    examples = verdicts.with_judgments(examples, "item_id", items)
    examples = with_sample(session, examples, batches)
    scored = verdicts.score_examples(examples, texts, items, settings)
    scored = with_settled(session, scored, ratings, criterion, settings)
    scored["settled"] |= scored.pop("passed_over")
    if any(decider.paired for decider in verdicts.deciders(settings, criterion)):
        scored = verdicts.with_unchanged(scored, scored["offered"])
    return Frames(
        texts=texts,
        examples=scored.reset_index(drop=True),
        ratings=ratings,
        attempts=verdicts.with_judgments(_attempts(session), "item_id", items),
        iterations=iterations,
        runs=runs.astype({"skipped": int}),
        participants=_participants(session),
        records=frame_of(
            session,
            select(LogEntry.kind, LogEntry.created_at, LogEntry.content)
            .where(LogEntry.kind != LOG_KIND)
            .order_by(LogEntry.id),
        ),
        criterion=criterion,
        judgments=_judgments(session),
        unfinished_tasks=_unfinished_tasks(session),
        skipped=_skipped(session),
        batches=batches,
        hidden=session.scalar(select(func.count(Example.id)).where(~NOT_HIDDEN)) or 0,
    )


def read_ratings(session: Session, *only: ColumnElement[bool]) -> pd.DataFrame:
    """A row for each rating that counts and that meets the conditions ``only``.

    A ``value`` is always the rater's first answer. ``agreed`` is what a panel settled on, if any.
    A student's rating is ``in_class``, and has no ``panel_id``.
    """
    query = (
        select(Rating.item_id, Item.text_id, Item.source, Item.label)
        .add_columns(Rating.criterion, Rating.value, Participant.pseudonym.label("rater"))
        .add_columns(Participant.panel_id, Panel.phase.is_not(None).label("in_class"))
        .join(Item, Rating.item_id == Item.id)
        .outerjoin(Participant, Rating.participant_id == Participant.id)
        .outerjoin(Panel, Participant.panel_id == Panel.id)
        .where(_IS_COUNTED, Item.allowed.is_not(False), *only)
    )
    ratings = frame_of(session, query.order_by(Rating.id)).astype({"in_class": bool})
    ratings["panel_id"] = ratings["panel_id"].mask(ratings["in_class"])
    keys = ["item_id", "criterion"]
    settled = select(Settlement.item_id, Settlement.criterion, Settlement.value.label("agreed"))
    agreed = frame_of(session, settled.order_by(Settlement.id)).drop_duplicates(keys, keep="last")
    return ratings.merge(agreed, how="left", on=keys)


def frame_of(session: Session, query: Select[*tuple[Any, ...]]) -> pd.DataFrame:
    """The rows of a query, with the same types whether or not there are any."""
    columns = query.selected_columns
    frame = pd.DataFrame(session.execute(query).all(), columns=columns.keys(), dtype=object)
    for name, column in columns.items():
        if isinstance(column.type, Moment):
            frame[name] = pd.to_datetime(frame[name], utc=True)
        elif isinstance(column.type, Integer | Float):
            whole = isinstance(column.type, Integer) and not getattr(column, "nullable", False)
            frame[name] = frame[name].astype(int if whole else float)
    return frame


def _texts(session: Session) -> pd.DataFrame:
    query = select(Original.id.label("text_id"), Original.text, Original.context, Original.label)
    query = query.add_columns(Original.saliency, Original.columns, Original.boundaries)
    query = query.add_columns(Original.uid, Original.prediction, Original.draw)
    query = query.add_columns(Original.readable_words.is_not(None).label("was_read"))
    return frame_of(session, query.order_by(Original.id)).astype({"was_read": bool})


def _skipped(session: Session) -> pd.DataFrame:
    query = select(Example.run_id, Example.text_id, Original.label, Example.prediction)
    query = query.add_columns(Example.probabilities, Example.details).join(Original)
    return frame_of(session, query.where(Example.outcome == "skipped").order_by(Example.id))


def _runs(session: Session) -> pd.DataFrame:
    """A row for each run with counted examples, whose ``attacker`` is a key that no other has."""
    query = (
        select(Run.id.label("run_id"), Run.attacker.label("name"), Run.victim, Run.victim_revision)
        .add_columns(Run.settings, Run.resources, Run.seed, Run.target, Run.editable)
        .add_columns(Run.version, Run.imported_from, Run.condition)
    )
    counted = select(Example.run_id).outerjoin(Attempt).outerjoin(Participant)
    counted = counted.where(_IS_COUNTED, NOT_HIDDEN)
    # A pilot that was excluded must not take an attacker's bare name from the real run.
    runs = frame_of(session, query.where(Run.id.in_(counted)).order_by(Run.id))
    seen: Counter[str] = Counter()
    keys = []
    for attacker, condition in zip(runs["name"], runs["condition"], strict=True):
        name = f"{attacker}:{condition}" if condition else attacker
        seen[name] += 1
        keys.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    runs = runs.astype({"seed": "Int64", "target": "Int64"})
    return runs.assign(attacker=pd.Series(keys, dtype=object))


def _examples(session: Session, runs: pd.DataFrame, texts: pd.DataFrame) -> pd.DataFrame:
    query = (
        select(Example.id.label("example_id"), Example.text_id, Example.run_id, Example.attempt_id)
        .add_columns(Example.item_id, Participant.pseudonym.label("worker"), Example.text)
        .add_columns(Example.context, Example.edits, Example.outcome, Example.queries)
        .add_columns(Example.probes, Example.first_flip, Example.substitution_rate)
        .add_columns(Example.prediction)
        .add_columns(cast(Attempt.kept, Float).label("kept_iteration"), Example.details)
        .add_columns(func.coalesce(Example.seconds, Attempt.seconds).label("seconds"))
        .outerjoin(Attempt, Example.attempt_id == Attempt.id)
        .outerjoin(Participant, Attempt.participant_id == Participant.id)
    )
    examples = frame_of(session, query.where(_IS_COUNTED, NOT_HIDDEN).order_by(Example.id))
    originals = texts.set_index("text_id").reindex(examples["text_id"]).set_axis(examples.index)
    context = examples["context"].where(examples["context"].notna(), originals["context"])
    side = examples["run_id"].map(runs.set_index("run_id")["editable"]).astype(object)
    in_text = (side != "context") | originals["context"].isna()
    details = examples.pop("details")
    early = details.map(lambda own: own.get("probes_to_flip"))
    return examples.assign(
        probes_to_flip=pd.to_numeric(early, errors="coerce").astype(float),
        suggestions=details.map(lambda own: own.get("suggestions")),
        condition=examples["run_id"].map(runs.set_index("run_id")["condition"]).astype(object),
        side=side.mask(in_text, "text"),
        before=originals["text"].where(in_text, originals["context"]),
        after=examples["text"].where(in_text, context),
        attacker=examples["run_id"].map(runs.set_index("run_id")["attacker"]).astype(object),
        human=examples["run_id"].isin(runs[runs["name"] == HUMAN]["run_id"]),
        original=originals["text"],
        original_context=originals["context"],
        boundaries=originals["boundaries"],
        context=context,
        label=originals["label"],
        success=examples["outcome"] == "success",
        words_changed=examples["edits"].map(words_changed).astype(int),
    )


def with_settled(
    session: Session,
    examples: pd.DataFrame,
    ratings: pd.DataFrame,
    criterion: str | None,
    settings: Settings,
) -> pd.DataFrame:
    """The examples with ``settled``, which is true where no more ratings are due."""
    # Ratings made elsewhere, which have no rater, are all that will come. Ours have a target.
    elsewhere = ratings[ratings["rater"].isna() & (ratings["criterion"] == criterion)]
    brought = examples["item_id"].isin(elsewhere["item_id"])
    wanted = ratings_wanted(session, settings, examples["item_id"], criterion)
    settled = brought | (examples["ratings"] >= wanted)
    return examples.assign(settled=settled | (criterion is None))


def _batches(session: Session) -> pd.DataFrame:
    query = select(Batch.panel_id, Batch.criteria, Batch.run_ids, Batch.item_ids, Batch.seed)
    query = query.add_columns(Batch.sample_size, Batch.successes_only, Batch.originals)
    batches = frame_of(session, query.order_by(Batch.created_at, Batch.id))
    return batches.astype({"successes_only": bool, "originals": bool})


def _attempts(session: Session) -> pd.DataFrame:
    query = (
        select(Attempt.id.label("attempt_id"), Participant.pseudonym.label("worker"), Attempt.task)
        .add_columns(Attempt.text_id, Attempt.label, Attempt.status, Attempt.item_id)
        .add_columns(Attempt.seconds, Participant.condition)
        .join(Participant, Attempt.participant_id == Participant.id)
    )
    ended = query.where(_IS_COUNTED, _HAS_NO_HIDDEN_TEXT, Attempt.status != "open")
    return frame_of(session, ended.order_by(Attempt.id))


def _unfinished_tasks(session: Session) -> list[int]:
    """A text that was drawn for a worker is open too, but begins only when they reach it."""
    begun = select(Attempt.task).where(Attempt.status == "open", Attempt.started_at.is_not(None))
    return list(session.scalars(begun.join(Participant).where(_IS_COUNTED)))


def _iterations(session: Session) -> pd.DataFrame:
    query = (
        select(Iteration.attempt_id, Attempt.task, Attempt.text_id, Attempt.label, Attempt.target)
        .add_columns(Iteration.number, Iteration.edits, Iteration.prediction)
        .add_columns(Iteration.probabilities, Iteration.saliency_seen, Iteration.saliency_fresh)
        .add_columns(Iteration.saliency_estimated)
        .join(Attempt, Iteration.attempt_id == Attempt.id)
        .join(Participant, Attempt.participant_id == Participant.id)
        .where(_IS_COUNTED, _HAS_NO_HIDDEN_TEXT, Attempt.status != "open")
    )
    return frame_of(session, query.order_by(Iteration.attempt_id, Iteration.number))


def _judgments(session: Session) -> pd.DataFrame:
    query = select(Judgment.item_id, Item.text_id, Item.source, Item.label).join(Item)
    query = query.add_columns(Judgment.criterion, Judgment.value, Judgment.judge)
    judgments = frame_of(session, query.order_by(Judgment.id))
    return judgments.assign(judge=judgments["judge"].map(public_name))


def _participants(session: Session) -> pd.DataFrame:
    query = select(Participant.pseudonym, Participant.role, Participant.criterion)
    query = query.add_columns(
        Participant.status, Participant.preview, Participant.excluded, Participant.condition
    )
    query = query.add_columns(
        Participant.created_at,
        Participant.consented_at,
        Participant.started_at,
        Participant.seen_at,
    )
    return frame_of(session, query).astype({"preview": bool, "excluded": bool})
