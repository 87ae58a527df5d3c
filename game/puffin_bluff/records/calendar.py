"""Which dates' deals have been started and won, and the streak that they make."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.records.result import Result
from puffin_bluff.records.saved_game import SavedGame


class Calendar(NamedTuple):
    won: set[date]
    started: set[date]  # and not yet won
    on_time: set[date]  # won, and started no later than the date itself: these make streaks

    @staticmethod
    def of(daily_wins: Sequence[Result], games: Sequence[SavedGame]) -> "Calendar":
        won = {win.day for win in daily_wins if win.day}
        return Calendar(
            won=won,
            started={game.day for game in games if game.day and game.in_progress} - won,
            on_time={win.day for win in daily_wins if win.day and win.on_time},
        )

    def streak(self, today: date) -> int:
        """The run of dates up to today, or up to yesterday while today's deal is still to win."""
        runs = self._runs()
        return runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)

    @property
    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[int, int]:
        """The length of the run that ends on each date, by the date's ordinal."""
        runs: dict[int, int] = {}
        for ordinal in sorted(day.toordinal() for day in self.on_time):
            runs[ordinal] = runs.get(ordinal - 1, 0) + 1
        return runs
