"""How well the constraint on meaning agrees with people, on the originals held out from tuning."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from benchmarks.judgments import Judgment, incrediblae, mozes
from benchmarks.markdown import show_table
from wordfoil.attacks.constraints.meaning import Meaning
from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Queries
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.plan import Plan
from wordfoil.models.victims.loading import as_victim
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings

# A constraint needs a job, and a job a victim, which has no say here.
_NOBODY = as_victim(lambda texts: np.full((len(texts), 2), 0.5))


def main() -> None:
    settings = overridden(Settings(), {"victim.precision": "int8"})
    meaning = Kit(Plan.of("frugal", settings)).meaning()
    reviews = list(mozes())
    sets = {
        "InCrediblAE": list(incrediblae()),
        "Mozes et al.": reviews,
        "The same, up to 3 edits": [one for one in reviews if len(one.edits) <= 3],
    }
    show_table(
        "People's judgments|Part|Versions|Kept, %|Allowed|Precision, %|Recall, %|Specificity, %",
        (row for name, found in sets.items() for row in _rows(name, found, meaning)),
    )


def _rows(name: str, judgments: Sequence[Judgment], meaning: Meaning) -> Iterator[list[object]]:
    frame = pd.DataFrame(
        {
            "original": one.text.original,
            "kept": one.kept,
            "held_out": one.held_out,
            "allowed": _allowed(one, meaning),
        }
        for one in judgments
    )
    for held_out, part in frame.groupby("held_out"):
        both = part.kept & part.allowed
        yield [
            *(name, "Held out" if held_out else "Calibration", len(part)),
            *(f"{100 * part.kept.mean():.0f}", part.allowed.sum()),
            *(_share(both, whole, part.original) for whole in (part.allowed, part.kept)),
            _share(~part.kept & ~part.allowed, ~part.kept, part.original),
        ]


def _share(part: pd.Series, whole: pd.Series, originals: pd.Series) -> str:
    """In percent, with a 95% bootstrap interval over originals, whose versions are alike."""
    counts = np.array([values.groupby(originals).sum() for values in (part, whole)])
    draws = np.random.default_rng(0).integers(counts.shape[1], size=(2000, counts.shape[1]))
    parts, wholes = counts[:, draws].sum(-1)
    low, high = np.percentile(100 * parts[wholes > 0] / wholes[wholes > 0], [2.5, 97.5])
    return f"{100 * part.sum() / whole.sum():.1f} [{low:.0f}, {high:.0f}]"


def _allowed(judgment: Judgment, meaning: Meaning) -> bool:
    job = Job(judgment.text, Queries(_NOBODY, _NOBODY, judgment.text, 0), 0, False)
    return meaning.holds(job, judgment.edits)


if __name__ == "__main__":
    main()
