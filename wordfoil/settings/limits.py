"""The limits on the size of input."""

from pydantic import Field

from wordfoil.settings.group import SettingsGroup


class Limits(SettingsGroup):
    """Input past these is refused."""

    file_megabytes: int = Field(default=500, ge=1)
    """The size of a file; for a workbook, unpacked."""
    text_characters: int = Field(default=100_000, ge=1)
    """The length of a text."""
    replacement_characters: int = Field(default=60, ge=1)
    """The length of a word that a worker types."""
    edited_words: int = Field(default=1000, ge=1)
    """The words that a worker may replace, or put in, in one version of a text."""
    request_kilobytes: int = Field(default=1024, ge=1)
    """The size of a request to the server."""
    json_depth: int = Field(default=50, ge=5)
    """How deep JSON may nest."""
    queries_per_minute: int = Field(default=60, ge=1)
    """One worker's checks in a minute."""
