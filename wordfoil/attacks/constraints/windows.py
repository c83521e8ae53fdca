"""The words around an edit, which is all that a helper model need read."""

from wordfoil.attacks.engine.queries import Edits
from wordfoil.models.helpers.masked_lm import Gap
from wordfoil.text import Edit, Text


def centred(text: Text, index: int, window: int) -> range:
    """The positions of ``window`` words, centred on ``index`` and moved in at the ends."""
    first = max(min(index - window // 2, len(text.words) - window), 0)
    return range(first, min(first + window, len(text.words)))


def excerpt(text: Text, edits: Edits, index: int, window: int | None) -> str:
    """The edited text, or its ``window`` words around ``index``."""
    if window is None:
        return text.apply(edits)
    places = centred(text, index, window)
    new = text.word_by_word(edits)
    parts = []
    position = text.words[places[0]].start
    for place in places:
        word = text.words[place]
        parts += [text.original[position : word.start], new.get(place, word.text)]
        position = word.end
    return "".join(parts)


def gap_at(text: Text, edits: Edits, index: int, span: int = 1, window: int | None = None) -> Gap:
    """The ``span`` original words at ``index``, between the two sides of the edited text.

    With a ``window``, the two sides hold only that many words in all.
    """
    # No text holds a run of NULs longer than all its NULs together.
    place = Edit(index, "\0" * text.original.count("\0") + "\0\1", span)
    before, _, after = excerpt(text, (*edits, place), index, window).partition(place.new)
    return Gap(before, text.old(place), after)
