"""A real Orca beside a real Chromium window, with keys that come from the X server."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from playwright.sync_api import Page, sync_playwright

from tools.browser import find_chromium
from tools.toolchain import ToolError, call

QUIET_S = 0.35  # Orca has finished once it has said nothing for so long.
SILENCE_S = 3  # After so long, it is not going to say anything.
PATIENCE_S = 30
SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*)' ?(?:voice=\w+ ?)?\{")
# Orca runs this as it starts. Its log is buffered, and would otherwise be many keys behind.
# With no voice it still logs its words, and leaves no speech server running.
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.speechServerFactory, orca.settings.speechFactoryModules = None, []
"""


class Listener:
    def __init__(self, page: Page, log: TextIO) -> None:
        self.page, self._log = page, log

    def press(self, key: str, quiet_s: float = QUIET_S) -> str:
        """By its name in xdotool. Returns what is then said."""
        call(f"press {key}", ["xdotool", "key", key])
        return self.hear(key, quiet_s)

    def hear(self, cause: str, quiet_s: float = QUIET_S) -> str:
        """All that has been said since the last time, which is printed too."""
        said: list[str] = []
        deadline = time.monotonic() + SILENCE_S
        while time.monotonic() < deadline:
            self.page.wait_for_timeout(30)
            if news := SPOKEN.findall(self._log.read()):
                said, deadline = said + news, time.monotonic() + quiet_s
        speech = " ".join(filter(None, map(str.strip, said)))
        print(f"{cause:>8}  {speech}", flush=True)
        return speech


@contextmanager
def listening() -> Iterator[Listener]:
    """It needs an X server, a session bus and XDG folders of its own."""
    home = Path(os.environ["XDG_DATA_HOME"])
    log = home / "orca.log"
    log.touch()
    (home / "orca").mkdir()
    (home / "orca" / "orca-customizations.py").write_text(CUSTOMIZATIONS)
    with sync_playwright() as playwright:
        quiet = subprocess.DEVNULL
        with subprocess.Popen(["orca", "--debug-file", log], stdout=quiet, stderr=quiet) as orca:
            try:
                _wait_for_speech(log)
                browser = playwright.chromium.launch(
                    executable_path=find_chromium(playwright),
                    headless=False,
                    args=["--force-renderer-accessibility"],
                )
                page = browser.new_page(no_viewport=True, locale="en-GB", service_workers="block")
                search = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "chrom"]
                call("focus the browser", [*search, "windowfocus"])  # There is no window manager.
                with log.open(errors="replace") as lines:
                    yield Listener(page, lines)
                browser.close()
            finally:
                orca.kill()


def _wait_for_speech(log: Path) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not SPOKEN.search(log.read_text(errors="replace")):
        if time.monotonic() > deadline:
            raise ToolError("Orca did not start. It refuses if it is running already.")
        time.sleep(0.2)
