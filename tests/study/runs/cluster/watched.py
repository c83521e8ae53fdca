"""The tiny victim and the attacks on it, watched and steered through files from afar."""

import os
import sys
import time
from pathlib import Path

from tests.crowd import tiny
from wordfoil.attacks.loaded_attack import LoadedAttack

NAME = "tests.study.runs.cluster.watched:victim"
NOTES = Path(os.environ.get("CLUSTER_TEST_NOTES", ""))


def note(name, line):
    with (NOTES / name).open("a") as file:
        file.write(f"{os.getpid()} {line}\n")


class Watched:
    @property
    def labels(self):
        """Read once each time that the victim is loaded."""
        heavy = [name for name in ("sqlalchemy", "torch") if name in sys.modules]
        note("loads", f"threads={os.environ.get('OMP_NUM_THREADS')} {heavy}")
        return tiny.victim.labels

    def __call__(self, texts):
        for text in texts:
            if "poisonous" in text:
                os._exit(1)
            if "unreadable" in text:
                raise FileNotFoundError("the victim's own file")
            if "logits" in text:
                return [[-3.0, 7.0]]
        return tiny.victim(texts)


def attack_watched(self, text, label=None, attack=LoadedAttack.attack):
    """The victim cannot tell when an attack begins, since the checks for noise ask it too."""
    if self.victim.name == NAME:
        note("begun", text.original)
        while "stuck" in text.original and (NOTES / "hold").exists():
            time.sleep(0.02)
        if "deadly" in text.original:
            os._exit(1)
    return attack(self, text, label)


victim = Watched()
if "CLUSTER_TEST_NOTES" in os.environ:  # so not in the process of the tests
    LoadedAttack.attack = attack_watched
