"""The month calendar. It shows one of each date's three games at a time."""

from collections.abc import Mapping
from datetime import date, timedelta

from puffin_bluff.app import intents
from puffin_bluff.app.screens.companions import way_to
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, enabled, items, keepsake_picture, note, radios, shown, text
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.describe import daily
from puffin_bluff.play.calendar import DailyWin, DayMarks
from puffin_bluff.play.keepsakes import OF_MONTH, WINS_FOR_MONTH
from puffin_bluff.play.stars import BestResult, StarsKey
from puffin_bluff.policies.daily import days_of
from puffin_bluff.words import formats, say

_MONDAY = date(2026, 1, 5)
_SEASONS = ("winter", "spring", "summer", "autumn")  # on the bluff, wherever the player lives


class CalendarScreen(Screen):
    template = "calendar"
    title = daily.CALENDAR
    shows_today = True

    def __init__(self) -> None:
        self._months_back = 0  # from today, so that today stays in reach whatever the clock does
        self._kind = "daily"

    def choose(self, _: State, __: str, kind: str) -> None:
        self._kind = kind

    def can_turn(self, state: State, months: int) -> bool:
        return FIRST_DAY <= self.month(state, months) <= state.today

    def turn(self, state: State, months: int) -> None:
        self._months_back = _count(state.today) - _count(self.month(state, months))

    def awaited_wins(self, state: State) -> Mapping[StarsKey, BestResult]:
        wins = reversed(state.records.month_wins(self.month(state)).values())
        return {
            key: best for win in wins for key, best in win.best_results.items() if best.awaits_star
        }

    def view(self, state: State) -> View:
        calendar, month = state.records.calendar(state.today), self.month(state)
        days = [month + timedelta(days) for days in range((self.month(state, 1) - month).days)]
        wins = state.records.month_wins(month)
        begun = (saved.deal for saved in state.records.saved_games().values() if saved.in_progress)
        started = days_of(begun, self._kind)
        marks = {day: self._marks(day, wins.get(day), state, day in started) for day in days}
        first = formats().first_weekday()
        week = (_MONDAY + timedelta(first + days) for days in range(7))
        return {
            "season": {"data-season": _SEASONS[month.month % 12 // 3]},
            "games": items(radios("game", daily.GAMES, self._kind)),
            "legend": {"data-of-deals": self._kind == "daily"},
            "all-three": shown(any(each.has_all for each in marks.values())),
            "month": text(formats().date(month, "month")),
            "earlier": enabled(state.allows(intents.TURN_MONTH(-1))),
            "later": enabled(state.allows(intents.TURN_MONTH(1))),
            "weekdays": items({"weekday": text(_weekday(day))} for day in week),
            "days": {
                "--first-column": (month.weekday() - first) % 7 + 1,
                **items(_day_view(self._kind, day, marks[day], state) for day in days),
            },
            "streak": text(daily.days(calendar.streak)),
            "best-streak": text(daily.days(calendar.best_streak)),
            "month-wins": text(len(wins)),
            "keepsake": keepsake_picture(OF_MONTH[month.month], len(wins) >= WINS_FOR_MONTH),
            "keepsake-progress": {"--filled": min(1, len(wins) / WINS_FOR_MONTH)},
            "keepsake-note": text(daily.keepsake_note(month, len(wins))),
            "daily-rules": note(daily.stand_in(state.settings.rule_set)),
            "about": text(say(daily.ABOUT[self._kind])),
        }

    def _marks(self, day: date, deal: DailyWin | None, state: State, is_started: bool) -> DayMarks:
        wins = {**state.records.companion_wins(day), **({"daily": deal.best} if deal else {})}
        is_late = bool(self._kind == "daily" and deal and not deal.on_time)
        return DayMarks(wins.get(self._kind), is_late, is_started, len(wins) == len(daily.GAMES))

    def month(self, state: State, months_on: int = 0) -> date:
        on_show = max(_count(state.today) - self._months_back, _count(FIRST_DAY))
        year, month = divmod(on_show + months_on, 12)
        return date(year, month + 1, 1)


def _weekday(day: date) -> str:
    """A column has room for "dom.", but Portugal's short name is the whole of "domingo"."""
    name = formats().date(day, "weekday")
    return name if len(name) <= 4 else name[:3]


def _count(day: date) -> int:
    """Months since the year 0."""
    return day.year * 12 + day.month - 1


def _day_view(kind: str, day: date, marks: DayMarks, state: State) -> View:
    return {
        "day": {
            **way_to(kind, day),
            "data-state": "won" if marks.best else "started" if marks.is_started else None,
            "data-late": marks.is_late,
            "data-all-three": marks.has_all,
            "data-earned": marks.best and marks.best.stars,
            "aria-label": daily.day(kind, day, marks),
            "aria-current": "date" if day == state.today else None,
            "disabled": not state.allows(intents.DAY(day)),
        },
        "number": text(day.day),
    }


def is_out(_: object, state: State, day: date) -> bool:
    return FIRST_DAY <= day <= state.today
