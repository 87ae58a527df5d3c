"""Puts the built site into the wheel, so that installing a wheel needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        if version == "editable":  # That install serves the checkout's own build/site.
            return
        sys.path[:0] = [self.root, str(Path(self.root, "game"))]
        from puffin_bluff.cli.site import PACKAGED_SITE, write_site
        from tools.site.build import build_site
        from tools.toolchain import ToolError

        try:
            write_site(build_site(), Path(self.scratch.name))
        except ToolError as error:
            sys.exit(str(error))
        build_data["force_include"][self.scratch.name] = f"puffin_bluff/cli/{PACKAGED_SITE.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:  # noqa: ARG002
        self.scratch.cleanup()
