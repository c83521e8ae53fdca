"""Where a Hugging Face model's files are: a folder, the cache, or a download. It needs no torch."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path

from wordfoil.errors import SettingError
from wordfoil.models.runtime.other_libraries import other_library

_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model")
_SMALL_FILES = ("*.json", "*.txt", "*.codes", "*.jinja", *_VOCABULARIES)
#: Each kind's single file, and its shards. The first is preferred.
_SAFE, _PICKLED = "model{}.safetensors", "pytorch_model{}.bin"
_HASH = "sha256:"
_NO_CONFIG = "config.json. Name a model that transformers wrote with save_pretrained."


def cached_folder(name: str, revision: str | None = None) -> Path | None:
    """The model's folder if all its files are on this machine. It never uses the network."""
    from huggingface_hub import try_to_load_from_cache

    if (folder := own_folder(name)) is None:
        try:
            config = try_to_load_from_cache(name, "config.json", revision=revision)
        except ValueError:
            return None
        folder = Path(config).parent if isinstance(config, str) else None
    return folder if folder and not _lacking(folder) else None


def model_folder(name: str, revision: str | None, setting: str) -> tuple[Path, str]:
    """The folder of the model's files, downloaded if need be, and the model's revision.

    That is its commit, or for the user's own folder a hash of its weights.
    """
    own = own_folder(name)
    folder = own or cached_folder(name, revision) or _download(name, revision, setting)
    if lack := _lacking(folder):
        raise SettingError(setting, other_library_in(name, folder) or f"{name} has no {lack}")
    return folder, _weights_hash(folder, setting) if own else folder.name


def other_library_in(name: str, folder: Path) -> str | None:
    """A message that names the other library which saved this folder, or None."""
    return other_library(name, [path.name for path in folder.glob("*")])


def victim_revision(name: str, pinned: str | None) -> str:
    """The model's commit; for a folder, a hash of its weights, which must be the pinned one."""
    found = model_folder(name, pinned, "victim.name")[1]
    if pinned and pinned.startswith(_HASH) and pinned != found:
        raise SettingError(
            "victim.name",
            f"the weights in {name} are not those that victim.revision records. Put "
            "the study's model back, or empty victim.revision to accept this one.",
        )
    return found


def _weights_hash(folder: Path, setting: str) -> str:
    paths = sorted(folder.resolve().glob((_PICKLED if is_pickled(folder) else _SAFE).format("*")))
    try:
        return _HASH + _sha256(tuple((path, path.stat().st_ctime_ns) for path in paths))
    except OSError as error:
        raise SettingError(setting, f"cannot read {error.filename}: {error.strerror}.") from error


@lru_cache
def _sha256(files: tuple[tuple[Path, int], ...]) -> str:
    """The hash of files, each given with the time of its last change so that it is read once."""
    digest = hashlib.sha256()
    for path, _ in files:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def own_folder(name: str) -> Path | None:
    """The local folder that a model's name points to, or None if there is no such folder."""
    try:
        folder = Path(name).expanduser()
        return folder if name and folder.is_dir() else None
    except (OSError, RuntimeError):
        return None


def _lacking(folder: Path) -> str | None:
    """What the model's folder lacks, as the end of a message, or None if it is complete."""
    if not (folder / "config.json").is_file():
        return _NO_CONFIG
    if not _has_weights(folder, _SAFE) and not _has_weights(folder, _PICKLED):
        return "weights. They must be in model.safetensors or pytorch_model.bin."
    if not any(any(folder.glob(pattern)) for pattern in _VOCABULARIES):
        return "tokenizer. Put one in the model's folder with tokenizer.save_pretrained."
    return None


def is_pickled(folder: Path) -> bool:
    return not _has_weights(folder, _SAFE)


def _has_weights(folder: Path, kind: str) -> bool:
    try:
        index = json.loads((folder / f"{kind.format('')}.index.json").read_bytes())
        files = set(index["weight_map"].values())
    except (OSError, ValueError, KeyError):
        files = {kind.format("")}
    return all((folder / file).is_file() for file in files)


def _download(name: str, revision: str | None, setting: str) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download

    def fetch(*wanted: str) -> None:
        snapshot_download(
            name, revision=folder.name, allow_patterns=list(wanted), ignore_patterns=["*/*"]
        )

    try:
        # As in transformers, the commit is that of the file served: a mirror may list another.
        folder = Path(hf_hub_download(name, "config.json", revision=revision)).parent
        fetch(*_SMALL_FILES)
        # Weights come last, so that an interrupted download never passes for a whole one.
        fetch(_SAFE.format("*"))
        if is_pickled(folder):
            fetch(_PICKLED.format("*"))
        return folder
    except Exception as error:  # Each HTTP library that the Hub's client has used has its own.
        raise SettingError(setting, f"{_why_not(name, revision, error)}") from error


def _hub_files(name: str, revision: str | None) -> list[str]:
    from huggingface_hub import list_repo_files

    try:
        return list_repo_files(name, revision=revision)
    except Exception:  # The list only improves the message about another error.
        return []


def _why_not(name: str, revision: str | None, error: Exception) -> str:
    from huggingface_hub import constants, errors

    if isinstance(error, errors.HFValidationError):
        if found := other_library(name, [Path(name).name]):
            return found
        return f"there is no folder {name!r}, and that is no Hugging Face name (owner/model)."
    if isinstance(error, errors.RevisionNotFoundError):
        return f"{name} has no revision {revision}. Correct the revision, or leave it empty."
    for cause in (error, error.__cause__):
        if getattr(getattr(cause, "response", None), "status_code", None) in (401, 403, 404):
            if isinstance(cause, errors.EntryNotFoundError):
                return (
                    other_library(name, _hub_files(name, revision)) or f"{name} has no {_NO_CONFIG}"
                )
            at = f" at revision {revision}" if revision else ""
            return (
                f"there is no folder {name}, and Hugging Face gives no such model{at}. Check the "
                "spelling; for a private or gated model, sign in with: hf auth login"
            )
    pinned = f" --revision {revision}" if revision else ""
    return (
        f"{name} is not on this machine and could not be downloaded ({type(error).__name__}). "
        "Check the connection, the free disk space and that HF_HUB_OFFLINE is not set. Or run "
        f"`hf download {name}{pinned}` on a machine that is online, and copy the model from its "
        f"cache into {constants.HF_HUB_CACHE}. `wordfoil doctor` lists all that is missing."
    )
