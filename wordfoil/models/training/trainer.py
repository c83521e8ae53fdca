"""From labelled texts to a victim's folder, with its scores and how it was made."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from safetensors import SafetensorError

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import draft_folder
from wordfoil.models.runtime import device
from wordfoil.models.runtime.pretrained import quiet
from wordfoil.models.training.data import Sample, Split
from wordfoil.models.training.learners import LEARNERS
from wordfoil.models.training.loop import fit
from wordfoil.models.training.options import RECORD_FILE, Options
from wordfoil.models.victims.loading import as_victim
from wordfoil.progress import Progress
from wordfoil.version import __version__


def train(
    out: Path, data: Split, options: Options, sources: Mapping[str, Any], progress: Progress
) -> dict[str, Any]:
    """Train a victim, write its folder ``out`` whole or not at all, and return its record."""
    with _draft_of(out) as draft, torch.random.fork_rng([]):
        torch.manual_seed(options.seed)
        learner = LEARNERS[options.arch](options.base, data.labels)
        # Saved before use, since a tokenizer keeps its last call's options.
        learner.tokenizer.save_pretrained(draft)
        samples = [*data.texts, *data.adversarial]
        try:
            losses = fit(learner, samples, options, progress)
        except torch.OutOfMemoryError as error:
            raise WordfoilError(
                f"The GPU has too little free memory to train {options.base}. Free some, name a "
                "smaller --base, or set WORDFOIL_DEVICE=cpu."
            ) from error
        with quiet():
            learner.save(draft)
        progress("Scoring the held-out texts", 0, len(data.held_out))
        # Read back, so that the scores are those of the files.
        victim = as_victim(draft)
        answers = victim.probabilities([sample.shown for sample in data.held_out]).argmax(1)
        record = {
            "revision": victim.revision,
            "labels": list(data.labels),
            "options": asdict(options),
            "base_revision": learner.base_revision,
            "data": {
                **sources,
                "texts": len(data.texts),
                "adversarial_examples": len(data.adversarial),
                "adversarial_withheld": data.withheld,
                "sha256": sha256(json.dumps([s[:2] for s in samples]).encode()).hexdigest(),
            },
            "losses": losses,
            "held_out": scores(data.labels, data.held_out, answers.tolist()),
            "device": str(device.gpu() or "cpu"),
            "threads": torch.get_num_threads(),
            "versions": {
                "wordfoil": __version__,
                **{name: version(name) for name in ("torch", "transformers")},
            },
        }
        (draft / RECORD_FILE).write_text(json.dumps(record, indent=1) + "\n")
        # safetensors makes files that only their owner can read, and a server may be another user.
        for weights in draft.glob("*.safetensors"):
            shutil.copymode(draft / RECORD_FILE, weights)
    return record


def scores(
    labels: Sequence[str], samples: Sequence[Sample], answers: Sequence[int]
) -> dict[str, Any]:
    """The accuracy and F1 scores of the answers. A class that never occurs has no F1."""
    from sklearn.metrics import accuracy_score, f1_score

    truths = [sample.label for sample in samples]
    present = [labels[index] for index in sorted({*truths, *answers})]
    f1 = dict(zip(present, f1_score(truths, answers, average=None).tolist(), strict=True))
    return {
        "texts": len(truths),
        "accuracy": float(accuracy_score(truths, answers)),
        "majority_accuracy": max(Counter(truths).values()) / len(truths),
        "macro_f1": fmean(f1.values()),
        "f1": f1,
    }


@contextmanager
def _draft_of(out: Path) -> Iterator[Path]:
    """A folder beside ``out`` that takes its name if the block succeeds."""
    out = out.resolve()
    try:
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise WordfoilError(f"{out} already exists and is not empty. Choose a new folder.")
        out.parent.mkdir(parents=True, exist_ok=True)
        with draft_folder(out.parent, "model") as draft:
            yield draft
            if out.exists():
                out.rmdir()
            draft.rename(out)
    except (OSError, SafetensorError) as error:
        raise WordfoilError(
            f"Cannot write {out}: {getattr(error, 'strerror', None) or error}. Check the path, "
            "the permissions and the free disk space."
        ) from error
