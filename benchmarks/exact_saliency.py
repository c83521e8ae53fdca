"""Exact occlusion of edited reviews. It is slow, so it is kept between runs."""

import json
import random
from hashlib import sha256

import numpy as np

from benchmarks import public_data
from wordfoil.models.victims.saliency import hidden_inputs
from wordfoil.text import Text

REVIEWS = 40
MOST_WORDS = 170


def edited_reviews():
    """As their workers had them after five checks, each with its label."""
    labels = dict(public_data.mozes_reviews())
    attempts = [texts for texts in public_data.mozes_attempts() if len(texts) > 5]
    edited = [(Text(texts[5]), labels[texts[0]]) for texts in attempts]
    ordinary = [review for review in edited if len(review[0].words) <= MOST_WORDS]
    return random.Random(0).sample(ordinary, REVIEWS)


def without_each_word(victim, text):
    name = sha256(f"{victim.revision} {text.original}".encode()).hexdigest()
    path = public_data.TOOLS / "exact-saliency" / f"{name}.json"
    if not path.exists():
        hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(victim.probabilities(hidden).tolist()))
    return np.array(json.loads(path.read_text()))
