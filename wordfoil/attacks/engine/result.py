"""What an attack made of one text, and how it shows in a terminal and in a notebook."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from html import escape
from typing import Any, Literal, TypeAlias

from wordfoil.attacks.engine.provenance import Resource, stand_ins
from wordfoil.languages.language import DEFAULT_CODE, load_language
from wordfoil.models.victims.verdicts import top_classes
from wordfoil.text import Change, Text, as_read, edits_of, words_changed
from wordfoil.text_diff import marked

Outcome: TypeAlias = Literal["success", "failure", "skipped", "unfinished"]

# Without these, a text could move the cursor or recolour the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Each is a pair of forms, for the old word and the new. The meaning never rests on colour alone.
_PLAIN = ("[-{}-]", "{{+{}+}}")
_ANSI = ("\x1b[9;31m{}\x1b[0m", "\x1b[1;4;32m{}\x1b[0m")
_HTML = (
    '<del style="background:#fde0d0;color:#7a2b00;padding:0 .2em;border-radius:.2em">{}</del>',
    '<ins style="background:#d3e9fa;color:#00436e;padding:0 .2em;border-radius:.2em">{}</ins>',
)


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """The outcome of one attack on one text. Printing it shows the changes.

    ``wordfoil.attack`` returns it, and the manual's page "Attack from Python" lists its fields.

    Example:
        >>> result = wordfoil.attack("The songs are lovely.", attack="deepwordbug")
        >>> result.labels[result.label], result.labels[result.prediction]
        ('positive', 'negative')
        >>> result.edits
        [{'index': 3, 'old': 'lovely', 'new': 'lvoely'}]
    """

    attack: str
    outcome: Outcome
    original: str
    text: str
    edits: list[Change]
    labels: tuple[str, ...]
    label: int
    #: The victim's class for ``text``. A tie goes against the attack.
    #: These three are None if a chat victim refused the original, or named no class for it.
    prediction: int | None
    original_probabilities: list[float] | None
    probabilities: list[float] | None
    queries: int
    probes: int
    first_flip: int | None
    seconds: float
    resources: dict[str, Resource]
    details: dict[str, Any]
    #: The code of the language by whose words ``edits`` count.
    language: str = DEFAULT_CODE

    def __repr__(self) -> str:
        terminal = sys.stdout is not None and sys.stdout.isatty()
        coloured = os.environ.get("FORCE_COLOR") or (terminal and not os.environ.get("NO_COLOR"))
        diff = self._diff(_ANSI if coloured else _PLAIN, _printable)
        return "\n".join([_printable(self._summary()), diff, *map(_printable, self._notes())])

    def _repr_html_(self) -> str:
        forms, own, language = _HTML, "", load_language(self.language)
        if not language.is_default:
            own = f' lang="{language.code}" dir="{language.direction}"'
            forms = (f"<bdi>{_HTML[0]}</bdi>", f"<bdi>{_HTML[1]}</bdi>")
        if language.direction == "rtl":
            own += ' style="text-align:right;white-space:pre-wrap"'
        else:
            own += ' style="white-space:pre-wrap"'
        diff = self._diff(forms, lambda passage: escape(as_read(passage)))
        # Unicode's marks keep a class's name from turning the numbers beside it around.
        labels = tuple(name if name.isascii() else f"\u2068{name}\u2069" for name in self.labels)
        summary = replace(self, labels=labels)._summary()
        notes = "".join(f"<div><small>{escape(note)}</small></div>" for note in self._notes())
        return (
            f'<div style="line-height:1.7;max-width:50em"><strong>{escape(summary)}'
            f"</strong><div{own}>{diff}</div>"
            f"{notes}</div>"
        )

    def _summary(self) -> str:
        if self.original_probabilities is None or self.probabilities is None:
            return f"{self.attack}: skipped, since the victim named no class"
        before = self._verdict(self.original_probabilities)
        if self.outcome == "skipped":
            return f"{self.attack}: skipped, since the victim already says {before}"
        if self.outcome == "unfinished":
            return f"{self.attack}: unfinished, because {self.details['reason']}"
        edits = words_changed(self.edits, load_language(self.language))
        return (
            f"{self.attack}: {self.outcome}, {before} → {self._verdict(self.probabilities)}, "
            f"{edits} {'word' if edits == 1 else 'words'} changed, "
            f"{self.queries:,} {'query' if self.queries == 1 else 'queries'}"
        )

    def _verdict(self, probabilities: list[float]) -> str:
        top = top_classes(probabilities)
        names = " and ".join(self.labels[index] for index in top)
        if len(top) > 1:
            return f"a tie of {names} ({max(probabilities):.1%} each)"
        return f"{names} ({max(probabilities):.1%})"

    def _notes(self) -> list[str]:
        listed = "; ".join(stand_ins(self.resources))
        return [f"Stand-ins: {listed}."] if listed else []

    def _diff(self, forms: tuple[str, str], safe: Callable[[str], str]) -> str:
        parts = []
        original = Text(self.original, language=load_language(self.language))
        if original.apply(edits_of(self.edits)) != self.text:  # a rewrite, shown below the original
            sides = marked(self.original, self.text, language=original.language)
            return "\n".join(
                "".join(
                    form.format(safe(part)) if changed else safe(part) for part, changed in side
                )
                for form, side in zip(forms, sides, strict=True)
            )
        for piece in original.pieces(edits_of(self.edits)):
            if piece.old == piece.new:
                parts.append(safe(piece.old))
            else:
                pairs = zip(forms, (piece.old, piece.new), strict=True)
                is_spaced = original.language.join([piece.old, piece.new]) != piece.old + piece.new
                gap = " " if is_spaced else ""
                parts.append(gap.join(form.format(safe(word)) for form, word in pairs if word))
        return "".join(parts)


def _printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))
