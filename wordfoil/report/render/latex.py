"""Tables and passages as LaTeX, which every engine compiles whatever the texts hold."""

from wordfoil.languages.language import Language
from wordfoil.report.document import Passage, Table
from wordfoil.report.render.latex_text import escape, in_ascii, with_macros

# A longer cell would make the table wider than TeX can measure.
_LONGEST_CELL = 200


def passage_latex(passage: Passage, language: Language) -> str:
    """A passage as a paragraph of LaTeX."""
    return with_macros(escape(passage.text.replace("`", ""), language) + "\n")


def to_latex(table: Table, language: Language | None = None) -> str:
    """A table as a LaTeX float, with its caption and notes."""
    caption = table.caption
    alignment = "".join("r" if column.numeric else "l" for column in table.columns)
    notes = f"{caption.reading} {table.note}".replace("`", "")
    title = escape(f"{caption.title} ({caption.n}).", language)
    lines = [
        r"% Needs \usepackage{booktabs}. With graphicx, a wide table shrinks to fit the page.",
        r"\begin{table}[htbp]",
        r"\centering\small\providecommand{\resizebox}[3]{#3}",
        rf"\caption[{{{in_ascii(caption.title)}}}]{{{title}}}",
        rf"\label{{tab:{caption.name}}}",
        r"\medskip",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        _line([column.header for column in table.columns], language),
        r"\midrule",
        *(_line(row, language) for row in table.rows()),
        r"\bottomrule",
        r"\end{tabular}}",
        rf"\par\smallskip\parbox{{\linewidth}}{{\footnotesize{{}}{escape(notes, language)}}}",
        r"\end{table}",
    ]
    return with_macros("\n".join(lines) + "\n")


def _line(cells: list[str], language: Language | None) -> str:
    """One row of a LaTeX table."""
    short = (cell[:_LONGEST_CELL] + "…" if len(cell) > _LONGEST_CELL else cell for cell in cells)
    line = " & ".join(escape(cell, language) for cell in short)
    # These would be read as an option of the line break or the rule before them.
    guard = "{}" if line.startswith(("[", "(", "*")) else ""
    return guard + line + r" \\"
