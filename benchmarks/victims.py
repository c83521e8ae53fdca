"""The victims of the benchmarks: the default one, and deeper ones that are tuned on first use."""

import subprocess
import sys

from benchmarks import public_data
from wordfoil.models.victims.victim import DEFAULT_VICTIM

TRAINING_SENTENCES = 1600
BASES = {
    "BERT": "google-bert/bert-base-uncased",
    "RoBERTa": "FacebookAI/roberta-base",
    "ModernBERT": "answerdotai/ModernBERT-base",
}
TITLES = ("DistilBERT", *BASES)


def victim_named(title):
    """The name or folder of that victim. A base is tuned for one epoch on a part of SST-2."""
    if title not in BASES:
        return DEFAULT_VICTIM
    model = public_data.TOOLS / f"{title.lower()}-sst2"
    if not model.exists():
        rows = public_data.sst2("train")[:TRAINING_SENTENCES]
        texts = model.with_suffix(".tsv")
        texts.write_text("text\tlabel\n" + "".join(f"{t}\t{label}\n" for t, label in rows))
        options = ["--arch=transformer", f"--base={BASES[title]}", "--epochs=1"]
        options += [f"--texts={texts}", "--labels=negative,positive", "--learning-rate=3e-5"]
        subprocess.run([sys.executable, "-m", "wordfoil", "train", model, *options], check=True)
    return str(model)
