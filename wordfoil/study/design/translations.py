"""Reading a language's catalogue from wordfoil's ``locales`` folder and from a study's own.

A translation is the folder ``locales/CODE``, with a ``messages.po``, a ``names.toml`` and the
default documents. Each file may be partial or missing.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from gettext import c2py
from io import StringIO
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from wordfoil.datasets.toml_files import read_toml
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.messages import ANY_OTHER, ENGLISH, NAME, PLACEHOLDER, Catalogue, Forms
from wordfoil.reading import read_text

FOLDER, MESSAGES, NAMES = "locales", "messages.po", "names.toml"
#: wordfoil's own translations.
LOCALES = Path(__file__).parents[2] / FOLDER
#: Every message, with the files that use it. ``make messages`` writes it.
TEMPLATE = LOCALES / "messages.pot"
TAG = re.compile(r"<[^<>]*>")
#: Plural rules repeat every hundred from 100 on, so the forms of so many counts hold a whole rule.
_COUNTS_OF_A_RULE = 200
_Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Names(BaseModel):
    """The tables of ``names.toml``, which translate the words of ``study.toml``."""

    model_config = ConfigDict(extra="forbid")
    title: dict[str, _Filled] = {}
    label: dict[str, _Filled] = {}
    noun: dict[str, dict[str, _Filled]] = {}
    subject: dict[str, dict[str, _Filled]] = {}


def folders_for(language: Language, study: Path | None = None) -> list[Path]:
    """Where a language's files may be, whether or not they are. Each corrects those before it."""
    parts = language.code.split("-")
    codes = ["-".join(parts[:length]) for length in range(1, len(parts) + 1)]
    roots = [LOCALES, study / FOLDER] if study else [LOCALES]
    return [root / code for root in roots for code in codes]


def load_catalogue(language: Language, study: Path | None = None) -> Catalogue:
    """A language's catalogue with the corrections in this study's folder, or else English's."""
    catalogue = _shipped(language)
    for folder in folders_for(language, study):
        if folder.parent != LOCALES and folder.is_dir():
            catalogue = _corrected(catalogue, folder)
    return catalogue


def for_scripts(catalogue: Catalogue, *folders: str) -> dict[str, Any]:
    """What ``static/messages.js`` needs in order to translate the scripts in these folders.

    A page gets no other messages, so that a rater's page says nothing of the editor.
    """
    return {
        "translations": {
            english: forms
            for english, forms in catalogue.translations.items()
            if any(english in _messages_used_in(folder) for folder in folders)
        },
        "pluralForms": _whole_rule(catalogue.plural_form),
    }


@cache
def english_messages() -> frozenset[tuple[str, ...]]:
    """Every message of this release, with its plural if it has one."""
    return frozenset(_forms(entry.id) for entry in _template() if entry.id)


@cache
def _shipped(language: Language) -> Catalogue:
    catalogue = ENGLISH
    for folder in filter(Path.is_dir, folders_for(language)):
        catalogue = _corrected(catalogue, folder)
    return catalogue


def _corrected(catalogue: Catalogue, folder: Path) -> Catalogue:
    """The catalogue with all that this folder has in place of its own."""
    catalogue = replace(catalogue, folders=(*catalogue.folders, folder))
    if (folder / NAMES).exists():
        catalogue = _with_names(catalogue, folder / NAMES)
    if (folder / MESSAGES).exists():
        catalogue = _with_messages(replace(catalogue, code=folder.name), folder / MESSAGES)
    return catalogue


def _with_names(catalogue: Catalogue, path: Path) -> Catalogue:
    try:
        names = _Names.model_validate(read_toml(path))
    except ValidationError as error:
        problem = error.errors()[0]
        raise WordfoilError(
            f"{path}, {'.'.join(map(str, problem['loc']))}: {problem['msg']}. The file has the "
            "tables [title], [label], [noun.WORD] and [subject.WORD], whose values are in quotes."
        ) from error

    def merged(old: Forms, new: Forms) -> Forms:
        return {word: {**old.get(word, {}), **new.get(word, {})} for word in {*old, *new}}

    return replace(
        catalogue,
        titles={**catalogue.titles, **names.title},
        labels={**catalogue.labels, **names.label},
        nouns=merged(catalogue.nouns, names.noun),
        subjects=merged(catalogue.subjects, names.subject),
    )


def _with_messages(catalogue: Catalogue, path: Path) -> Catalogue:
    entries = _read_entries(path, catalogue)
    if not catalogue.translations:  # a correction keeps the rule of what it corrects
        catalogue = replace(catalogue, plural_form=_plural_rule(path, entries))
    plurals = max(_whole_rule(catalogue.plural_form)) + 1
    translations, unused = dict(catalogue.translations), list(catalogue.unused)
    for entry in entries:
        english, forms = _forms(entry.id), _forms(entry.string)
        if not entry.id or not any(forms) or entry.fuzzy:
            continue
        # A study must still open when a later release has reworded a message.
        if english not in english_messages():
            unused.append(english[0])
            continue
        for fault in _faults(catalogue, english, forms, plurals if english[1:] else 1):
            raise WordfoilError(
                f"{path}, line {entry.lineno}: the translation of “{english[0]}” {fault}."
            )
        translations[english[0]] = forms
    return replace(catalogue, translations=translations, unused=tuple(unused))


def _read_entries(path: Path, catalogue: Catalogue) -> Catalog:
    try:
        return read_po(StringIO(read_text(path)), locale=catalogue.locale, abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        where = f", line {error.lineno + 1}" if isinstance(error, PoFileError) else ""
        raise WordfoilError(
            f"{path}{where} is not in gettext's PO format. Write each message as two lines, "
            'msgid "The English" and msgstr "Its translation".'
        ) from error


def _plural_rule(path: Path, entries: Catalog) -> Callable[[int], int]:
    try:
        rule = c2py(entries.plural_expr)
        if set(_whole_rule(rule)) <= set(range(entries.num_plurals)):
            return rule
    except (ValueError, ArithmeticError):
        pass
    raise WordfoilError(
        f"{path}: the header Plural-Forms does not pick one of its forms for every count. Delete "
        "it to get the language's usual rule."
    )


def _faults(
    catalogue: Catalogue, english: tuple[str, ...], forms: tuple[str, ...], wanted: int
) -> Iterator[str]:
    """What is wrong with a translation, in words that go on from "the translation of…"."""
    if len(forms) < wanted or not all(forms[:wanted]):
        yield f"needs {wanted} plural forms, msgstr[0] to msgstr[{wanted - 1}]"
    source = " ".join(english)
    names = {name for name, _form in PLACEHOLDER.findall(source)}
    for wording in forms:
        for found in PLACEHOLDER.finditer(wording):
            known = {NAME, *(catalogue.forms_for(found[1]) or {}).get(ANY_OTHER, {})}
            if found[1] not in names:
                yield f"has the placeholder {found[0]}, which the English message lacks"
            elif found[2] and catalogue.forms_for(found[1]) is None:
                yield f"has {found[0]}, but only nouns and subjects have forms"
            elif found[2] and found[2].lower() not in known:
                yield f'has {found[0]}, but the entry "{ANY_OTHER}" in {NAMES} has no such form'
        if re.search("[{}]", PLACEHOLDER.sub("", wording)):
            yield "has a brace that belongs to no placeholder"
        # A template takes a message for HTML, so this is what keeps scripts out of the pages.
        if "<" in TAG.sub(lambda tag: "" if tag[0] in source else tag[0], wording):
            yield "has a “<” that begins none of the English message's tags"
        elif sorted(TAG.findall(wording)) != sorted(TAG.findall(english[0])):
            yield "must have each of the English message's tags"


def _whole_rule(plural_form: Callable[[int], int]) -> list[int]:
    return [plural_form(count) for count in range(_COUNTS_OF_A_RULE)]


@cache
def _template() -> Catalog:
    with TEMPLATE.open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def _messages_used_in(folder: str) -> frozenset[str]:
    return frozenset(
        _forms(entry.id)[0]
        for entry in _template()
        if any(str(PurePosixPath(file).parent) == folder for file, _line in entry.locations)
    )


def _forms(wording: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (wording,) if isinstance(wording, str) else tuple(wording or ("",))
