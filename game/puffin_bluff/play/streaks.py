"""Runs of wins. Two devices' games interleave when they meet, so a run once reached is a fact."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from puffin_bluff.deals.deal import GRADED_KINDS
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.counting import Filter, Result, counted, passes_of

WINS_TO_CLIMB = 3


class Streak(NamedTuple):
    current: int = 0
    best: int = 0

    def after(self, games: Iterable[Result]) -> "Streak":
        """Only a loss that is known to be needless ends a run."""
        current, best = self
        for game in games:
            if game.won:
                current += 1
            elif game.winnable:
                current, best = 0, max(best, current)
        return Streak(current, max(best, current))

    def merged_with(self, other: "Streak") -> "Streak":
        return Streak(max(self.current, other.current), max(self.best, other.best))


class Streaks(NamedTuple):
    """How the streak under each filter stood at one moment."""

    stamp: int
    reached: Mapping[Filter, Streak]

    def under(self, wanted: Filter, games: Sequence[Result]) -> Streak:
        """How it stands after `games`, which are all that the filter admits, oldest first."""
        streak = Streak().after(games)
        if reached := self.reached.get(wanted):
            since = games[bisect(games, self.stamp, key=attrgetter("stamp")) :]
            return streak.merged_with(reached.after(since))
        return streak

    def after(self, games: Sequence[Result], now: int = 0) -> "Streaks":
        """The same for every filter."""
        admitted: dict[Filter, list[Result]] = {wanted: [] for wanted in self.reached}

        @cache
        def lists_for(rules: Rules, kind: str) -> list[list[Result]]:
            return [admitted.setdefault(wanted, []) for wanted in _filters_admitting(rules, kind)]

        for game in games:
            for own in lists_for(game.rules, game.kind):
                own.append(game)
        streaks = {wanted: self.under(wanted, own) for wanted, own in admitted.items()}
        stamp = max(now, self.stamp, games[-1].stamp if games else 0)
        return Streaks(stamp, {wanted: streak for wanted, streak in streaks.items() if streak.best})

    def unless_ended(self, games: Iterable[Result]) -> "Streaks":
        """Without the current runs that a later loss among `games` has ended."""
        losses = (g for g in games if g.stamp >= self.stamp and g.winnable and not g.won)
        ended = {wanted for loss in losses for wanted in _filters_admitting(loss.rules, loss.kind)}
        over = {wanted: Streak(0, s.best) for wanted, s in self.reached.items() if wanted in ended}
        return self._replace(reached={**self.reached, **over})

    def raised_to(self, other: "Streaks") -> "Streaks":
        """The longer of each, at this one's moment."""
        longer = {
            wanted: streak.merged_with(self.reached.get(wanted, streak))
            for wanted, streak in other.reached.items()
        }
        return self._replace(reached={**self.reached, **longer})


NO_STREAKS = Streaks(0, {})


def at_worst(games: Iterable[Result]) -> list[Result]:
    """For a streak that is to be kept: a loss that awaits its verdict may yet end it."""
    return [game._replace(winnable=True) if game.winnable is None else game for game in games]


def next_rung(kind: str, results: Sequence[Result], suggested: str) -> str | None:
    """The grade above `kind`, after a run of wins at it, unless that has been suggested before."""
    if kind not in GRADED_KINDS[GRADED_KINDS.index(suggested) : -1]:
        return None
    latest = [result for result in counted(results) if result.kind in GRADED_KINDS][-WINS_TO_CLIMB:]
    if sum(result.won and result.kind == kind for result in latest) < WINS_TO_CLIMB:
        return None
    return GRADED_KINDS[GRADED_KINDS.index(kind) + 1]


def _filters_admitting(rules: Rules, kind: str) -> list[Filter]:
    choices = product(("", rules.name), {"", passes_of(rules)}, ("", kind))
    return list(map(Filter._make, choices))
