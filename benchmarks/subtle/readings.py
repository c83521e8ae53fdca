"""Blind readings of flips and originals: the sheets for a reader, and the stored answers.

The readings are model-labelled. Each is stored under the hash of the text that was read.
"""

import json
import random
import sys
from pathlib import Path

from benchmarks.subtle.cases import key_of

STORE = Path(__file__).parent / "model-labelled-readings.jsonl"
#: An original has at most this many versions, itself included, so no reader sees two of them.
SHEETS = 5
LEAST_NATURAL = 4
INSTRUCTIONS = """\
Each line of your sheet has an ID, the possible labels in brackets, and a text. Read each text
whole and on its own, as an ordinary attentive reader would, and answer two questions.

1. Which label fits it? Say "unclear" only if you really cannot tell.
   negative or positive: the writer's overall opinion of the film.
   propaganda: the news sentence uses loaded language, name-calling, exaggeration, slogans, doubt,
   or an appeal to fear, to the flag or to an authority. neutral: it does not.
2. How naturally does it read?
   5: A person could well have written every word.
   4: A word or two is a little unusual, but none is clearly odd.
   3: One word is clearly odd, wrong or missing.
   2: Several are.
   1: It is hard to make sense of.
   Many texts have lost their capitals or apostrophes, or have odd spacing and codes for brackets.
   Ignore that, and such slips as people make when they write casually.

Answer with one line for each text: its ID, your label and your number, with spaces between them.
"""


def stored_readings():
    """Each reading's ``label`` and how ``natural`` the text was, by the text's hash."""
    rows = map(json.loads, STORE.read_text().splitlines() if STORE.exists() else ())
    return {row["text"]: row for row in rows}


def write_sheets(families, folder):
    """Deal the unread texts to the sheets, shuffled and with nothing to show their source.

    ``families`` holds, for each original, the names of its classes and all its versions.
    """
    read, rng, sheets = stored_readings(), random.Random(0), [[] for _ in range(SHEETS)]
    for labels, versions in families:
        unread = [text for text in dict.fromkeys(versions) if key_of(text) not in read]
        for sheet, text in zip(rng.sample(sheets, len(unread)), unread, strict=True):
            sheet.append(f"{key_of(text)} [{' or '.join(labels)}] {' '.join(text.split())}\n")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "README.txt").write_text(INSTRUCTIONS)
    for number, sheet in enumerate(sheets, 1):
        rng.shuffle(sheet)
        (folder / f"{number}.txt").write_text("".join(sheet), encoding="utf-8")


def store_readings(folder, labels):
    """Add the answers in the folder's files to the stored readings."""
    read = stored_readings()
    for path in sorted(folder.glob("*.txt")):
        for line in filter(str.strip, path.read_text().splitlines()):
            match line.split():
                case [key, label, "1" | "2" | "3" | "4" | "5" as natural] if label in (
                    *labels,
                    "unclear",
                ):
                    read.setdefault(key, {"text": key, "label": label, "natural": int(natural)})
                case _:
                    sys.exit(f"{path} has a line that is no answer: {line}")
    STORE.write_text("".join(json.dumps(read[key]) + "\n" for key in sorted(read)))
