"""Orders in which to edit words: each function returns the editable positions, best first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Answer
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.models.victims.saliency import hiding
from wordfoil.models.victims.verdicts import predicted_class
from wordfoil.text import Edit

Importance: TypeAlias = Callable[[Job, Recipe], list[int]]

#: The estimate makes too little of the largest effects, so this many get a real pass.
_SETTLED = 16
_LIME_MASK = "UNKWORDZ"


def by_deletion(job: Job, recipe: Recipe) -> list[int]:
    """Rank the words by how near the victim comes to a flip when each is left out.

    Args:
        job: The text under attack. Each editable word costs it one query.
        recipe: Says which words may be edited.

    Returns:
        The indices of the editable words, the most important first.

    Example:
        >>> def ranked(kit):
        ...     return Recipe(candidates=Lookup(lambda word: ["dull"]), search=Greedy(by_deletion))
        >>> wordfoil.attack("The plot is superb", attack=ranked).text
        'The plot is dull'
    """
    indices = recipe.editable(job)
    return _by_importance(indices, [answer.score for answer in _hide(job, indices, "")])


def by_unknown(job: Job, recipe: Recipe) -> list[int]:
    """Rank the words by how near the victim comes to a flip when each becomes the unknown token.

    Args:
        job: The text under attack. Each editable word costs it one query.
        recipe: Says which words may be edited.

    Returns:
        The indices of the editable words, the most important first.

    Example:
        >>> def ranked(kit):
        ...     return Recipe(candidates=Lookup(lambda word: ["dull"]), search=Greedy(by_unknown))
        >>> wordfoil.attack("The plot is superb", attack=ranked).text
        'The plot is dull'
    """
    indices = recipe.editable(job)
    return _by_importance(
        indices, [answer.score for answer in _hide(job, indices, job.unknown_token)]
    )


def by_logit(job: Job, recipe: Recipe) -> list[int]:
    """Rank words as BeamAttack does: as ``by_unknown``, plus the rise of a rival that wins."""
    indices = recipe.editable(job)
    before = job.original.probabilities
    importance = []
    for answer in _hide(job, indices, job.unknown_token):
        top = predicted_class(answer.probabilities, job.label)
        rise = answer.probabilities[top] - before[top] if top != job.label else 0.0
        importance.append(answer.score - job.original.score + rise)
    return _by_importance(indices, importance)


def by_weighted_saliency(job: Job, recipe: Recipe) -> list[int]:
    """Rank words as PWWS does: by ``by_unknown``'s softmax, times the best candidate's score."""
    indices = recipe.editable(job)
    # Dividing by the softmax's sum would not change the order.
    saliency = np.exp([answer.score for answer in _hide(job, indices, job.unknown_token)])
    edits = [edit for index in indices for edit in recipe.options(job, [()], index)[0]]
    best = dict.fromkeys(indices, 0.0)
    versions = job.ask((edit,) for edit in edits)
    job.leaders(versions, _SETTLED)
    for edit, version in zip(edits, versions, strict=True):
        best[edit.index] = max(best[edit.index], version.score)
    return _by_importance(indices, list(saliency * list(best.values())))


@dataclass(frozen=True)
class ByLime:
    """A ranking of words by their weights in LIME's linear model of the victim on this text."""

    samples: int

    def __call__(self, job: Job, recipe: Recipe) -> list[int]:
        from lime.lime_text import LimeTextExplainer

        indices = recipe.editable(job)
        if len(indices) < 2:
            return indices

        def confidence(samples: list[str]) -> np.ndarray:
            hidden = [
                tuple(
                    Edit(index, _LIME_MASK)
                    for index, token in zip(indices, sample.split(), strict=True)
                    if token == _LIME_MASK
                )
                for sample in samples
            ]
            return np.array([[1 - answer.score] for answer in job.probe(hidden)])

        explainer = LimeTextExplainer(
            kernel_width=25,
            bow=False,
            mask_string=_LIME_MASK,
            feature_selection="none",
            random_state=int(job.rng.integers(2**32)),
        )
        # LIME would split the text in its own way, so it is given one token for each position.
        explanation = explainer.explain_instance(
            " ".join(map(str, indices)), confidence, labels=(0,), num_samples=self.samples
        )
        weights = dict(explanation.local_exp[0])
        return _by_importance(indices, [weights[place] for place in range(len(indices))])


def _hide(job: Job, indices: list[int], filler: str) -> list[Answer]:
    """The victim's answer for the text with ``filler`` in the place of each word in turn."""
    return job.probe(hiding(indices, filler))


def _by_importance(indices: list[int], importance: Sequence[float]) -> list[int]:
    return [indices[place] for place in np.argsort(np.negative(importance), kind="stable")]
