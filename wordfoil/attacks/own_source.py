"""The source files of an attack that is named as ``module:function``."""

import ast
import site
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module, invalidate_caches
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, resolve_name, spec_from_file_location
from pathlib import Path
from typing import Any, NamedTuple, Self

from wordfoil.errors import SettingError, WordfoilError, os_errors_as
from wordfoil.languages.word_lists import content_hash
from wordfoil.models.victims.function import import_function


class _File(NamedTuple):
    path: str
    content: bytes


def function_in(attack: str) -> str | None:
    """The function's own name, if the attack is ``module:function`` or ``file.py:function``."""
    place, _, function = attack.rpartition(":")
    names = function.split(".")
    is_place = place.endswith(".py") or all(map(str.isidentifier, place.split(".")))
    return names[-1] if is_place and all(map(str.isidentifier, names)) else None


@dataclass(frozen=True)
class Source:
    """A function's file and the user's own files that it imports. It pickles, for a cluster."""

    module: str
    function: str
    #: By the name of the module.
    files: dict[str, _File]

    @classmethod
    def read(cls, attack: str) -> Self:
        """Find and read the files of ``module:function`` or ``file.py:function``. None is run."""
        module, _, function = attack.rpartition(":")
        folder, script = Path.cwd(), None
        if module.endswith(".py"):
            script = Path(module).expanduser().resolve()
            folder, module = script.parent, script.stem
        # Last, so that a stray file there cannot take the place of a library.
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
        invalidate_caches()
        if (path := _path_of(module)) is None:
            raise WordfoilError(
                f"The attack {attack}: there is no {module.replace('.', '/')}.py in {folder}, and "
                "none is installed. Run the command from the folder that holds it."
            )
        beside = script or folder / f"{module}.py"
        if beside.is_file() and not beside.samefile(path):
            raise WordfoilError(
                f"The attack {attack}: Python already has a module {module}, at {path}. Give your "
                "file another name."
            )
        with os_errors_as(f"Cannot read the files of the attack {attack}"):
            return cls(module, function, _own_files(module, path))

    @property
    def name(self) -> str:
        return f"{self.module}:{self.function}"

    @property
    def revision(self) -> str:
        """A hash of all the files, wherever they lie and whatever ends their lines."""
        lines = {name: file.content.splitlines() for name, file in sorted(self.files.items())}
        return content_hash(repr(lines).encode())

    def load(self) -> Any:
        """The function. An error in the user's module comes out with its own traceback."""
        import_module(self.module)
        try:
            return import_function(self.name)
        except SettingError as error:  # which names the victim's setting
            raise WordfoilError(error.problem) from None

    def replace_imports(self) -> None:
        """Make this process import these copies, whatever it has on its disk or imported before."""
        if not self.files.items() <= _copies.files.items():
            _copies.files |= self.files
            for name in self.files:
                sys.modules.pop(name, None)
        if _copies not in sys.meta_path:
            sys.meta_path.insert(0, _copies)


class _Copies(SourceLoader):
    """An importer of source files that came from another process."""

    def __init__(self) -> None:
        self.files: dict[str, _File] = {}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if fullname in self.files:
            return spec_from_file_location(fullname, self.get_filename(fullname), loader=self)
        for name, file in self.files.items():
            if name.startswith(f"{fullname}."):  # a folder without an __init__.py
                spec = ModuleSpec(fullname, None, is_package=True)
                folder = _root_of(name, Path(file.path)).joinpath(*fullname.split("."))
                spec.submodule_search_locations = [str(folder)]
                return spec
        return None

    def get_filename(self, fullname: str) -> str:
        return self.files[fullname].path

    def get_data(self, path: str) -> bytes:
        return next(file.content for file in self.files.values() if file.path == path)


_copies = _Copies()


def _own_files(module: str, path: Path) -> dict[str, _File]:
    """The module's file, and those beside it that it imports, directly or not.

    Beside an installed package lie all the libraries, so there only that package counts.
    """
    root, package = _root_of(module, path), module.partition(".")[0]
    installed = str(root) in (*site.getsitepackages(), site.getusersitepackages())
    files: dict[str, _File] = {}
    waiting = list(_with_parents(module))
    while waiting:
        name = waiting.pop()
        top = name.partition(".")[0]
        if name in files or (top != package and (installed or top == "wordfoil")):
            continue
        if (found := _path_of(name)) and _root_of(name, found) == root:
            files[name] = _File(str(found), found.read_bytes())
            waiting += _imported_by(name, files[name])
    return files


def _path_of(module: str) -> Path | None:
    """The source file that Python would import under this name, found without running any."""
    top, *rest = module.split(".")
    if top == "__main__" or (spec := find_spec(top)) is None:
        return None
    paths = [] if rest or not spec.origin else [Path(spec.origin)]
    for folder in spec.submodule_search_locations or () if rest else ():
        place = Path(folder, *rest)
        paths += [place / "__init__.py", place.with_suffix(".py")]
    return next((path for path in paths if path.suffix == ".py" and path.is_file()), None)


def _root_of(module: str, path: Path) -> Path:
    """The folder from which the module at this path is imported."""
    return path.parents[module.count(".") + (1 if path.name == "__init__.py" else 0)]


def _imported_by(module: str, file: _File) -> Iterator[str]:
    """The names of all that the file's statements might import."""
    package = module if file.path.endswith("__init__.py") else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(file.content, file.path)):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level <= len(_with_parents(package)):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{base}.{alias.name}" for alias in node.names]
        for name in names:
            yield from _with_parents(name)


def _with_parents(module: str) -> list[str]:
    """The names ``a``, ``a.b`` and ``a.b.c``, for ``a.b.c``."""
    parts = module.split(".") if module else []
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]
