"""Readings of an attack's new words: the sheets for a reader, and the stored answers.

The readings are model-labelled. Each is stored under the hash of the word and its text.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from wordfoil.languages.language import load_language

STORE = Path(__file__).parent / "model-labelled-readings.jsonl"
INSTRUCTIONS = """\
Each line below has an ID, a string in brackets, and a text into which a program has put it.
Say whether the string, as it stands there, is one whole word of {language}. An inflected form, a
name, and a loan that speakers of {language} commonly write are words. A piece of a word, a
misspelling, and a word of English or of another language are not. Whether the word suits the text
does not matter.

Answer with one line for each: its ID, a space, and yes or no.

"""


class NewWord(NamedTuple):
    language: str
    word: str
    text: str

    @property
    def key(self):
        return sha256(json.dumps(self).encode()).hexdigest()[:16]


def new_words(language, results):
    """Every word that the attack put into a text, whether or not that text was flipped."""
    return [
        NewWord(language, edit["new"], result["text"])
        for result in results
        for edit in result["edits"]
        if edit["new"]
    ]


def stored_readings():
    """Whether each word that has been read is a word of its language, by its key."""
    rows = map(json.loads, STORE.read_text().splitlines() if STORE.exists() else ())
    return {row["word"]: row["is_word"] for row in rows}


def write_sheet(language, results, read, folder):
    """Write the language's unread words with their texts, or remove the sheet if there is none."""
    folder.mkdir(parents=True, exist_ok=True)
    sheet = folder / f"{language}.txt"
    unread = [word for word in dict.fromkeys(new_words(language, results)) if word.key not in read]
    if not unread:
        sheet.unlink(missing_ok=True)
        return
    lines = (f"{one.key} [{one.word}] {' '.join(one.text.split())}\n" for one in unread)
    opening = INSTRUCTIONS.format(language=load_language(language).name)
    sheet.write_text(opening + "".join(lines), encoding="utf-8")


def store_readings(folder):
    """Add the answers in the folder's files to the stored readings. An earlier reading stands."""
    read = stored_readings()
    if not (paths := sorted(folder.glob("*.txt"))):
        sys.exit(f"{folder} holds no .txt file of answers.")
    for path in paths:
        for line in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
            match line.lower().split():
                case [key, "yes" | "no" as answer]:
                    read.setdefault(key, answer == "yes")
                case _:
                    sys.exit(f"{path} has a line that is no answer: {line}")
    rows = ({"word": key, "is_word": read[key]} for key in sorted(read))
    STORE.write_text("".join(json.dumps(row) + "\n" for row in rows))
