"""Finds Node, installs the pinned packages, and keeps the results of slow steps."""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = BUILD / "cache"
NODE_MODULES = ROOT / "node_modules"
OLDEST_NODE = 20


class ToolError(Exception):
    """A step that cannot go on. The message says why, and is all that the user sees."""


def digest(*parts: bytes | str) -> str:
    """A short name for some content."""
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:10]


def call(purpose: str, command: Sequence[str | Path], stdin: str = "") -> str:
    """Run a command in the checkout and return its output, which is shown only if it fails."""
    done = subprocess.run(
        command, cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise ToolError(f"Could not {purpose}:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def announce(step: str) -> None:
    print(f"{step}...", file=sys.stderr, flush=True)


@cache
def node() -> str:
    """The path of Node, once it is known to be new enough and the npm packages are in place."""
    path, npm = shutil.which("node"), shutil.which("npm")
    if not (path and npm):
        raise ToolError(f"Node {OLDEST_NODE} or later, with npm, is needed: see nodejs.org.")
    version = call("run Node", [path, "--version"]).strip()
    if int(re.findall(r"\d+", version)[0]) < OLDEST_NODE:
        raise ToolError(f"Node {OLDEST_NODE} or later is needed, and this is {version}.")
    stamp = NODE_MODULES / f".installed-{digest((ROOT / 'package-lock.json').read_bytes())}"
    if not stamp.exists():
        announce("Installing the npm packages")
        call("install the npm packages", [npm, "ci", "--include=dev", "--ignore-scripts"])
        stamp.touch()
    return path


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for `key`. It appears whole, so builds can run side by side."""
    folder = CACHE / f"{name}-{key}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another build got there first.
                    raise
    return folder
