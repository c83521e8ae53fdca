"""The tiny victim with faults, for a process of its own. Words and files bring them on."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from tests.crowd import tiny

NAME = f"{__name__}:victim"
_is_spoilt = False


def _mood():
    path = Path(os.environ.get("MOOD", ""))
    return path.read_text() if path.is_file() else ""


def victim(texts):
    global _is_spoilt
    words, mood = " ".join(texts).lower(), _mood()
    if mood == "dies of saliency" and "[unk]" in words:
        Path(os.environ["MOOD"]).unlink()
        words = "crash"
    if "crash" in words:
        os.kill(os.getpid(), signal.SIGKILL)
    if "stall" in words:
        helper = subprocess.Popen(["sleep", "600"])
        print(f"stalled with {helper.pid}", flush=True)
        re.match(r"(a+)+b", "a" * 99)  # which never lets go of the interpreter
    _is_spoilt = _is_spoilt or "spoil" in words
    if _is_spoilt:
        sys.exit("the GPU is gone")
    return [row[::-1] if mood == "retrained" else row for row in tiny.victim(texts)]


victim.labels = tiny.victim.labels


class Suggester:
    """Its last word tells which process it is in."""

    def __init__(self, plan):
        pass

    def words(self, text, index):
        return ["great", "awful", f"p{os.getpid()}"]
