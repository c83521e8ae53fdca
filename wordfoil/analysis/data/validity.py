"""Whether examples are valid, in a form that tells the unrated from the invalid."""

from collections.abc import Hashable
from typing import Any

import pandas as pd
from sqlalchemy.orm import Session

from wordfoil.analysis.data.frames import frames_in
from wordfoil.analysis.data.verdicts import UNRATED
from wordfoil.study.design.settings import Settings


def valid_or_none(examples: pd.DataFrame) -> pd.Series:
    """Whether each example is a valid success, or None where raters have given no verdict."""
    return examples["valid"].astype(object).where(examples["verdict"] != UNRATED, None)


def verdicts_by_example(settings: Settings, session: Session) -> dict[Hashable, dict[Any, Any]]:
    """The ``verdict`` and ``valid`` of each example that the report counts, by its id."""
    examples = frames_in(session, settings).examples.set_index("example_id")
    return examples[["verdict"]].assign(valid=valid_or_none(examples)).to_dict("index")
