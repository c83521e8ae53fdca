"""The sets of texts among the files of a folder or an archive."""

import re
import tarfile
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from wordfoil.datasets.row import Broken, Line
from wordfoil.errors import WordfoilError
from wordfoil.reading import check_size, read_text
from wordfoil.settings.limits import Limits

#: TweetEval has a text on each line of one file, and its label on that line of another.
TEXTS, LABELS = "_text.txt", "_labels.txt"
_TABLE = re.compile(rf"(\.(csv|tsv|jsonl?|ndjson|xlsx|parquet)(\.\w+)?|{TEXTS})$", re.IGNORECASE)
#: What operating systems, editors and publishers leave beside the data.
_NOT_DATA = re.compile(r"\.|__|~\$|(thumbs\.db|desktop\.ini)$|(readme|licen[cs]e)\b", re.IGNORECASE)


class File(NamedTuple):
    """A file in a folder or an archive, which is read only when it is needed."""

    #: For a file in an archive, the archive stands as its folder.
    path: Path
    read: Callable[[], bytes]


def archived(path: Path, data: bytes, limits: Limits) -> list[File]:
    """The files in a zip or tar archive, none of them read yet. Any other file holds none."""
    members: list[tuple[str, int, Any]]
    archive: Any
    if {".tar", ".tgz"} & set(path.suffixes[-2:]) and path.is_file():
        archive = tarfile.TarFile(fileobj=BytesIO(data))
        members = [(m.name, m.size, partial(archive.extractfile, m)) for m in archive if m.isfile()]
    elif zipfile.is_zipfile(BytesIO(data)):
        archive = zipfile.ZipFile(BytesIO(data))
        files = [m for m in archive.infolist() if not m.is_dir()]
        members = [(m.filename, m.file_size, partial(archive.open, m)) for m in files]
    else:
        return []
    check_size(path, sum(size for _, size, _ in members), limits)

    def read(opened: Callable[[], Any]) -> bytes:
        return bytes(opened().read())

    return [File(path / name.lstrip("/"), partial(read, opened)) for name, _, opened in members]


def sets_among(root: Path, files: list[File]) -> dict[str, list[File]]:
    """The files of each set of texts, by the set's path within ``root``.

    A set is a table, a file of texts with its file of labels, or a folder of labels' folders.
    """
    names = {file.path.relative_to(root): file for file in sorted(files, key=lambda f: f.path)}
    names = {n: file for n, file in names.items() if not any(map(_NOT_DATA.match, n.parts))}
    tables = [name for name in names if _TABLE.search(name.name)]
    no_labels = {Path(), *(f for n in names for f in n.parents[1:]), *(n.parent for n in tables)}
    folders = defaultdict(list)
    for name in (name for name in names if name.parent not in no_labels):
        folders[name.parent.parent.as_posix()].append(names[name])
    sets = {n: own for n, own in folders.items() if own[0].path.parent != own[-1].path.parent}
    sets = sets or {name.as_posix(): [names[name]] for name in tables or names}
    for key, own in sets.items():
        if key.endswith(TEXTS) and (labels := names.get(Path(key.removesuffix(TEXTS) + LABELS))):
            own.append(labels)
    return sets


def labelled_lines(files: list[File], limits: Limits) -> Iterator[Line]:
    """A label and a text for each line of a file of texts, or else for each file of a folder."""
    if files[0].path.name.endswith(TEXTS):
        texts, labels = (
            read_text(f.path, limits, f.read()).rstrip("\n").split("\n") for f in files
        )
        if len(texts) != len(labels):
            raise WordfoilError(
                f"{files[0].path} has {len(texts):,} lines, but {files[1].path} has "
                f"{len(labels):,}. Give each text one line and one label."
            )
        yield from enumerate(map(list, zip(labels, texts, strict=True)), 1)
        return
    size = 0
    for number, (path, read) in enumerate(files, 1):
        check_size(path.parents[1], size := size + len(data := read()), limits, state="")
        try:
            yield number, [path.parent.name, read_text(path, limits, data).rstrip("\n")]
        except WordfoilError:
            yield number, Broken([path.parent.name], "this file is not text. Save it as UTF-8.")
