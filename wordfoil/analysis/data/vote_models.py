"""The models of a study's votes, from which the stability of its verdicts follows."""

import pandas as pd

from wordfoil.analysis.data.frames import Frames
from wordfoil.analysis.data.verdicts import deciders, votes
from wordfoil.analysis.stats.stability import VoteModel, fit_votes
from wordfoil.study.design.settings import Settings

#: With fewer texts that were rated twice, chance decides the estimate.
FEWEST_TEXTS = 30


def vote_models(frames: Frames, examples: pd.DataFrame, settings: Settings) -> list[VoteModel]:
    """A model for each criterion that decides validity, or none if the ratings are too few.

    The models hold the distinct texts of the examples that are rated on all those criteria.
    """
    ratings = frames.ratings[frames.ratings["item_id"].isin(examples["item_id"])]
    cast = [votes(ratings, criterion) for criterion in deciders(settings, frames.criterion)]
    items = [ratings["item_id"][own.index] for own in cast]
    fewest = pd.DataFrame([own.value_counts() for own in items]).min(skipna=False).dropna()
    if (fewest > 1).sum() < FEWEST_TEXTS:
        return []
    return [
        fit_votes(own[kept], texts[kept])
        for own, texts in zip(cast, items, strict=True)
        for kept in [texts.isin(fewest.index)]
    ]
