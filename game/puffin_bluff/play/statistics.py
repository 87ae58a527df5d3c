"""The figures on the Statistics screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.counting import Kept, Result, awaits_result

RECENT_SHOWN = 30


class Filter(NamedTuple):
    """Which games to count. An empty choice means all."""

    rule_set: str = ""
    passes: str = ""
    kind: str = ""

    def admits(self, rules: Rules, kind: str) -> bool:
        return (
            self.kind in ("", kind)
            and self.rule_set in ("", rules.name)
            and self.passes in ("", rules.passes_text)
        )


class Statistics(NamedTuple):
    played: int  # from the first move, so with the games in progress
    in_progress: int
    won: int
    percent_won: int | None  # of finished games: one in progress is no loss
    streak: int
    best_streak: int
    best_time_ms: int | None  # The three bests are of unaided wins.
    best_moves: int | None
    best_score: int | None
    recent: list[Result]  # newest first

    @staticmethod
    def of(results: Sequence[Result], games: Iterable[Kept], wanted: Filter) -> "Statistics":
        """Sum up `results`, oldest first, and those of `games` that have no result yet."""
        admitted = (game for game in games if wanted.admits(game.rules, game.kind))
        if unfinished := {game.identity for game in admitted if awaits_result(game)}:
            unfinished.difference_update(result.identity for result in results)
        if any(wanted):
            results = [result for result in results if wanted.admits(result.rules, result.kind)]
        wins = [result for result in results if result.won]
        unaided = [win for win in wins if not win.aided]
        streak, best_streak = _streaks(results)
        return Statistics(
            played=len(results) + len(unfinished),
            in_progress=len(unfinished),
            won=len(wins),
            percent_won=_percent(len(wins), len(results)) if results else None,
            streak=streak,
            best_streak=best_streak,
            best_time_ms=min((win.elapsed_ms for win in unaided), default=None),
            best_moves=min((win.move_count for win in unaided), default=None),
            best_score=max((win.score for win in unaided), default=None),
            recent=list(reversed(results[-RECENT_SHOWN:])),
        )


def _percent(part: int, whole: int) -> int:
    """Rounded, but 100 only for all and 0 only for none."""
    rounded = round(100 * part / whole)
    return rounded if part in (0, whole) else min(max(rounded, 1), 99)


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
