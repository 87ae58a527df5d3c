"""The month calendar of daily deals."""

from datetime import date, timedelta

from puffin_bluff.app import intents
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, enabled, icon, items, note, shown, text
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.describe import names
from puffin_bluff.words import formats, phrase, say_counted

_MONDAY = date(2026, 1, 5)


class CalendarScreen(Screen):
    template = "calendar"
    title = phrase("Calendar")
    shows_today = True

    def __init__(self) -> None:
        self._months_back = 0  # from today, so that today stays in reach whatever the clock does

    def can_turn(self, state: State, months: int) -> bool:
        return FIRST_DAY <= self._month(state, months) <= state.today

    def turn(self, state: State, months: int) -> None:
        self._months_back = _count(state.today) - _count(self._month(state, months))

    def view(self, state: State, allows: Allows) -> View:
        calendar, month = state.world.records.calendar(state.today), self._month(state)
        days = [month + timedelta(days) for days in range((self._month(state, 1) - month).days)]
        states = dict.fromkeys(calendar.started, "started") | dict.fromkeys(calendar.won, "won")
        weekdays = (formats().date(_MONDAY + timedelta(days), "weekday") for days in range(7))
        return {
            "month": text(formats().date(month, "month")),
            "earlier": enabled(allows(intents.TURN_MONTH(-1))),
            "later": enabled(allows(intents.TURN_MONTH(1))),
            "weekdays": items({"weekday": text(name)} for name in weekdays),
            "days": items(_day_view(day, states.get(day), state.today, allows) for day in days),
            "streak": text(say_counted("{count} day", "{count} days", calendar.streak)),
            "best-streak": text(say_counted("{count} day", "{count} days", calendar.best_streak)),
            "month-wins": text(sum(day in calendar.won for day in days)),
            "daily-rules": note(names.daily_stand_in(state.settings.rule_set)),
        }

    def _month(self, state: State, months_on: int = 0) -> date:
        on_show = max(_count(state.today) - self._months_back, _count(FIRST_DAY))
        year, month = divmod(on_show + months_on, 12)
        return date(year, month + 1, 1)


def _count(day: date) -> int:
    """Months since the year 0."""
    return day.year * 12 + day.month - 1


def _day_view(day: date, state: str | None, today: date, allows: Allows) -> View:
    return {
        "day": {
            "data-value": day.isoformat(),
            "data-state": state,
            "aria-label": names.day(day, won=state == "won", started=state == "started"),
            "aria-current": "date" if day == today else None,
            "disabled": not allows(intents.DAY(day)),
            "--weekday": day.isoweekday(),
        },
        "number": text(day.day),
        "mark": shown(state),
        "mark-shape": icon("star" if state == "won" else "play"),
    }
