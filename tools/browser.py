"""Finds a Chromium for Playwright to drive. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.toolchain import ToolError

VARIABLE = "PUFFIN_BLUFF_CHROMIUM"
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
# Each window would load the first two. Our list replaces Playwright's, and the rest are from that.
UNWANTED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "HttpsUpgrades", "MediaRouter"),
    *("NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding"),
)
# Tests start the game afresh hundreds of times, and these halve what that costs. Not for timing.
QUICK_START = (
    "--disable-gpu",
    "--js-flags=--liftoff-only",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
)
ADVICE = f"Install Chromium, Chrome or Edge, or set {VARIABLE} to the path of one."


def find_chromium(playwright: Playwright) -> str:
    if chosen := os.environ.get(VARIABLE):
        if not Path(chosen).is_file():
            raise ToolError(f"{VARIABLE} is {chosen}, and there is no such file.")
        return chosen
    places = (playwright.chromium.executable_path, *COMMANDS, *USUAL_PLACES)
    for place in places:
        if path := shutil.which(os.path.expandvars(place)):
            return path
    raise ToolError(f"No browser was found. {ADVICE}")


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUICK_START)


def main() -> None:
    with sync_playwright() as playwright:
        try:
            find_chromium(playwright)
        except ToolError as error:
            install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            if os.environ.get(VARIABLE):
                sys.exit(str(error))
            if subprocess.run(install, capture_output=True, check=False).returncode:
                sys.exit(f"No browser was found, and Playwright could not fetch one. {ADVICE}")


if __name__ == "__main__":
    main()
