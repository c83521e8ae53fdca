"""A stand-in for the chat model that writes lists, and files of lists."""

import json
import re

from tests.models.chat.stand_in import last_said

WORDS = {"good": "okay, slow", "fine": "slow", "bad": "great"}


def field(request, title):
    found = re.search(rf"^{title}[^:\n]*: (\".*\")$", last_said(request), re.MULTILINE)
    return found and json.loads(found[1])


def asked_about(request):
    return field(request, "The words of the passage").split(", ")


def answer(request):
    return "\n".join(f"{n}: {WORDS.get(n.split('#')[0], '-')}" for n in asked_about(request))


def list_file(path, *lines):
    """Each line is a text and its words, and perhaps its context."""
    rows = (dict(zip(("text", "words", "context"), line, strict=False)) for line in lines)
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    return path
