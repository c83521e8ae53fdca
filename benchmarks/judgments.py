"""People's judgments of whether an attack kept the meaning, as edits to originals."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from benchmarks import public_data
from benchmarks.public_data import is_held_out
from wordfoil.text import Edit, Text
from wordfoil.text_diff import guess_edits

_ATTACKERS = ("humanadv", "textfooler", "alzantot", "bae", "sememepso")


class Judgment(NamedTuple):
    text: Text
    edits: tuple[Edit, ...]
    kept: bool
    #: All versions of one original are on the same side.
    held_out: bool


def mozes() -> Iterator[Judgment]:
    """Kept: the mean sentiment stayed on the label's side of neutral, where the original's is."""
    rows = {row["id"]: row for row in public_data.mozes_rows()}
    ratings = public_data.mozes_ratings()

    def agrees(key: str) -> bool:
        mean = fmean(ratings[key.replace("humanadv", "human_adv")]["sentiment"])
        return mean > 3 if rows[key]["label"] == "1" else mean < 3

    for key, row in rows.items():
        if key.endswith("_orig") and agrees(key):
            text = Text(row["text"])
            for version in (key.replace("orig", attacker) for attacker in _ATTACKERS):
                if edits := tuple(guess_edits(text, rows[version]["text"])):
                    yield Judgment(text, edits, agrees(version), is_held_out(text.original))


def incrediblae() -> Iterator[Judgment]:
    """Only the rows that an attack here could have written: words replaced or deleted."""
    for row in public_data.incrediblae_rows():
        text, changed = Text(row["original_samples"]), row["adversarial_samples"]
        edits = tuple(guess_edits(text, changed))
        exact = "".join(text.apply(edits).split()) == "".join(changed.split())
        if (
            edits
            and exact
            and all(text.language.is_word(edit.new) or not edit.new for edit in edits)
        ):
            kept = float(row["agreed_labels"]) == 0
            yield Judgment(text, edits, kept, is_held_out(text.original))
