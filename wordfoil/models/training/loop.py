"""Gradient descent."""

import random
from collections.abc import Sequence
from functools import partial
from math import isfinite

import torch
from torch.nn.functional import cross_entropy

from wordfoil.errors import WordfoilError
from wordfoil.models.runtime import device
from wordfoil.models.training.data import Sample
from wordfoil.models.training.learners import Learner
from wordfoil.models.training.options import Options
from wordfoil.models.victims.tokens import Encoded, Reader
from wordfoil.progress import Progress

# Texts are sorted by length within this many batches, which about halves the work on padding.
_POOLED_BATCHES = 50


def fit(
    learner: Learner, samples: Sequence[Sample], options: Options, progress: Progress
) -> list[float]:
    """Train the network, on a GPU if there is one, and return each epoch's mean loss."""
    encoded = Reader(learner.tokenizer, learner.max_tokens).encode([s.shown for s in samples])
    lengths = [len(row["input_ids"]) for row in encoded]
    rng = random.Random(options.seed)
    epochs = [_batches(lengths, options.batch_size, rng) for _ in range(options.epochs)]
    # Without weight decay, AdamW is Adam.
    optimiser = torch.optim.AdamW(
        learner.network.to(device.gpu() or "cpu").train().parameters(),
        options.learning_rate,
        weight_decay=learner.weight_decay,
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LinearLR(
        optimiser, 1.0, learner.final_rate, total_iters=sum(map(len, epochs))
    )
    losses = []
    for epoch, batches in enumerate(epochs, 1):
        total = 0.0
        for done, batch in enumerate(batches):
            progress(f"Epoch {epoch} of {options.epochs}", done, len(batches))
            rows = [(encoded[index], samples[index].label) for index in batch]
            total += sum(device.halving(partial(_add_gradients, learner, len(rows)), rows))
            if not isfinite(total):
                raise WordfoilError(
                    f"Training diverged in epoch {epoch}. Use a lower --learning-rate than "
                    f"{options.learning_rate:g}."
                )
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        losses.append(total / len(samples))
    learner.network.cpu()
    return losses


def _add_gradients(
    learner: Learner, batch_size: int, rows: Sequence[tuple[Encoded, int]]
) -> list[float]:
    """Add these rows' share of their batch's gradient, and return their losses."""
    logits = learner.logits([encoded for encoded, _ in rows])
    labels = torch.tensor([label for _, label in rows], device=logits.device)
    losses = cross_entropy(logits, labels, reduction="none")
    weights = [weight for weight in learner.network.parameters() if weight.requires_grad]
    # Unlike backward(), this leaves no part of a gradient behind if memory runs out.
    gradients = torch.autograd.grad(losses.sum() / batch_size, weights, allow_unused=True)
    for weight, new in zip(weights, gradients, strict=True):
        if new is not None:
            weight.grad = new.contiguous() if weight.grad is None else weight.grad + new
    return losses.tolist()


def _batches(lengths: Sequence[int], size: int, rng: random.Random) -> list[list[int]]:
    """The texts' indices in batches of similar lengths, in random order."""
    order = rng.sample(range(len(lengths)), len(lengths))
    batches = []
    for start in range(0, len(order), size * _POOLED_BATCHES):
        pool = sorted(order[start : start + size * _POOLED_BATCHES], key=lengths.__getitem__)
        batches += [pool[first : first + size] for first in range(0, len(pool), size)]
    rng.shuffle(batches)
    return batches
