"""The figures on the Statistics screen. All follow from facts, and more facts lower none."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.identity import common_names
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.counting import Filter, Result, counted, counts_as
from puffin_bluff.play.stars import BestResult, BestResults, StarsKey
from puffin_bluff.play.streaks import Streaks

RECENT_SHOWN = 30
SLIPS_SHOWN = 100  # games. Slips are few, so it takes more to show a trend.

_UNKNOWN = BestResult()


class Stars(NamedTuple):
    """Each deal counts once, with its best win. Only these figures take in replays."""

    best: Mapping[StarsKey, BestResult]  # of the deal played last, first
    deals_with: Counter[int]  # by number of stars
    awaited: Mapping[StarsKey, BestResult]  # those of `best` that lack par or the puffin's figure

    @staticmethod
    def of(results: Sequence[Result], noted: BestResults) -> "Stars":
        best = best_of_each(results, noted)
        once = dict(best)
        for stars_key in _repeats(results, best):
            del once[stars_key]
        awaited = {stars_key: best for stars_key, best in once.items() if best.awaits_figures}
        return Stars(best, Counter(best.stars for best in once.values()), awaited)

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
    unaided: list[BestResult]  # the latest such wins, each by itself, oldest first
    slips: list[int]  # that counting would have avoided, in each of the latest games, oldest first

    @staticmethod
    def of(
        results: Sequence[Result],
        begun: Iterable[tuple[str, Deal]],
        wanted: Filter,
        best_results: BestResults,
        streaks: Streaks,
    ) -> "Statistics":
        """Sum up `results`, oldest first, and the games, by id, that are `begun` and await one."""
        games = in_streak = counted(results)
        if any(wanted):
            results, in_streak = _admitted(results, wanted), _admitted(games, wanted)
            games = counted(results)
        ids = (game_id for game_id, deal in begun if wanted.admits(deal.rules, deal.kind))
        if unfinished := set(map(counts_as, ids)):
            unfinished.difference_update(counts_as(game.id) for game in games)
        wins = [game for game in games if game.won]
        unaided = [result for result in results if result.won and not result.aided]
        with_par = [win for win in unaided if win.rules.has_stock]  # The others have one length.
        streak, stars = streaks.under(wanted, in_streak), Stars.of(results, best_results)
        return Statistics(
            played=len(games) + len(unfinished),
            in_progress=len(unfinished),
            won=len(wins),
            percent_won=_percent(len(wins), len(games)) if games else None,
            streak=streak.current,
            best_streak=streak.best,
            best_time_ms=min((win.elapsed_ms for win in unaided), default=None),
            best_moves=min((win.move_count for win in with_par), default=None),
            best_score=max((win.score for win in unaided), default=None),
            recent=list(reversed(games[-RECENT_SHOWN:])),
            stars=stars,
            unaided=[
                win.as_best.against(stars.best[win.stars_key]) for win in with_par[-RECENT_SHOWN:]
            ],
            slips=[slips for game in games[-SLIPS_SHOWN:] if (slips := game.slips) is not None],
        )


def best_of_each(results: Sequence[Result], noted: BestResults) -> dict[StarsKey, BestResult]:
    """For each deal of `results`, the best of them and of what is `noted`. The latest is first."""
    names = common_names([*map(attrgetter("deal_key"), results), *map(itemgetter(0), noted)])
    pooled: dict[tuple[Any, Rules], BestResult] = dict(noted)
    for deal, rules in (key for key in noted if key[0] in names):
        name = names[deal], rules
        pooled[name] = pooled.get(name, _UNKNOWN).merged_with(noted[deal, rules])
    best: dict[StarsKey, BestResult] = {}
    for result in reversed(results):
        named = names.get(result.deal_key, result.deal_key), result.rules
        known = pooled.get(named, _UNKNOWN)
        if result.won and not known.is_as_good_as(result.move_count, aided=result.aided):
            known = pooled[named] = known.merged_with(result.as_best)
        best[result.stars_key] = known
    if names:  # An older result may have bettered a deal under its other name.
        return {
            (key, rules): pooled.get((names.get(key, key), rules), _UNKNOWN) for key, rules in best
        }
    return best


def _repeats(results: Sequence[Result], best: Mapping[StarsKey, BestResult]) -> set[StarsKey]:
    """The typed deals that are in `best` under another name too."""
    typed = [result for result in results if not isinstance(result.deal_key, int)]
    names = common_names(key for key, _ in best) if typed else {}
    apart = {result.stars_key for result in typed if result.counts_apart}
    seen, repeats = {(names[key], rules) for key, rules in apart}, set()
    for key, rules in {result.stars_key for result in typed} - apart:
        if (name := (names[key], rules)) in seen or name in best:
            repeats.add((key, rules))
        seen.add(name)
    return repeats


def _admitted(results: Sequence[Result], wanted: Filter) -> list[Result]:
    return [result for result in results if wanted.admits(result.rules, result.kind)]


def _percent(part: int, whole: int) -> int:
    """Rounded, but 100 only for all and 0 only for none."""
    rounded = round(100 * part / whole)
    return rounded if part in (0, whole) else min(max(rounded, 1), 99)
