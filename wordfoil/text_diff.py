"""What changed between two versions of a text, when only the two strings are known."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import regex
from rapidfuzz.distance import OSA, Indel, Levenshtein

from wordfoil.languages.language import Language
from wordfoil.languages.scripts import is_unspaced
from wordfoil.languages.splitting import Boundaries
from wordfoil.text import Change, Edit, Piece, Text, as_read, words_changed

#: Stretches of a text, each with whether it differs from the other version.
Marked: TypeAlias = list[tuple[str, bool]]

_TOKEN = regex.compile(r"\w[\w'’\-]*|\S")
#: The most pieces into which an attack is taken to have split one word.
_MOST_PIECES = 12


def marked(
    old: str, new: str, key: Callable[[str], str] = str, language: Language | None = None
) -> tuple[Marked, Marked]:
    """Both versions, cut into the stretches that stayed and those that changed."""
    before, after = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    if language and is_unspaced(old + new):
        first = Text(old, language=language)
        before, after = _tokens(first), _tokens(version_of(first, new))
    steps = Levenshtein.opcodes([key(t.group()) for t in before], [key(t.group()) for t in after])
    changes = [step for step in steps if step.tag != "equal"]
    return (
        _stretches(old, [before[step.src_start : step.src_end] for step in changes]),
        _stretches(new, [after[step.dest_start : step.dest_end] for step in changes]),
    )


def _tokens(text: Text) -> list[regex.Match[str]]:
    """The text's words and signs, also where no space parts them."""
    edges = {0, len(text.original)}.union(*((word.start, word.end) for word in text.words))
    spans = pairwise(sorted(edges))
    return [token for span in spans for token in _TOKEN.finditer(text.original, *span)]


def version_of(original: Text, changed: str) -> Text:
    """A changed text with its own words, and the original's other half.

    Without spaces, one new word can make a splitter cut its neighbours elsewhere, and a stored text
    may have the words of an older splitter. Then the words that stayed keep their edges.
    """
    if changed == original.original:
        return original
    language, old = original.language, [word.text for word in original.words]
    options = [language.boundaries(changed)]
    if is_unspaced(changed) or language.words(original.original) != old:
        options.append(_around_kept_words(original, changed))
    best = min(options, key=lambda own: Levenshtein.distance(old, [changed[a:b] for a, b in own]))
    return Text(changed, original.context, original.leads, language=language, boundaries=best)


def _around_kept_words(original: Text, changed: str) -> Boundaries:
    """The boundaries of the original's words that ``changed`` still has, and of those between."""
    moved = {
        same.a + offset: same.b + offset
        for same in Levenshtein.editops(original.original, changed).as_matching_blocks()
        for offset in range(same.size)
    }
    kept = [
        (start, end)
        for word in original.words
        if (start := moved.get(word.start)) is not None
        and changed[start : (end := start + len(word.text))] == word.text
        and moved.get(word.end - 1) == end - 1
        and not any(_is_inside_a_word(changed, edge, original.language) for edge in (start, end))
    ]
    between = zip(
        [0, *(end for _, end in kept)], [*(start for start, _ in kept), None], strict=True
    )
    new = [
        (first + start, first + end)
        for first, last in between
        for start, end in original.language.boundaries(changed[first:last])
    ]
    return tuple(sorted(kept + new))


def _is_inside_a_word(passage: str, place: int, language: Language) -> bool:
    """Whether letters that a space would have to part stand on both sides of the place."""
    before, after = passage[max(place - 1, 0) : place], passage[place : place + 1]
    return before.isalnum() and after.isalnum() and bool(language.space_between(before, after))


def _stretches(text: str, changed: list[list[regex.Match[str]]]) -> Marked:
    """The text cut at the edges of the ``changed`` runs of tokens, with those runs marked."""
    stretches, position = [], 0
    for tokens in filter(None, changed):
        start, end = tokens[0].start(), tokens[-1].end()
        stretches += [(text[position:start], False), (text[start:end], True)]
        position = end
    return [*stretches, (text[position:], False)]


@dataclass(frozen=True, slots=True)
class Stretch:
    """A word or a gap of a rewritten text, or what was taken out. ``old`` is "" if it was added."""

    old: str
    new: str
    #: For a word, its index in the new text, and in the old one if it stayed.
    index: int | None = None
    was: int | None = None


def aligned(old: Text, new: Text) -> list[Stretch]:
    """The new text as words and gaps, with what it has lost of the old one in between."""
    before, after = _with_spaces(old), _with_spaces(new)
    keys = ([as_read(piece.old).strip() for piece, _ in side] for side in (before, after))
    stretches: list[Stretch] = []
    start = new_start = 0
    for same in Indel.editops(*keys).as_matching_blocks():
        if lost := "".join(piece.old + space for piece, space in before[start : same.a]):
            stretches.append(Stretch(lost, ""))
        for place in range(new_start, same.b + same.size):
            piece, space = after[place]
            if place < same.b:
                stretches.append(Stretch("", piece.old, piece.index))
            else:
                was = before[same.a + place - same.b][0].index
                stretches.append(Stretch(piece.old, piece.old, piece.index, was))
            if space:
                stretches.append(Stretch(space, space))
        start, new_start = same.a + same.size, same.b + same.size
    return stretches


def _with_spaces(text: Text) -> list[tuple[Piece, str]]:
    """The text's words and its gaps that hold more than space, each with the space after it."""
    found: list[tuple[Piece, str]] = []
    for piece in text.pieces():
        if found and not as_read(piece.old).strip():
            found[-1] = (found[-1][0], piece.old)
        else:
            found.append((piece, ""))
    return found


def guess_changes(original: Text, changed: str) -> list[Change]:
    """The likeliest edits that led to ``changed``, in the form in which they are stored.

    A word that was only split, as in "lov ely", gets no ``span``, and so counts as one word.
    """
    changes = original.changes(guess_edits(original, changed))
    for change in changes:
        if "span" in change and _is_split(change["old"], change["new"]):
            del change["span"]
    return changes


def share_changed(original: Text, changed: str, context: str | None) -> float | None:
    """The share of the words that changed. A pair's other half counts only if it changed too."""
    halves = [(original, changed)]
    if original.context is not None and context is not None and context != original.context:
        halves.append((Text(original.context, language=original.language), context))
    words = sum(len(old.words) for old, _ in halves)
    changes = [change for half in halves for change in guess_changes(*half)]
    return words_changed(changes, original.language) / words if words else None


def guess_edits(original: Text, changed: str) -> list[Edit]:
    """The fewest edits of single words that lead to the words of ``changed``.

    Words that were inserted join the word before them, unless they stand beside a changed word.
    """
    if changed == original.original or not original.words:
        return []
    # Some tools put the whole text in lower case, which is no edit of the attack's.
    language = original.language
    lowered = changed.islower() and changed != language.lower(original.original)
    old = [language.lower(word.text) if lowered else word.text for word in original.words]
    new = _with_split_words_joined(old, [word.text for word in version_of(original, changed).words])
    becomes = [[word.text] for word in original.words]
    start = new_start = 0
    for same in Levenshtein.editops(old, new).as_matching_blocks():
        places, words = range(start, same.a), new[new_start : same.b]
        for offset, place in enumerate(places):
            becomes[place] = words[offset:] if place == places[-1] else words[offset : offset + 1]
        if not places and start:
            becomes[start - 1] += words
        elif not places:
            becomes[0][:0] = words
        start, new_start = same.a + same.size, same.b + same.size
    edits = (
        Edit(index, language.join(words), several=len(words) > 1)
        for index, words in enumerate(becomes)
    )
    return [edit for edit in edits if edit.new != original.old(edit)]


def _with_split_words_joined(old: list[str], new: list[str]) -> list[str]:
    """The new words, in which the pieces of an old word that was split are one item.

    Pieces are sought only where that word stood, since "may be" can stay while a "maybe" goes.
    """
    joined: list[str] = []
    start = new_start = 0
    for same in Levenshtein.editops(old, new).as_matching_blocks():
        joined += _joined(set(old[start : same.a]), new[new_start : same.b])
        start, new_start = same.a + same.size, same.b + same.size
        joined += new[same.b : new_start]
    return joined


def _joined(lost: set[str], new: list[str]) -> list[str]:
    """The new words, with each row of them that spells a lost word as one item."""
    beginnings = {word[:length] for word in lost for length in range(1, len(word))}
    joined, start = [], 0
    while start < len(new):
        most = _MOST_PIECES if new[start] in beginnings else 1
        ends = range(start + 2, min(start + most, len(new)) + 1)
        end = next((end for end in ends if "".join(new[start:end]) in lost), start + 1)
        joined.append(" ".join(new[start:end]))
        start = end
    return joined


def _is_split(old: str, new: str) -> bool:
    """Whether ``new`` is the old word in pieces. A space may have taken one letter's place."""
    if is_unspaced(new) and " " not in new:  # a typo leaves letters that make no one word
        return OSA.distance(old, new) <= 1 and old not in new
    pieces = new.lower().split()
    return old.lower() not in pieces and Levenshtein.distance(old.lower(), "".join(pieces)) <= 1
