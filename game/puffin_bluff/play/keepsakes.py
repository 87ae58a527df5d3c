"""Keepsakes follow from the wins, so none is stored, and months long past earn theirs too."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from puffin_bluff.play.counting import Result
from puffin_bluff.play.path import Progress

SHELL = "shell"  # Everyone has it.
OF_STOP = dict(enumerate(("starfish", "mussel", "ammonite", "boat", "bottle", "lantern"), start=1))
_MONTHLY = "float cockle purse thrift eggshell urchin bucket feather compass amber key bell"
OF_MONTH = dict(enumerate(_MONTHLY.split(), start=1))
WINS_FOR_MONTH = 20  # on time or late


def wins_by_month(won: Iterable[date]) -> Counter[date]:
    """A month is known by its first day."""
    return Counter(day.replace(day=1) for day in won)


def found(progress: Progress, won: Iterable[date]) -> set[str]:
    months = (month for month, wins in wins_by_month(won).items() if wins >= WINS_FOR_MONTH)
    stops = filter(progress.is_finished, OF_STOP)
    return {SHELL, *(OF_STOP[stop] for stop in stops), *(OF_MONTH[month.month] for month in months)}


def earned_by(day: date, daily_wins: Sequence[Result]) -> str | None:
    """Its month's keepsake, if this date's was the win that earned it. The oldest win is first."""
    month = day.replace(day=1)
    won = dict.fromkeys(win.day for win in daily_wins)
    days = [other for other in won if other and other.replace(day=1) == month]
    return OF_MONTH[day.month] if days[WINS_FOR_MONTH - 1 : WINS_FOR_MONTH] == [day] else None
