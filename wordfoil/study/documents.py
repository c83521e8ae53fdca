"""What participants read: consent, instructions and practice, from files in the study folder."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wordfoil.errors import WordfoilError
from wordfoil.study.criteria import scale_of
from wordfoil.study.settings import Settings
from wordfoil.study.settings.crowd import EDIT, Criterion
from wordfoil.study.settings.file import read_edited_file

_DEFAULTS = Path(__file__).parent / "defaults"
_PRACTICE = "practice.toml"


class PracticeText(BaseModel):
    model_config = ConfigDict(extra="forbid")
    text: str
    original: str | None = None
    accept: list[int] = Field(min_length=1)
    why: str


@dataclass(frozen=True)
class Documents:
    #: Markdown by file name without its ending, as in ``consent/edit``.
    pages: dict[str, str]
    practice: dict[str, list[PracticeText]]


def document_paths(folder: Path, settings: Settings) -> list[Path]:
    return [folder / name for name in _defaults(settings)]


def write_defaults(folder: Path, settings: Settings) -> None:
    """Put the files that are missing into the folder, for the researcher to edit."""
    for name, default in _defaults(settings).items():
        path = folder / name
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(default.read_bytes())


def has_default_consent(folder: Path, settings: Settings, link: str) -> bool:
    name = f"consent/{link}.md"
    default = _defaults(settings)[name]
    return not (folder / name).exists() or (folder / name).read_bytes() == default.read_bytes()


def read_documents(folder: Path, settings: Settings) -> Documents:
    """The study's documents; wordfoil's own stand in for any that the folder lacks."""
    contents = {
        name: read_edited_file(folder / name if (folder / name).exists() else default)
        for name, default in _defaults(settings).items()
    }
    practice = _practice(contents.pop(_PRACTICE), folder / _PRACTICE, settings)
    pages = {name.removesuffix(".md"): _worded(text, settings) for name, text in contents.items()}
    return Documents(pages, practice)


def with_article(noun: str) -> str:
    return f"{'an' if noun.lower().startswith(tuple('aeiou')) else 'a'} {noun}"


def _worded(text: str, settings: Settings) -> str:
    task = settings.task
    text = text.replace(" a {noun}", f" {with_article(task.noun)}")
    return text.replace("{noun}", task.noun).replace("{subject}", task.subject)


def _defaults(settings: Settings) -> dict[str, Path]:
    files = {_PRACTICE: _DEFAULTS / _PRACTICE}
    for link in (EDIT, *settings.rating.criteria):
        consent = "consent-edit.md" if link == EDIT else "consent-rate.md"
        files[f"consent/{link}.md"] = _DEFAULTS / consent
        files[f"instructions/{link}.md"] = _DEFAULTS / f"{link}.md"
    for task in range(1, 5):
        files[f"instructions/task{task}.md"] = _DEFAULTS / f"task{task}.md"
    return files


def _practice(content: str, path: Path, settings: Settings) -> dict[str, list[PracticeText]]:
    adapter = TypeAdapter(dict[Criterion, list[PracticeText]])
    try:
        practice = adapter.validate_python(tomllib.loads(content))
    except tomllib.TOMLDecodeError as error:
        raise WordfoilError(f"{path} is not valid TOML: {error}.") from error
    except ValidationError as error:
        problem = error.errors()[0]
        where = " ".join(str(p + 1 if isinstance(p, int) else p) for p in problem["loc"])
        raise WordfoilError(f"{path}, {where}: {problem['msg']}.") from error
    for criterion, texts in practice.items():
        scale = scale_of(criterion, settings.task)
        for number, text in enumerate(texts, 1):
            if not set(text.accept) <= set(scale.answers):
                raise WordfoilError(
                    f"{path}, {criterion} {number}: accept may only hold {list(scale.answers)}."
                )
            if scale.paired and text.original is None:
                raise WordfoilError(f"{path}, {criterion} {number}: add the original.")
    return {str(criterion): texts for criterion, texts in practice.items()}
