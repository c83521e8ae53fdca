"""Combining two people's edits to one list, such as the lines of a page."""

from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)


class Change(NamedTuple):
    """Something that another person changed while a form was open, as the form then shows it."""

    #: The setting's key; empty for a part of a text.
    name: str
    was: str
    now: str
    #: The form holds its own change to the same thing, so saving it replaces this one.
    overridden: bool


class Stretch(NamedTuple, Generic[T]):
    """One part of the list: as it was, as the form has it, and as the file has it."""

    was: Sequence[T]
    mine: Sequence[T]
    theirs: Sequence[T]

    @property
    def clashes(self) -> bool:
        """Whether the form and the file both changed this part, and in different ways."""
        return bool(self.was) and self.was != self.mine != self.theirs != self.was

    @property
    def merged(self) -> list[T]:
        """This part with both edits. If both changed it, the file's entries come first."""
        if self.mine == self.was or self.theirs == self.was:
            return list(self.theirs if self.mine == self.was else self.mine)
        if not self.was and self.mine != self.theirs:
            return [*self.theirs, *self.mine]
        known = (*self.was, *self.theirs)
        return [*self.theirs, *(one for one in self.mine if one not in known)]


def stretches(was: Sequence[T], mine: Sequence[T], theirs: Sequence[T]) -> Iterator[Stretch[T]]:
    """The list from start to end, cut wherever the edits leave the three versions in step."""
    in_mine, in_theirs = _cuts(was, mine), _cuts(was, theirs)
    start = (0, 0, 0)
    for at in sorted(in_mine.keys() & in_theirs.keys()):
        # Two cuts at one place have an insertion between them.
        for side in (min, max):
            end = (at, side(in_mine[at]), side(in_theirs[at]))
            if end != start:
                bounds = zip((was, mine, theirs), start, end, strict=True)
                yield Stretch(*(version[low:high] for version, low, high in bounds))
            start = end


def _cuts(was: Sequence[T], new: Sequence[T]) -> dict[int, set[int]]:
    """For each gap of ``was`` that no edit reaches across, the gaps of ``new`` that it became."""
    cuts = {0: {0}}
    for _, start, end, new_start, new_end in SequenceMatcher(None, was, new, False).get_opcodes():
        gaps = [(end, new_end)]
        if end - start == new_end - new_start:
            gaps += zip(range(start, end), range(new_start, new_end), strict=True)
        for old_gap, new_gap in gaps:
            cuts.setdefault(old_gap, set()).add(new_gap)
    return cuts
