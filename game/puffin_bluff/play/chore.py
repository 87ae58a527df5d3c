"""Background work that is done a slice at a time, and looked for afresh once it is finished."""

from collections.abc import Callable, Iterator


class Chore:
    def __init__(self, begin: Callable[[], Iterator[None]]) -> None:
        self._begin = begin
        self._steps: Iterator[None] | None = None

    def think(self, out_of_time: Callable[[], bool]) -> bool:
        """Work until `out_of_time()`. Return whether any work remains."""
        self._steps = self._steps or self._begin()
        if any(out_of_time() for _ in self._steps):
            return True
        self.drop()
        return False

    def drop(self) -> None:
        self._steps = None
