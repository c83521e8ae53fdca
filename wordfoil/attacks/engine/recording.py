"""A view of settings that records each one that is read, so that a run can store just those."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from wordfoil.attacks.settings import helper_models
from wordfoil.settings.group import SettingsGroup
from wordfoil.settings.validation import Group


def recorded(settings: Group, record: dict[str, Any], prefix: str = "") -> Group:
    """A view of the settings that puts each value that is read in ``record``, by its dotted key.

    The name of a helper model is left out, because a run stores that model among its resources.
    """
    return cast(Group, _Recorder(settings, record, prefix))


@contextmanager
def recorded_briefly(settings: Group, record: dict[str, Any], prefix: str) -> Iterator[Group]:
    """A view of the settings that records each value read, and refuses reads after the block.

    A run is identified before its first text, so it would miss a setting that a search read later.
    """
    view = _Recorder(settings, record, prefix)
    yield cast(Group, view)
    view._closed = True


class _Recorder:
    def __init__(self, group: SettingsGroup, record: dict[str, Any], prefix: str) -> None:
        self._group, self._record, self._prefix = group, record, prefix
        self._closed = False

    def __getattr__(self, name: str) -> Any:
        key, value = self._prefix + name, getattr(self._group, name)
        if self._closed:
            raise RuntimeError(f"{key} is read too late to be recorded. Read it in the builder.")
        if isinstance(value, SettingsGroup):
            return _Recorder(value, self._record, f"{key}.")
        if name not in helper_models(self._group):
            self._record[key] = value
        return value
