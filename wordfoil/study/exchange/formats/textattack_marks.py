"""The marks that TextAttack puts around changed words: ``[[brackets]]`` or colours.

It escapes nothing, so a text's own brackets can be told from marks only by where they stand.
"""

from collections.abc import Iterable
from difflib import SequenceMatcher

import regex
from rapidfuzz.distance import Indel

from wordfoil.languages.language import Language
from wordfoil.languages.scripts import UNSPACED

_MARK = regex.compile(r"\[\[([^\[\]\s]+)\]\]")
_RUN = regex.compile(r"(\w+(?:['\-*@]\w+)*)")
_SPACED = rf"[^\W{UNSPACED}]"
#: Where a script has no spaces a mark may start at any character, so each is compared by itself.
_WORD = regex.compile(rf"[{UNSPACED}]|{_SPACED}+(?:['\-*@]{_SPACED}+)*")
_TOKEN = regex.compile(rf"{_MARK.pattern}|{_WORD.pattern}|.", regex.S)
_OPEN, _CLOSE = r"(?:<font color = \w+>|\x1b\[[\d;:]+m)", r"(?:</font>|\x1b\[0m)"
_COLOURED_WORD = regex.compile(rf"{_OPEN}([^<>\x1b]*){_CLOSE}")
#: The key of a pair's half is bold and underlined.
_COLOURED_KEY = regex.compile(rf"{_OPEN}{{2}}(\w+){_CLOSE}{{2}}")


def without_colours(cell: str) -> str:
    """The cell without HTML or terminal colours, and with a pair's keys in brackets."""
    return _COLOURED_WORD.sub(r"\1", _COLOURED_KEY.sub(r"[[[[\1]]]]", cell))


def marks_with_brackets(rows: Iterable[tuple[str, str]]) -> bool:
    """Whether a log's changed words stand in brackets, given each row's cells as they are written.

    In a log with colours or with no marks, all brackets belong to the texts.
    """
    bracketed = bare = 0
    for old, new in rows:
        for tokens in _tokens_with_changes(old, new):
            changed = [token for token, differs in tokens if differs]
            bracketed += sum(bool(_MARK.fullmatch(token)) for token in changed)
            bare += sum(bool(_WORD.fullmatch(token)) for token in changed)
    return bracketed > bare


def unmark(old: str, new: str) -> tuple[str, str]:
    """Both texts without their marks. Brackets around a word that stayed belong to the text."""
    before, after = _MARK.split(old), _MARK.split(new)
    if before[::2] == after[::2]:  # words were only swapped, so each stands opposite its own
        for i in range(1, len(before), 2):
            if before[i] == after[i]:
                before[i] = after[i] = f"[[{before[i]}]]"
        return "".join(before), "".join(after)
    old, new = (
        "".join(_MARK.sub(r"\1", token) if differs else token for token, differs in tokens)
        for tokens in _tokens_with_changes(old, new)
    )
    return old, new


def mark(old: str, new: str, language: Language) -> tuple[str, str]:
    """Both texts with their changed words in brackets, or unmarked if that could not be undone."""
    before, after = _gaps_and_words(old, language), _gaps_and_words(new, language)
    matcher = SequenceMatcher(None, before[1::2], after[1::2], autojunk=False)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            for parts, words in ((before, range(start, end)), (after, range(new_start, new_end))):
                for word in words:
                    parts[2 * word + 1] = f"[[{parts[2 * word + 1]}]]"
    marked = "".join(before), "".join(after)
    return marked if unmark(*marked) == (old, new) else (old, new)


def _gaps_and_words(text: str, language: Language) -> list[str]:
    """The text as a gap and then a word, in turn. Words that touch have an empty gap."""
    pieces = _RUN.split(text)
    parts = pieces[:1]
    for run, gap in zip(pieces[1::2], pieces[2::2], strict=True):
        for word in language.split(run):
            parts += [word, ""]
        parts[-1] = gap
    return parts


def _tokens_with_changes(old: str, new: str) -> list[list[tuple[str, bool]]]:
    """The tokens of each text, and for each whether the other text lacks it in that place."""
    sides = [[found[0] for found in _TOKEN.finditer(text)] for text in (old, new)]
    # Spaces and punctuation would outweigh the words in the alignment.
    places = [
        [i for i, token in enumerate(side) if _MARK.fullmatch(token) or _WORD.fullmatch(token)]
        for side in sides
    ]
    before, after = ([side[i] for i in own] for side, own in zip(sides, places, strict=True))
    steps = Indel.editops(before, after)
    changed = (
        {places[0][step.src_pos] for step in steps if step.tag == "delete"},
        {places[1][step.dest_pos] for step in steps if step.tag == "insert"},
    )
    return [
        [(token, i in own) for i, token in enumerate(side)]
        for side, own in zip(sides, changed, strict=True)
    ]
