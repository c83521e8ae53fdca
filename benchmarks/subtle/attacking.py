"""Running the attacks on one thread, each in `int8` and with the estimate where there is one."""

import json
import time
from contextlib import ExitStack

from tqdm import tqdm

from benchmarks import public_data
from benchmarks.subtle.cases import key_of
from benchmarks.subtle.replies import replaying
from wordfoil.api.arguments import Call
from wordfoil.text import Text, words_changed

ATTACKS = ("subtle", "frugal", "beam", "textfooler")
WITH_LISTS = ("subtle", "frugal")
FRUGAL_BUDGET = 16


def results_of(text_set, attacks, kept=None, cases=None):
    """For each attack, its result for each of the set's texts, or for ``cases`` among them.

    The attacks take each text in turn, so that a drift in the machine's speed affects them alike.
    ``kept`` is a folder in which results are saved, and from which they are taken if they exist.
    """
    results = {attack: [] for attack in attacks}
    with ExitStack() as servers:
        loaded = {}
        for text, label in tqdm(cases or text_set.cases(), text_set.title, unit="text"):
            for attack in attacks:
                path = kept and kept / f"{attack}-{key_of(text)}.json"
                if path and path.exists():
                    results[attack].append(json.loads(path.read_text()))
                    continue
                if attack not in loaded:
                    loaded[attack] = _load(text_set, attack, servers)
                results[attack].append(_attack(loaded[attack], text, label))
                if path:
                    path.write_text(json.dumps(results[attack][-1]))
    return results


def _load(text_set, attack, servers):
    victim = text_set.load_victim()
    settings = {
        "victim.precision": "int8",
        "attacks.estimate": victim.shift_estimator() is not None,
        "resources.synonyms": public_data.synonyms(),
    }
    if attack in WITH_LISTS:
        settings |= servers.enter_context(replaying(text_set))
    call = Call(victim, [attack], FRUGAL_BUDGET if attack == "frugal" else None, settings=settings)
    [loaded] = call.attackers([Text(text) for text, _ in text_set.cases()])
    return loaded


def _attack(loaded, text, label):
    started = time.process_time()
    result = loaded.attack(Text(text), label)
    return {
        "flip": result.text if result.outcome == "success" else None,
        "outcome": result.outcome,
        "words": words_changed(result.edits),
        "queries": result.queries,
        "seconds": time.process_time() - started,
    }
