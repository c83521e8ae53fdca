"""What a researcher should know about the language of the participants' pages."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordfoil.messages import Catalogue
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
    if catalogue.language.primary != task.pages_language.primary:
        yield Caution(
            f"wordfoil has no pages in {task.pages_language.name}, so participants would read "
            f"English ones. Add a translation in {translations.FOLDER}/{task.pages_language}, or "
            "name a language that they read in task.participants_language."
        )
    elif not catalogue.language.is_default:
        yield from _of_a_translation(folder, settings, catalogue)
    if catalogue.language.primary == task.pages_language.primary and (
        catalogue.language.script != task.pages_language.script
    ):
        yield Caution(
            f"Participants would read pages in the script {catalogue.language.script}, and not in "
            f"{task.pages_language.script}. Add a translation in "
            f"{translations.FOLDER}/{task.pages_language}."
        )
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
