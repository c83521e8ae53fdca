"""Asking a slow model about texts, and remembering its answers in the study."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from math import inf
from typing import Any, TypeAlias

from sqlalchemy import select

from wordfoil.errors import WordfoilError
from wordfoil.study.database import writing
from wordfoil.study.folder import Study
from wordfoil.study.tables import Measure

Answer: TypeAlias = dict[str, Any]
#: A loaded model's revision, and the function that answers a batch of inputs.
Loaded: TypeAlias = tuple[str | None, Callable[[list[Any]], list[Answer]]]
#: Told what is being measured, how many inputs are done, and how many there are.
Progress: TypeAlias = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Instrument:
    """A model, known by name before it is loaded."""

    kind: str
    model: str
    load: Callable[[], AbstractContextManager[Loaded]]
    #: Inputs between two saves.
    batch: int
    #: Why it is not to be used; empty if it is.
    off: str = ""
    #: Load it even if every answer is cached, because it may have been retrained.
    recheck: bool = False

    @property
    def stage(self) -> str:
        return f"Measuring {self.kind}"


@dataclass(frozen=True)
class Measured:
    #: One for each input; None where there is none.
    answers: list[Answer | None]
    #: The model and revision that gave them all.
    model: str
    #: Why answers are missing, and the cure; empty if none is.
    shortfall: str


class Measures:
    """The study's cache. Unless ``compute`` is true it loads no model and writes nothing."""

    def __init__(self, study: Study, compute: bool, progress: Progress | None = None) -> None:
        self._study = study
        self._compute = compute
        self._progress = progress or (lambda *_: None)

    def take(self, instrument: Instrument, inputs: Sequence[Any]) -> Measured:
        """Answers for inputs that JSON can hold, in order, for as many as time allows."""
        if instrument.off:
            return Measured([None] * len(inputs), instrument.model, instrument.off)
        keys = [hashlib.sha256(json.dumps(value).encode()).hexdigest() for value in inputs]
        wanted = dict(zip(keys, inputs, strict=True))
        cached = self._cached(instrument, wanted)
        # Two revisions are never mixed: their differences would pass for the attackers'.
        revision = max(sorted(cached), key=lambda name: len(cached[name]), default="")
        shortfall = "This report loaded no model. Run `wordfoil report` to measure it."
        due = len(cached.get(revision, {})) < len(wanted) or (instrument.recheck and wanted)
        if self._compute and due:
            try:
                self._progress(instrument.stage, 0, len(wanted))
                with instrument.load() as (loaded, answer):
                    revision = loaded or ""
                    self._fill(
                        instrument, revision, answer, wanted, cached.setdefault(revision, {})
                    )
                shortfall = (
                    "It ran out of time (`report.max_minutes`). Run the report again to go on, "
                    "or add `--set report.max_minutes=0` to finish."
                )
            except WordfoilError as error:
                shortfall = str(error)
        found = cached.get(revision, {})
        return Measured(
            [found.get(key) for key in keys],
            f"{instrument.model} ({revision})" if revision else instrument.model,
            shortfall if len(found) < len(wanted) else "",
        )

    def _cached(self, instrument: Instrument, keys: dict[str, Any]) -> dict[str, dict[str, Answer]]:
        query = select(Measure.model, Measure.key, Measure.value).filter_by(kind=instrument.kind)
        by_revision: dict[str, dict[str, Answer]] = {}
        with self._study.session() as session:
            for model, key, value in session.execute(query):
                name, revision = json.loads(model)
                if name == instrument.model and key in keys:
                    by_revision.setdefault(revision, {})[key] = value
        return by_revision

    def _fill(
        self,
        instrument: Instrument,
        revision: str,
        answer: Callable[[list[Any]], list[Answer]],
        wanted: dict[str, Any],
        found: dict[str, Answer],
    ) -> None:
        deadline = time.monotonic() + (60 * self._study.settings.report.max_minutes or inf)
        model = json.dumps([instrument.model, revision])
        missing = [key for key in wanted if key not in found]
        for start in range(0, len(missing), instrument.batch):
            keys = missing[start : start + instrument.batch]
            found.update(zip(keys, answer([wanted[key] for key in keys]), strict=True))
            with self._study.session() as session, writing(session):
                for key in keys:
                    session.merge(
                        Measure(kind=instrument.kind, model=model, key=key, value=found[key])
                    )
            self._progress(instrument.stage, len(found), len(wanted))
            if time.monotonic() > deadline:
                return
