"""The site as an earlier commit built it."""

import shutil
import sys
from pathlib import Path

from puffin_bluff.cli.site import read_site
from tools.toolchain import announce, cached, call

RELEASE = "5dec9c7"


def site_at(commit: str) -> dict[str, bytes]:
    find = ["git", "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}"]
    full_name = call(f"find the commit {commit}", find).strip()

    def make(folder: Path) -> None:
        announce(f"Building {commit} (only this once)")
        archive, sources = folder / "sources.zip", folder / "sources"
        call(f"export {commit}", ["git", "archive", f"--output={archive}", full_name])
        shutil.unpack_archive(archive, sources)
        build: list[str | Path] = [sys.executable, sources / "run.py", "build"]
        call(f"build {commit}", [*build, "--out", folder / "site"])
        shutil.rmtree(sources)
        archive.unlink()

    return read_site(cached("commit", full_name, make) / "site")
