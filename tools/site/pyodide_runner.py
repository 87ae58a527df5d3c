"""Starts the browser's Python under Node."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.toolchain import NODE_MODULES, ROOT, node

PYODIDE = NODE_MODULES / "pyodide"


def pyodide_command(
    script: Path,
    arguments: Sequence[str | Path],
    *,
    library: Path,
    game: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> list[str]:
    """The command that runs `script`, with the checkout as its working folder.

    An argument that is a `Path` is made visible to the script, and passed as its name there.
    """
    mounts = {"/checkout": str(ROOT)}

    def visible(path: Path) -> str:
        path = path.resolve()
        if path.is_relative_to(ROOT):
            return f"/checkout/{path.relative_to(ROOT).as_posix()}"
        mount = f"/mount{len(mounts)}"
        mounts[mount] = str(path.parent)
        return f"{mount}/{path.name}"

    job = {
        "script": str(script.resolve()),
        "argv": [
            visible(word) if isinstance(word, Path) else word for word in (script, *arguments)
        ],
        "library": str(library),
        "game": game and str(game),
        "mounts": mounts,
        "cwd": "/checkout",
        "env": dict(env or {}),
    }
    return [node(), str(Path(__file__).with_suffix(".js")), json.dumps(job)]
