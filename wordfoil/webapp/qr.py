"""A link as a QR code, for a page and for a terminal."""

from functools import lru_cache
from itertools import zip_longest

import segno
from markupsafe import Markup

# The first 16 colours follow the terminal's theme, so these two are from the fixed ones.
_BLACK, _WHITE = 16, 231
_RESET = "\x1b[0m"
#: By whether the upper and the lower half of a character are dark.
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


@lru_cache(maxsize=512)  # a page may list a whole panel, and asks again every few seconds
def svg(link: str) -> Markup:
    """The code as an inline SVG of class ``qr``, black on white and as wide as its box."""
    code = segno.make_qr(link)
    drawn = code.svg_inline(light="#fff", omitsize=True, svgclass="qr", lineclass=None)
    return Markup(drawn.replace("<svg", '<svg role="img" aria-label="QR code"', 1))


def for_terminal(link: str, encoding: str) -> str:
    """The code as lines of text in this encoding, black on white whatever the terminal's colours.

    An encoding without half blocks gets coloured spaces, which take twice the width and height.
    """
    rows = [list(row) for row in segno.make_qr(link).matrix_iter()]
    blocks = "".join(_HALVES.values())
    if blocks.encode(encoding, "ignore").decode(encoding) != blocks:
        lines = ["".join(f"\x1b[48;5;{_BLACK if dark else _WHITE}m  " for dark in r) for r in rows]
    else:
        lines = [
            f"\x1b[38;5;{_BLACK};48;5;{_WHITE}m"
            + "".join(_HALVES[two] for two in zip(upper, lower, strict=True))
            for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        ]
    return "\n".join(line + _RESET for line in lines)
