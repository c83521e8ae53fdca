"""Exact occlusion of edited reviews. It is slow, so it is kept between runs."""

import json
import random
import subprocess
import sys
from hashlib import sha256

import numpy as np

from benchmarks import public_data
from wordfoil.models.victims.saliency import hidden_inputs
from wordfoil.text import Text

TRAINING_SENTENCES = 1600
REVIEWS = 40
MOST_WORDS = 170
BASES = {
    "BERT": "google-bert/bert-base-uncased",
    "RoBERTa": "FacebookAI/roberta-base",
    "ModernBERT": "answerdotai/ModernBERT-base",
}


def edited_reviews():
    """As their workers had them after five checks, each with its label."""
    labels = dict(public_data.mozes_reviews())
    attempts = [texts for texts in public_data.mozes_attempts() if len(texts) > 5]
    edited = [(Text(texts[5]), labels[texts[0]]) for texts in attempts]
    ordinary = [review for review in edited if len(review[0].words) <= MOST_WORDS]
    return random.Random(0).sample(ordinary, REVIEWS)


def tuned(title):
    """That model, tuned here for one epoch on a part of SST-2."""
    model = public_data.TOOLS / f"{title.lower()}-sst2"
    if not model.exists():
        rows = public_data.sst2("train")[:TRAINING_SENTENCES]
        texts = model.with_suffix(".tsv")
        texts.write_text("text\tlabel\n" + "".join(f"{t}\t{label}\n" for t, label in rows))
        options = ["--arch=transformer", f"--base={BASES[title]}", "--epochs=1"]
        options += [f"--texts={texts}", "--labels=negative,positive", "--learning-rate=3e-5"]
        subprocess.run([sys.executable, "-m", "wordfoil", "train", model, *options], check=True)
    return str(model)


def without_each_word(victim, text):
    name = sha256(f"{victim.revision} {text.original}".encode()).hexdigest()
    path = public_data.TOOLS / "exact-saliency" / f"{name}.json"
    if not path.exists():
        hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(victim.probabilities(hidden).tolist()))
    return np.array(json.loads(path.read_text()))
