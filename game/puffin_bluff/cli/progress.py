"""A line of progress for long runs."""

import sys
import time
from contextlib import AbstractContextManager
from math import inf

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1


class Progress(AbstractContextManager["Progress"]):
    """Rewrites one line of standard error, if that is a terminal and the run is not a short one."""

    def __init__(self) -> None:
        self._due = time.monotonic() + QUIET_SECONDS if sys.stderr.isatty() else inf
        self._width = 0

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def show(self, text: str) -> None:
        if self.is_due:
            self._due = time.monotonic() + REDRAW_SECONDS
            print(f"\r{text:<{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(text)

    def clear(self) -> None:
        """Make way for other output. Spaces work where escape codes don't."""
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def __exit__(self, *_: object) -> None:
        self.clear()
