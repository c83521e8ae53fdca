"""How runs are named, ordered and coloured, alike in every table and figure."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import pandas as pd

from wordfoil.study.tables import HUMAN, ORIGINAL

STAND_IN = "†"

# An attack keeps its colour from one study to the next. The first five are safe together for
# colour-blind readers, and lines also differ by their dashes.
_KNOWN = {
    HUMAN: ("People", "#3b4cca"),
    "genetic": ("Genetic", "#009e73"),
    "textfooler": ("TextFooler", "#d55e00"),
    "bae": ("BAE-R", "#e0a100"),
    "sememepso": ("SememePSO", "#cc79a7"),
    "beam": ("BeamAttack", "#b3243c"),
    "beam-lime": ("BeamAttack (LIME)", "#f08a7e"),
    "bert-attack": ("BERT-Attack", "#3fa7dc"),
    "deepwordbug": ("DeepWordBug", "#7a5230"),
    "pwws": ("PWWS", "#7f8f1f"),
    "ensemble": ("Ensemble", "#6a2c91"),
    "frugal": ("Frugal", "#0b6670"),
}
_SPARE = ("#26395f", "#a855c7", "#c2783a", "#1f7a4d", "#d6408f", "#55b8a8", "#8c8ce0", "#6b6b1f")


@dataclass(frozen=True)
class Attacker:
    key: str
    label: str
    colour: str
    #: Its place in the report's order.
    place: int
    #: What it used in place of the resources that its paper names.
    stand_ins: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """Its label as it reads within a sentence."""
        return self.label.lower() if self.key.partition("#")[0] == HUMAN else self.label


ORIGINALS = Attacker(ORIGINAL, "Originals", "#8b93a3", -1)


def attackers_of(runs: pd.DataFrame, reported: Iterable[str]) -> dict[str, Attacker]:
    """The reported runs by key: people first, then by name."""
    # Given out in the order of the runs, so that a new run changes nobody's colour.
    spare = cycle(_SPARE)
    colours = {key: _KNOWN[key][1] if key in _KNOWN else next(spare) for key in runs["attacker"]}
    chosen = runs[runs["attacker"].isin(list(reported))].to_dict("records")
    chosen.sort(key=lambda run: (run["name"] != HUMAN, run["name"]))
    found = {}
    for place, run in enumerate(chosen):
        name, key, stand_ins = run["name"], run["attacker"], _stand_ins(run["resources"])
        label = f"{_KNOWN[name][0] if name in _KNOWN else name} {key.removeprefix(name)}".strip()
        label += STAND_IN * bool(stand_ins)
        found[key] = Attacker(key, label, colours[key], place, stand_ins)
    return found


def _stand_ins(resources: dict[str, Any]) -> tuple[str, ...]:
    named = (
        f"{used.get('name', role)} for {used['stands_in_for']}"
        for role, used in resources.items()
        if isinstance(used, dict) and used.get("stands_in_for")
    )
    return tuple(dict.fromkeys(named))
