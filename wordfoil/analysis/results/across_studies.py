"""Several studies side by side. A cell is one attacker against one victim on one task."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measured, Measures, with_revision
from wordfoil.analysis.results.bodega import score_flips
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.results.grid import cell_scores
from wordfoil.analysis.results.parts_of_speech import tag
from wordfoil.analysis.stats.comparisons import hits_of, named_rate
from wordfoil.errors import WordfoilError
from wordfoil.models.training.options import RECORD_FILE
from wordfoil.study.folder import Study

CELL = ["task", "victim", "attacker"]


@dataclass(frozen=True)
class Studied:
    """One study's examples, successes and swaps, each with its cell."""

    task: str
    folder: Path
    runs: pd.DataFrame
    examples: pd.DataFrame
    flips: pd.DataFrame
    swaps: pd.DataFrame
    similarity: Measured
    tagger: Measured


@dataclass(frozen=True, eq=False)
class Round:
    """One victim in one study."""

    study: Studied
    label: str
    victim: str
    first_run: int

    def of(self, rows: pd.DataFrame) -> pd.DataFrame:
        return rows[(rows["task"] == self.study.task) & (rows["victim"] == self.label)]


def studied(task: str, study: Study, measures: Measures) -> Studied:
    data = Comparison(study.settings, frames_of(study), measures)
    if data.examples.empty:
        raise WordfoilError(
            f"{study.folder} has no examples to compare yet. Run: wordfoil attack {study.folder}"
        )
    runs = data.runs.assign(victim=data.runs["victim"].fillna(study.settings.victim.name))
    runs["label"] = _labels(runs)
    # Numbered afresh for each victim: "beam#2" may be the first against its own.
    bare = runs["attacker"].str.replace(r"#\d+$", "", regex=True)
    again = runs.groupby([runs["label"], bare]).cumcount()
    runs["key"] = bare + again.map(lambda n: f"#{n + 1}" if n else "").astype(str)
    by_run = runs.set_index("attacker")

    def in_cells(rows: pd.DataFrame) -> pd.DataFrame:
        own = rows["attacker"]
        return rows.assign(
            task=task, victim=own.map(by_run["label"]), attacker=own.map(by_run["key"])
        )

    flips, similarity = score_flips(data.examples, study.settings, measures)
    tagged = tag(data, flips)
    examples, flips, swaps = map(in_cells, (data.examples, flips, tagged.swaps))
    return Studied(task, study.folder, runs, examples, flips, swaps, similarity, tagged.measured)


def cells_of(study: Studied) -> list[dict[str, Any]]:
    found = []
    for (task, victim, attacker), own in study.examples.groupby(CELL, sort=False):
        flips = study.flips[study.flips.index.isin(own.index)]
        valid = named_rate("valid_success", own, hits_of(own, "valid_success"))
        found.append(
            {"task": task, "victim": victim, "attacker": attacker}
            | cell_scores(own, flips)
            | valid
            | {"substitution_rate": flips["substitution_rate"].mean()}
            | {
                "provisional": bool(
                    pd.notna(valid["valid_success_rate"]) and not own["settled"].all()
                )
            }
        )
    return found


def rounds_of(studies: Sequence[Studied]) -> list[Round]:
    """Each study's victims, in the order in which they were first attacked."""
    return [
        Round(study, run["label"], run["victim"], run["run_id"])
        for study in studies
        for run in study.runs.drop_duplicates("label").to_dict("records")
    ]


def hardened_in_turn(rounds: Sequence[Round]) -> list[Round]:
    """The longest line of victims that each learnt from the attacks on the one before."""
    lines = [[first] for first in rounds]
    for line in lines:
        while later := [r for r in rounds if _is_new(r, line) and _learnt(r, line[-1])]:
            # One that learnt from the whole line so far is listed by later rounds too.
            line.append(min(later, key=lambda r: len(_sources(r))))
    longest = max(reversed(lines), key=len)
    return longest if len(longest) > 1 else []


def seen_in_training(later: Round, earlier: Sequence[Round]) -> int:
    """How many of a round's originals had successes that its victim was given to learn from."""
    taught = {
        text for one in earlier if _learnt(later, one) for text in one.of(one.study.flips)["before"]
    }
    return len(taught & set(later.of(later.study.examples)["before"]))


def _is_new(later: Round, line: Sequence[Round]) -> bool:
    return all(later.victim != one.victim for one in line)


def _learnt(later: Round, earlier: Round) -> bool:
    if later.study is earlier.study and later.first_run < earlier.first_run:
        return False
    return earlier.study.folder.resolve().name in _sources(later)


def _sources(one: Round) -> set[str]:
    """The names of the studies that ``train --adversarial`` gave this victim."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        sources = json.loads((Path(one.victim) / RECORD_FILE).read_bytes())["data"]["studies"]
        # A path was stored as it was typed, and the folders may have moved since.
        return {Path(source).name for source in sources}
    return set()


def _labels(runs: pd.DataFrame) -> pd.Series:
    """The last part of each victim's name, with as much more as it takes to tell them apart."""
    short = runs["victim"].map(_short)
    names = short.mask(runs.groupby(short)["victim"].transform("nunique") > 1, runs["victim"])
    revisions = runs["victim_revision"].fillna("")
    # An import may simply not say, where a run made here without one had another model.
    told = revisions.mask(revisions.eq("") & runs["imported_from"].notna())
    retrained = told.groupby(names).transform("nunique") > 1
    return pd.Series(map(with_revision, names, revisions.where(retrained, "")), runs.index)


def _short(victim: str) -> str:
    return re.split(r"[/\\]", victim.rstrip("/\\"))[-1] or "unnamed"
