"""How well the constraint on meaning agrees with people, on the originals held out from tuning."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.frugal.judgments import Judgment, incrediblae, mozes
from benchmarks.frugal.tables import percent
from benchmarks.markdown import show_table
from wordfoil.attacks.job import Job
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.meaning import Meaning
from wordfoil.attacks.queries import Queries
from wordfoil.attacks.settings import Plan
from wordfoil.models.loading import as_victim
from wordfoil.study.settings import Settings

# A constraint needs a job, and a job a victim, which has no say here.
_NOBODY = as_victim(lambda texts: np.full((len(texts), 2), 0.5))


def show(data: Path, settings: Settings) -> None:
    meaning = Kit(Plan.of("frugal", settings)).meaning()
    sets = {"InCrediblAE": incrediblae(data), "Mozes et al.": mozes(data)}
    show_table(
        "People's judgments|Part|Versions|Kept, %|Allowed|Precision, %|Recall, %|Specificity, %",
        (row for name, found in sets.items() for row in _rows(name, list(found), meaning)),
    )


def _rows(name: str, judgments: Sequence[Judgment], meaning: Meaning) -> Iterator[list[object]]:
    frame = pd.DataFrame(
        {"kept": one.kept, "held_out": one.held_out, "allowed": _allowed(one, meaning)}
        for one in judgments
    )
    for held_out, part in frame.groupby("held_out"):
        yield [
            *(name, "Held out" if held_out else "Calibration", len(part)),
            *(f"{100 * part.kept.mean():.0f}", part.allowed.sum()),
            *(percent(part.kept[part.allowed]), percent(part.allowed[part.kept])),
            percent(~part.allowed[~part.kept]),
        ]


def _allowed(judgment: Judgment, meaning: Meaning) -> bool:
    job = Job(judgment.text, Queries(_NOBODY, _NOBODY, judgment.text, 0), 0, False)
    return meaning.holds(job, judgment.edits)
