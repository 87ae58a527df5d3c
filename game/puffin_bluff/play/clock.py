"""Play time. It comes from a monotonic clock, so setting the device's clock changes nothing."""

from collections.abc import Callable

from puffin_bluff.play.game import Game


class Clock:
    """Adds the time that passes to whichever game it is timing."""

    def __init__(self, monotonic_ms: Callable[[], float]) -> None:
        self._monotonic_ms = monotonic_ms
        self._game: Game | None = None
        self._read_at = round(monotonic_ms())

    @property
    def running(self) -> bool:
        return self._game is not None

    def catch_up(self) -> None:
        now = round(self._monotonic_ms())
        if self._game:
            self._game.elapsed_ms += max(now - self._read_at, 0)
        self._read_at = now

    def time(self, game: Game | None) -> None:
        """From the latest `catch_up` on, time `game`; None stops the clock."""
        self._game = game
