"""What the topics on weaknesses, and on how firm the results are, add to a report's time.

``benchmarks.report`` runs this on its two studies, without models.
"""

import random
import time
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from sqlalchemy import select

from benchmarks.markdown import show_table
from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measures
from wordfoil.report import topics
from wordfoil.report.composing import compose, write_report
from wordfoil.report.render.drawing import COLUMN, WIDTH, render
from wordfoil.report.report_data import ReportData
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Original

TOPICS = (
    *("accuracy", "slices", "accuracy_tables", "relied_words", "rules", "next_version"),
    *("stability", "attrition", "planned_size"),
)
MAX_ADDED, MAX_RATIO = 0.5, 12
#: For each attacked text, so many more that the victim has only read.
UNATTACKED = 10


class Times(NamedTuple):
    """Seconds of CPU time."""

    topics: float
    rest: float


def add_owners_file(folder: Path) -> None:
    """Give the study more texts, all with columns, and a simulated victim with a weak slice.

    The data of Mozes et al. has no accuracy and no columns, which would leave these topics idle.
    """
    choose = random.Random(0)
    with open_study(folder) as study, study.session() as session:
        attacked = session.scalars(select(Original)).all()
        fresh = [
            Original(text=one.text, label=one.label, boundaries=one.boundaries, readable_words=1)
            for one in attacked * UNATTACKED
        ]
        for number, one in enumerate([*attacked, *fresh]):
            one.columns = {
                "topic": f"topic {(topic := choose.randrange(20))}",
                "author": f"author {choose.randrange(len(attacked))}",
                "price": f"{choose.uniform(1, 100):.2f}",
                "row": str(number),
            }
            if number >= len(attacked):
                is_wrong = choose.random() < (0.5 if topic < 3 else 0.1)
                one.prediction = 1 - one.label if is_wrong else one.label
        session.add_all(fresh)
        session.commit()


def measure(folder: Path) -> Times:
    """Time the topics with their figures, and a report of all the other topics."""
    add_owners_file(folder)
    own, rest = (
        {
            title: [name for name in names if (name in TOPICS) == wanted]
            for title, names in topics.CONTENTS.items()
        }
        for wanted in (True, False)
    )
    with open_study(folder) as study:
        with patch.dict(topics.CONTENTS, rest):
            write_report(study, measure=False)  # imports and fonts count for neither
            start = time.process_time()
            write_report(study, measure=False)
            others = time.process_time() - start
        data = ReportData(study.settings, frames_of(study), Measures(study, False))
        with patch.dict(topics.CONTENTS, own):
            start = time.process_time()
            document = compose(data)
            for figure in document.figures:
                render(figure, WIDTH)
                render(figure, COLUMN)
            seconds = time.process_time() - start
    if not document.results["victim"]["slices"]["accuracy"]:
        raise SystemExit("The weak slices were not found, so their cost was not measured.")
    return Times(seconds, others)


def check(small: Path, large: Path) -> bool:
    """Show the times in both studies, and return whether they are within their limits."""
    times = {"Small": measure(small), "Large": measure(large)}
    rows = [
        [
            name,
            f"{own:.2f}",
            f"{rest:.2f}",
            f"{own / rest:.0%}",
            f"{own / times['Small'].topics:.1f}",
        ]
        for name, (own, rest) in times.items()
    ]
    show_table("Study|These topics, CPU s|The rest, CPU s|Added|Ratio to the small study", rows)
    is_linear = times["Large"].topics <= MAX_RATIO * times["Small"].topics
    return is_linear and all(own <= MAX_ADDED * rest for own, rest in times.values())
