"""Fonts and widths for the labels of figures, in whatever script they are."""

import logging
import textwrap
from functools import cache
from typing import Any

import regex
from matplotlib.figure import Figure as Canvas
from matplotlib.font_manager import findfont, findSystemFonts, fontManager
from matplotlib.ft2font import FT2Font
from matplotlib.patheffects import Normal
from matplotlib.text import Text
from rich.cells import cell_len

from wordfoil.languages.language import Language
from wordfoil.report.foreign import RIGHT_TO_LEFT, stretches

#: matplotlib's own font, which also has Arabic, Cyrillic, Greek and Hebrew.
_USUAL = "DejaVu Sans"
#: Right-to-left text between marks that keep it apart. The usual font lacks Unicode's newer ones.
_BACKWARDS = "\u200e\u202b{}\u202c\u200e"
_WORD = regex.compile(r"[\p{L}\p{M}]+|\S")
_SHAPELESS = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")


def give_fonts(canvas: Canvas, language: Language) -> None:
    """Have every label drawn in fonts with its letters. What no font has becomes a code point."""
    for plot in canvas.axes:
        for axis in (plot.xaxis, plot.yaxis):
            # A tick's label is made again at each drawing, so its source has to change.
            if not all(label.get_text().isascii() for label in axis.get_ticklabels()):
                labels = [label.get_text() for label in axis.get_ticklabels()]
                if labels != (drawable := [_drawable(label) for label in labels]):
                    axis.set_ticks(axis.get_majorticklocs(), drawable)
    for label in canvas.findobj(Text):
        if not label.get_text().isascii():
            label.set_text(_drawable(label.get_text()))
            _choose_fonts(label, language)


def _drawable(label: str) -> str:
    """A label with code points for unknown letters, and with its right-to-left parts isolated."""
    known = "".join(
        one if _SHAPELESS.match(one) or _family(one) else f"[U+{ord(one):04X}]" for one in label
    )
    if known != label:
        _ask_for_fonts()
    return "\n".join(
        "".join(
            _BACKWARDS.format(part) if side == "rtl" else part for part, side in stretches(line)
        )
        for line in known.split("\n")
    )


@cache
def _ask_for_fonts() -> None:
    """Say, once in a process, that letters were drawn as code points."""
    logging.getLogger(__name__).warning(
        "No font on this machine has some letters in the figures, so they are drawn as code "
        "points. Install the Noto fonts, as with: apt install fonts-noto-core fonts-noto-cjk"
    )


def _choose_fonts(label: Text, language: Language) -> None:
    # Letters join only within one font, so a font that has a whole word goes before the usual one.
    words = _WORD.findall(_SHAPELESS.sub(" ", label.get_text()))
    families = [_family(word) or _family(letter) for word in words for letter in word]
    others = [name for name in dict.fromkeys(families) if name and name != _USUAL]
    if others or RIGHT_TO_LEFT.search(label.get_text()):
        joined = [name for name in others if "Arabic" in name]
        label.set_fontfamily([*joined, _USUAL, *others])
        label.set_fontweight("normal")
        label.set_language(language.code)  # it chooses between Chinese and Japanese forms
        # As embedded text in a PDF, such fonts fail in some readers, and shaped letters shift.
        label.set_path_effects([Normal()])


@cache
def _family(letters: str) -> str | None:
    """The name of the first font that has all of these letters."""
    for path in (findfont(_USUAL), *_system_fonts()):
        if _characters(path).issuperset(map(ord, letters)):
            return _registered(path)
    return None


@cache
def _system_fonts() -> list[str]:
    """The machine's fonts, with plain ones without serifs first."""
    return sorted(findSystemFonts(), key=lambda p: ("Regular" not in p, "Sans" not in p, p))


@cache
def _characters(path: str) -> frozenset[int]:
    """The characters that a font can draw at any size. A font of placeholders has none."""
    try:
        font = FT2Font(path)
    except (OSError, RuntimeError):
        return frozenset()
    is_usable = font.scalable and not font.num_fixed_sizes and "LastResort" not in path
    return frozenset(font.get_charmap() if is_usable else ())


@cache
def _registered(path: str) -> str:
    name = FT2Font(path).family_name
    if name != _USUAL:
        fontManager.addfont(path)
    return name


def fill(label: str, width: int, **options: Any) -> str:
    """A label in lines of so many Latin letters' width. A Chinese character is as wide as two."""
    wider = max(cell_len(label) / (len(label) or 1), 1)
    return textwrap.fill(label, int(width / wider), **options)
