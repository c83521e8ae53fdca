"""Asking a slow model about texts, and remembering its answers in the study."""

import hashlib
import json
import time
from collections.abc import Callable, Container, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from math import inf, nan
from typing import Any, TypeAlias

from sqlalchemy import delete, select

from wordfoil.errors import WordfoilError
from wordfoil.progress import Progress, silent
from wordfoil.public_names import public_name, with_path_elided, with_revision
from wordfoil.study.folder import Study
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Measure

MeasureValue: TypeAlias = dict[str, Any]
#: A loaded model's revision, and the function that answers a batch of inputs.
Loaded: TypeAlias = tuple[str | None, Callable[[list[Any]], list[MeasureValue]]]

# The key of the row that says which revision gave a model's other rows.
_REVISION = "revision"


@dataclass(frozen=True)
class MeasuringModel:
    """A model that measures texts for the report. It is loaded only if an answer is missing."""

    kind: str
    model: str
    load: Callable[[], AbstractContextManager[Loaded]]
    #: Inputs between two saves.
    batch: int
    #: Why it is not to be used; empty if it is.
    off: str = ""
    #: Load it even if every answer is cached, because it may have been retrained or replaced.
    recheck: bool = False
    #: What the progress calls the work, if not measuring its ``kind``.
    doing: str = ""

    @property
    def progress_label(self) -> str:
        return self.doing or f"Measuring {self.kind}"


@dataclass(frozen=True)
class Measured:
    """A model's answers to a list of inputs."""

    #: One for each input; None where there is none.
    answers: list[MeasureValue | None]
    #: The model and revision that gave them all.
    model: str
    #: Why answers are missing, and the cure; empty if none is.
    shortfall: str

    @property
    def summary(self) -> dict[str, Any]:
        """The keys of results.json that name the ``model`` and say whether it is ``complete``."""
        return {"model": self.model, "complete": not self.shortfall}

    def values(self, key: str) -> list[float]:
        """One number of each answer, or NaN where the answer is missing."""
        return [answer[key] if answer else nan for answer in self.answers]


class Measures:
    """A study's cache of models' answers. Without ``compute``, it loads and writes nothing."""

    def __init__(self, study: Study, compute: bool, progress: Progress = silent) -> None:
        self.study = study
        self._compute = compute
        self._progress = progress

    def take(self, measuring: MeasuringModel, inputs: Sequence[Any]) -> Measured:
        """The model's answer to each input, from the cache or for as many as time allows.

        An input must be a value that JSON can hold.
        """
        if measuring.off:
            return Measured([None] * len(inputs), public_name(measuring.model), measuring.off)
        keys = [hashlib.sha256(json.dumps(value).encode()).hexdigest() for value in inputs]
        wanted = dict(zip(keys, inputs, strict=True))
        revision, found = self._cached(measuring, wanted)
        shortfall = "This report loaded no model. Run `wordfoil report` to measure it."
        if self._compute and wanted and (len(found) < len(wanted) or measuring.recheck):
            try:
                self._progress(measuring.progress_label, 0, len(wanted))
                with measuring.load() as (loaded, answer):
                    if (loaded or "") != revision:
                        revision, found = loaded or "", {}
                    self._measure_missing(measuring, revision, answer, wanted, found)
                shortfall = (
                    "It ran out of time (`report.max_minutes`). Run the report again to go on, "
                    "or add `--set report.max_minutes=0` to finish."
                )
            except WordfoilError as error:
                shortfall = with_path_elided(str(error), measuring.model)
        return Measured(
            [found.get(key) for key in keys],
            with_revision(measuring.model, revision),
            shortfall if len(found) < len(wanted) else "",
        )

    def _cached(
        self, measuring: MeasuringModel, keys: Container[str]
    ) -> tuple[str, dict[str, MeasureValue]]:
        query = select(Measure).filter_by(kind=measuring.kind, model=measuring.model)
        with self.study.session() as session:
            rows = session.execute(query.with_only_columns(Measure.key, Measure.value)).all()
        answers = {key: value for key, value in rows if key in keys}
        return next((value["revision"] for key, value in rows if key == _REVISION), ""), answers

    def _measure_missing(
        self,
        measuring: MeasuringModel,
        revision: str,
        answer: Callable[[list[Any]], list[MeasureValue]],
        wanted: dict[str, Any],
        found: dict[str, MeasureValue],
    ) -> None:
        deadline = time.monotonic() + (60 * self.study.settings.report.max_minutes or inf)
        missing = [key for key in wanted if key not in found]
        for start in range(0, len(missing), measuring.batch):
            keys = missing[start : start + measuring.batch]
            found.update(zip(keys, answer([wanted[key] for key in keys]), strict=True))
            self._save(measuring, revision, {key: found[key] for key in keys})
            self._progress(measuring.progress_label, len(found), len(wanted))
            if time.monotonic() > deadline:
                return

    def _save(
        self, measuring: MeasuringModel, revision: str, answers: dict[str, MeasureValue]
    ) -> None:
        own = {"kind": measuring.kind, "model": measuring.model}
        stamp = {"revision": revision}
        with self.study.session() as session, writing(session):
            # Two revisions are never mixed: their differences would pass for the attackers'.
            if session.scalar(select(Measure.value).filter_by(**own, key=_REVISION)) != stamp:
                session.execute(delete(Measure).filter_by(**own))
                session.add(Measure(**own, key=_REVISION, value=stamp))
            # Another report may have stored some of them meanwhile.
            session.execute(delete(Measure).filter_by(**own).where(Measure.key.in_(answers)))
            session.add_all(Measure(**own, key=key, value=value) for key, value in answers.items())
