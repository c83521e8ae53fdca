"""The models behind the report's slow measures. None is loaded until an answer is missing."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from wordfoil.analysis.measures.cache import Loaded, MeasureValue, MeasuringModel
from wordfoil.attacks.bodega_score import semantic_scores
from wordfoil.datasets.labels import label_key
from wordfoil.errors import WordfoilError, blaming
from wordfoil.languages.grammar import open_checker
from wordfoil.languages.language import load_language
from wordfoil.languages.tagger import spacy_install_command
from wordfoil.models.credentials import same_server
from wordfoil.models.helpers.fluency import LanguageModel
from wordfoil.models.helpers.similarity import load_similarity
from wordfoil.models.runtime.hub import own_folder
from wordfoil.models.victims.function import names_function
from wordfoil.models.victims.heads import NeedsLabel
from wordfoil.models.victims.loading import CHAT, TOKEN_VARIABLE, load_victim, victim_of
from wordfoil.models.victims.saliency import drops, hidden_inputs
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.verdicts import is_flip, sole_class
from wordfoil.models.victims.victim import Input, Victim, as_input, input_of
from wordfoil.study.design.settings import Settings
from wordfoil.text import Text

_ANSWERS_FOR_A_REVISION = 32


def grammar(settings: Settings) -> MeasuringModel:
    """The model that counts a text's grammar ``errors``."""
    report, language = settings.report, settings.task.language
    code = report.grammar_code(language)

    @contextmanager
    def load() -> Iterator[Loaded]:
        with open_checker(code, report.grammar_server) as checker:
            yield checker.version, lambda texts: [{"errors": checker.errors(t)} for t in texts]

    off = _switch(settings, "grammar")
    if not (off or code):
        off = (
            f"LanguageTool has no rules for {language.name} (`{language.code}`). If your server "
            "has some, give their code in `report.grammar_language`."
        )
    return MeasuringModel("grammar", f"LanguageTool {code}".strip(), load, 12, off)


def semantic(settings: Settings) -> MeasuringModel:
    """The model that gives BODEGA's semantic ``score`` to a pair of (original, changed) texts."""
    name, sigmoid = settings.resources.similarity, settings.resources.similarity_sigmoid

    @contextmanager
    def load() -> Iterator[Loaded]:
        model = load_similarity(name, sigmoid)
        yield model.revision, lambda pairs: [{"score": s} for s in semantic_scores(pairs, model)]

    return MeasuringModel(
        "similarity",
        name if sigmoid == "auto" else f"{name}, sigmoid {sigmoid}",
        load,
        32,
        _switch(settings, "bodega") or _unfit(settings, name, "similarity", "similarity model"),
        recheck=bool(own_folder(name)),
    )


def perplexity(settings: Settings) -> MeasuringModel:
    """The model that gives a text's ``perplexity``, which is None for an empty text."""
    name = settings.resources.language_model

    @contextmanager
    def load() -> Iterator[Loaded]:
        model = LanguageModel(name)
        yield model.revision, lambda texts: [{"perplexity": model.perplexity(t)} for t in texts]

    off = _switch(settings, "perplexity") or _unfit(
        settings, name, "language_model", "left-to-right language model"
    )
    return MeasuringModel("perplexity", name, load, 16, off, recheck=bool(own_folder(name)))


def tagger(settings: Settings) -> MeasuringModel:
    """The model that gives the part-of-speech ``tags`` of a list of words."""
    name = settings.resources.best_tagger

    @contextmanager
    def load() -> Iterator[Loaded]:
        model = settings.task.language.load_tagger(name)
        yield model.revision, lambda texts: [{"tags": model.tag(words)} for words in texts]

    off = _switch(settings, "parts_of_speech") or _unfit(settings, name, "tagger", "spaCy model")
    return MeasuringModel("parts of speech", name, load, 200, off)


def second_victim(settings: Settings, sample: Sequence[Input]) -> MeasuringModel:
    """Whether the second victim is ``right`` or ``fooled`` on (text, context, label).

    It is neither if it gives no answer, or if the label ties with another class.
    """
    name = settings.report.second_victim

    @contextmanager
    def load() -> Iterator[Loaded]:
        with blaming("report.second_victim"):
            victim = _load_second(name, settings)
        revision = revision_of(victim, sample)
        labels = _labels(victim, settings)
        if labels != settings.task.labels:
            # Renaming its classes changes neither weights nor scores, but does change the answers.
            revision += f", classes in the order {', '.join(labels)}"

        def answer(texts: list[Any]) -> list[MeasureValue]:
            scores = victim.probabilities([input_of(*text[:2]) for text in texts])
            truths = (labels.index(label) for _, _, label in texts)
            return [
                {"right": sole_class(row) == truth, "fooled": is_flip(row, truth)}
                for row, truth in zip(scores, truths, strict=True)
            ]

        yield revision, answer

    off = "" if name else "Name another classifier in `report.second_victim`."
    return MeasuringModel("transfer", name, load, 16, off, recheck=True)


def saliency(settings: Settings, originals: Mapping[tuple[Any, ...], Text]) -> MeasuringModel:
    """For (text, context, side, label), the drop in its probability as each word is hidden.

    ``originals`` has the text of each of these inputs, split as the study stored it.
    """

    @contextmanager
    def load() -> Iterator[Loaded]:
        victim = victim_of(settings)

        def answer(text: Text, label: str) -> MeasureValue:
            if not victim.gives_scores:
                raise WordfoilError("The victim gives only a label, so words have no saliency.")
            hidden = hidden_inputs(victim, text, range(victim.readable_words(text)))
            scores = victim.probabilities([as_input(text), *hidden])
            # Only now: a function that has not answered yet would be probed with a single text.
            index = _labels(victim, settings).index(label)
            return {"saliency": drops(scores[0].tolist(), scores[1:], index)}

        yield (
            victim.revision,
            lambda inputs: [answer(originals[tuple(one)], one[-1]) for one in inputs],
        )

    off = _switch(settings, "saliency")
    if not settings.victim.name:
        off = "It needs a victim, and this study has none. Name one in `victim.name`."
    return MeasuringModel("saliency", settings.victim.name, load, 1, off)


def revision_of(victim: Victim, sample: Sequence[Input]) -> str:
    """The victim's revision. If it has none, a checksum of its first answers stands for one.

    For a function the checksum covers its file too, since a mended rule changes few answers.
    """
    if victim.revision:
        return victim.revision
    scores = victim.probabilities(sample[:_ANSWERS_FOR_A_REVISION])
    checksum = sha256(np.log(scores + 1e-12).round(3).tobytes())
    module = sys.modules.get(victim.name.partition(":")[0]) if names_function(victim.name) else None
    if file := getattr(module, "__file__", None):
        checksum.update(Path(file).read_bytes())
    return checksum.hexdigest()


def _switch(settings: Settings, name: str) -> str:
    """Why a measure is not taken, if its setting in ``report`` is off; otherwise empty."""
    on = getattr(settings.report, name)
    return "" if on else f"It is switched off. Set `report.{name} = true` to measure it."


def _unfit(settings: Settings, name: str, key: str, kind: str) -> str:
    """Why the model that ``resources`` names under this key cannot read the texts, or else ""."""
    language, default = settings.task.language, load_language()
    cure = f"Name a {kind} for {language.name} in `resources.{key}`."
    if not name:
        if key == "tagger" and (known := settings.resources.context_tagger):
            cure = f"For one, run `{spacy_install_command(known)}`."
        return f"There is no model here that measures this in {language.name}. {cure}"
    # The name of a spaCy model begins with its language.
    is_default = name in astuple(default.models) or name.startswith(f"{default.primary}_core_")
    if is_default and not language.is_default:
        return f"{name} reads {default.name}, and the texts are in {language.name}. {cure}"
    return ""


def _load_second(name: str, settings: Settings) -> Victim:
    """The second victim. One that scores several labels is judged on the same as the first."""
    own, label = VictimSettings(name=name), settings.victim.label
    if name == CHAT:
        return victim_of(settings.model_copy(update={"victim": own}))
    shared = same_server(name, settings.victim.name)
    token = TOKEN_VARIABLE if shared else "WORDFOIL_SECOND_VICTIM_TOKEN"
    try:
        return load_victim(own, token)
    except NeedsLabel as error:
        if label.lower() in error.labels:
            return load_victim(VictimSettings(name=name, label=label), token)
        raise WordfoilError(
            f"{name} scores {', '.join(error.labels)}, each on its own, and this study's "
            "victim.label is none of them. Name a classifier for the same task."
        ) from error


def _labels(victim: Victim, settings: Settings) -> list[str]:
    """The study's name for each of the victim's classes: by name, and the rest in order."""
    ours = {label_key(label): label for label in settings.task.labels}
    theirs = [label_key(label) for label in victim.labels]
    if len(theirs) != len(settings.task.labels):
        raise WordfoilError(
            f"{victim.name} has {len(theirs)} classes and this study has "
            f"{len(settings.task.labels)}. Name a classifier for the same task."
        )
    by_name = [ours.pop(key, None) for key in theirs]
    rest = iter(ours.values())
    return [next(rest) if label is None else label for label in by_name]
