"""The message catalogue, which holds everything that a participant reads.

Code, templates and scripts write each message in English, as a whole sentence with ``{named}``
placeholders. A translation is one folder, ``locales/CODE``, with a ``messages.po`` and the default
documents. Outside a ``translated_to`` block messages stay English, as the researcher, the report
and chat models read them.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from gettext import c2py
from pathlib import Path, PurePosixPath
from string import Formatter
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from wordfoil.errors import WordfoilError
from wordfoil.languages.language import LANGUAGES, load_language

LOCALES = Path(__file__).parent / "locales"
#: Every message, with the files that use it. ``make messages`` writes it.
TEMPLATE = LOCALES / "messages.pot"
#: The language in which the messages are written.
SOURCE_CODE = "en"
#: Plural rules repeat every hundred from 100 on, so the forms of so many counts hold a whole rule.
_COUNTS_OF_A_RULE = 200


@dataclass(frozen=True)
class Catalogue:
    """One language's messages and default documents. What it lacks is shown in English."""

    #: As in HTML's ``lang``.
    code: str
    #: Each message's translation by its English singular, with one form for each kind of plural.
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Which of a message's forms suits a count.
    plural_form: Callable[[int], int] = lambda count: int(count != 1)

    @property
    def locale(self) -> Locale:
        return Locale.parse(self.code, sep="-")

    @property
    def direction(self) -> str:
        """``ltr`` or ``rtl``, as in HTML's ``dir``."""
        return self.locale.text_direction

    def message(self, english: str) -> str:
        """The translation of a message, with its placeholders still unfilled."""
        return self.translations.get(english, (english,))[0]

    def plural_message(self, singular: str, plural: str, count: int) -> str:
        """The form of a message that suits the count, with its placeholders still unfilled."""
        if singular in self.translations:
            return self.translations[singular][self.plural_form(count)]
        return singular if count == 1 else plural

    def document(self, name: str) -> Path:
        """The file of a default document, such as ``consent-edit.md``."""
        own = LOCALES / self.code / name
        return own if own.exists() else LOCALES / SOURCE_CODE / name

    def for_scripts(self, *folders: str) -> dict[str, Any]:
        """What ``static/messages.js`` needs in order to translate the scripts in these folders.

        A page gets no other messages, so that a rater's page says nothing of the editor.
        """
        wanted = {english for folder in folders for english in _messages_used_in(folder)}
        return {
            "translations": {k: forms for k, forms in self.translations.items() if k in wanted},
            "pluralForms": [self.plural_form(count) for count in range(_COUNTS_OF_A_RULE)],
        }


_ENGLISH = Catalogue(SOURCE_CODE)
_current: ContextVar[Catalogue] = ContextVar("catalogue", default=_ENGLISH)


@cache
def load_catalogue(code: str) -> Catalogue:
    """The catalogue in ``locales/CODE``, or the English one if that language has none."""
    path = LOCALES / code / "messages.po"
    if not path.exists():
        return _ENGLISH
    entries = _read(path)
    translations = {}
    for entry in entries:
        english, forms = _plural_forms(entry.id), _plural_forms(entry.string)
        if entry.id and all(forms) and not entry.fuzzy:
            if unknown := _placeholders(forms) - _placeholders(english):
                raise WordfoilError(
                    f"{path}: the translation of “{english[0]}” has the placeholder "
                    f"{{{min(unknown)}}}, which the English message lacks."
                )
            translations[english[0]] = forms
    return Catalogue(code, translations, c2py(entries.plural_expr))


def current_catalogue() -> Catalogue:
    """The catalogue of the innermost ``translated_to`` block, or else the English one."""
    return _current.get()


@contextmanager
def translated_to(code: str) -> Iterator[None]:
    """A block in which this thread's messages are in the language with this code."""
    token = _current.set(load_catalogue(code))
    try:
        yield
    finally:
        _current.reset(token)


def _(english: str, /, **values: object) -> str:
    """A message in the current language, with its placeholders filled in.

    Call it where the message is needed, and not when a module is imported.
    """
    return current_catalogue().message(english).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form of a message that suits a count, which fills its placeholder ``{count}``."""
    form = current_catalogue().plural_message(singular, plural, count)
    return form.format_map({"count": count} | values)


def grouped(number: int) -> str:
    """A whole number with its digits grouped as the current language does, such as 12,000."""
    return format_decimal(number, locale=current_catalogue().locale)


def with_article(noun: str) -> str:
    """The noun after the current language's indefinite article, if wordfoil knows that."""
    code = current_catalogue().code
    return load_language(code).with_article(noun) if code in LANGUAGES else noun


def language_name(code: str) -> str:
    """What the current language calls the language with this code."""
    return Locale.parse(code, sep="-").get_language_name(current_catalogue().locale) or code


@cache
def _messages_used_in(folder: str) -> frozenset[str]:
    def is_used(entry: Message) -> bool:
        return any(str(PurePosixPath(file).parent) == folder for file, _line in entry.locations)

    return frozenset(_plural_forms(entry.id)[0] for entry in _read(TEMPLATE) if is_used(entry))


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _plural_forms(wording: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (wording,) if isinstance(wording, str) else tuple(wording or ("",))


def _placeholders(forms: tuple[str, ...]) -> set[str]:
    names = (name for form in forms for _text, name, *_format in Formatter().parse(form))
    return {name for name in names if name is not None}
