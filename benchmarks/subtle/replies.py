"""A large model's stored replies to wordfoil's requests for substitutes, and their replay.

The replies are model-written. Each is stored under the hashes of its text and of its request.
A line of a reply begins with a word of the text, which is stored as its number in the request.
"""

import json
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.subtle.cases import key_of
from tests.models.chat.stand_in import chat_server, last_said
from wordfoil.attacks.substitutes.asking import parts_of
from wordfoil.models.chat.prompts import Prompt
from wordfoil.text import Text

STORE = Path(__file__).parent / "model-written-replies.jsonl"


class Asked(NamedTuple):
    """One request for substitutes, word for word as wordfoil sends it."""

    text: str
    request: str
    #: The words that it asks about, as it names them.
    words: list[str]


def requests_for(text_set):
    prompt = Prompt("", "words")
    for text, label in text_set.cases():
        for part in parts_of(Text(text)):
            [turn] = part.request(prompt, text_set.labels, label).turns
            yield Asked(text, turn["content"], list(part.places))


def write_requests(text_sets, folder):
    """Write each request to a file of its own, for a model to answer."""
    folder.mkdir(parents=True, exist_ok=True)
    for text_set in text_sets:
        for asked in requests_for(text_set):
            (folder / f"{key_of(asked.request)}.txt").write_text(asked.request, encoding="utf-8")


def store_replies(text_sets, folder):
    """Replace the stored replies by the files in the folder, each named as its request was."""
    rows = []
    for asked in (asked for text_set in text_sets for asked in requests_for(text_set)):
        reply = (folder / f"{key_of(asked.request)}.txt").read_text(encoding="utf-8")
        lines = _renamed(reply, {word: f"@{n}" for n, word in enumerate(asked.words)})
        rows.append({"text": key_of(asked.text), "request": key_of(asked.request), "reply": lines})
    STORE.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


@contextmanager
def replaying(text_set):
    """Serve the stored replies on loopback, and yield the settings that name that server."""
    rows = map(json.loads, STORE.read_text(encoding="utf-8").splitlines())
    stored, replies = {row["request"]: row["reply"] for row in rows}, {}
    for asked in requests_for(text_set):
        if (reply := stored.get(key_of(asked.request))) is None:
            sys.exit("wordfoil's request has changed, so it needs new replies. See --help.")
        replies[asked.request] = _renamed(reply, {f"@{n}": w for n, w in enumerate(asked.words)})
    with chat_server() as server:
        # A request to complete a faulty reply gets nothing more, which fails the text.
        server.usual = lambda request: replies.get(last_said(request), "")
        yield server.settings


def _renamed(reply, names):
    """The reply with another name before the colon of each line."""
    lines = (line.partition(":") for line in reply.split("\n"))
    return "\n".join(names.get(name, name) + colon + rest for name, colon, rest in lines)
