"""What the raters' batches mean for the examples: which were drawn, and which await ratings."""

from collections import Counter

import pandas as pd
from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.analysis.data.verdicts import UNRATED
from wordfoil.study.design.settings import Settings
from wordfoil.study.participants.admission import COUNTED
from wordfoil.study.rating.items import has_crowd
from wordfoil.study.rating.sampling import strata
from wordfoil.study.storage.tables import ORIGINAL, Batch, Panel, Participant
from wordfoil.study.storage.tables.panels import RESULTS

#: The statuses of members from whom no ratings will come.
_GONE = ("no_consent", "failed_practice")


def with_sample(session: Session, examples: pd.DataFrame, batches: pd.DataFrame) -> pd.DataFrame:
    """The judged examples, with ``stratum``, ``drawn``, ``offered`` and ``passed_over``.

    ``stratum`` is missing unless a batch holds a sample, successes alone or no originals. An
    example that a sample left out is not ``drawn``. It can still have ratings, if another attacker
    made the same text, but such examples are not a random choice, so their ratings do not count.
    """
    offered = examples["item_id"].isin(_items_in(batches))
    partial = batches[is_partial(batches)]
    if partial.empty:
        offered = offered if offered.any() else examples["item_id"].notna()
        return examples.assign(stratum=None, drawn=True, offered=offered, passed_over=False)
    places, ids = strata(session), examples["example_id"]
    chosen = ids.isin([key for key, place in places.items() if place.drawn])
    rated = examples["verdict"] != UNRATED
    by_chance = examples["item_id"].isin(_items_in(partial)) & ~chosen & bool(places)
    drawn = chosen | ((rated | offered) & ~by_chance)
    drawn |= rated.groupby(examples["attacker"]).transform("all")
    return examples.assign(
        stratum=[places[key].stratum if key in places else "" for key in ids],
        drawn=drawn,
        offered=offered & drawn,
        # No rating is due for these. A success that came after the draw still awaits its turn.
        passed_over=~(offered & drawn) & (ids.isin(list(places)) | ~examples["success"]),
    )


def as_original(ratings: pd.DataFrame, batches: pd.DataFrame) -> pd.Series:
    """Whether each rating is of an original that raters were given as such.

    A batch without originals still holds those of the failures that changed nothing. They are no
    fair choice of the originals, so they must not pass for a yardstick.
    """
    wanted = batches["originals"]
    by_chance = _items_in(batches[~wanted]) - _items_in(batches[wanted])
    is_original = ratings["source"] == ORIGINAL
    return is_original & ~(ratings["item_id"].isin(by_chance) & ratings["rater"].notna())


def is_partial(batches: pd.DataFrame) -> pd.Series:
    """Whether each batch leaves out some of its runs' texts by design."""
    return batches["sample_size"].notna() | batches["successes_only"] | ~batches["originals"]


def ratings_wanted(
    session: Session, settings: Settings, item_ids: pd.Series, criterion: str | None
) -> pd.Series:
    """How many ratings each item is to get: one from each member of its panels, or a crowd's.

    A class aims at a crowd's number, and once every lesson is over no more will come.
    """
    members = Counter(
        session.scalars(
            select(Participant.panel_id).where(
                COUNTED, Participant.panel_id.is_not(None), Participant.status.not_in(_GONE)
            )
        )
    )
    classes = session.execute(select(Panel.id, Panel.phase).where(Panel.phase.is_not(None)))
    phases = dict(classes.all())
    of_panels = select(Batch.panel_id, Batch.criteria, Batch.item_ids)
    asked = {
        (item_id, panel_id)
        for panel_id, criteria, items in session.execute(of_panels)
        if criterion in (criteria or ())
        for item_id in items
    }
    wanted: Counter[int] = Counter()
    for item_id, panel_id in asked:
        wanted[item_id] += 0 if panel_id in phases else members[panel_id]
    reached = {phase for panel_id, phase in phases.items() if members[panel_id]}
    is_over = reached == {RESULTS} and not has_crowd(session)
    return item_ids.map(dict(+wanted)).fillna(0 if is_over else settings.rating.ratings_per_text)


def _items_in(batches: pd.DataFrame) -> set[int]:
    return {item_id for items in batches["item_ids"] for item_id in items}
