"""Which dates' deals have been started and won, and the streaks that they make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.play.counting import Result
from puffin_bluff.play.stars import BestResult, StarsKey


class DailyWin(NamedTuple):
    """How a date stands. Two devices may each have won it, and under different rules."""

    on_time: bool
    best_results: Mapping[StarsKey, BestResult]  # with any replays

    @property
    def best(self) -> BestResult:
        return max(self.best_results.values(), key=lambda best: (best.stars, best.awaits_star))


def wins_of_month(
    month: date, daily_wins: Iterable[Result], noted: Callable[[StarsKey], BestResult]
) -> dict[date, DailyWin]:
    days: dict[date, DailyWin] = {}
    for win in daily_wins:
        if win.day and win.day.replace(day=1) == month:
            on_time, best = days.get(win.day) or DailyWin(on_time=False, best_results={})
            known = best.get(win.stars_key) or noted(win.stars_key)
            best = {**best, win.stars_key: known.merged_with(win.as_best)}
            days[win.day] = DailyWin(on_time or win.on_time, best)
    return days


class DayMarks(NamedTuple):
    """What the calendar shows of one game of a date."""

    best: BestResult | None  # None until it is won
    is_late: bool
    is_started: bool
    has_all: bool  # The date's other two are won as well.


class Calendar(NamedTuple):
    won: set[date]
    started: set[date]  # and not yet won
    streak: int  # up to today, or up to yesterday while today's deal is still to win
    best_streak: int

    @staticmethod
    def of(daily_wins: Sequence[Result], started: Iterable[date], today: date) -> "Calendar":
        """A date that was won ahead of its time joins the streaks when it comes."""
        won = {win.day for win in daily_wins if win.day}
        runs: dict[int, int] = {}  # the length of the run that ends on each date, by its ordinal
        for day in sorted(win.day for win in daily_wins if win.day and win.on_time):
            if day <= today:
                runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
        streak = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
        return Calendar(won, set(started) - won, streak, max(runs.values(), default=0))


class Daily(NamedTuple):
    """How today's deal stands."""

    is_won: bool = True  # so that nothing is offered until it is known
    is_started: bool = True
    streak: int = 0
