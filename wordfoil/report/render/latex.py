"""Tables as LaTeX in plain ASCII, which pdflatex compiles whatever the texts hold."""

import re
import unicodedata

from wordfoil.report.document import Table

_SYMBOLS = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    **{character: f"${character}$" for character in "<>|"},
    "\\": r"\textbackslash{}",
    "`": "{`}",
    "^": r"\^{}",
    "~": r"\~{}",
    '"': "''",
    "‘": "`",
    "’": "'",
    "“": "``",
    "”": "''",
    "–": "--",
    "—": "---",
    "…": r"\dots{}",
    "−": "$-$",
    "×": r"$\times$",
    "±": r"$\pm$",
    "≤": r"$\leq$",
    "†": r"$^\dagger$",
    "²": "$^2$",
    "α": r"$\alpha$",
    "χ": r"$\chi$",
    "→": r"$\to$",
    "ß": r"\ss{}",
    "æ": r"\ae{}",
    "ø": r"\o{}",
    "ł": r"\l{}",
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))
# A longer cell would make the table wider than TeX can measure.
_LONGEST_CELL = 200


def escape(text: str) -> str:
    """``text`` as LaTeX. A character that the standard fonts lack is spelled as its code point."""
    plain = unicodedata.normalize("NFC", " ".join(text.split()))
    # Two hyphens in a row would become a dash.
    return "{}".join("".join(map(_escaped, part)) for part in re.split("(?<=-)(?=-)", plain))


def _escaped(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    if character.isascii() and character.isprintable():
        return character
    parts = unicodedata.normalize("NFD", character)
    letter, accent = parts[0], parts[1:]
    if letter.isascii() and letter.isalpha() and accent in _ACCENTS:
        return f"\\{_ACCENTS[accent]}{{{letter}}}"
    return f"[U+{ord(character):04X}]"


def to_latex(table: Table) -> str:
    """A table as a LaTeX float, with its caption and notes."""
    caption = table.caption
    alignment = "".join("r" if column.numeric else "l" for column in table.columns)
    notes = f"{caption.reading} {table.note}".replace("`", "")
    lines = [
        r"% Needs \usepackage{booktabs}. With graphicx, a wide table shrinks to fit the page.",
        r"\begin{table}[htbp]",
        r"\centering\small\providecommand{\resizebox}[3]{#3}",
        rf"\caption[{{{escape(caption.title)}}}]{{{escape(f'{caption.title} ({caption.n}).')}}}",
        rf"\label{{tab:{caption.name}}}",
        r"\medskip",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        _line([column.header for column in table.columns]),
        r"\midrule",
        *map(_line, table.rows()),
        r"\bottomrule",
        r"\end{tabular}}",
        rf"\par\smallskip\parbox{{\linewidth}}{{\footnotesize{{}}{escape(notes)}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _line(cells: list[str]) -> str:
    """One row of a LaTeX table."""
    short = (cell[:_LONGEST_CELL] + "…" if len(cell) > _LONGEST_CELL else cell for cell in cells)
    line = " & ".join(map(escape, short))
    # These would be read as an option of the line break or the rule before them.
    guard = "{}" if line.startswith(("[", "(", "*")) else ""
    return guard + line + r" \\"
