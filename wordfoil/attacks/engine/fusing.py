"""Whether a new word fuses with its neighbours, as it can in a script without spaces."""

from collections.abc import Sequence
from dataclasses import replace

from wordfoil.languages.scripts import is_unspaced
from wordfoil.text import Edit, Text

#: The characters that the splitter reads on each side of a new word.
_CONTEXT = 10
#: How many words away a further edit can make an earlier one fuse.
_REACH = 4


def keeping_apart(text: Text, base: Sequence[Edit], options: list[Edit]) -> list[Edit]:
    """The options that can be added to ``base`` without any new word becoming part of another."""
    if text.language.is_default or not is_unspaced(text.original):
        return options
    return [
        option
        for option in options
        if not any(
            _fuses(text, (*base, option), edit)
            for edit in (option, *base)
            if edit.new and abs(edit.index - option.index) <= _REACH
        )
    ]


def _fuses(text: Text, edits: Sequence[Edit], edit: Edit) -> bool:
    """Whether a word of the edited text runs across either end of what this edit puts in."""
    marker = "\0" * text.original.count("\0") + "\0\1"
    marked = text.apply(replace(one, new=marker) if one is edit else one for one in edits)
    before, is_made, after = marked.partition(marker)
    before = before[-_CONTEXT:]
    ends = len(before), len(before + edit.new)
    words = text.language.boundaries(before + edit.new + after[:_CONTEXT])
    return bool(is_made) and any(start < place < end for start, end in words for place in ends)
