"""The figures on the Statistics screen."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.records.result import Result
from puffin_bluff.records.saved_game import SavedGame

RECENT_SHOWN = 30


class Filter(NamedTuple):
    """Which games to count. None means all."""

    rules_name: str | None = None
    passes: str | None = None
    kind: str | None = None

    def admits(self, game: Result | SavedGame) -> bool:
        return (
            (self.kind is None or self.kind == game.kind)
            and (self.rules_name is None or self.rules_name == game.rules.name)
            and (self.passes is None or self.passes == game.rules.passes_text)
        )


class Statistics(NamedTuple):
    played: int  # from the first move, so with the games in progress
    in_progress: int
    won: int
    rate: float | None  # of finished games: one in progress is no loss
    streak: int
    best_streak: int
    best_time_ms: int | None  # The three bests are of unaided wins.
    best_moves: int | None
    best_score: int | None
    recent: list[Result]  # newest first

    @staticmethod
    def of(results: Sequence[Result], games: Sequence[SavedGame], wanted: Filter) -> "Statistics":
        """Sum up `results` (oldest first) and those of `games` that have no result yet."""
        open_games = {
            game.identity
            for game in games
            if game.in_progress and not game.practice and wanted.admits(game)
        }
        if open_games:
            open_games.difference_update(result.identity for result in results)
        if any(wanted):
            results = list(filter(wanted.admits, results))
        wins = [result for result in results if result.won]
        unaided = [win for win in wins if not win.aided]
        streak, best_streak = _streaks(results)
        return Statistics(
            played=len(results) + len(open_games),
            in_progress=len(open_games),
            won=len(wins),
            rate=len(wins) / len(results) if results else None,
            streak=streak,
            best_streak=best_streak,
            best_time_ms=min((win.elapsed_ms for win in unaided), default=None),
            best_moves=min((win.move_count for win in unaided), default=None),
            best_score=max((win.score for win in unaided), default=None),
            recent=list(reversed(results[-RECENT_SHOWN:])),
        )


def _streaks(results: Sequence[Result]) -> tuple[int, int]:
    """The current run of wins and the longest. Only a loss known to be needless ends one."""
    streak = best = 0
    for result in results:
        if result.won:
            streak += 1
            best = max(best, streak)
        elif result.winnable:
            streak = 0
    return streak, best
