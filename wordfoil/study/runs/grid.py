"""Victims × attacks × settings over the same texts. Each cell is an ordinary run."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Self

from sqlalchemy.orm import Session

from wordfoil.attacks.plan import Plan
from wordfoil.attacks.registry import check_names, short_name
from wordfoil.attacks.substitutes.places import on_unplaced
from wordfoil.errors import WordfoilError
from wordfoil.models.runtime.hub import own_folder
from wordfoil.models.victims.loading import CHAT, victim_of
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.victim import Victim
from wordfoil.progress import Progress
from wordfoil.public_names import public_name
from wordfoil.settings.group import described
from wordfoil.settings.overrides import Overrides, Written, overridden
from wordfoil.study.design.settings import Settings
from wordfoil.study.runs import attacking
from wordfoil.study.runs.attack_runner import Runner
from wordfoil.study.runs.grid_presets import Preset
from wordfoil.study.storage.identity import check_same_language

if TYPE_CHECKING:
    from wordfoil.study.runs.cluster.client import Cluster

_LABELLED = re.compile(r"([^=:/\\]+)=(.*)")
_COMMA_OUTSIDE_A_LIST = re.compile(r",(?![^\[]*\])")


@dataclass(frozen=True)
class Axis:
    """One ``--vary``: the keys of some settings, and the values that they take together."""

    keys: tuple[str, ...]
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str, settings: Settings) -> Self:
        """The axis that ``KEY,KEY=VALUE,VALUE`` describes, with each value checked."""
        left, _, right = text.partition("=")
        keys = tuple(key.strip() for key in left.split(","))
        values = tuple(dict.fromkeys(v.strip() for v in _COMMA_OUTSIDE_A_LIST.split(right)))
        if len(values) < 2 or not all((*keys, *values)):
            raise WordfoilError(
                f"--vary {text}: write a key and two or more values, as in attacks.beam.k=5,10,20."
            )
        for key, value in product(keys, values):
            if key in ("victim.name", "victim.revision"):
                raise WordfoilError(f"--vary {key}: name each victim with --victim.")
            varied = overridden(settings, {key: Written(value)}, "--vary")
            check_same_language(settings.task.language, varied, "--vary")
            if key not in {known for known, _, _ in described(Plan())}:
                raise WordfoilError(f"--vary {key}: no attack depends on that. Leave it out.")
        return cls(keys, values)

    @property
    def label(self) -> str:
        return " = ".join(re.sub(r"^attacks\.(beam\.)?", "", key) for key in self.keys)

    def shown(self, value: str) -> str:
        """One of its values as the tables have it. Files of the same name are numbered in order."""
        alike = [other for other in self.values if public_name(other) == public_name(value)]
        return public_name(value) + (f" #{alike.index(value) + 1}" if alike[1:] else "")


@dataclass(frozen=True)
class Cell:
    """One combination of a victim, an attack and a value on each axis."""

    #: What the tables call its victim.
    victim: str
    #: As the user named it, which may be ``module:function``.
    named_attack: str
    #: Its value on each axis, by the axis's label.
    point: Mapping[str, str]
    settings: Settings

    @property
    def attack(self) -> str:
        """What the tables call its attack."""
        return short_name(self.named_attack)

    @property
    def title(self) -> str:
        varied = (f"{label} = {value}" for label, value in self.point.items())
        return ", ".join([f"{self.attack} against {self.victim}", *varied])


def plan_cells(
    settings: Settings,
    victims: Sequence[str],
    attacks: Sequence[str],
    varied: Sequence[str],
    overrides: Overrides,
    preset: Preset,
) -> list[Cell]:
    """Every cell, with its settings checked. What the user gives overrides the preset."""
    axes = [Axis.parse(text, settings) for text in (*preset.varied, *varied)]
    keys = Counter(key for axis in axes for key in axis.keys)
    if twice := [key for key, count in keys.items() if count > 1]:
        raise WordfoilError(f"{twice[0]} is varied twice. Give it one --vary, or one preset.")
    check_names(attacks)
    cells = []
    for label, name in _victims(attacking.with_overrides(settings, overrides), victims).items():
        own_attacks, own_settings = preset.for_victim(label, attacks, settings.task.language)
        for attack, values in product(own_attacks, product(*(axis.values for axis in axes))):
            point = dict(zip(axes, values, strict=True))
            moved = {key: Written(value) for axis, value in point.items() for key in axis.keys}
            chosen = attacking.settings_for_attacks(
                settings, {**own_settings, **overrides, **moved, "victim.name": name}
            )
            shown = {axis.label: axis.shown(value) for axis, value in point.items()}
            cells.append(Cell(label, attack, shown, chosen))
    return cells


class Grid:
    """The cells of a grid with their victims loaded, so that nothing is missed after hours."""

    def __init__(
        self, session: Session, cells: Sequence[Cell], cluster: "Cluster | None" = None
    ) -> None:
        self.cells = cells
        self._session = session
        self._cluster = cluster
        self._victims: dict[VictimSettings, Victim] = {}
        #: A message for each cell that has left texts unfinished.
        self.unfinished: list[str] = []
        #: Sentences on what the cells' attacks have left out of their lists of substitutes.
        self.notes: list[str] = []
        self.warnings = list(
            dict.fromkeys(line for cell in cells for line in self._runner(cell).warnings)
        )

    def run(self, text_ids: Sequence[int], progress: Progress) -> Iterator[tuple[Cell, int]]:
        """Attack the texts in each cell, and yield the cell with the id of its run."""
        for number, cell in enumerate(self.cells, 1):
            title = f"{number}/{len(self.cells)} {cell.title}"
            runner = self._runner(cell)
            if left := attacking.run(self._session, runner, text_ids, _with_title(progress, title)):
                self.unfinished.append(f"{title}: {left}")
            if summary := attacking.summarise(self._session, runner, text_ids):
                if summary.unplaced and (note := on_unplaced(summary.unplaced)) not in self.notes:
                    self.notes.append(note)
                yield cell, summary.run_id

    def _runner(self, cell: Cell) -> Runner:
        """A new runner for the cell. None is kept, since each may hold a large word list."""
        prepare = partial(
            attacking.prepare, cell.settings, [cell.named_attack], session=self._session
        )
        if self._cluster:
            return prepare(cluster=self._cluster)[0]
        victim = cell.settings.victim
        key = victim.model_copy(update={"precision": "fp32"})
        if key not in self._victims or victim.name == CHAT:
            self._victims[key] = victim_of(cell.settings)
        return prepare(self._victims[key])[0]


def _with_title(progress: Progress, title: str) -> Progress:
    return lambda _attack, done, total: progress(title, done, total)


def _victims(settings: Settings, given: Sequence[str]) -> dict[str, str]:
    """Each victim's name, by its label."""
    if not given and not settings.victim.name:
        raise WordfoilError("This study has no victim. Name one or more with --victim.")
    found: dict[str, str] = {}
    for text in given or [settings.victim.name]:
        labelled = _LABELLED.fullmatch(text) if given and not own_folder(text) else None
        label, name = map(str.strip, labelled.groups()) if labelled else ("", text)
        # As init stores it, so that the study's own victim keeps its runs and its revision.
        if given and (folder := own_folder(name)):
            name = str(folder.resolve())
        label = label or re.split(r"[/\\]", name.rstrip("/\\"))[-1]
        if label in found:
            raise WordfoilError(
                f"Two victims would be called {label}. Tell them apart with --victim LABEL=NAME."
            )
        found[label] = name
    return found
