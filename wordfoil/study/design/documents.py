"""What participants read: consent, instructions and practice, from files in the study folder."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError

from wordfoil.datasets.toml_files import read_toml
from wordfoil.errors import WordfoilError
from wordfoil.messages import SOURCE_CODE, Catalogue, _, translated_to
from wordfoil.models.chat.prompts import OWN_PROMPTS, PROMPTS
from wordfoil.reading import read_text
from wordfoil.study.design import translations
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.design.tasks import TASKS
from wordfoil.study.questions.kinds import BUILT_IN
from wordfoil.wording import listed

PRACTICE = "practice.toml"
#: What stands in for the practice where no sample is in the texts' language. It has no entry.
_NO_PRACTICE = "no-practice.toml"
#: The form of a panel that is asked for its consent. Other studies do not have this page.
PANEL_CONSENT = "consent/panel.md"
#: A line break in a sample that begins no item of a list.
_WRAP = re.compile(r"\n(?!- |\d+\. ) *")
_Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class PracticeText(BaseModel):
    """An entry of ``practice.toml``: a text, the answers that pass, and the feedback."""

    model_config = ConfigDict(extra="forbid")
    text: _Filled
    original: _Filled | None = None
    accept: list[int | float] = Field(min_length=1)
    why: _Filled


@dataclass(frozen=True)
class Documents:
    """The pages that a study's participants read, and its raters' practice texts."""

    #: Markdown by file name without its ending, as in ``consent/edit``.
    pages: dict[str, str]
    practice: dict[str, list[PracticeText]]
    #: The messages around them.
    catalogue: Catalogue

    def page(self, name: str, condition: str | None = None) -> str:
        """A page's Markdown, in the condition's own version if it has one."""
        own = name.replace("/", f"/{condition}/") if condition else name
        return self.pages.get(own, self.pages[name])


def instructions_page(link: str) -> str:
    """The name of a link's instructions, kept apart from those of a task with the same name."""
    is_a_task = link.lower() in (f"task{number}" for number in TASKS)
    return f"instructions/{link}.raters" if is_a_task else f"instructions/{link}"


def document_paths(folder: Path, settings: Settings) -> list[Path]:
    """The path of each document and translation that the study may have, whether or not it does."""
    own = [folder / name for name in (*_samples(settings), *_optional_pages(settings))]
    return own + sorted(folder.glob(f"{translations.FOLDER}/*/*"))


def write_defaults(folder: Path, settings: Settings) -> None:
    """Put the files that are missing into the folder, for the researcher to edit."""
    prompts = {f"{PROMPTS}/{path.name}": path for path in OWN_PROMPTS.glob("*.md")}
    for name, default in (editable_pages(folder, settings) | prompts).items():
        path = folder / name
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(default.read_bytes())


def panel_consent(folder: Path, settings: Settings) -> Path:
    """The file of the panel's consent form: the study's own, or else wordfoil's sample."""
    return _in_force(folder, settings, PANEL_CONSENT, "consent-panel.md")


def write_panel_consent(folder: Path, settings: Settings) -> None:
    """Put the panel's consent form into the folder for the researcher to edit, if it is missing."""
    if not (path := folder / PANEL_CONSENT).exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(panel_consent(folder, settings).read_bytes())


def has_default_consent(folder: Path, settings: Settings, link: str) -> bool:
    name = f"consent/{link}.md"
    sample = _samples(settings)[name]
    return _is_a_sample(_in_force(folder, settings, name, sample), sample)


def with_samples_unwrapped(markdown: str) -> str:
    """The page with each paragraph of wordfoil's samples on one line, for a field that wraps.

    What the researcher wrote keeps its lines, since they may be rows of a table or an address.
    """
    for sample in translations.LOCALES.glob(f"{SOURCE_CODE}/*.md"):
        for paragraph in read_text(sample).strip().split("\n\n"):
            markdown = markdown.replace(paragraph, _WRAP.sub(" ", paragraph))
    return markdown


def editable_pages(folder: Path, settings: Settings) -> dict[str, Path]:
    """The file that each page is read from, by the page's name."""
    own = {name: folder / name for name in _optional_pages(settings) if (folder / name).exists()}
    if PANEL_CONSENT in own:
        own[PANEL_CONSENT] = panel_consent(folder, settings)
    samples = _samples(settings).items()
    return {name: _in_force(folder, settings, name, sample) for name, sample in samples} | own


def read_documents(folder: Path, settings: Settings) -> Documents:
    """The study's documents; wordfoil's own stand in for any that the folder lacks."""
    catalogue = translations.load_catalogue(settings.task.pages_language, folder)
    paths = editable_pages(folder, settings)
    practice = read_practice(paths.pop(PRACTICE), settings)
    pages = {
        name.removesuffix(".md"): worded(name, read_text(path), settings, catalogue)
        for name, path in paths.items()
    }
    return Documents(pages, practice, catalogue)


def worded(name: str, text: str, settings: Settings, catalogue: Catalogue) -> str:
    """The text of the page with this file name, with its placeholders filled in."""
    task = settings.task
    # In a pair, these speak of the half that is changed.
    about_changes = [f"task{t.number}" for t in TASKS.values() if not t.writes] + [
        Path(instructions_page(criterion)).name
        for criterion in settings.rating.criteria
        if settings.known_criteria[criterion].side == "context"
    ]
    noun = task.halves[0] if Path(name).stem in about_changes else task.noun
    with translated_to(catalogue):
        work = _work(settings)
    return catalogue.filled(text, {"noun": noun, "subject": task.subject, "work": work})


def _work(settings: Settings) -> str:
    """What the study's workers will do, as the consent form's ``{work}`` says it."""
    writes = {t.writes for t in TASKS.values() if any(map(t.texts_in, settings.editors))}
    if True not in writes:
        # Translators: this and the next two stand for {work} in consent-edit.md.
        return _("change words in a few texts")
    if False not in writes:
        return _("write a few short texts")
    return _("write a few short texts and change words in others")


def _samples(settings: Settings) -> dict[str, str]:
    """The name of each document's sample in ``locales/CODE``, by the document's name in a study."""
    files = {PRACTICE: PRACTICE}
    for link in (EDIT, *settings.rating.criteria):
        sample = EDIT if link == EDIT else settings.known_criteria[link].sample_instructions
        files[f"consent/{link}.md"] = "consent-edit.md" if link == EDIT else "consent-rate.md"
        files[f"{instructions_page(link)}.md"] = f"{sample}.md"
    return files | {f"instructions/task{task}.md": f"task{task}.md" for task in TASKS}


def _in_force(folder: Path, settings: Settings, name: str, sample: str) -> Path:
    """The file that a document is read from: the study's own, or else its language's default.

    A copy of a sample that nobody has edited is not the study's own. So it follows a change of
    language, and gives way to a lab's translation.
    """
    # Raters practise on texts like those that they will rate, whatever the pages' language.
    task, root = settings.task, translations.LOCALES
    language = task.language if sample == PRACTICE else task.pages_language
    found = [one / sample for one in translations.folders_for(language, folder)]
    last_resort = root / _NO_PRACTICE if sample == PRACTICE else root / SOURCE_CODE / sample
    default, own = next(filter(Path.exists, reversed(found)), last_resort), folder / name
    if own.exists() and (_words(own) == _words(default) or not _is_a_sample(own, sample)):
        return own
    return default


def _is_a_sample(path: Path, sample: str) -> bool:
    """Whether the file says what one of wordfoil's samples of this name does, in any language."""
    root = translations.LOCALES
    samples = [*root.glob(f"*/{sample}"), *([root / _NO_PRACTICE] if sample == PRACTICE else [])]
    return _words(path) in (one.read_text("utf-8").split() for one in samples)


def _words(path: Path) -> list[str]:
    return read_text(path).split()


def _optional_pages(settings: Settings) -> list[str]:
    """The file names of a panel's consent form, and of conditions' own instructions for workers."""
    names = (EDIT, *(f"task{number}" for number in TASKS))
    own = [f"instructions/{one}/{name}.md" for one in settings.conditions for name in names]
    return [PANEL_CONSENT, *own]


def read_practice(path: Path, settings: Settings) -> dict[str, list[PracticeText]]:
    """The practice texts in a file by criterion, checked against each criterion's answers."""
    adapter = TypeAdapter(dict[str, list[PracticeText]])
    try:
        practice = adapter.validate_python(read_toml(path))
    except ValidationError as error:
        # A misspelt key is also a missing one, and it is the spelling that needs the cure.
        problem = min(error.errors(), key=lambda problem: problem["type"] == "missing")
        parts = (part for part in problem["loc"] if part != "[key]")
        where = " ".join(str(part + 1 if isinstance(part, int) else part) for part in parts)
        paired = listed(name for name, kind in BUILT_IN.items() if kind.paired)
        raise WordfoilError(
            f"{path}, {where}: {problem['msg']}. An entry is headed [[CRITERION]], one of "
            f"{', '.join(BUILT_IN)}, and has text, accept and why, and for {paired} an original."
        ) from error
    for criterion, texts in practice.items():
        if criterion not in settings.known_criteria:
            raise WordfoilError(
                f"{path}: [[{criterion}]] is no criterion. Head an entry with one of "
                f"{', '.join(settings.known_criteria)}."
            )
        question = settings.known_criteria[criterion]
        for number, text in enumerate(texts, 1):
            if not set(text.accept) <= set(question.answers):
                raise WordfoilError(
                    f"{path}, {criterion} {number}: accept may only hold {list(question.answers)}."
                )
            if question.paired and text.original is None:
                raise WordfoilError(f"{path}, {criterion} {number}: add the original.")
    return {str(criterion): texts for criterion, texts in practice.items()}
