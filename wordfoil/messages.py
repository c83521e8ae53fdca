"""The message catalogue, which holds everything that a participant reads.

Code, templates and scripts write each message in English, as a whole sentence with ``{named}``
placeholders. ``study/design/translations.py`` reads a language's files into a ``Catalogue``.
Outside a ``translated_to`` block messages stay English, as the researcher, the report and chat
models read them.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from babel import Locale, localedata
from babel.numbers import format_decimal

from wordfoil.languages.language import Language, load_language

#: The language in which the messages are written.
SOURCE_CODE = "en"
#: ``{name}``, or ``{name.form}`` for one of a noun's forms.
PLACEHOLDER = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
#: Among a catalogue's nouns and subjects, the entry for those that have none of their own.
ANY_OTHER = "*"
#: The form that is a noun by itself.
NAME = "name"

#: Each noun's forms, such as ``this`` for "diese Rezension", by the noun as the settings have it.
Forms = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Catalogue:
    """One language's messages, names and default documents. What it lacks is shown in English."""

    #: The language of the pages.
    code: str = SOURCE_CODE
    #: The folders that it was read from. Each corrects those before it.
    folders: tuple[Path, ...] = ()
    #: Each message's translation by its English singular, with one form for each kind of plural.
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Which of a message's forms suits a count.
    plural_form: Callable[[int], int] = lambda count: int(count != 1)
    #: The entries of its files that are no messages of this release.
    unused: tuple[str, ...] = ()
    titles: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    nouns: Forms = field(default_factory=dict)
    subjects: Forms = field(default_factory=dict)

    @property
    def language(self) -> Language:
        return load_language(self.code)

    @property
    def locale(self) -> Locale:
        """The language's ways with numbers and names, or English's if CLDR does not have them."""
        primary = self.language.primary
        return Locale.parse(primary if localedata.exists(primary) else SOURCE_CODE)

    def message(self, english: str) -> str:
        """The translation of a message, with its placeholders still unfilled."""
        return self.translations.get(english, (english,))[0]

    def plural_message(self, singular: str, plural: str, count: int) -> str:
        """The form of a message that suits the count, with its placeholders still unfilled."""
        if singular in self.translations:
            return self.translations[singular][self.plural_form(count)]
        return singular if count == 1 else plural

    def title(self, title: str) -> str:
        """A study's title as participants read it."""
        return self.titles.get(title, title)

    def label(self, label: str) -> str:
        """A class's name as participants read it."""
        return self.labels.get(label) or self.labels.get(label.lower(), label)

    def noun(self, noun: str) -> str:
        """What a text is called, as participants read it in a heading."""
        return self._form(self.nouns, noun, NAME)

    def filled(
        self, wording: str, values: Mapping[str, object], escape: Callable[[object], str] = str
    ) -> str:
        """A message or a document with these values in its placeholders, each put through
        ``escape``. The values of ``subject`` and of any ``noun`` are translated on the way.
        """
        if "noun" in values and self.language.is_default:
            article = self.language.with_article(self.noun(str(values["noun"]))).split()[0]
            wording = wording.replace(" a {noun}", f" {article} {{noun}}")

        def value_of(found: re.Match[str]) -> str:
            name, form = found[1], found[2] or NAME
            if name not in values:
                return found[0]
            if (entries := self.forms_for(name)) is not None:
                return escape(self._form(entries, str(values[name]), form))
            value = values[name]
            # Markup is left to the style sheet, since the letters of its tags have no direction.
            return escape(self._isolated(value) if type(value) is str else value)

        return PLACEHOLDER.sub(value_of, wording)

    def forms_for(self, placeholder: str) -> Forms | None:
        """The words that this placeholder may stand for, or None if its value has no forms."""
        if placeholder == "subject":
            return self.subjects
        return self.nouns if placeholder.endswith("noun") else None

    def _form(self, entries: Forms, word: str, form: str) -> str:
        """One form of a noun. A form that is asked for with a capital begins with one."""
        own, key = entries.get(word, {}), form.lower()
        pattern = own.get(key) or entries.get(ANY_OTHER, {}).get(key, "{}")
        phrase = pattern.replace("{}", self._isolated(own.get(NAME, word)))
        return phrase[:1].upper() + phrase[1:] if form[0].isupper() else phrase

    def _isolated(self, text: str) -> str:
        """The text, set apart if it runs the other way, so that it reorders nothing around it."""
        other_way = {"L"} if self.language.direction == "rtl" else {"R", "AL"}
        if other_way.isdisjoint(map(unicodedata.bidirectional, text)):
            return text
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


ENGLISH = Catalogue()
_current: ContextVar[Catalogue] = ContextVar("catalogue", default=ENGLISH)


def current_catalogue() -> Catalogue:
    """The catalogue of the innermost ``translated_to`` block, or else the English one."""
    return _current.get()


@contextmanager
def translated_to(catalogue: Catalogue) -> Iterator[None]:
    """A block in which this thread's messages come from this catalogue."""
    token = _current.set(catalogue)
    try:
        yield
    finally:
        _current.reset(token)


def _(english: str, /, **values: object) -> str:
    """A message in the current language, with its placeholders filled in.

    Call it where the message is needed, and not when a module is imported.
    """
    catalogue = current_catalogue()
    return catalogue.filled(catalogue.message(english), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form of a message that suits a count, which fills its placeholder ``{count}``."""
    catalogue = current_catalogue()
    form = catalogue.plural_message(singular, plural, count)
    return catalogue.filled(form, {"count": count} | values)


def grouped(number: int) -> str:
    """A whole number with its digits grouped as the current language does, such as 12,000."""
    return format_decimal(number, locale=current_catalogue().locale)


def language_name(language: Language) -> str:
    """What the current language calls this one."""
    return str(current_catalogue().locale.languages.get(language.primary, language.name))
