"""Victims and helper models small enough that the right answer is known."""

import math
import re
import zlib

import numpy as np

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Queries
from wordfoil.attacks.registry import attack_names
from wordfoil.attacks.substitutes.places import place_names
from wordfoil.models.victims.victim import Victim
from wordfoil.text import Text

WEIGHTS = {
    "great": 3, "good": 2, "fine": 1, "nice": 1.5, "decent": 0.5, "fair": -0.5, "odd": -1,
    "poor": -2, "dull": -2.5, "awful": -3, "film": 0.2, "movie": -0.1, "picture": -0.3,
    "plot": 0.1, "story": 0.4, "tale": -0.2, "actors": 0.3, "players": -0.4, "cast": 0,
}  # fmt: skip
#: What the lists and the masked LM offer, among it everything that must never get through.
UNFIT = ["shit", "faggot", "ing", "th", "two words", "12", "##ly", "<b>", ""]
GROUPS = [list(WEIGHTS)[:10], list(WEIGHTS)[10:16], list(WEIGHTS)[16:]]
SYNONYMS = {
    word: [*UNFIT[:3], "buenisimo", *(other for other in group if other != word), *UNFIT[3:]]
    for group in GROUPS
    for word in group
}


def tokens(text):
    return re.findall(r"[\w\[\]]+", text.lower())


def noise(text):
    return zlib.crc32(ascii(text).encode()) / 2**31 - 1


def sentiment(text):
    return sum(WEIGHTS.get(token, 0) for token in tokens(text)) + 0.3 * noise(text)


class Spy(Victim):
    """A two-class victim whose logit is a function of the text, and that notes what it is shown."""

    name = "spy"
    labels = ("negative", "positive")
    #: As with a BERT, no check for noise asks about a text again, so ``seen`` holds only queries.
    may_vary = False

    def __init__(self, logit=sentiment, reads=None, twin=None):
        self.logit, self.reads, self.twin = logit, reads, twin
        self.seen = []

    def probabilities(self, inputs):
        self.seen += inputs
        return np.array([self.row(shown) for shown in inputs])

    def row(self, shown):
        positive = 1 / (1 + math.exp(-self.logit(shown)))
        return [1 - positive, positive]

    def reduced(self, precision):
        return self.twin if self.twin and precision != "fp32" else self

    def readable_words(self, text):
        return len(text.words[: self.reads])


def table_victim(logits, default=5):
    return Spy(lambda text: logits.get(text, default))


def job_for(text, victim, label=1, budget=None, seed=0, steering=None, target=None):
    text = text if isinstance(text, Text) else Text(text)
    queries = Queries(victim, steering or victim, text, label, target, budget)
    return Job(text, queries, seed, substitutions_only=False), queries


class Helper:
    revision = "1"

    def __init__(self, name="fake", *_):
        self.name = name


class FakeMaskedLM(Helper):
    def fill(self, gaps, window, depth, least=0):
        return [self._words(gap) for gap in gaps]

    def rephrase(self, gaps, depth):
        return [self._words(gap) for gap in gaps]

    def likelihoods(self, asked, after_reading=False):
        return [[-3 + noise(gap.before + word) / 10 for word in words] for gap, words in asked]

    def respell(self, gap, count):
        return 1 + (len(gap.word) > 5), self._words(gap)[: count + len(UNFIT)]

    def _words(self, gap):
        return UNFIT + sorted(WEIGHTS, key=lambda word: noise(gap.before + word + gap.after))


class FakeSimilarity(Helper):
    """One, less a tenth for each word that the two texts do not share."""

    def scores(self, pairs):
        return [1 - len(set(tokens(one)) ^ set(tokens(other))) / 10 for one, other in pairs]

    def vectors(self, texts):
        """All close together. One dimension is a rough guess at the sentiment."""
        rows = np.array([[4, np.tanh(sentiment(text) / 3), noise(text)] for text in texts])
        return [row / np.linalg.norm(row) for row in rows]


class FakeInference(Helper):
    """Everything follows, but for what brings in a tale."""

    def entailment(self, pairs):
        return [float(tokens(b).count("tale") <= tokens(a).count("tale")) for a, b in pairs]


class FakeLanguageModel(Helper):
    def log_probabilities(self, texts):
        return [-9.0 * tokens(text).count("odd") for text in texts]


class FakeLists(Helper):
    """Lists of substitutes for any text, which hold each word's synonyms."""

    def lists(self, texts):
        return [self.at_hand(*labelled) for labelled in texts]

    def at_hand(self, text, _label):
        places = zip(place_names(text.words), text.words, strict=True)
        return {name: SYNONYMS.get(word.text.lower(), []) for name, word in places}


def write_wordnet(folder):
    """WordNet's files, holding the groups above and a few entries that show its format."""
    adjectives, *nouns = ([*group, "shit", "two_words"] for group in GROUPS)
    synsets = {
        "adj": [adjectives, ["abounding", "galore(ip)"]],
        "noun": [*nouns, ["mouse", "shiner"], ["Paris", "lutetia"]],
        "verb": [["love", "adore"]],
        "adv": [["well", "easily"]],
    }
    folder.mkdir(parents=True)
    for kind, groups in synsets.items():
        lines = ["  1 WordNet 3.0 has its licence here"]
        for group in groups:
            words = " ".join(f"{word} 0" for word in group)
            lines.append(f"00000001 00 n {len(group):02x} {words} 000 | a gloss")
        (folder / f"data.{kind}").write_text("\n".join(lines))
        (folder / f"{kind}.exc").write_text("mice mouse\n" if kind == "noun" else "")
    return folder


#: `llm` needs a chat model, and has tests of its own.
SEARCHES = [name for name in attack_names() if name != "llm"]
