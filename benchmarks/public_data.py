"""The public data sets that the benchmarks share."""

import csv
import hashlib
import json
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import pooch

from wordfoil.datasets.public import GITHUB, MOZES, PublicSet, given_folder
from wordfoil.errors import WordfoilError
from wordfoil.languages.downloads import cache_folder, downloads_allowed
from wordfoil.languages.english import NEIGHBOURS

TOOLS = Path(__file__).resolve().parents[1] / ".tools"


INCREDIBLAE = PublicSet(
    "ratings_incrediblae",
    f"{GITHUB}/GateNLP/CLEF2024_InCrediblAE_Manual_Evaluation_Dataset/"
    "3da71eff0f88b5fd1fd8e6908c382424ac73fbcf",
    {
        "InCrediblAE_Manual_Evaluation_Dataset.csv": (
            "19a62518eeac6f30487d9aa00b746817a41bd9b65cc81e22e0d2799ad67a2acf"
        )
    },
)
SST2_SOURCE = (
    f"{GITHUB}/thunlp/DictSKB/ac7c328db4d25cf6bdc3c64aefa9b773854ba525/AdversarialAttack/SST/sst-2"
)
#: Each split's name at the source, and its SHA-256 with Unix line ends.
SST2 = {
    "train": ("train", "1aeae4384c53b0200ea1491d710e7eceb1a570408881f3beafcb7d8795b78b43"),
    "dev": ("valid", "ba0a30932ed2f63fae9f33b8804e55f611ca2a2c280d4f06994bf0b1da716115"),
}


def folder(public_set):
    try:
        return public_set.folder()
    except WordfoilError as error:
        sys.exit(str(error))


def synonyms():
    """The value of `resources.synonyms` for the default list, which is never a stand-in here."""
    source = NEIGHBOURS.url.removesuffix(f"/{NEIGHBOURS.name}")
    neighbours = PublicSet("counterfitted_neighbors", source, {NEIGHBOURS.name: NEIGHBOURS.sha256})
    return str(folder(neighbours) / NEIGHBOURS.name)


def sst2(split):
    """Each sentence with its label."""
    theirs, sha256 = SST2[split]
    path, url = (
        (given_folder("sst2") or cache_folder() / "sst2") / f"{split}.tsv",
        f"{SST2_SOURCE}/{theirs}.tsv",
    )
    cure = f"Save {url} as sst2/{path.name} in the folder that WORDFOIL_DATA names."
    if not path.exists() and downloads_allowed():
        with suppress(OSError):
            pooch.retrieve(url, None, path.name, path.parent)
    if not path.exists():
        sys.exit(f"SST-2 could not be fetched. {cure}")
    content = path.read_text(encoding="utf-8")
    if hashlib.sha256(content.encode()).hexdigest() != sha256:
        sys.exit(f"{path} is not the file that the figures were taken on. {cure}")
    rows = (line.split("\t") for line in content.splitlines())
    return [(text.strip(), int(label)) for text, label in rows]


def mozes_rows():
    path = folder(MOZES) / "collected_adversarial_examples.csv"
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def mozes_ratings():
    return json.loads((folder(MOZES) / "ratings.json").read_bytes())


def mozes_reviews():
    """The distinct originals with their labels, the shortest first."""
    reviews = {(r["text"], int(r["label"])) for r in mozes_rows() if r["id"].endswith("_orig")}
    return sorted(reviews, key=lambda review: (len(review[0]), review))


def mozes_attempts():
    """For each worker's attempt, the texts that they checked, after the original."""
    workers = json.loads((folder(MOZES) / "task_4.json").read_text(encoding="utf-8"))
    submissions = (s for worker in workers.values() for s in worker["submissions"])
    return [[iteration["text"] for iteration in s["iterations"]] for s in submissions]


def is_held_out(original):
    """Half of the originals, on which nothing is tuned."""
    return zlib.crc32(original.encode()) % 2 == 1


def incrediblae_rows():
    with next(folder(INCREDIBLAE).glob("*.csv")).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
