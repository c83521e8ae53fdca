"""Turns off the editor's settings that the study's victim cannot serve."""

from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings


def wants_estimates(settings: Settings) -> bool:
    return any(e.saliency != "off" and e.saliency_values != "exact" for e in settings.editors)


def without_estimates(settings: Settings) -> Settings:
    """The settings as they are with a victim whose saliency cannot be estimated."""
    return _replaced(settings, "saliency_values", {"estimated": "exact"})


def without_scores(settings: Settings) -> Settings:
    """The settings as they are with a victim that gives a label and no probabilities."""
    settings = _replaced(settings, "saliency", {"live": "off", "original": "off"})
    return _replaced(settings, "suggestions", {"guided": "plain"})


def _replaced(settings: Settings, key: str, replacements: dict[str, str]) -> Settings:
    """The settings with some values of one key replaced, in ``[editor]`` and every condition."""
    asked = {f"editor.{key}": getattr(settings.editor, key)}
    for name, condition in settings.conditions.items():
        asked[f"conditions.{name}.editor.{key}"] = condition.editor.get(key)
    return overridden(
        settings, {path: replacements[old] for path, old in asked.items() if old in replacements}
    )
