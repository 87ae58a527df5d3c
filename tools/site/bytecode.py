"""Compiles the game, PyScript and the standard library, and cuts the library to what is used.

Bytecode belongs to one version of Python, so the compiler runs inside Pyodide itself.
"""

import ast
import shutil
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from puffin_bluff.deals.tables import LATE_TABLES
from tools.site.pyodide_runner import PYODIDE, pyodide_command
from tools.toolchain import NODE_MODULES, ROOT, ToolError, announce, cached, call, digest, node

GAME = ROOT / "game" / "puffin_bluff"
CUSTOMISATION = ROOT / "static" / "scripts" / "patches" / "sitecustomize.py"
PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
HOST_ONLY = {"cli", "__main__.py", "py.typed"}
STEPS = Path(__file__).parent / "in_pyodide"

# pyodide-build, and the few of its dependencies that `py-compile` imports.
COMPILER = (
    "pyodide-build==0.39.2",
    "click==8.5.1",
    "packaging==26.4",
    "platformdirs==4.16.0",
    "pygments==2.21.1",
    "rich==15.0.0",
)
# The same bytes from every build, without docstrings, or the columns that a traceback could mark.
COMPILER_ENV = {
    "SOURCE_DATE_EPOCH": "315532800",
    "PYTHONHASHSEED": "0",
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
}

# What Python loads only when the need arises, so that no import in the game names it.
CODECS = "ascii cp437 cp1252 latin_1 unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
LOADED_LATE = (
    *(f"encodings.{codec}" for codec in CODECS.split()),
    *("ast", "linecache", "tokenize", "traceback", "warnings"),  # to report an error
    "_ast_unparse",  # to describe annotations
    "pyodide.code",
    "pyodide.webloop",
)
DONE_WITHOUT = (
    *("ssl.", "_ssl."),  # Pyodide's start imports them only if they are there.
    # The installer of packages, which `sitecustomize.py` stands in for, and what only it needs.
    *("pyodide/_package_loader.", "pyodide/common.", "shutil.", "tempfile.", "zipfile/"),
    *("pathlib/", "glob.", "fnmatch.", "bz2.", "lzma.", "compression/"),
)


def game_archive(package: Path = GAME) -> Path:
    """A zip file of the game's bytecode, and of the data that comes with it."""
    files = _contents(package).items()
    return _compiled("game", {path: data for path, data in files if not path.endswith(LATE_TABLES)})


def whole_library() -> Path:
    """A zip file of the whole standard library's bytecode."""
    return _compiler() / "library.zip"


def trimmed_library(package: Path = GAME) -> Path:
    """PyScript's package, and the part of the standard library that the page can reach."""
    whole = whole_library()
    shipped = (*_shipped_files(package), *_shipped_files(PYSCRIPT))
    sources = [path for path in shipped if path.suffix == ".py"]
    wanted = sorted({*LOADED_LATE, *library_imports(sources)})
    customisation = {CUSTOMISATION.name: CUSTOMISATION.read_bytes()}
    additions = _compiled("additions", _contents(PYSCRIPT) | customisation)

    def make(folder: Path) -> None:
        command = pyodide_command(STEPS / "list_modules.py", wanted, library=whole)
        loaded = call("import the game's modules under Pyodide", command).split()
        names = [name for name in loaded if not name.startswith(DONE_WITHOUT)]
        with zipfile.ZipFile(whole) as archive:
            files = {name: archive.read(name) for name in names}
        with zipfile.ZipFile(additions) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
        write_archive(folder / "library.zip", files)

    key = digest(whole.parent.name, additions.parent.name, *wanted, *DONE_WITHOUT)
    return cached("library", key, make) / "library.zip"


def library_imports(sources: Iterable[Path]) -> Iterator[str]:
    """Each import of the standard library or of Pyodide, at any depth, as `module[:name]`."""
    for path in sources:
        try:
            tree = ast.parse(path.read_bytes())
        except SyntaxError as error:
            raise ToolError(f"{path}, line {error.lineno}: {error.msg}") from None
        for statement in ast.walk(tree):
            if isinstance(statement, ast.Import):
                yield from (alias.name for alias in statement.names if _in_library(alias.name))
            elif isinstance(statement, ast.ImportFrom) and _in_library(statement.module or ""):
                yield from (f"{statement.module}:{alias.name}" for alias in statement.names)


def write_archive(path: Path, files: Mapping[str, bytes]) -> None:
    """Write a stored zip file that owes nothing to the clock or the operating system."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name])


def _in_library(module: str) -> bool:
    package = module.partition(".")[0]
    return package == "pyodide" or package in sys.stdlib_module_names


def _shipped_files(package: Path) -> Iterator[Path]:
    for path in sorted(package.rglob("*"), key=Path.as_posix):
        parts = path.relative_to(package).parts
        is_litter = any(part == "__pycache__" or part.startswith(".") for part in parts)
        if path.is_file() and parts[0] not in HOST_ONLY and not is_litter:
            yield path


def _contents(package: Path) -> dict[str, bytes]:
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in _shipped_files(package)
    }


def _compiled(name: str, files: Mapping[str, bytes]) -> Path:
    """A zip file of `files`, with bytecode in place of each source."""
    archive = f"{name}.zip"

    def make(folder: Path) -> None:
        write_archive(folder / archive, files)
        _compile(folder / archive, _compiler() / "packages", _compiler() / "library.zip")

    return cached(name, digest(_compiler().name, *files, *files.values()), make) / archive


def _compiler() -> Path:
    """A folder with the compiler's `packages` and, for it to start quickly, `library.zip`."""

    def make(folder: Path) -> None:
        announce("Compiling Python's standard library for the browser (only this once)")
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile"]
        for_pyodide = ["--python-version=3.14", "--ignore-requires-python", "--only-binary=:all:"]
        target = f"--target={folder / 'packages'}"
        call("install the bytecode compiler", [*pip, *for_pyodide, target, *COMPILER])
        shutil.copyfile(sources, folder / "library.zip")
        _compile(folder / "library.zip", folder / "packages", sources)

    node()
    sources = PYODIDE / "python_stdlib.zip"
    return cached("compiler", digest(sources.read_bytes(), repr((COMPILER, COMPILER_ENV))), make)


def _compile(archive: Path, compiler: Path, library: Path) -> None:
    script = STEPS / "compile_archive.py"
    command = pyodide_command(script, [compiler, archive], library=library, env=COMPILER_ENV)
    call(f"compile {archive.name}", command)
