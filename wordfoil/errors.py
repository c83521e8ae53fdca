"""The one exception that stands for a user's mistake."""


class WordfoilError(Exception):
    """Something that the user can put right. The message names the cause and the cure."""
