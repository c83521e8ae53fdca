"""Small studies, written straight into the tables. The texts are model-written."""

import json
import re
from contextlib import contextmanager

from tests.originals import new_original
from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measures
from wordfoil.report.composing import compose, write_report
from wordfoil.report.report_data import ReportData
from wordfoil.settings.overrides import overridden, parsed
from wordfoil.study.design.settings import settings_for
from wordfoil.study.folder import open_study
from wordfoil.study.new_folder import new_study
from wordfoil.study.storage.tables import (
    HUMAN,
    ORIGINAL,
    Attempt,
    Example,
    Item,
    Iteration,
    Participant,
    Rating,
    Run,
)
from wordfoil.text import Edit

TEXT = "A great film with a warm story and fine acting"
NO_MODELS = [
    f"report.{name}=false"
    for name in ("grammar", "bodega", "perplexity", "parts_of_speech", "saliency", "rules")
]


@contextmanager
def building(folder, *assignments, labels=("negative", "positive")):
    settings = overridden(settings_for(list(labels)), parsed([*NO_MODELS, *assignments]))
    with new_study(folder, settings) as study, study.session() as session:
        yield Builder(session, settings)
        session.commit()


class Builder:
    def __init__(self, session, settings):
        self.session, self.settings, self.side = session, settings, settings.task.editable
        self.language = settings.task.language
        self._runs = {}
        self._count = 0

    def add(self, row):
        self.session.add(row)
        self.session.flush()
        return row

    def text(self, text=TEXT, label=1, context=None, saliency=None, **ratings):
        original = self.add(
            new_original(
                text=text, label=label, context=context, saliency=saliency, language=self.language
            )
        )
        if ratings:
            self.rate(self.item(original, ORIGINAL, text), **ratings)
        return original

    def item(self, original, source, text):
        return self.add(Item(text_id=original.id, source=source, text=text, label=original.label))

    def run(self, attacker, **columns):
        run = self.add(Run(attacker=attacker, **{"editable": self.side} | columns))
        self._runs.setdefault(attacker, run)
        return run

    def person(self, role="editor", **columns):
        self._count += 1
        return self.add(Participant(pseudonym=f"p{self._count}", role=role, **columns))

    def rate(self, item, by=None, **ratings):
        for criterion, values in ratings.items():
            for value in values:
                rater = (by or self.person("rater")).id
                self.add(
                    Rating(item_id=item.id, criterion=criterion, value=value, participant_id=rater)
                )

    def example(self, run, original, outcome="success", swaps=None, ratings=None, **columns):
        """``swaps`` maps a word's index to its replacement."""
        if isinstance(run, str):
            run = self._runs.get(run) or self.run(run)
        swaps = {1: "good"} if swaps is None else swaps
        editable = original.split(run.editable, self.language)
        edited, edits = _edited(editable, swaps)
        text, columns["context"] = editable.stored(edited)
        if ratings:
            item = self.item(original, run.attacker, text)
            self.rate(item, **ratings)
            columns["item_id"] = item.id
        rate = len(edits) / max(len(editable.words), 1)
        defaults = {"text": text, "edits": edits, "queries": 20, "substitution_rate": rate}
        return self.add(
            Example(run_id=run.id, text_id=original.id, outcome=outcome, **defaults | columns)
        )

    def attempt(self, worker, original, steps, task=4, status=None, seen=None, ratings=None):
        """``steps`` are (swaps against the original, probability of the true label)."""
        flips = [number for number, (_, share) in enumerate(steps, 1) if share < 0.5]
        status = status or ("success" if flips else "failure")
        self._count += 1
        attempt = self.add(
            Attempt(
                participant_id=worker.id,
                position=self._count,
                task=task,
                text_id=original.id,
                label=original.label,
                status=status,
                seconds=60.0 * len(steps),
            )
        )
        for number, (swaps, share) in enumerate([({}, 0.9), *steps]):
            text, edits = _edited(original.split(self.side, self.language), swaps)
            self.add(
                Iteration(
                    attempt_id=attempt.id,
                    number=number,
                    text=text,
                    edits=edits,
                    prediction=original.label if share >= 0.5 else 1 - original.label,
                    probabilities=[1 - share, share] if original.label else [share, 1 - share],
                    saliency_seen=seen if number else None,
                    saliency_fresh=0.5 if seen and number else None,
                )
            )
        if task != 4 or status == "open":
            return attempt
        return self.example(
            HUMAN,
            original,
            status,
            steps[flips[0] - 1 if flips else -1][0],
            ratings,
            attempt_id=attempt.id,
            queries=len(steps),
            first_flip=flips[0] if flips else None,
            probes=len(original.split(self.side, self.language).words),
        )


def _edited(text, swaps):
    edits = [Edit(index, new) for index, new in swaps.items()]
    return text.apply(edits), text.changes(edits)


def composed(folder, *assignments, measure=True):
    """The report's content, without the seconds that drawing its figures takes."""
    with open_study(folder, parsed(assignments)) as study:
        return compose(ReportData(study.settings, frames_of(study), Measures(study, measure)))


def table(document, name):
    return next(table for table in document.tables if table.caption.name == name)


def written(folder, *assignments, measure=True):
    """Write the report, check that no NaN got into it, and return its results and its page."""
    with open_study(folder, parsed(assignments)) as study:
        page = write_report(study, measure)
    html = re.sub(r'src(set)?="data:[^"]*"', "", page.read_text(encoding="utf-8"))
    raw = page.with_name("results.json").read_text(encoding="utf-8")
    tables = [path.read_text(encoding="utf-8") for path in page.parent.glob("tables/*")]
    for content in (html, raw, *tables):
        assert not re.findall(r"(?i)\b(?:nan|inf|infinity)\b", content)
    return json.loads(raw), html
