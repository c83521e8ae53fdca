"""The designs that the guided set-up offers, as changes to the default settings."""

from collections.abc import Sequence
from typing import NamedTuple


class Preset(NamedTuple):
    title: str
    about: str
    settings: dict[str, object]
    #: The module of the dashboard whose page opens once the study is made.
    landing: str = "overview"


EVALUATION, WEAKNESSES = "evaluation", "weaknesses"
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


def overrides_for(design: str, conditions: Sequence[str]) -> dict[str, object]:
    """The settings, by dotted key, that make a study follow this design."""
    chosen = conditions if design == "conditions" else ()
    arms = {f"conditions.{name}.editor": CONDITIONS[name].settings for name in chosen}
    return {**DESIGNS[design].settings, **arms}
