"""A real build of a slightly different game, for trying out updates and failures."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.build import Site, build_site
from tools.site.bytecode import GAME


def build_variant(extra_code: str) -> Site:
    """The site as it would be with `extra_code` at the end of the game's entry point."""
    with TemporaryDirectory() as scratch:
        package = shutil.copytree(GAME, Path(scratch, GAME.name))
        with (package / "web" / "main.py").open("a", encoding="utf-8") as entry_point:
            entry_point.write(f"\n{extra_code}\n")
        return build_site(package)
