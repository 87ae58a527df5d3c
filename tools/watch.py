"""Rebuilds the site that a server holds whenever a source file changes."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

from puffin_bluff.cli.server import SiteServer
from tools.site.build import build_site
from tools.toolchain import ROOT, ToolError

SOURCES = ("index.html", "pyscript.toml", "game/**/*", "static/**/*")
POLL_SECONDS = 0.3


def start_rebuilding(server: SiteServer) -> None:
    """Build once, then keep watch in the background."""
    seen = _edit_times()
    server.files = build_site(offline=False)
    Thread(target=_watch, args=[server, seen], daemon=True).start()


def _watch(server: SiteServer, seen: dict[Path, int]) -> None:
    while True:
        time.sleep(POLL_SECONDS)
        if (now := _edit_times()) == seen:
            continue
        seen, started = now, time.monotonic()
        try:
            server.files = build_site(offline=False)
        except (ToolError, OSError, ValueError) as error:  # The last good build stays up.
            print(error, file=sys.stderr)
        else:
            print(f"Rebuilt in {time.monotonic() - started:.1f} s. Reload the page.", flush=True)


def _edit_times() -> dict[Path, int]:
    times = {}
    for pattern in SOURCES:
        for path in ROOT.glob(pattern):
            with suppress(FileNotFoundError):  # Editors make and remove files as they save.
                if path.is_file() and "__pycache__" not in path.parts:
                    times[path] = path.stat().st_mtime_ns
    return times
