"""CSV and similar files: finding the separator and the quoting, without losing a row."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from wordfoil.datasets.row import LARGEST_INTEGER, Broken, Line

_SEPARATORS = "\t;,|"
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
#: Excel's first line, which names the separator.
_HINT = re.compile(r'"?sep=(.)"?\s*\n', re.IGNORECASE)
#: The header of R's ``write.table``, which puts spaces between its cells.
_SPACED = re.compile(r'"\w[\w.]*"( )"\w[\w.]*"( "\w[\w.]*")*\n')
#: A stretch of a cell. A comma or semicolon with a space after it belongs to the prose.
_PROSE = re.compile(r"""(?:[^\t;,|"'\n]|[;,] |(?<=\w)'(?=\w))+""")
#: Each quote, and how its writer puts one within a cell if not by doubling it. R's ``write.table``
#: uses a backslash, and a writer that uses single quotes often leaves apostrophes as they are.
_QUOTINGS = (('"', ""), ('"', r'\\"(?!$)'), ("'", r"\\'(?!$)|(?<=\w)'(?=[\w ])"))
_STRAY_QUOTE = (
    "a quote is out of place or never closed. Put the whole text in quotes, and double each quote "
    'inside it: "Well, ""fine""".'
)


@dataclass(frozen=True)
class Dialect:
    """How a delimited file separates and quotes its cells."""

    separator: str
    #: None if all quotes belong to the texts.
    quote: str | None = None
    #: A space follows each separator.
    padded: bool = False
    #: The pattern of a quote within quotes that is not doubled.
    escaped: str = ""

    def quoted_cell(self) -> re.Pattern[str]:
        """The pattern of a whole cell in quotes. Its group is what stands between them."""
        q, other = self.quote, rf"[^\n{re.escape(self.separator)}]"
        inner = rf"{self.escaped}|{q}{q}|[^{q}]" if self.escaped else rf"[^{q}]++|{q}{q}"
        return re.compile(rf"(?m)(?<!{other}) ?{q}((?:{inner})*+){q}(?!{other})")


PLAIN_TABS = Dialect("\t")


def inert(value: object) -> object:
    """The value made safe for a CSV cell: a ``'`` goes before a text that looks like a formula."""
    formula = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{value}" if formula else value


def delimited_rows(text: str, dialect: Dialect) -> Iterator[Line]:
    """Each row with its number in a spreadsheet. A stray quote spoils only its own line."""
    csv.field_size_limit(LARGEST_INTEGER)
    if dialect.escaped:
        doubled = partial(re.compile(f"(?m){dialect.escaped}").sub, f"{dialect.quote}" * 2)
        text = dialect.quoted_cell().sub(lambda cell: doubled(cell[0]), text)
    lines = _LINE.findall(text)
    number, at, doubtful = count(1), 0, 0
    while at < len(lines):
        # The lines that a stray quote ran over are read one by one, to keep the cost linear.
        start, end = at, at + 1 if at < doubtful else len(lines)
        rows = csv.reader(
            map(lines.__getitem__, range(start, end)),
            delimiter=dialect.separator,
            quotechar=dialect.quote,
            quoting=csv.QUOTE_MINIMAL if dialect.quote else csv.QUOTE_NONE,
            skipinitialspace=dialect.padded,
            strict=True,
        )
        try:
            for cells in rows:
                yield next(number), [] if at == 0 and _HINT.match(text) else cells
                at = start + rows.line_num
        except csv.Error:
            yield next(number), Broken(lines[at].strip().split(dialect.separator), _STRAY_QUOTE)
            at, doubtful = at + 1, max(doubtful, start + rows.line_num - 1)


def dialect_of(text: str) -> Dialect:
    """The file's dialect: the separator that CleverCSV finds, and the quotes that fit all rows."""
    from clevercsv import Detector

    head = text[:100_000]
    # Only the punctuation is shown, since CleverCSV takes minutes over one long cell.
    outline = _PROSE.sub("x", head)[:3000]
    found = Detector().detect(outline, delimiters=_SEPARATORS)
    stated = _HINT.match(head) or _SPACED.match(head)
    # CleverCSV has no verdict where a space follows each separator, or in a tie.
    lines = {mark: sum(mark in line for line in head.split("\n")) for mark in _SEPARATORS}
    likely = [m for m in lines if found and m == found.delimiter]
    likely = [m for m in likely if 2 * lines[m] > max(lines.values())]
    separator = stated[1] if stated else max(likely or _SEPARATORS, key=lines.__getitem__)
    # Some writers leave the space out before a quote.
    starts = re.findall(rf"(?m)^[^\n{re.escape(separator)}]*{re.escape(separator)}(.)", head)
    padded = separator in ",;|" and starts[:1] == [" "] and set(starts) <= set(" \"'")
    plain = Dialect(separator, padded=padded)
    for quote, escaped in _QUOTINGS:
        if _is_quoted(text, dialect := replace(plain, quote=quote, escaped=escaped)):
            return dialect
    standard = replace(plain, quote='"')
    return plain if separator == "\t" or _swallows_rows(text, standard) else standard


def _is_quoted(text: str, dialect: Dialect) -> bool:
    """Whether the dialect's quotes enclose the file's cells, rather than belong to its texts."""
    q, separator = str(dialect.quote), re.escape(dialect.separator)
    if q not in text:
        return False
    cells, rest = dialect.quoted_cell().findall(text), dialect.quoted_cell().sub("", text)
    # Apostrophes stand outside quotes too, but seldom at the start of a cell.
    stray = q in rest if q == '"' else len(cells) <= len(re.findall(rf"(?m)(^|{separator})'", rest))
    needs = re.compile(rf"[\n{separator}{q}]" + ("|," if q == '"' and "," not in rest else ""))
    on_every_row = len(cells) >= max(2, rest.strip("\n").count("\n"))
    is_needed = on_every_row or any(map(needs.search, cells))
    return is_needed and not stray and not _swallows_rows(text, dialect)


def _swallows_rows(text: str, dialect: Dialect) -> bool:
    """Whether a cell in quotes runs over lines that are rows of their own.

    Each such line has as many cells as the whole row, and a label where the other lines have one.
    """
    separator = dialect.separator
    rows = [line.split(separator) for line in text[:100_000].split("\n")]
    repeats = Counter((len(row), *cell) for row in rows for cell in enumerate(row) if cell[1])
    for _, cells in delimited_rows(text, dialect) if str(dialect.quote) in text else ():
        if "\n" in (whole := separator.join(cells)):
            lines = [line.split(separator) for line in whole.split("\n")]
            if {len(line) for line in lines} == {len(cells)} and any(
                separator == "\t" or all(repeats[len(cells), at, cell] > 1 for cell in column)
                for at, column in enumerate(zip(*lines, strict=True))
            ):
                return True
    return False
