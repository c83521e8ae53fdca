"""The attacked texts and their victims, chosen by rules that no attack's result affects."""

import hashlib
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import islice

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from benchmarks import public_data
from wordfoil.datasets.public import given_folder
from wordfoil.models.victims.loading import as_victim, load_victim
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.verdicts import sole_class

SENTIMENT = ("negative", "positive")
PROPAGANDA = ("neutral", "propaganda")


def key_of(text):
    """The hash under which a text's reply and readings are stored."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class TextSet:
    """Texts of two classes with their victim."""

    title: str
    noun: str
    labels: tuple[str, str]
    load_victim: Callable
    #: Returns texts with their labels, in the order in which they are considered.
    pool: Callable
    per_class: int

    @cache  # noqa: B019 (the sets live as long as the process)
    def cases(self):
        """Of each class, the first texts in the pool that the victim gets right."""
        victim, pool, chosen = self.load_victim(), self.pool(), []
        for wanted in range(len(self.labels)):
            right = (
                (text, label)
                for text, label in pool
                if label == wanted and sole_class(victim.probabilities([text])[0]) == label
            )
            chosen += islice(right, self.per_class)
        return chosen


@cache
def default_victim():
    return load_victim(VictimSettings())


@cache
def propaganda_victim():
    """A logistic regression on TF-IDF, which has no estimate and has seen no attacked text."""
    attacked = {text for text, _ in _propaganda("attack")}
    texts, labels = zip(*(r for r in _propaganda("train") if r[0] not in attacked), strict=True)
    model = make_pipeline(
        TfidfVectorizer(min_df=2, sublinear_tf=True), LogisticRegression(class_weight="balanced")
    )
    return as_victim(model.fit(texts, [PROPAGANDA[label] for label in labels]), "")


def _propaganda(part):
    if not (folder := given_folder("bodega_tasks")):
        sys.exit("WORDFOIL_DATA must name a folder that holds bodega_tasks/PR2.")
    lines = (folder / "PR2" / f"{part}.tsv").read_text(encoding="utf-8").split("\n")
    rows = (line.split("\t", 2) for line in lines if line)
    return [(text.strip(), int(label)) for label, _, text in rows]


def _by_hash(rows):
    return sorted(set(rows), key=lambda row: key_of(row[0]))


def _reviews(held_out=True):
    """The reviews of Mozes et al., the shortest first."""
    return [r for r in public_data.mozes_reviews() if public_data.is_held_out(r[0]) == held_out]


def _sentences():
    """The end of SST-2's development set. `frugal` was tuned on its beginning."""
    return _by_hash(public_data.sst2("dev")[-400:])


def _news():
    """The sentences of the propaganda task, without fragments and the very long ones."""
    return _by_hash(row for row in _propaganda("attack") if 10 <= len(row[0].split()) <= 40)


REVIEWS = TextSet("Reviews", "review", SENTIMENT, default_victim, _reviews, 30)
SENTENCES = TextSet("SST-2 sentences", "review", SENTIMENT, default_victim, _sentences, 50)
NEWS = TextSet("Propaganda", "sentence", PROPAGANDA, propaganda_victim, _news, 15)
