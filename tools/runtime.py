"""Run a script under the Python that players get: Pyodide, the trimmed library, the compiled game.

    python -m tools.runtime [--whole-library] SCRIPT [ARGUMENT ...]

The script works in the checkout's folder. Files elsewhere can be read if they are arguments.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.site import bytecode
from tools.site.pyodide_runner import pyodide_command
from tools.toolchain import ToolError, call


def command(script: Path, *arguments: str | Path, whole_library: bool = False) -> list[str]:
    """The command line. With `whole_library`, the script may import what the game does not."""
    library = bytecode.whole_library() if whole_library else bytecode.trimmed_library()
    return pyodide_command(script, arguments, library=library, game=bytecode.game_archive())


def run(script: Path, *arguments: str | Path, whole_library: bool = False) -> str:
    """Run `script` and return what it printed. A `Path` among the arguments is made readable."""
    return call(f"run {script.name}", command(script, *arguments, whole_library=whole_library))


def main() -> int:
    parser = argparse.ArgumentParser(description="Run a script under the shipped Python.")
    parser.add_argument("--whole-library", action="store_true", help="leave the library untrimmed")
    parser.add_argument("script", type=Path)
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not options.script.is_file():
        parser.error(f"there is no script at {options.script}")
    arguments = [Path(word) if Path(word).is_file() else word for word in options.arguments]
    try:
        return subprocess.call(
            command(options.script, *arguments, whole_library=options.whole_library)
        )
    except ToolError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
