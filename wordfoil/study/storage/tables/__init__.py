"""The tables of a study. A change here needs a migration.

A ``uid`` names a row across studies, so that importing the same data twice adds nothing.
"""

from wordfoil.study.storage.tables.base import Base, Portable, new_uid, now
from wordfoil.study.storage.tables.bookkeeping import LogEntry, Measure, SignIn, Withdrawal
from wordfoil.study.storage.tables.editing import Attempt, Iteration, Offer, SuggestedWords
from wordfoil.study.storage.tables.panels import Panel, Settlement
from wordfoil.study.storage.tables.participants import Blocked, Participant, Receipt, SurveyAnswer
from wordfoil.study.storage.tables.payments import Bonus
from wordfoil.study.storage.tables.rating import (
    ORIGINAL,
    WRITTEN,
    Batch,
    Item,
    Judgment,
    Quota,
    Rating,
    Slot,
)
from wordfoil.study.storage.tables.texts import HUMAN, Example, Original, Run

__all__ = [
    "HUMAN",
    "ORIGINAL",
    "WRITTEN",
    "Attempt",
    "Base",
    "Batch",
    "Blocked",
    "Bonus",
    "Example",
    "Item",
    "Iteration",
    "Judgment",
    "LogEntry",
    "Measure",
    "Offer",
    "Original",
    "Panel",
    "Participant",
    "Portable",
    "Quota",
    "Rating",
    "Receipt",
    "Run",
    "Settlement",
    "SignIn",
    "Slot",
    "SuggestedWords",
    "SurveyAnswer",
    "Withdrawal",
    "new_uid",
    "now",
]
