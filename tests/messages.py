"""Collects participants' messages from Python, templates and scripts. ``make messages`` runs it.

It writes ``locales/messages.pot``, and merges that into each translation's ``messages.po``.
"""

from io import BytesIO

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from wordfoil.study.design.translations import LOCALES, TEMPLATE

PACKAGE = LOCALES.parent
#: By a file's ending: Babel's extractor, and what every file with messages contains.
KINDS = {
    ".py": ("python", "wordfoil.messages import"),
    ".html": ("jinja2.ext:babel_extract", "{"),
    ".js": ("javascript", 'messages.js"'),
}
FUNCTIONS = {"_": None, "ngettext": (1, 2)}
OPTIONS = {"parse_template_string": True, "jsx": False, "silent": "false"}
HEADER = """\
# Everything that wordfoil's participants read. `make messages` writes this file.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def extracted():
    catalogue = Catalog(project="wordfoil")
    for path in sorted(path for path in PACKAGE.rglob("*") if path.suffix in KINDS):
        extractor, sign = KINDS[path.suffix]
        if sign not in path.read_text("utf-8"):
            continue
        found = extract_from_file(extractor, path, FUNCTIONS, ["Translators:"], OPTIONS, True)
        for _line, message, comments, _context in found:
            file = path.relative_to(PACKAGE).as_posix()
            catalogue.add(message, locations=[(file, 0)], auto_comments=comments)
    return catalogue


def written(catalogue, **options):
    """A catalogue's file, without line numbers, so that it changes only with its messages."""
    file = BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False, **options)
    return file.getvalue().decode().rstrip() + "\n"


def template():
    return HEADER + written(extracted(), omit_header=True)


def main():
    TEMPLATE.write_text(template(), "utf-8")
    for path in LOCALES.glob("*/messages.po"):
        with path.open("rb") as file:
            translation = read_po(file)
        translation.update(extracted(), update_creation_date=False)
        path.write_text(written(translation), "utf-8")


if __name__ == "__main__":
    main()
