"""Your own deal: a number, or 52 typed cards."""

from collections.abc import Callable

from puffin_bluff.app.dealer import Dealer
from puffin_bluff.app.dialogs import Intents, Screen
from puffin_bluff.app.reviewing import Reviewing
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import View, aria, text
from puffin_bluff.app.words import rules_name
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.typed import read_deal
from puffin_bluff.engine.errors import MalformedError


class OwnDeal(Screen):
    template = "own-deal"
    title = "Your own deal"

    def __init__(self, session: Session, dealer: Dealer, reviewing: Reviewing) -> None:
        self._session = session
        self._dealer = dealer
        self._reviewing = reviewing
        self._typed = ""  # kept, so that it is still there after a question about it
        self._fault = ""

    def intents(self) -> Intents:
        return {
            "play-own": lambda typed: self._read(typed, self._play),
            "solve-own": lambda typed: self._read(typed, self._reviewing.show_solved),
        }

    def view(self) -> View:
        return {
            "typed": {"value": self._typed, "aria-invalid": aria(self._fault)},
            "fault": text(self._fault),
            "rules": text(rules_name(self._session.settings.rules)),
        }

    def _read(self, typed: str, use: Callable[[Deal], None]) -> None:
        self._typed, self._fault = typed, ""
        try:
            deal = read_deal(typed)
        except MalformedError as error:
            self._fault = str(error)
        else:
            use(deal)

    def _play(self, deal: Deal) -> None:
        self._dealer.play_deal(deal, self._session.settings.rules)
