"""The figures on the Statistics screen."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.counting import Kept, Result, awaits_result
from puffin_bluff.play.stars import Challenge, Standing

RECENT_SHOWN = 30

_UNKNOWN = Standing()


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


class Stars(NamedTuple):
    """Each deal counts once, with its best win. Only these figures take in replays."""

    best: Mapping[Challenge, Standing]  # of the deal played last, first
    deals_with: Counter[int]  # by number of stars
    awaiting_par: list[Challenge]  # in the same order

    @staticmethod
    def of(results: Sequence[Result], noted: Mapping[Challenge, Standing]) -> "Stars":
        best = best_standings(results, noted)
        awaiting_par = [challenge for challenge, standing in best.items() if standing.awaits_par]
        return Stars(best, Counter(standing.stars for standing in best.values()), awaiting_par)

    @property
    def total(self) -> int:
        return sum(stars * deals for stars, deals in self.deals_with.items())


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
    stars: Stars
    over_par: list[int | None]  # of the latest unaided wins, oldest first; None until par is in

    @staticmethod
    def of(
        results: Sequence[Result],
        games: Iterable[Kept],
        wanted: Filter,
        standings: Mapping[Challenge, Standing] | None = None,
    ) -> "Statistics":
        """Sum up `results`, oldest first, and those of `games` that have no result yet."""
        admitted = (game for game in games if wanted.admits(game.rules, game.kind))
        if unfinished := {game.identity for game in admitted if awaits_result(game)}:
            unfinished.difference_update(result.identity for result in results)
        if any(wanted):
            results = [result for result in results if wanted.admits(result.rules, result.kind)]
        wins = [result for result in results if result.won]
        unaided = [win for win in wins if not win.aided]
        streak, best_streak = _streaks(results)
        stars = Stars.of(results, standings or {})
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
            stars=stars,
            over_par=[
                win.standing._replace(par=stars.best[win.challenge].par).over_par
                for win in unaided[-RECENT_SHOWN:]
            ],
        )


def best_standings(
    results: Sequence[Result], noted: Mapping[Challenge, Standing]
) -> dict[Challenge, Standing]:
    """For each deal of `results`, the best of them and of what is `noted`. The latest is first."""
    best: dict[Challenge, Standing] = {}
    for result in reversed(results):
        challenge = result.challenge
        known = best.setdefault(challenge, noted.get(challenge, _UNKNOWN))
        if result.won and not known.is_as_good_as(result.move_count, aided=result.aided):
            best[challenge] = known.merged_with(result.standing)
    return best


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
