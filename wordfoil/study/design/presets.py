"""The designs that the guided set-up offers, as changes to the default settings."""

from collections.abc import Sequence
from typing import NamedTuple

from wordfoil.study.design.settings import Settings


class Preset(NamedTuple):
    title: str
    about: str
    settings: dict[str, object]
    #: The module of the dashboard whose page opens once the study is made.
    landing: str = "overview"


CLASS, EVALUATION, WEAKNESSES = "class", "evaluation", "weaknesses"
DESIGNS = {
    "published": Preset(
        "The published design",
        "Workers attack the texts, algorithms attack the same ones, and raters judge them all "
        "blind, as in Mozes et al. (2021).",
        {},
    ),
    "conditions": Preset(
        "A comparison of conditions",
        "The same, but each worker gets one of several editors at random.",
        {},
    ),
    CLASS: Preset(
        "A class",
        "A lesson of 20 minutes. Students fool the victim on their phones, rate each other's and "
        "the attacks' texts, and see the result on the projector.",
        {
            "participants": "class",
            "editor.texts_per_task": [0, 0, 0, 4],
            "editor.min_iterations": 3,
            "rating.texts_per_rater": 12,
            # The attacks must be done within minutes, on the laptop that also serves the class.
            "attacks.budget": 300,
            "attacks.beam.k": 4,
            "attacks.beam.b": 6,
            "attacks.beam.h": 4,
        },
        landing="lesson",
    ),
    "rating": Preset(
        "Rating only",
        "No workers. Raters judge what algorithms made, or what you import.",
        {"participants": "raters"},
    ),
    EVALUATION: Preset(
        "Evaluate my attack",
        "You bring a table of your attack's results, and a few colleagues judge them blind.",
        {"participants": "raters", "title": "A human evaluation of attacks"},
        landing="panel",
    ),
    WEAKNESSES: Preset(
        "Find where my model breaks",
        "No people and no cost. The report gives its accuracy, its weak slices, the words that it "
        "relies on, and the swaps that fool it.",
        {"participants": "none", "title": "Where the model breaks"},
        landing="attacks",
    ),
    "machines": Preset(
        "Machines only",
        "No people and no cost. The report compares algorithms.",
        {"participants": "none"},
    ),
}
CONDITIONS = {
    "colours": Preset("With colours", "The published editor.", {}),
    "plain": Preset("Without colours", "No hint of which words matter.", {"saliency": "off"}),
    "helped": Preset(
        "With suggestions", "Picking a word offers replacements.", {"suggestions": "guided"}
    ),
    "phrases": Preset("With phrases", "Workers may also insert and delete.", {"edits": "phrase"}),
    "free": Preset("Free rewriting", "Workers rewrite the text in a box.", {"edits": "free"}),
}


def overrides_for(design: str, conditions: Sequence[str], settings: Settings) -> dict[str, object]:
    """The changes, by dotted key, that make a study with these settings follow this design."""
    chosen = conditions if design == "conditions" else ()
    arms = {f"conditions.{name}.editor": CONDITIONS[name].settings for name in chosen}
    changes = {**DESIGNS[design].settings, **arms}
    if design == CLASS:  # it has time only for the questions that decide what is valid
        known = settings.known_criteria
        changes["rating.criteria"] = [n for n in settings.rating.criteria if known[n].decides]
    return changes
