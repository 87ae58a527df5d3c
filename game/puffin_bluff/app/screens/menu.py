"""The Menu."""

from puffin_bluff.app import words
from puffin_bluff.app.dialogs import Screen
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import View, shown, text
from puffin_bluff.deals.daily import FIRST_DAY, daily_grade


class Menu(Screen):
    template = "menu"
    title = "Menu"

    def __init__(self, session: Session) -> None:
        self._session = session

    def view(self) -> View:
        session, game, settings = self._session, self._session.shown_game, self._session.settings
        playing = f"{words.deal_name(game.deal)} · {words.rules_name(game.rules)}"
        return {
            "playing": text(f"{playing} · practice" if game.practice else playing),
            "ordinary": shown(session.game.deal.day),
            "next-kind": text(words.KIND_NAMES[settings.kind]),
            "today": text(self._today_note()),
            "trouble": shown(session.keeper.trouble),
        }

    def _today_note(self) -> str:
        today = self._session.device.today()
        if today < FIRST_DAY:
            return "Check the date"
        won = today in self._session.keeper.calendar().won
        return (
            f"{words.short_date(today)} · {'Won' if won else words.KIND_NAMES[daily_grade(today)]}"
        )
