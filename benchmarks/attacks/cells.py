"""What is measured: the texts, and one cell for each tool, variant, attack and set of texts."""

import csv
import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
RESULTS = TOOLS / "attack-benchmark"

COMPARED = ("deepwordbug", "pwws", "bae", "bert-attack")
TEXT_SETS = ("sentences", "reviews")
PRECISIONS = ("fp32", "int8")
#: TextAttack as shipped pads every text to 512 tokens, so it gets only the first sentence.
SHIPPED_SAMPLE = 1
#: DeepWordBug's typos are random, and one seed's luck is as large as the margin of the target.
TYPO_SEEDS = 3
#: The table of all attacks, each with its default settings.
SURVEYED = (
    *COMPARED,
    *("textfooler", "genetic", "sememepso", "beam", "beam-lime", "ensemble", "frugal"),
)
SURVEY_PRECISION = "int8"
# LIME's usual 500 samples would leave nothing of this budget for the search.
SURVEY_ATTACKS = {"budget": 200, "beam": {"lime_samples": 100}}


@dataclass(frozen=True)
class Cell:
    tool: str
    #: TextAttack: padded or shipped. wordfoil: a precision, configured like TextAttack, or survey.
    variant: str
    attack: str
    texts: str

    @property
    def name(self) -> str:
        return f"{self.tool}.{self.variant}.{self.attack}.{self.texts}"

    @property
    def path(self) -> Path:
        return RESULTS / f"{self.name}.jsonl"

    def rows(self) -> list[dict[str, Any]]:
        """The texts finished so far."""
        lines = self.path.read_text(encoding="utf-8").splitlines() if self.path.exists() else []
        return [json.loads(line) for line in lines]

    def share_of(self, texts: dict[str, list[tuple[str, int]]]) -> list[tuple[str, int, int]]:
        """The attacks to make, each as a text, its label and a seed."""
        chosen = texts[self.texts][: SHIPPED_SAMPLE if self.variant == "shipped" else None]
        compared = self.variant not in ("shipped", "survey")
        pooled = compared and (self.attack, self.texts) == ("deepwordbug", "sentences")
        return [(*text, seed) for seed in range(TYPO_SEEDS if pooled else 1) for text in chosen]


def all_cells() -> list[Cell]:
    """Cells that are compared follow each other, since a machine's speed drifts."""
    sides = [("textattack", "padded"), *(("wordfoil", precision) for precision in PRECISIONS)]
    return [
        *(Cell(*side, *pair) for pair in product(COMPARED, TEXT_SETS) for side in sides),
        *(Cell("textattack", "shipped", attack, "sentences") for attack in COMPARED),
        *(Cell("wordfoil", "survey", *pair) for pair in product(SURVEYED, TEXT_SETS)),
    ]


def read_texts(data: Path) -> dict[str, list[tuple[str, int]]]:
    """The first 100 SST-2 development sentences, and the 10 shortest distinct Mozes reviews."""
    lines = (data / "sst2" / "dev.tsv").read_text(encoding="utf-8").splitlines()[:100]
    sentences = [(text.strip(), int(label)) for text, label in (x.split("\t") for x in lines)]
    path = data / "mozes2021" / "collected_adversarial_examples.csv"
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["id"].endswith("_orig")]
    reviews = {(row["text"], int(row["label"])) for row in rows}
    shortest = sorted(reviews, key=lambda review: (len(review[0]), review))[:10]
    return {"sentences": sentences, "reviews": shortest}
