"""``study.json``: what an export says about itself, beyond what its format can hold."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, NonNegativeInt, StringConstraints, ValidationError

from wordfoil.datasets.json_files import read_json
from wordfoil.errors import WordfoilError
from wordfoil.settings.limits import Limits
from wordfoil.study.recruiting import Target
from wordfoil.text import Side

MANIFEST = "study.json"
_Label = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f]+$")]


class Aim(BaseModel):
    """What a run attacked. Each field is a column of ``Run``."""

    victim: str | None = None
    victim_revision: str | None = None
    target: int | None = Field(default=None, ge=0)


class RunFile(BaseModel):
    """What the manifest says of one run's file, whose own format has no place for it."""

    aim: Aim
    #: The uid of the run that was exported.
    run: str
    #: Of the file as it was written. A file with other content is no copy of that run.
    sha256: str


class Manifest(BaseModel):
    wordfoil_export: Literal[1] = 1
    labels: list[_Label] = Field(min_length=2)
    settings: dict[str, Any] = {}
    #: In a format with a file for each run, the attacker of each file.
    attackers: dict[str, str] = {}
    #: More about the same files. An export of release 0.1 lacks this.
    runs: dict[str, RunFile] = {}
    #: How many texts of each class the study has, since those files hold only the attacked ones.
    class_sizes: list[NonNegativeInt] = []
    #: How answers to the study's own questions are stored. Release 0.1 stored their places.
    answers_stored_as: Literal["places", "numbers"] = "places"
    #: The parts of the study that had not reached their planned size.
    shortfalls: list[Target] = []

    @property
    def language(self) -> str | None:
        """The tag of the texts' language. An export from before there were several has none."""
        task = self.settings.get("task")
        return str(task["language"]) if isinstance(task, dict) and "language" in task else None

    @property
    def editable(self) -> Side:
        task = self.settings.get("task")
        return "context" if isinstance(task, dict) and task.get("editable") == "context" else "text"


def portable(settings: dict[str, Any]) -> dict[str, Any]:
    """The part of the settings that goes into an export.

    The other settings name models, code, servers or completion codes.
    """
    keys = ("title", "seed", "task", "editor", "conditions", "survey", "rating")
    kept = {key: settings[key] for key in keys if key in settings}
    if isinstance(report := settings.get("report"), dict) and "attackers" in report:
        kept["report"] = {"attackers": report["attackers"]}
    return kept


def read_manifest(folder: Path, limits: Limits) -> Manifest | None:
    """The manifest, if ``folder`` holds one of wordfoil's exports."""
    path = folder / MANIFEST
    values = read_json(path, limits) if path.is_file() else None
    if not isinstance(values, dict) or "wordfoil_export" not in values:
        return None
    try:
        return Manifest.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
        raise WordfoilError(
            f"{path}: {problem['loc'][0]}: {problem['msg']}. Export again, or upgrade wordfoil "
            "if a newer release wrote this."
        ) from error
