"""Record a release's pins: ``python -m tests.release.record CHECKOUT NAME``."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.release import interface, scenario


def record(folder, scratch):
    def study(purpose):
        """Named as in the tests, since some exported files take the study's name."""
        (scratch / purpose).mkdir()
        return scenario.restore(folder, scratch / purpose / "study")

    made = scratch / "made"
    pins = {"commands": interface.commands(), "names": interface.names()}
    pins["settings"] = scenario.defaults(scratch)
    scenario.new_study(made)
    scenario.attack(made, 1)
    scenario.attack(made, 12, names=["beam", "textfooler"])
    scenario.take_part(made)
    scenario.store(made, folder)

    scenario.attack(resumed := study("resumed"), 3)
    pins["resumed"] = scenario.results(resumed)
    for name in ("report", "exports", "grid", "routes"):
        pins[name] = getattr(scenario, name)(study(name))
    with pytest.MonkeyPatch.context() as patch:
        pins["plug_ins"] = scenario.plug_ins(scratch, patch)
    for name, content in pins.items():
        (folder / f"{name}.json").write_text(_json(content) + "\n", encoding="utf-8")


def _json(value, indent=""):
    """JSON that keeps whatever is short on one line, so that a pin can be read."""
    flat, inner = json.dumps(value, ensure_ascii=False), indent + " "
    if len(flat) <= 160 or not isinstance(value, dict | list):
        return flat
    if isinstance(value, dict):
        parts = [f"{json.dumps(key)}: {_json(item, inner)}" for key, item in value.items()]
    elif any(isinstance(item, dict | list) for item in value):
        parts = [_json(item, inner) for item in value]
    else:
        return flat
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{flat[-1]}"


def main(checkout, name):
    checkout = Path(checkout).resolve()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(checkout))
    import wordfoil

    if Path(wordfoil.__file__).parents[1] != checkout:
        sys.exit(f"wordfoil was imported from {wordfoil.__file__}, not from {checkout}.")
    folder = Path(__file__).resolve().parent / name
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        record(folder, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
