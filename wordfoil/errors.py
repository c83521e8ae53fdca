"""The exceptions that stand for someone's mistake."""

from collections.abc import Iterator
from contextlib import contextmanager


class WordfoilError(Exception):
    """A mistake that the user can put right. The message names the cause and the cure.

    Example:
        >>> try:
        ...     wordfoil.attack("")
        ... except wordfoil.WordfoilError as error:
        ...     print(error)
        text is empty. Give it some words.
    """


class SettingError(WordfoilError):
    """A mistake in the value of one setting."""

    def __init__(self, setting: str, problem: str) -> None:
        super().__init__(setting, problem)
        self.setting, self.problem = setting, problem

    def __str__(self) -> str:
        return f"{self.setting}: {self.problem}"


class Unfinished(WordfoilError):
    """An attack on one text could not be carried out, which is no failure of the attack.

    Nothing is stored for that text, the other texts go on, and a later command tries it again.
    """


@contextmanager
def blaming(setting: str) -> Iterator[None]:
    """Put the block's mistakes down to this setting, whichever one its loader usually serves."""
    try:
        yield
    except WordfoilError as error:
        problem = error.problem if isinstance(error, SettingError) else str(error)
        raise SettingError(setting, problem) from error


@contextmanager
def os_errors_as(failure: str, cure: str = "") -> Iterator[None]:
    """Turn an ``OSError`` in the block into a message: the failure, its reason, and the cure."""
    try:
        yield
    except OSError as error:
        raise WordfoilError(f"{failure}: {error.strerror}. {cure}".rstrip()) from error


class Refused(Exception):
    """A request or an edit breaks a rule. ``index`` is the word at fault, if one is."""

    def __init__(self, message: str, index: int | None = None) -> None:
        super().__init__(message)
        self.index = index
