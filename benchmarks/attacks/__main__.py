"""wordfoil against TextAttack, and with the estimate against without: see docs/figures.md."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from fnmatch import fnmatch

from benchmarks.attacks import tables
from benchmarks.attacks.cells import CELLS, RESULTS
from benchmarks.public_data import TOOLS
from benchmarks.victims import victim_named
from wordfoil.models.runtime.hub import model_folder

PEER = TOOLS / "textattack"
PEER_PACKAGES = ("torch==2.13.0", "textattack==0.3.11", "transformers==4.57.6", "nltk==3.8.1")
NLTK_DATA = TOOLS / "nltk" / "lib" / "nltk_data"
MASKED_LM = "google-bert/bert-base-uncased"
ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "PYTHONHASHSEED": "0",
    "NLTK_DATA": str(NLTK_DATA),
    "TA_CACHE_DIR": str(PEER / "cache"),
    "TA_DEVICE": "cpu",
    "WORDFOIL_DEVICE": "cpu",
    "WORDFOIL_DOWNLOADS": "off",
}


def install_peer() -> None:
    """TextAttack in an environment of its own, and NLTK's data for both sides."""
    if not (done := PEER / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", PEER], check=True)
        subprocess.run([PEER / "bin" / "pip", "install", "-q", *PEER_PACKAGES], check=True)
        done.touch()
    if not NLTK_DATA.is_dir():
        if not shutil.which("micromamba"):
            sys.exit(f"Install micromamba, or put a copy of NLTK's data in {NLTK_DATA}.")
        create = ["micromamba", "create", "-y", "-p", TOOLS / "nltk", "-c", "conda-forge"]
        subprocess.run([*create, "--no-deps", "nltk_data"], check=True)


def measure(cell, calls):
    """Attack the texts in a new process, so that the peak memory is this cell's own."""
    tool = "textattack" if cell.variant == "textattack" else "wordfoil"
    python = PEER / "bin" / "python" if tool == "textattack" else sys.executable
    models = {
        "victim": str(model_folder(victim_named(cell.victim), None, "victim.name")[0]),
        "masked_lm": str(model_folder(MASKED_LM, None, "attacks.bae.masked_lm")[0]),
    }
    subprocess.run(
        [python, "-m", f"benchmarks.attacks.side_{tool}"],
        input=json.dumps({**vars(cell), **models, "calls": calls, "output": str(cell.path)}),
        text=True,
        env=os.environ | ENVIRONMENT,
        check=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="*", help="cells to measure, as in '*.reviews.pwws.*'")
    parser.add_argument("--quick", action="store_true", help="one call of DeepWordBug and of BAE-R")
    parser.add_argument("--resume", action="store_true", help="keep the texts already measured")
    options = parser.parse_args()
    chosen = [cell for cell in CELLS if fnmatch(cell.name, options.only)]
    if options.quick:
        chosen = [cell for cell in chosen if cell.attack in ("deepwordbug", "bae")]
    orders = {cell: cell.calls()[: 1 if options.quick else None] for cell in chosen}
    install_peer()
    RESULTS.mkdir(parents=True, exist_ok=True)
    for cell in chosen if not options.resume else ():
        cell.path.unlink(missing_ok=True)
    for cell, calls in orders.items():
        if left := calls[len(cell.rows()) // len(calls[0][1]) :]:
            print(cell.name, file=sys.stderr)
            measure(cell, left)
    tables.show(chosen)
    if missed := [f"{cell.name}: {miss}" for cell in chosen for miss in tables.misses(cell)]:
        sys.exit("\n".join(["Targets missed:", *missed]))


if __name__ == "__main__":
    main()
