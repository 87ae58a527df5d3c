"""Rebuilds the site that a server holds whenever a source file changes."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Lock, Thread

from watchfiles import watch

from puffin_bluff.cli.server import SiteServer
from tools.site.build import build_site
from tools.toolchain import ROOT, ToolError

FOLDERS = ("game", "locale", "static")
# Watched through their folder, since an editor may save a file by replacing it.
TOP_FILES = ("index.html", "pyscript.toml")


@contextmanager
def rebuilding(server: SiteServer) -> Iterator[None]:
    """Build once, then keep watch in the background."""
    stop, building = Event(), Lock()

    def follow(edits: Iterable[object]) -> None:
        for _ in edits:
            with building:
                _rebuild(server)

    in_folders = watch(*(ROOT / name for name in FOLDERS), stop_event=stop)
    at_top = watch(
        ROOT,
        recursive=False,
        watch_filter=lambda _, path: Path(path).name in TOP_FILES,
        stop_event=stop,
    )
    watchers = [Thread(target=follow, args=[edits]) for edits in (in_folders, at_top)]
    try:
        with building:  # The watch starts first, so that an edit during this build counts.
            for watcher in watchers:
                watcher.start()
            server.files = build_site(offline=False)
        yield
    finally:
        stop.set()


def _rebuild(server: SiteServer) -> None:
    started = time.monotonic()
    try:
        server.files = build_site(offline=False)
    except (ToolError, OSError, ValueError) as error:  # The last good build stays up.
        print(error, file=sys.stderr)
    else:
        print(f"Rebuilt in {time.monotonic() - started:.1f} s. Reload the page.", flush=True)
