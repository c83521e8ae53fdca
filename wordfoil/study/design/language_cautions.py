"""What a researcher should know about the language of the participants' pages."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordfoil.languages.language import Language
from wordfoil.messages import ENGLISH, Catalogue
from wordfoil.study.design import translations
from wordfoil.study.design.documents import PRACTICE, Documents, has_default_consent
from wordfoil.study.design.settings import Settings
from wordfoil.wording import counted


class Caution(NamedTuple):
    text: str
    #: The name of the document whose editing settles it, if there is one.
    document: str = ""


def language_cautions(folder: Path, settings: Settings, documents: Documents) -> Iterator[Caution]:
    """Where participants would meet English, or words that no person has checked."""
    if not settings.open_links:
        return
    catalogue, task = documents.catalogue, settings.task
    wanted, shown = task.pages_language, catalogue.language
    is_same_language = shown.primary == wanted.primary
    if not is_same_language or shown.script != wanted.script:
        names = [_with_script(one) if is_same_language else one.name for one in (wanted, shown)]
        yield Caution(
            f"wordfoil has no pages in {names[0]}, so participants would read {names[1]} ones. "
            f"Add a translation in {translations.FOLDER}/{wanted}, or name a language that they "
            "read in task.participants_language."
        )
    if not shown.is_default:
        yield from _of_a_translation(folder, settings, catalogue)
    if catalogue.unused:
        yield Caution(
            f"Participants would not read {counted(len(catalogue.unused), 'translation')} in "
            f"{translations.MESSAGES}, since wordfoil has no such message. The first is that of "
            f"“{catalogue.unused[0]}”."
        )
    if settings.rating.practice and not documents.practice and not task.language.is_default:
        yield Caution(
            f"Raters would get no practice, since there are no practice texts in "
            f"{task.language.name}. Write some in {PRACTICE}, or turn rating.practice off.",
            PRACTICE,
        )


def _with_script(language: Language) -> str:
    """The language's name with that of its script: ``Chinese (Traditional)``."""
    return f"{language.name} ({ENGLISH.locale.scripts.get(language.script, language.script)})"


def _of_a_translation(folder: Path, settings: Settings, catalogue: Catalogue) -> Iterator[Caution]:
    name = catalogue.language.name
    is_shipped = catalogue.folders[0].parent == translations.LOCALES
    samples = [link for link in settings.open_links if has_default_consent(folder, settings, link)]
    if is_shipped and samples:
        yield Caution(
            f"The {name} pages and consent forms are model-written translations. Have a fluent "
            "speaker check the consent forms before anyone agrees to them.",
            f"consent/{samples[0]}.md",
        )
    if lacking := len(translations.english_messages()) - len(catalogue.translations):
        yield Caution(
            f"Participants would read {counted(lacking, 'message')} in English, for which "
            f"{translations.FOLDER}/{catalogue.code}/{translations.MESSAGES} has no {name}."
        )
