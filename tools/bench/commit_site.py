"""The site as an earlier commit built it."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from puffin_bluff.cli.site import read_site
from tools.toolchain import announce, cached, call

RELEASE = "5dec9c7"


def site_at(commit: str) -> dict[str, bytes]:
    find = ["git", "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}"]
    full_name = call(f"find the commit {commit}", find).strip()

    def make(folder: Path) -> None:
        announce(f"Building {commit} (only this once)")
        with sources_at(full_name) as sources:
            build: list[str | Path] = [sys.executable, sources / "run.py", "build"]
            call(f"build {commit}", [*build, "--out", folder / "site"])

    return read_site(cached("commit", full_name, make) / "site")


@contextmanager
def sources_at(commit: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        archive, sources = Path(folder, "sources.zip"), Path(folder, "sources")
        export = ["git", "archive", f"--output={archive}", "--end-of-options", commit]
        call(f"export {commit}", export)
        shutil.unpack_archive(archive, sources)
        yield sources
