"""What a class works on."""

from pydantic import Field

from wordfoil.settings.group import SettingsGroup


class LessonSettings(SettingsGroup):
    """The lesson, if `participants` is `class`."""

    texts: int = Field(default=12, ge=1, le=1000)
    """The short texts that the class shares. `editor.texts_per_task` says how many each gets."""
    attacks: list[str] = Field(default=["deepwordbug", "beam"])
    """The attacks that the server runs on those texts by itself, in this order."""
