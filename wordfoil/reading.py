"""From a user's file to its bytes, and from bytes to text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from charset_normalizer import from_bytes

from wordfoil.errors import WordfoilError
from wordfoil.settings.limits import Limits

NOT_TEXT = (
    "is not text in the expected encoding, nor xlsx or Parquet, nor named as a compressed file. "
    'Save it as UTF-8 (in Excel, "CSV UTF-8"), or give its --encoding.'
)
#: With ASCII among them, the library settles for UTF-8 as soon as that reads well.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_32"]


class Reading(Limits):
    """The limits, with the encoding that the user named for a command's files."""

    encoding: str | None = None
    #: The encoding that Windows uses for the texts' language.
    code_page: str = "cp1252"


def reading(limits: Limits, encoding: str | None, code_page: str = "cp1252") -> Reading:
    return Reading(**limits.model_dump(), encoding=encoding, code_page=code_page)


def check_size(path: object, size: int, limits: Limits, state: str = " once unpacked") -> None:
    if size > limits.file_megabytes * 1_000_000:
        raise WordfoilError(
            f"{path} is larger than {limits.file_megabytes:,} MB{state}. Take a part of it, or "
            "raise limits.file_megabytes."
        )


@contextmanager
def unless_damaged(path: Path) -> Iterator[None]:
    """Put a library's errors down to the file. A damaged one surfaces as almost any type."""
    try:
        yield
    except WordfoilError:
        raise
    except Exception as error:
        cause = getattr(error, "strerror", None) or f"it is damaged ({str(error).strip():.200})"
        raise WordfoilError(f"Cannot read {path}: {cause}. Check the file.") from error


def read_bytes(path: Path, limits: Limits) -> bytes:
    """A file's bytes, decompressed if its extension is that of a compression, such as ``.gz``."""
    from fsspec import filesystem

    if path.exists() and not path.is_file():
        raise WordfoilError(f"{path} is not an ordinary file. Name the file itself.")
    # A zip archive may hold many files, of which fsspec would silently take the first.
    compression = {".zip": None, ".tgz": "gzip"}.get(path.suffix.lower(), "infer")
    with unless_damaged(path):
        check_size(path, path.stat().st_size, limits, state="")
        with filesystem("file").open(path.absolute(), compression=compression) as file:
            data: bytes = file.read(limits.file_megabytes * 1_000_000 + 1)
    check_size(path, len(data), limits)
    return data


def read_text(path: Path, limits: Limits | None = None, data: bytes | None = None) -> str:
    """A file's text, whose lines all end in ``\\n``. ``data`` is its bytes, if they are at hand."""
    told = limits if isinstance(limits, Reading) else Reading()
    data = read_bytes(path, limits or Limits()) if data is None else data
    # Windows-1252 reads nearly any bytes, and would turn the Turkish ış into ýþ.
    is_western = told.code_page == "cp1252"
    allowed = [told.encoding] if told.encoding else _UNICODE + ["cp1252"] * is_western
    # A text may quote "charset=...", and Windows-1252 can look tidier than the right UTF-8.
    matches = from_bytes(data, cp_isolation=allowed, threshold=1, preemptive_behaviour=False)
    found = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if found is None and not (is_western or told.encoding):
        raise WordfoilError(
            f"{path} is not in UTF-8, and Windows saves this language as {told.code_page}. "
            f'Save it as UTF-8 (in Excel, "CSV UTF-8"), or give --encoding {told.code_page}.'
        )
    if found is None:
        raise WordfoilError(f"{path} {NOT_TEXT}")
    return str(found).replace("\r\n", "\n").replace("\r", "\n")
