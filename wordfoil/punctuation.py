"""Which punctuation goes with deleted words, so that what is left reads as someone would write it.

Stored edits that are marked ``tidy`` are read by these rules.
"""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

import regex

from wordfoil.languages.language import Language
from wordfoil.languages.scripts import OPENS_A_QUESTION

#: One mark of punctuation, which may take several characters, or a run of spaces.
MARK = r"[:;]-?[()]|[.!?…]++|-++|``|''|[^\S\r\n]++|(?s:.)"

_PAIRS = {"(": ")", "[": "]", "{": "}", "“": "”", "‘": "’", "«": "»", "``": "''"}
_PAIRS[OPENS_A_QUESTION] = "?"
_PAIRS |= {mark: mark for mark in "\"'*_"}
#: Of two separators that meet, the stronger stays.
_STRENGTH = {"/": 0, "&": 0, ",": 1, "-": 2, "–": 2, "—": 2, ":": 3, ";": 3}
_DASH = _STRENGTH["—"]
_OPENING_APOSTROPHE = regex.compile(r"(?r)(?<!\w)['‘]")


class Kind(Enum):
    """The part that a token plays when punctuation is tidied."""

    DELETED = auto()
    #: A word that stays, a number, a link or a symbol.
    CONTENT = auto()
    SPACE = auto()
    #: Markup that does not show, such as ``<i>``.
    TAG = auto()
    #: A line break, or either end of the text.
    EDGE = auto()
    SEPARATOR = auto()
    STOP = auto()
    OPENER = auto()
    CLOSER = auto()


@dataclass(slots=True)
class Token:
    """A stretch of the original, as people see it, and what becomes of it."""

    start: int
    end: int
    shown: str
    kind: Kind
    #: What stands in its place; None while it stays.
    new: str | None = None
    #: Whether it is a deleted word that carried its sentence's capital.
    had_capital: bool = False


def kind_of(shown: str, original: str, start: int, end: int) -> Kind:
    """The kind of the mark from ``start`` to ``end``. ``shown`` is the mark as people see it."""
    if not shown:
        return Kind.TAG
    if shown.isspace():
        return Kind.EDGE if shown in "\r\n" else Kind.SPACE
    if shown[0] in ".!?…":
        return Kind.STOP
    if shown in _STRENGTH or not shown.strip("-"):
        return Kind.SEPARATOR
    if _PAIRS.get(shown) == shown:
        before, after = original[start - 1 : start].strip(" ([\n"), original[end : end + 1].strip()
        if before or after:
            opens = after.isalnum() and not before.isalnum() if before else True
        else:  # a tokenised text has spaces on both sides
            opens = original.count(shown, 0, start) % 2 == 0
        return Kind.OPENER if opens else Kind.CLOSER
    if shown in _PAIRS:
        return Kind.OPENER
    return Kind.CLOSER if shown in _PAIRS.values() else Kind.CONTENT


def tidy(tokens: list[Token], original: str, language: Language) -> bool:
    """Set ``new`` on the tokens that must go, and return whether the next word needs a capital.

    The tokens run from one word that stays, or the text's edge, to the next.
    """
    _drop_clinging(tokens, original, language)
    _drop_stranded([t for t in tokens if t.new is None and t.kind not in (Kind.SPACE, Kind.TAG)])
    _drop_empty_tags(tokens, original)
    if any(token.new is not None for token in tokens):
        _close_up(tokens, original, language)
    for token in reversed(tokens[:-1]):
        if token.had_capital:
            return True
        if token.new is None and token.kind not in (
            Kind.DELETED,
            Kind.SPACE,
            Kind.TAG,
            Kind.OPENER,
        ):
            break
    return False


def _drop_clinging(tokens: list[Token], original: str, language: Language) -> None:
    """Drop the marks that belong to a deleted word, as in #fun, Mr., dogs' and good/bad."""
    for before, word, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if word.kind is not Kind.DELETED:
            continue
        if before.shown in ("#", "/") and before.new is None:
            before.new = ""
        elif after.shown == "/":
            after.new = ""
        possessive = after.shown in ("'", "’") and word.shown.endswith(language.possessive_endings)
        if possessive and not _OPENING_APOSTROPHE.search(original, 0, word.start):
            after.new = ""
        if after.shown == "." and word.shown.lower() in language.titles:
            after.new = ""


def _drop_stranded(tokens: list[Token]) -> None:
    """Drop the marks that cannot stand side by side once the words between them are gone."""
    kept, across_deletion = [tokens[0]], False
    for token, following in pairwise([*tokens[1:], tokens[-1]]):
        if token.kind is Kind.DELETED:
            across_deletion = True
            continue
        # The full stop of `It was "good."` is the sentence's, and outlasts the quotes.
        ends_quote = token.kind in (Kind.STOP, Kind.SEPARATOR) and _are_pair(kept[-1], following)
        if across_deletion and ends_quote:
            kept.pop().new = following.new = ""
        while across_deletion and token.new is None and (stranded := _stranded(kept[-1], token)):
            for mark in stranded:
                mark.new = ""
            if kept[-1].new is not None:
                kept.pop()
        if token.new is None:
            kept.append(token)
            across_deletion = False


def _stranded(left: Token, right: Token) -> list[Token]:
    """Which of two marks must go, now that no word is left between them."""
    if _are_pair(left, right):
        return [left, right]
    if left.kind in (Kind.EDGE, Kind.STOP, Kind.OPENER):
        return [right] if right.kind in (Kind.SEPARATOR, Kind.STOP) else []
    if left.kind is not Kind.SEPARATOR:
        return []
    if right.kind is Kind.SEPARATOR:
        first, second = _STRENGTH[left.shown[0]], _STRENGTH[right.shown[0]]
        if first == second == _DASH:  # they set off an aside, as brackets do
            return [left, right]
        return [left] if first < second else [right]
    return [left] if right.kind in (Kind.STOP, Kind.CLOSER, Kind.EDGE) else []


def _are_pair(left: Token, right: Token) -> bool:
    """Whether the second mark closes the bracket or the quotation that the first opens."""
    if left.shown == OPENS_A_QUESTION:
        return right.kind is Kind.STOP
    return (left.kind, right.kind) == (Kind.OPENER, Kind.CLOSER) and (
        _PAIRS[left.shown] == right.shown
    )


def _drop_empty_tags(tokens: list[Token], original: str) -> None:
    """Drop an ``<i>`` and its ``</i>`` when all that they held is gone."""
    kept: list[Token] = []
    for token in filter(_stays, tokens):
        left = kept[-1] if kept else token
        emptied = left.kind is token.kind is Kind.TAG and left.end < token.start
        if emptied and original[left.start + 1] != "/" and original[token.start + 1] == "/":
            kept.pop().new = token.new = ""
        else:
            kept.append(token)


def _close_up(tokens: list[Token], original: str, language: Language) -> None:
    """Leave one space, or none, wherever a word or a mark was removed."""
    staying = [place for place, token in enumerate(tokens) if _stays(token)]
    for first, last in pairwise(staying):
        left, between, right = tokens[first], tokens[first + 1 : last], tokens[last]
        if all(token.kind is Kind.SPACE for token in between):
            continue
        spaces = [token for token in between if token.kind is Kind.SPACE]
        kinds = {left.kind, right.kind}
        was_spaced = between[0].kind is between[-1].kind is Kind.SPACE and Kind.EDGE not in kinds
        # Some languages put a space before a dash or a "!". Stored English edits go without it.
        if left.kind is Kind.CONTENT and right.kind is not Kind.EDGE and not language.is_default:
            was_spaced = between[-1].kind is Kind.SPACE
        edges = original[left.end - 1 : left.end], original[right.start : right.start + 1]
        has_spaces = bool(spaces or language.space_between(*edges))
        needs_space = was_spaced or (kinds == {Kind.CONTENT} and has_spaces)
        for space in spaces[1:] if needs_space else spaces:
            space.new = ""
        marks = [token for token in between if token.kind is not Kind.DELETED]
        if needs_space and marks and not spaces:
            marks[0].new = " "


def _stays(token: Token) -> bool:
    """Whether the token is kept, and is no space."""
    return token.new is None and token.kind not in (Kind.DELETED, Kind.SPACE)
