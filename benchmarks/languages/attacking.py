"""One language's victim, and what BeamAttack does to its held-out texts."""

import json
import random
import sys
from dataclasses import replace
from itertools import chain, zip_longest
from time import process_time

import wordfoil
from wordfoil.analysis.data.training_samples import samples_of
from wordfoil.datasets.classes import classes_of
from wordfoil.datasets.stray_labels import without_odd_labels
from wordfoil.datasets.texts import read_texts
from wordfoil.languages.language import load_language
from wordfoil.models.training.data import split
from wordfoil.models.training.options import RECORD_FILE, default_options
from wordfoil.models.training.trainer import train
from wordfoil.models.victims.loading import as_victim
from wordfoil.progress import silent
from wordfoil.reading import reading
from wordfoil.settings.limits import Limits

TEXTS = 30
HELD_OUT = 0.2
#: What keeps the training within a few minutes on one core: the most texts, and the epochs.
TRAINING = {"bilstm": (3000, 6), "transformer": (1000, 2)}


class Experiment:
    """A file of labelled texts, and the folder that keeps what has been done with it."""

    def __init__(self, language, path, work, arch):
        self.language, self.path, self.arch = language, path, arch
        self.folder = work / f"{language}-{arch}"
        self.victim = self.folder / "victim"
        found = read_texts(path, reading(Limits(), None), {}, silent, strict=False).labelled(3, {})
        found = without_odd_labels(found, found.class_names).usable(True)
        labels, classes = classes_of(str(path), found, found.class_names)
        self.data = split(labels, samples_of(found, classes), [], HELD_OUT, seed=0)

    def accuracy(self):
        """The victim's on the held-out texts. It is trained first, unless it has been."""
        if not self.victim.exists():
            print(f"{self.language}: training", file=sys.stderr)
            most, epochs = TRAINING[self.arch]
            data = replace(self.data, texts=shuffled(self.data.texts)[:most])
            options = default_options(self.arch, load_language(self.language))
            options = replace(options, epochs=epochs, held_out=HELD_OUT)
            train(self.victim, data, options, {"file": str(self.path)}, silent)
        return json.loads((self.victim / RECORD_FILE).read_text())["held_out"]["accuracy"]

    def cases(self, victim):
        """Held-out texts that the victim gets right, from each class in turn."""
        held = shuffled(list(dict.fromkeys(self.data.held_out)))
        answers = victim.probabilities([sample.shown for sample in held]).argmax(1)
        right = [one for one, answer in zip(held, answers, strict=True) if one.label == answer]
        classes = [[s for s in right if s.label == label] for label in range(len(victim.labels))]
        if sum(map(bool, classes)) < 2:
            sys.exit(f"The victim in {self.victim} is right about only one class.")
        return list(filter(None, chain(*zip_longest(*classes))))[:TEXTS]

    def results(self):
        """The result for each case. Each is kept in a file of its own as soon as it is found."""
        victim, found = as_victim(self.victim), []
        for number, case in enumerate(self.cases(victim), 1):
            if not (path := self.folder / f"{number}.json").exists():
                print(f"{self.language}: text {number} of {TEXTS}", file=sys.stderr)
                draft = path.with_suffix(".draft")
                draft.write_text(json.dumps(self._attacked(victim, case)))
                draft.rename(path)
            found.append(json.loads(path.read_text()))
            if found[-1]["original"] != case.shown:
                sys.exit(f"{path} is about another text. Name a new folder for the work.")
        return found

    def _attacked(self, victim, case):
        started = process_time()
        result = wordfoil.attack(case.shown, victim, settings={"task.language": self.language})
        return {
            "original": result.original,
            "text": result.text,
            "flipped": result.outcome == "success",
            "edits": result.edits,
            "cpu_seconds": process_time() - started,
        }


def shuffled(samples):
    return random.Random(0).sample(samples, len(samples))
