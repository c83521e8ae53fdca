"""How runs are named, ordered and coloured, alike in every table and figure."""

import re
from dataclasses import dataclass
from itertools import cycle, groupby
from typing import Any

import pandas as pd

from wordfoil.attacks.settings import MASKED_LM
from wordfoil.public_names import public_name
from wordfoil.report.provenance import differences
from wordfoil.report.render.columns import Row
from wordfoil.study.exchange.table_bundle import TABLE
from wordfoil.study.storage.tables import HUMAN, ORIGINAL

STAND_IN = "†"
#: The most characters of a label that a figure has room for.
LONGEST_LABEL = 34

# An attack keeps its colour from one study to the next. The first five are safe together for
# colour-blind readers, and lines also differ by their dashes.
_KNOWN = {
    HUMAN: ("People", "#3b4cca"),
    "genetic": ("Genetic", "#009e73"),
    "textfooler": ("TextFooler", "#d55e00"),
    "bae": ("BAE-R", "#e0a100"),
    "sememepso": ("SememePSO", "#cc79a7"),
    "beam": ("BeamAttack", "#b3243c"),
    "beam-lime": ("BeamAttack-LIME", "#f08a7e"),
    "bert-attack": ("BERT-Attack", "#3fa7dc"),
    "deepwordbug": ("DeepWordBug", "#7a5230"),
    "pwws": ("PWWS", "#7f8f1f"),
    "ensemble": ("Ensemble", "#6a2c91"),
    "clare": ("CLARE", "#4d7f99"),
    "llm": ("Language model", "#444c5c"),
    "frugal": ("Frugal", "#0b6670"),
    "subtle": ("Subtle", "#8f5fd1"),
}
_SPARE = ("#5b7db8", "#c2783a", "#a855c7", "#1f7a4d", "#d6408f", "#55b8a8", "#8c8ce0", "#6b6b1f")


@dataclass(frozen=True)
class AttackerStyle:
    """An attacker's label, colour and place in every table and figure."""

    key: str
    label: str
    colour: str
    #: The attacker's place in the report's order.
    place: int
    #: What the attack used in place of the resources that its paper names.
    stand_ins: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """The label as it reads within a sentence, where "People" is "people"."""
        people = re.split("[#:]", self.key)[0] == HUMAN
        return self.label[0].lower() + self.label[1:] if people else self.label


ORIGINALS = AttackerStyle(ORIGINAL, "Originals", "#8b93a3", -1)


def attackers_of(runs: pd.DataFrame) -> dict[str, AttackerStyle]:
    """Each run's style by its key, with people first and then the attacks by name."""
    # Given out in the order of the runs, so that a new run changes nobody's colour.
    spare = cycle(_SPARE)
    colours = {key: _KNOWN[key][1] if key in _KNOWN else next(spare) for key in runs["attacker"]}
    chosen = runs.to_dict("records")
    chosen.sort(key=lambda run: (run["name"] != HUMAN, _unnumbered(run)))
    labels = [label for _, own in groupby(chosen, _unnumbered) for label in _labels([*own])]
    found = {}
    for place, (run, label) in enumerate(zip(chosen, labels, strict=True)):
        key, stand_ins = run["attacker"], _stand_ins(run["resources"])
        marked = label + STAND_IN if stand_ins else label
        found[key] = AttackerStyle(key, marked, colours[key], place, stand_ins)
    return found


def _unnumbered(run: Row) -> str:
    """A run's key without its number: the attack, or people with their condition."""
    return re.sub(r"#\d+$", "", run["attacker"])


def _labels(runs: list[Row]) -> list[str]:
    """The labels of one attack's runs: by what they differ in if that is short, else by number."""
    name, attack = _unnumbered(runs[0]), runs[0]["name"]
    title = title_of(attack)
    # A user's own "bae" or "beam" need not be the attack that has that name here.
    if attack != HUMAN and any(run.get("imported_from") == TABLE for run in runs):
        title = title if title.lower() == attack else attack
    if name != attack:
        title += f" ({name.removeprefix(f'{attack}:')})"

    if len(runs) > 1:
        told = [f"{title} ({difference})" for difference in differences(runs)]
        if len(set(told)) == len(runs) and max(map(len, told)) < LONGEST_LABEL:
            return told
    return [f"{title} {run['attacker'].removeprefix(name)}".strip() for run in runs]


def title_of(attack: str) -> str:
    """An attack's name for readers, which says if a masked LM replaced the paper's word list."""
    plain = attack.removesuffix(f"-{MASKED_LM}")
    if plain not in _KNOWN:
        return attack
    return _KNOWN[plain][0] if plain == attack else f"{_KNOWN[plain][0]} (masked LM)"


def _stand_ins(resources: dict[str, Any]) -> tuple[str, ...]:
    """The resources that stood in for a paper's, each as "NAME for ORIGINAL"."""
    named = (
        f"{public_name(str(used.get('name', role)))} for {used['stands_in_for']}"
        for role, used in resources.items()
        if isinstance(used, dict) and used.get("stands_in_for")
    )
    return tuple(dict.fromkeys(named))
