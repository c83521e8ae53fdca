"""A text is its original string plus edits to its words."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from html import unescape
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple, NotRequired, Self, TypeAlias, TypedDict

import regex
from rapidfuzz.distance import Levenshtein

from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language, load_language
from wordfoil.languages.not_words import ENTITY, ESCAPED_BREAK, NOT_WORDS, TAG
from wordfoil.languages.splitting import Boundaries
from wordfoil.punctuation import MARK, Kind, Token, kind_of, tidy

#: The halves of a pair.
Side: TypeAlias = Literal["text", "context"]

_BETWEEN_WORDS = regex.compile("|".join((*NOT_WORDS, MARK)))
_LEFT_AS_HTML = regex.compile(f"{TAG}|(?P<newline>{ESCAPED_BREAK})|{ENTITY}")
#: What people see for the tags that only format a text. Any other tag shows as it is written.
_SHOWN_FOR_TAG = {
    **dict.fromkeys(("br", "hr", "p", "div", "blockquote", "ul", "ol", "li"), "\n"),
    **dict.fromkeys(("i", "b", "u", "em", "strong", "a", "span", "font", "sub", "sup"), ""),
}
_UNSTORABLE = regex.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\p{Surrogate}]")
#: The last character of a gap that tells whether a sentence has ended.
_LAST_TELLING = regex.compile(r"(?r)(?P<stop>[.!?…:\n])|[\w,;]")


@dataclass(frozen=True, slots=True)
class Word:
    """A word and its place in the original, counted in code points."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """A change that puts ``new`` in the place of ``span`` words from ``index`` on.

    An empty ``new`` deletes the words. If ``span`` is 0, ``new`` goes in before word ``index``.
    """

    index: int
    new: str
    span: int = 1
    #: Whether a deletion takes along the punctuation that it would strand, and hands on its
    #: sentence's capital.
    tidy: bool = True
    #: Whether ``new`` is several words, which no space shows in a script that has none.
    several: bool = field(default=False, compare=False)

    @property
    def covered(self) -> range:
        """The indices of the words that the edit replaces."""
        return range(self.index, self.index + self.span)

    @property
    def is_phrase(self) -> bool:
        """Whether the edit does more than swap or delete one word."""
        return self.span != 1 or self.several or " " in self.new

    def clashes(self, other: "Edit") -> bool:
        """Whether the two edits have the same place, or overlap."""
        first, second = sorted((self, other), key=_place)
        return _place(first) == _place(second) or second.index < first.index + first.span


class Rewrite(Edit):
    """An edit whose ``new`` is the whole new text, punctuation and all. It stands alone."""


class Change(TypedDict):
    """An edit as it is stored and exported."""

    index: int
    old: str
    new: str
    #: Only for a phrase.
    span: NotRequired[int]
    #: Only for a deletion that also changed the punctuation or a capital beside it.
    tidy: NotRequired[bool]


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of a text for display: a word, an edited span, or a gap, with no ``index``."""

    index: int | None
    old: str
    new: str


class _Splice(NamedTuple):
    """New characters for a stretch of the original, from an edit or from tidying punctuation."""

    start: int
    end: int
    new: str
    #: The first word that it covers; None between words.
    word: int | None
    #: Whether a neighbouring space goes too.
    takes_space: bool = False
    #: Whether it is a deletion for which something was tidied.
    tidied: bool = False


class Text:
    """An original string, split once into words. Word indices never shift.

    ``context`` is the other half of a pair, such as the evidence for a claim. The victim reads
    it first, unless this text ``leads``. A stored text brings its ``boundaries``, and any other is
    split by its ``language``.
    """

    __slots__ = ("context", "is_lower", "is_upper", "language", "leads", "original", "words")

    def __init__(
        self,
        original: str,
        context: str | None = None,
        leads: bool = False,
        *,
        language: Language | None = None,
        boundaries: Boundaries | None = None,
    ) -> None:
        self.original = original
        self.context = context
        self.leads = leads
        self.is_lower, self.is_upper = original.islower(), original.isupper()
        self.language = language or load_language()
        if boundaries is None:
            boundaries = self.language.boundaries(original)
        self.words = tuple(Word(original[start:end], start, end) for start, end in boundaries)

    def __repr__(self) -> str:
        return f"Text({self.original!r})"

    @classmethod
    def of(
        cls,
        text: str,
        context: str | None,
        side: Side,
        language: Language | None = None,
        boundaries: Boundaries | None = None,
    ) -> Self:
        """The half of a pair that ``side`` names, with the other half as its context."""
        if side == "text":
            return cls(text, context, language=language, boundaries=boundaries)
        if context is None:
            raise WordfoilError(
                f'task.editable is "context", but the text {text[:40]!r} has none. Give pairs, '
                'or set task.editable to "text".'
            )
        return cls(context, text, leads=True, language=language, boundaries=boundaries)

    def stored(self, edited: str) -> tuple[str, str | None]:
        """The text and the context to store, once this half of the pair has become ``edited``."""
        if self.leads and self.context is not None:
            return self.context, edited
        return edited, self.context

    def gap_before(self, index: int) -> str:
        """What people see between the word and the one before it."""
        start = self.words[index - 1].end if index else 0
        return as_read(self.original[start : self.words[index].start])

    def opens_sentence(self, index: int) -> bool:
        """Whether the word comes first, or after a full stop, a line break or the like."""
        if index == 0:
            return True
        gap = self.gap_before(index)
        if not gap.isascii():
            gap = "".join(self.language.plain_mark(mark, self.original)[0] for mark in gap)
        if gap.strip(" ") == "." and self.words[index - 1].text.lower() in self.language.titles:
            return False
        found = _LAST_TELLING.search(gap)
        return bool(found and found["stop"])

    def cased_edit(self, index: int, word: str) -> Edit:
        """The edit that puts ``word`` at ``index``, with the capitals that it needs there."""
        return Edit(index, self.language.cased_word(self, index, word))

    def cased_phrase(self, index: int, words: Sequence[str], span: int = 1) -> Edit:
        """The edit that puts ``words``, with the capitals they need, in the place of ``span``."""
        new = self.language.cased_phrase(self, index, words, span)
        return Edit(index, new, span, several=len(words) > 1)

    def apply(self, edits: Iterable[Edit] = ()) -> str:
        """The original with the edits made. Of two edits that clash, the later one counts."""
        edits = list(edits)
        if edits and isinstance(edits[0], Rewrite):
            return edits[0].new
        parts: list[str] = []
        position = 0
        for start, end, new, _, takes_space, _ in self._splices(self._checked(edits)):
            if gap := self.original[position:start]:
                parts.append(gap)
            position = end
            if new:
                parts.append(new)
            elif takes_space and parts and parts[-1].endswith(" "):
                if shorter := parts.pop()[:-1]:
                    parts.append(shorter)
            elif takes_space and self.original.startswith(" ", position):
                position += 1
        return "".join(parts) + self.original[position:]

    def old(self, edit: Edit) -> str:
        """The stretch of the original that the edit replaces."""
        return self.original[slice(*self._extent(edit))]

    def words_in(self, share: float) -> int:
        """How many words make up this share of the text, rounded up."""
        return ceil(round(share * len(self.words), 9))  # 0.2 * 15 is a hair over 3

    def are_adjacent(self, indices: range) -> bool:
        """Whether only spaces stand between these words."""
        words = (self.words[index] for index in indices)
        return all(not self.original[a.end : b.start].strip(" ") for a, b in pairwise(words))

    def changes(self, edits: Iterable[Edit]) -> list[Change]:
        """The edits that change something, in order, each with what it replaces."""
        found, made = [], self._checked(edits)
        tidied = {splice.word for splice in self._splices(made) if splice.tidied}
        for edit in made:
            if edit.new != (old := self.old(edit)):
                found.append(Change(index=edit.index, old=old, new=edit.new))
                if edit.is_phrase:
                    found[-1]["span"] = edit.span
                if not edit.new and edit.index in tidied:
                    found[-1]["tidy"] = True
        return found

    def pieces(self, edits: Iterable[Edit] = ()) -> Iterator[Piece]:
        """The whole text as words and gaps, for showing it with its changes marked.

        The spaces that go with a deletion are not marked.
        """
        made = self._checked(edits)
        covered = {index for edit in made for index in edit.covered}
        kept = (Edit(i, word.text) for i, word in enumerate(self.words) if i not in covered)
        position = 0
        for start, end, new, word, _, _ in self._splices(sorted([*made, *kept], key=_place)):
            if self.original[start:end].isspace():
                continue
            if gap := self.original[position:start]:
                yield Piece(None, gap, gap)
            yield Piece(word, self.original[start:end], new)
            position = end
        if gap := self.original[position:]:
            yield Piece(None, gap, gap)

    def word_by_word(self, edits: Iterable[Edit]) -> dict[int, str]:
        """The new text of each edited word, by index. A phrase counts as its span's first word."""
        new: dict[int, str] = {}
        for edit in reversed(self._checked(edits)):
            if edit.span:
                new |= dict.fromkeys(edit.covered, "") | {edit.index: edit.new}
            else:
                follows = new.get(edit.index, self.words[edit.index].text)
                new[edit.index] = self.language.join([edit.new, follows]).strip()
        return new

    def _extent(self, edit: Edit) -> tuple[int, int]:
        """The start and the end, in the original, of what the edit replaces."""
        start = self.words[edit.index].start
        return start, self.words[edit.index + edit.span - 1].end if edit.span else start

    def _checked(self, edits: Iterable[Edit]) -> list[Edit]:
        """The edits in the order of the text, without those that a later one overrules."""
        kept: list[Edit] = []
        places: list[int] = []
        for edit in edits:
            if not 0 <= edit.index <= len(self.words) - max(edit.span, 1):
                raise IndexError(f"An edit lies outside the text's {len(self.words)} words.")
            # Kept edits never overlap, so those that this one clashes with are its neighbours.
            first = last = bisect_left(places, place := _place(edit))
            if first and kept[first - 1].span > 1 and edit.clashes(kept[first - 1]):
                first -= 1
            while last < len(kept) and places[last] <= max(place, place + 2 * edit.span - 2):
                last += 1
            counts = edit.span or edit.new
            kept[first:last], places[first:last] = ([edit], [place]) if counts else ([], [])
        return kept

    def _splices(self, edits: list[Edit]) -> list[_Splice]:
        """Every change of characters that these checked edits cause, in the order of the text."""
        splices: list[_Splice] = []
        capital_at = None
        for run in _runs(edits):
            if not run[0].new:
                inserted = bool(splices) and splices[-1].word == run[0].index
                deletions, needs_capital = self._deletions(run, tidies=not inserted)
                splices += deletions
                capital_at = run[-1].index + run[-1].span if needs_capital else None
                if capital_at is not None:
                    word = self.words[capital_at]
                    new = self._capital(word.text)
                    splices.append(_Splice(word.start, word.end, new, capital_at))
                continue
            [edit] = run
            new = edit.new
            if not edit.span:
                new += self.language.space_between(new, self.words[edit.index].text)
            if edit.index == capital_at:
                splices.pop()  # this edit takes the capital, in place of the original's word
                new, capital_at = self._capital(new), None
            splices.append(_Splice(*self._extent(edit), new, edit.index))
        return splices

    def _deletions(self, run: list[Edit], tidies: bool) -> tuple[list[_Splice], bool]:
        """The splices that delete neighbouring words, and whether the next needs a capital."""
        marks, needs_capital = [], False
        if tidies and any(edit.tidy for edit in run):
            tokens = self._tokens_around(run)
            needs_capital = tidy(tokens, self.original, self.language)
            needs_capital = needs_capital and tokens[-1].kind is Kind.CONTENT
            marks = [_Splice(t.start, t.end, t.new, None) for t in tokens if t.new is not None]
        tidied = bool(marks) or needs_capital
        spaced = set() if marks else self._between_spaces(run)
        words = [_Splice(*self._extent(e), "", e.index, e.index in spaced, tidied) for e in run]
        removed = sorted(words + marks, key=lambda splice: splice.start)
        return removed + self._keeping_apart(removed), needs_capital

    def _keeping_apart(self, removed: list[_Splice]) -> list[_Splice]:
        """A space where a deletion would fuse its neighbours, as that of 和 in iPhone和Android."""
        if any(one.new for one in removed) or any(a.end < b.start for a, b in pairwise(removed)):
            return []
        start, end = removed[0].start, removed[-1].end
        before, after = self.original[start - 1 : start], self.original[end : end + 1]
        fuses = before.isalnum() and after.isalnum() and self.language.space_between(before, after)
        return [_Splice(end, end, " ", None)] if fuses else []

    def _between_spaces(self, run: list[Edit]) -> set[int]:
        """The indices of the deletions that take a space along.

        Words that touch take one between them, and none if one of them stays.
        """
        found, reaches_a_gap = set(), not self._touches_previous(run[-1].index + run[-1].span)
        for edit in reversed(run):
            if not self._touches_previous(edit.index):
                found |= {edit.index} if reaches_a_gap else set()
                reaches_a_gap = True
        return found

    def _touches_previous(self, index: int) -> bool:
        return 0 < index < len(self.words) and self.words[index - 1].end == self.words[index].start

    def _capital(self, words: str) -> str:
        """The words with a first capital, unless the first has its own, as iPhone has."""
        return self.language.capitalised(words) if words.partition(" ")[0].islower() else words

    def _tokens_around(self, run: list[Edit]) -> list[Token]:
        """The deleted words and the marks around them, between the two words that stay."""
        first, after = run[0].index, run[-1].index + run[-1].span
        position = self.words[first - 1].end if first else 0
        tokens = [Token(position, position, "", Kind.CONTENT if first else Kind.EDGE)]
        for edit in run:
            start, end = self._extent(edit)
            capital = self.original[start].isupper() and self.opens_sentence(edit.index)
            tokens += self._marks(position, start)
            tokens.append(Token(start, end, self.old(edit), Kind.DELETED, had_capital=capital))
            position = end
        is_last = after == len(self.words)
        end = len(self.original) if is_last else self.words[after].start
        edge = Token(end, end, "", Kind.EDGE if is_last else Kind.CONTENT)
        return [*tokens, *self._marks(position, end), edge]

    def _marks(self, start: int, end: int) -> Iterator[Token]:
        """The punctuation, spaces and markup between two places in the original."""
        for found in _BETWEEN_WORDS.finditer(self.original, start, end):
            shown = self.language.plain_mark(as_read(found[0]), self.original)
            yield Token(*found.span(), shown, kind_of(shown, self.original, *found.span()))


def _place(edit: Edit) -> int:
    """The edit's position, counting the words and the gaps before them in turn."""
    return 2 * edit.index + (1 if edit.span else 0)


def _runs(edits: list[Edit]) -> list[list[Edit]]:
    """The edits one by one, except that deletions of neighbouring words are grouped."""
    runs: list[list[Edit]] = []
    for edit in edits:
        last = runs[-1][-1] if runs and not edit.new else None
        if last and not last.new and last.index + last.span == edit.index:
            runs[-1].append(edit)
        else:
            runs.append([edit])
    return runs


def edits_of(changes: Iterable[Change]) -> list[Edit]:
    """Stored changes as edits again. A deletion is tidied only if it was when it was stored."""
    return [
        Edit(c["index"], c["new"], c.get("span", 1), bool(c["new"] or c.get("tidy")), "span" in c)
        for c in changes
    ]


def words_changed(changes: Iterable[Change], language: Language | None = None) -> int:
    """How many words the changes alter. A phrase counts as its distance in words, at least 1."""
    language = language or load_language()
    split, lower = language.split, language.lower
    return sum(
        max(Levenshtein.distance(split(lower(c["old"])), split(lower(c["new"]))), 1)
        if "span" in c
        else 1
        for c in changes
    )


def fit_together(edits: Sequence[Edit]) -> bool:
    """Whether the edits can all be made. Only two swaps of the same one word may overlap."""
    if all(edit.span == 1 for edit in edits):
        return True
    return not any(
        first.clashes(second) and (first.span, second.span) != (1, 1)
        for first, second in pairwise(sorted(edits, key=_place))
    )


def as_read(passage: str) -> str:
    """The passage as people see it: plain text, without the HTML that a corpus left in it.

    The result is still untrusted text, which a page must escape.
    """
    return _LEFT_AS_HTML.sub(_shown_for, passage)


def stretches_as_read(passage: str) -> Iterator[tuple[str, str]]:
    """The passage cut at its markup, with each stretch as it is stored and as people see it."""
    position = 0
    for found in _LEFT_AS_HTML.finditer(passage):
        plain, position = passage[position : found.start()], found.end()
        yield from ((plain, plain), (found[0], _shown_for(found)))
    yield passage[position:], passage[position:]


def _shown_for(found: regex.Match[str]) -> str:
    if found["tag"]:
        return _SHOWN_FOR_TAG.get(found["tag"].lower(), found[0])
    return "\n" if found["newline"] else unescape(found[0])


def storable(typed: str) -> str:
    """Typed text without the characters that a database or a file would refuse."""
    return _UNSTORABLE.sub("", typed).replace("\r\n", "\n").strip()
