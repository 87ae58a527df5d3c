"""The month calendar of daily deals."""

from datetime import date, timedelta

from puffin_bluff.app.dialogs import Intents, Screen
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import View, aria, icon, items, shown, text
from puffin_bluff.deals.daily import FIRST_DAY, daily_grade
from puffin_bluff.engine.grammar import counted


class CalendarScreen(Screen):
    template = "calendar"
    title = "Calendar"

    def __init__(self, session: Session) -> None:
        self._session = session
        self._month = max(session.game.deal.day or session.device.today(), FIRST_DAY).replace(day=1)

    def intents(self) -> Intents:
        return {"turn-month": self._turn_month}

    def view(self) -> View:
        today, calendar = self._session.device.today(), self._session.keeper.calendar()
        month, following = self._month, _month_after(self._month)
        days = [month + timedelta(offset) for offset in range((following - month).days)]
        states = dict.fromkeys(calendar.started, "started") | dict.fromkeys(calendar.won, "won")
        return {
            "month": text(f"{month:%B %Y}"),
            "earlier": {"aria-disabled": aria(month <= FIRST_DAY)},
            "later": {"aria-disabled": aria(following > today)},
            "days": items(_day_view(day, states.get(day), today) for day in days),
            "streak": text(counted(calendar.streak(today), "day")),
            "best-streak": text(counted(calendar.best_streak, "day")),
            "month-wins": text(sum(day in calendar.won for day in days)),
        }

    def _turn_month(self, direction: str) -> None:
        earlier = (self._month - timedelta(1)).replace(day=1)
        month = earlier if direction == "earlier" else _month_after(self._month)
        if FIRST_DAY <= month <= self._session.device.today():
            self._month = month


def _month_after(month: date) -> date:
    return (month + timedelta(31)).replace(day=1)


def _day_view(day: date, state: str | None, today: date) -> View:
    label = [f"{day:%A} {day.day} {day:%B %Y}", daily_grade(day), state]
    return {
        "day": {
            "data-value": day.isoformat(),
            "data-state": state,
            "aria-label": ", ".join(filter(None, label)),
            "aria-current": "date" if day == today else None,
            "disabled": day > today,
            "--weekday": day.isoweekday(),
        },
        "number": text(day.day),
        "mark": shown(state),
        "mark-shape": icon("star" if state == "won" else "play"),
    }
