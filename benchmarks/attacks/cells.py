"""What is measured: the texts, and one cell for each victim, set of texts, attack and variant."""

import json
from dataclasses import dataclass

from benchmarks import public_data
from wordfoil.text import Text

RESULTS = public_data.TOOLS / "attack-benchmark"
SENTENCES, REVIEWS_A_CLASS, FEWEST_WORDS = 50, 10, 130
#: DeepWordBug's typos are random, and one seed's luck is as large as the margin of the target.
TYPO_SEEDS = 3


def reviews():
    """The shortest reviews of an ordinary length, each with its label. The classes take turns."""
    ordinary = [r for r in public_data.mozes_reviews() if len(Text(r[0]).words) >= FEWEST_WORDS]
    classes = ([r for r in ordinary if r[1] == label][:REVIEWS_A_CLASS] for label in (0, 1))
    return [review for pair in zip(*classes, strict=True) for review in pair]


@dataclass(frozen=True)
class Cell:
    victim: str
    texts: str
    attack: str
    #: textattack; or wordfoil's int8, int8 with the estimate, or fp32 with one call for each text.
    variant: str

    @property
    def name(self):
        return f"{self.victim}.{self.texts}.{self.attack}.{self.variant}"

    @property
    def path(self):
        return RESULTS / f"{self.name}.jsonl"

    def rows(self):
        """The texts finished so far."""
        lines = self.path.read_text(encoding="utf-8").splitlines() if self.path.exists() else []
        return [json.loads(line) for line in lines]

    def calls(self):
        """Each has a seed, and the texts with their labels."""
        if self.texts == "reviews":
            return [(0, [review]) for review in reviews()]
        sentences = public_data.sst2("dev")[:SENTENCES]
        if self.variant == "one-by-one":
            return [(0, [sentence]) for sentence in sentences]
        return [
            (seed, sentences) for seed in range(TYPO_SEEDS if self.attack == "deepwordbug" else 1)
        ]


#: Cells that are compared follow each other, since a machine's speed drifts.
CELLS = [
    Cell(victim, texts, attack, variant)
    for victim, texts, attack, variants in (
        ("DistilBERT", "sentences", "deepwordbug", ("textattack", "int8")),
        ("DistilBERT", "sentences", "pwws", ("textattack", "int8", "one-by-one")),
        ("DistilBERT", "reviews", "pwws", ("textattack", "int8", "estimate")),
        ("DistilBERT", "reviews", "bae", ("textattack", "int8", "estimate")),
        ("DistilBERT", "reviews", "beam", ("int8", "estimate")),
        ("BERT", "reviews", "pwws", ("textattack", "estimate")),
    )
    for variant in variants
]
