"""The virtual environment that holds the development tools, and the browser they drive."""

import os
import site
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path

from tools.toolchain import ROOT, announce, call, digest, node

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"


def prepare(*, browser: bool) -> None:
    """Install whatever is missing: npm's packages, Python's, and if asked a Chromium."""
    node()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    requirements = project["dependency-groups"]["dev"]
    stamp = VENV / f"installed-{digest(sys.version, str(ROOT), *requirements)}"
    if not stamp.exists():
        announce("Installing the development tools into .venv")
        call("make a virtual environment", [sys.executable, "-m", "venv", "--clear", VENV])
        call("install the development tools", [PYTHON, "-m", "pip", "install", *requirements])
        stamp.touch()
    if browser:
        call("find a browser", [PYTHON, "-m", "tools.browser"])


def make_importable() -> None:
    """Let this process import the development tools, which were installed for the same Python."""
    prepare(browser=False)
    site.addsitedir(sysconfig.get_path("platlib", "venv", {"platbase": str(VENV)}))


def run(command: Sequence[str | Path]) -> int:
    """Run a command in the checkout, with the game importable, and return its exit status."""
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "game"), "PYTHONUTF8": "1"}
    return subprocess.call(command, cwd=ROOT, env=variables)
