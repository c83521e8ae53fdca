"""The timed loop that both sides share. It runs in either environment: standard library only."""

import json
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

#: Attacks one text of a class with a seed, and says: outcome, text, queries, changed and words.
Attacker = Callable[[str, int, int], dict[str, Any]]

# Attacked first and untimed, so that neither side pays for what it loads on first use.
_WARM_UP = ("a fine film", 1, 0)


def work(build: Callable[[dict[str, Any]], Attacker]) -> None:
    """Do the order on standard input, saving each text's row as soon as it is known."""
    order = json.load(sys.stdin)
    attack = build(order)
    attack(*_WARM_UP)
    with Path(order["output"]).open("a", encoding="utf-8") as output:
        for text, label, seed in order["texts"]:
            start = time.process_time()
            row = attack(text, label, seed)
            row["seconds"] = time.process_time() - start
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            row["peak_bytes"] = peak * (1 if sys.platform == "darwin" else 1024)
            print(json.dumps(row), file=output, flush=True)
