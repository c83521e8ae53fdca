"""Which columns of a table of an attack's results hold the originals, the examples and the rest."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from rapidfuzz.distance import Indel

from wordfoil.datasets.columns import (
    CONTEXTS,
    LABELS,
    PAIRS,
    TEXTS,
    Layout,
    chosen_column,
    columns_in_words,
    header_of,
)
from wordfoil.datasets.row import is_missing, quoted
from wordfoil.datasets.table import FileTable, column_key
from wordfoil.errors import WordfoilError
from wordfoil.languages.scripts import roughly_counted

_BEFORE = ("original", "orig", "ori", "clean", "benign", "source", "src", "before")
_AFTER = (
    *("adversarial", "adv", "perturbed", "pert", "attacked", "edited", "modified", "changed"),
    *("rewritten", "paraphrased", "corrupted", "final", "new", "after"),
)
_PROSE = {*TEXTS, "input", "example", "sample", "sent", "x"}
_CLASS = ("prediction", "pred", "predicted", "predicted_label", "pred_label", "output", "label")


def _joined(firsts: Iterable[str], seconds: Iterable[str]) -> list[str]:
    """Each first word with each second one, in both orders, and also without a separator."""
    pairs = [(first, second) for first in firsts for second in sorted(seconds)]
    return [name for a, b in pairs for name in (f"{a}_{b}", f"{b}_{a}", f"{a}{b}")]


#: For each role, the usual names of its column, the likelier first.
_NAMES = {
    "original": (*_joined(_BEFORE, _PROSE), *_BEFORE[:3], *TEXTS, *_BEFORE[3:], "input", "x"),
    "label": (
        *("true_label", "ground_truth", "ground_truth_output", "ground_truth_label", "gold"),
        *("true_class", "y_true", *LABELS[:2], *_joined(_BEFORE, ["label"]), *LABELS[2:], "y"),
    ),
    "attacker": ("attacker", "attack", "attack_name", "attack_method", "method", "recipe"),
    "original-prediction": tuple(_joined(_BEFORE, _CLASS[:-1])),
    "adversarial": (*_joined(_AFTER, _PROSE), *_AFTER, "paraphrase", "rewrite", "attack_text"),
    "outcome": (
        *("outcome", "result_type", "success", "succeeded", "successful", "succ", "is_success"),
        *("attack_success", "fooled", "flipped", "result", "status"),
    ),
    "prediction": (*_joined(_AFTER, _CLASS), *_CLASS[:5], "y_pred"),
    "queries": ("queries", "num_queries", "n_queries", "query_count", "query_num", "nqueries"),
}
#: The roles that have one column in a table, and those that have one for each attack.
SHARED = ("original", "label", "context", "attacker", "original-prediction")
OF_EACH_ATTACK = ("adversarial", "outcome", "prediction", "queries")
#: A column of unknown name holds examples if its texts are this much like their originals, or
#: this much more like them than like other rows' originals.
_ALIKE, _ABOVE_CHANCE = 0.45, 0.25

#: The user's choice of columns by role: names, numbers from 1, or "" for none.
Wanted = Mapping[str, Sequence[str]]


@dataclass
class ResultLayout:
    """Where a table of results has its originals, and each attack's examples."""

    #: The original as its ``text``, with its ``label`` and perhaps its ``context``.
    originals: Layout
    #: The positions of ``attacker`` and ``original-prediction``, where the table has them.
    shared: dict[str, int] = field(default_factory=dict)
    #: For each attack, the positions of its edited ``text`` or ``context``, and of its
    #: ``outcome``, ``prediction`` and ``queries``. A table's only attack may be named "".
    attacks: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def taken(self) -> set[int]:
        """The positions of all columns that have a role."""
        groups = (self.originals.columns, self.shared, *self.attacks.values())
        return {position for group in groups for position in group.values()}

    def column_of(self, role: str) -> list[int]:
        """The positions that a user would name to choose this role's columns."""
        if role in SHARED:
            found = self.originals.columns | self.shared
            key = "text" if role == "original" else role
            return [found[key]] if key in found else []
        keys = ("context", "text") if role == "adversarial" else (role,)
        return [own[key] for own in self.attacks.values() for key in keys if key in own]


def find_result_layout(tables: list[FileTable], wanted: Wanted) -> ResultLayout:
    """The layout of the table that most likely holds an attack's results."""
    choices = [
        {*map(column_key, wanted.get(role, ())), *_NAMES[role]} - {""}
        for role in ("original", "label")
    ]
    layout = Layout(*header_of(tables, choices), {})
    if not layout.sample:
        raise WordfoilError(f"{layout.table.name} has no rows below its header. Add the results.")
    return _Finder(layout, wanted).find()


class _Finder:
    """Gives each column at most one role: first by the user's choice, then by its name."""

    def __init__(self, layout: Layout, wanted: Wanted) -> None:
        self._layout = layout
        self._chosen = {
            role: [chosen_column(layout, role, choice) for choice in choices if choice]
            for role, choices in wanted.items()
            if choices
        }
        taken = [position for own in self._chosen.values() for position in own]
        if len(set(taken)) < len(taken):
            raise WordfoilError(f"{layout.table.name}: a column is chosen twice. Choose each once.")
        names = layout.header[1] if layout.header else []
        #: The key of each named column that has no role yet, by its position.
        self._free = {i: column_key(n) for i, n in enumerate(names) if i not in taken and n}

    def find(self) -> ResultLayout:
        layout, columns = self._layout, self._layout.columns
        for role, key in (("original", "text"), ("label", "label")):
            if not (found := self._take(role, _NAMES[role])):
                raise self._unclear(role)
            columns[key] = found[0]
        half = _without(self._key(columns["text"]), (*_BEFORE,))
        partners = [context for context, text in PAIRS if text == half] or ["context", "premise"]
        contexts = [*partners, "context", "evidence", *_joined(_BEFORE, [*partners, "context"])]
        if found := self._take("context", contexts):
            columns["context"] = found[0]
        shared = {
            role: found[0] for role in SHARED[3:] if (found := self._take(role, _NAMES[role]))
        }
        attacks = self._attacks()
        if "attacker" in shared and len(attacks) > 1:
            raise WordfoilError(
                f"{layout.table.name} names its attackers in {layout.title(shared['attacker'])}, "
                "but also has several columns of examples. Choose one with --adversarial-column."
            )
        for role in OF_EACH_ATTACK[1:]:
            self._add_companions(attacks, role)
        return ResultLayout(layout, shared, attacks)

    def _take(self, role: str, names: Iterable[str]) -> list[int]:
        """The chosen columns of a role, or else the first free one with one of these names."""
        if role in self._chosen:
            return self._chosen[role]
        positions = {key: position for position, key in self._free.items()}
        if (name := next((name for name in names if name in positions), None)) is None:
            return []
        assert self._layout.header
        self._layout.table.position(self._layout.header, name)  # refuses a name that repeats
        del self._free[positions[name]]
        return [positions[name]]

    def _attacks(self) -> dict[str, dict[str, int]]:
        """The columns of examples, grouped by their attack, and by the half that they change."""
        found = self._chosen.get("adversarial") or [i for i in self._free if self._has_examples(i)]
        if not found:
            raise self._unclear("adversarial")
        halves = [half for half in ("text", "context") if half in self._layout.columns]
        of_half = {i: max(halves, key=lambda half: self._likeness(i, half)) for i in found}
        names = {i: _without(self._key(i), (*_AFTER, *_PROSE, *CONTEXTS)) for i in found}
        if len({(names[i], of_half[i]) for i in found}) < len(found):
            names = {i: self._key(i) for i in found}
        several = len(set(names.values())) > 1
        attacks: dict[str, dict[str, int]] = {}
        for i in found:
            self._free.pop(i, None)
            own = attacks.setdefault(names[i] or (self._key(i) if several else ""), {})
            if own.setdefault(of_half[i], i) != i:
                raise WordfoilError(
                    f"{self._layout.table.name} has two columns named {self._key(i)}. Rename one "
                    "of them."
                )
        return attacks

    def _has_examples(self, position: int) -> bool:
        key, cells = self._free[position], self._layout.cells[position]
        if key in _NAMES["adversarial"]:
            return True
        if set(key.split("_")) & {*_BEFORE} or key in CONTEXTS:
            return False
        texts = [cell for cell in cells if isinstance(cell, str) and not is_missing(cell)]
        if not texts or fmean(map(roughly_counted, texts)) < 2:
            return False
        companions = _joined([key], [n for role in OF_EACH_ATTACK[1:] for n in _NAMES[role]])
        if set(key.split("_")) & {*_AFTER} or set(companions) & set(self._free.values()):
            return True
        for half in self._layout.columns.keys() - {"label"}:
            own, by_chance = self._likeness(position, half), self._likeness(position, half, 1)
            if own >= _ALIKE or own - by_chance >= _ABOVE_CHANCE:
                return True
        return False

    def _likeness(self, position: int, half: str, shift: int = 0) -> float:
        """How alike a column's texts are to a half of their originals, or of ``shift`` rows on."""
        at, rows = self._layout.columns[half], self._layout.sample
        pairs = zip(rows, rows[shift:] + rows[:shift], strict=True)
        found = [
            _likeness(str(theirs[at]), str(own[position]))
            for own, theirs in pairs
            if position < len(own) and at < len(theirs) and not is_missing(own[position])
        ]
        return fmean(found or [0])

    def _add_companions(self, attacks: dict[str, dict[str, int]], role: str) -> None:
        """Give each attack its column of this role, which in a wide table bears its name."""
        if chosen := self._chosen.get(role):
            if len(chosen) != len(attacks):
                raise WordfoilError(
                    f"Give --{role}-column once for each attack, in their order: "
                    f"{', '.join(map(quoted, attacks))}."
                )
            for own, position in zip(attacks.values(), chosen, strict=True):
                own[role] = position
            return
        for name, own in attacks.items():
            usual = [*_NAMES[role], *(_CLASS if role == "prediction" and name else ())]
            names = [*_joined([name], usual), *(_NAMES[role] if len(attacks) == 1 else ())]
            if found := self._take(role, names):
                own[role] = found[0]

    def _key(self, position: int) -> str:
        return column_key(self._layout.name(position))

    def _unclear(self, role: str) -> WordfoilError:
        what = {"original": "original text", "adversarial": "edited text"}.get(role, "true label")
        return WordfoilError(
            f"{self._layout.table.name}: cannot tell which column holds the {what}. "
            f"{columns_in_words(self._layout)} Add one, or choose with --{role}-column."
        )


def _likeness(old: str, new: str) -> float:
    """The share of words that two texts have in common, or of letters if only those are kept."""
    old, new = old[:2000].lower(), new[:2000].lower()
    before, after = (set(re.findall(r"\w+", text)) for text in (old, new))
    words = 2 * len(before & after) / max(len(before) + len(after), 1)
    # Any two sentences share nearly half of their letters.
    return max(words, 2 * Indel.normalized_similarity(old, new) - 1)


def _without(key: str, words: Collection[str]) -> str:
    """A column's key without these words, so that ``adv_bae_text`` becomes ``bae``."""
    if key in _NAMES["adversarial"]:
        return ""
    return "_".join(word for word in key.split("_") if word not in words)
