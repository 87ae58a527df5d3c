"""Every way to start or switch games. None discards a game in progress without asking."""

from datetime import date
from functools import partial

from puffin_bluff.app import words
from puffin_bluff.app.dialogs import Intents
from puffin_bluff.app.screens.simple import Confirm, Message
from puffin_bluff.app.screens.win import Win
from puffin_bluff.app.session import Session
from puffin_bluff.deals.daily import DAILY_PASSES, daily_deal
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.links import parse_link
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.game import Game


class Dealer:
    def __init__(self, session: Session) -> None:
        self._session = session

    def intents(self) -> Intents:
        session = self._session
        return {
            "deal": lambda _: self._leave_title(),
            "new-deal": lambda _: self._new_deal(),
            "restart": lambda _: self._ask_to_restart(),
            "today": lambda _: self._open_day(session.device.today()),
            "day": lambda day: self._open_day(date.fromisoformat(day)),
            "ordinary": lambda _: self._return_to_ordinary(),
            "link": self._follow_link,
        }

    def play_deal(self, deal: Deal, rules: Rules) -> None:
        """Resume the game in progress if it is this one; else deal it."""
        held = self._game_in_slot(deal.day)
        same = held and held.deal.cards == deal.cards and held.rules == rules
        # A date keeps the rules that it began with.
        if held and not held.position.is_won and (same or (deal.day and held.in_progress)):
            self._resume(held)
        else:
            self.offer(self._session.new_game(deal, rules))

    def offer(self, game: Game, yes: str = "Play this deal") -> None:
        session = self._session
        held = self._game_in_slot(game.deal.day)
        if not held or not held.in_progress:
            session.begin(game)
            return
        cost = "will end" if held.practice else "will count as given up"
        question = f"Your game in progress ({words.deal_name(held.deal)}) {cost}."
        # From a finished daily deal, keeping the other game means going back to it.
        keep = (
            partial(self._resume, held) if session.game.position.is_won else session.dialogs.close
        )
        proceed = partial(session.begin, game)
        session.dialogs.open(Confirm("Leave your game?", question, yes, proceed, keep))

    def _game_in_slot(self, day: date | None) -> Game | None:
        session = self._session
        session.refresh()
        if not session.on_title and session.game.deal.day == day:
            return session.game
        return session.keeper.load_game(day)

    def _resume(self, game: Game) -> None:
        session = self._session
        session.resume(game)
        if game.position.is_won:
            session.dialogs.open(Win(session))

    def _leave_title(self) -> None:
        session = self._session
        if not session.on_title:
            return
        session.keeper.refresh(session.game)
        if saved := session.keeper.current_game():
            self._resume(saved)
        else:
            self._new_deal()

    def _new_deal(self) -> None:
        session = self._session
        deal = session.fresh_deal(session.settings.kind, session.settings.rules)
        self.offer(session.new_game(deal), "New deal")

    def _return_to_ordinary(self) -> None:
        if held := self._game_in_slot(None):
            self._resume(held)
        else:
            self._new_deal()

    def _open_day(self, day: date) -> None:
        held = self._game_in_slot(day)
        if held and held.position.is_won:
            self._resume(held)
        else:
            self.play_deal(daily_deal(day), Rules(self._session.settings.rules.name, DAILY_PASSES))

    def _follow_link(self, fragment: str) -> None:
        session = self._session
        try:
            link = parse_link(fragment, session.settings.rules, session.device.today())
        except MalformedError as error:
            session.dialogs.open(Message("That link doesn't work", str(error)))
            return
        if link:
            session.dialogs.close()
            deal = link.deal or session.fresh_deal(link.kind or session.settings.kind, link.rules)
            self.play_deal(deal, link.rules)

    def _ask_to_restart(self) -> None:
        session, game = self._session, self._session.game
        if not session.can_restart:
            return
        if game.position.is_won:
            session.begin(session.new_game(game.deal, game.rules, practice=True))
        elif game.moves or game.undone:
            question = (
                "The same cards are dealt again, and your moves, time and score start afresh."
            )
            session.dialogs.open(
                Confirm(
                    "Restart this deal?", question, "Restart", self._restart, session.dialogs.close
                )
            )
        else:
            self._restart()

    def _restart(self) -> None:
        self._session.game.restart()
        self._session.resume(self._session.game)
