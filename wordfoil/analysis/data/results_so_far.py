"""The few results that the dashboard needs while a study runs, computed without all frames."""

from math import isnan

from wordfoil.analysis.data import verdicts
from wordfoil.analysis.data.frames import frame_of, read_ratings, with_settled
from wordfoil.analysis.data.verdicts import MATCH
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.study.folder import Study
from wordfoil.study.rating.items import counted_examples, counted_ratings
from wordfoil.study.storage.database import begin_snapshot
from wordfoil.study.storage.tables import Example, Rating


def valid_success_ids(study: Study, only_people: bool = False) -> set[int]:
    """The ids of the examples that fooled the victim and that raters found valid.

    Each needs all its ratings, since a bonus that a later rating overturns cannot be taken back.
    """
    successes = counted_examples().where(Example.outcome == "success")
    if only_people:
        successes = successes.where(Example.attempt_id.is_not(None))
    with study.session() as session:
        begin_snapshot(session)
        rated = session.scalars(counted_ratings().with_only_columns(Rating.criterion).distinct())
        criterion = verdicts.deciding_criterion(study.settings, rated)
        theirs = Rating.item_id.in_(successes.with_only_columns(Example.item_id))
        ratings = read_ratings(session, theirs)
        examples = frame_of(session, successes.with_only_columns(Example.id, Example.item_id))
        judged = verdicts.judge(ratings, "item_id", criterion, study.settings)
        examples = verdicts.with_judgments(examples, "item_id", judged)
        examples = with_settled(session, examples, ratings, criterion, study.settings)
    return set(examples["id"][(examples["verdict"] == MATCH) & examples["settled"]].tolist())


def agreement_so_far(study: Study) -> dict[str, float | None]:
    """Krippendorff's alpha of each criterion; None where it cannot be computed yet."""
    with study.session() as session:
        alphas = agreement(read_ratings(session), study.settings.rating.own_scales)["alpha"]
    known = {str(name): None if isnan(alpha) else alpha for name, alpha in alphas.items()}
    return dict.fromkeys(study.settings.rating.criteria) | known
