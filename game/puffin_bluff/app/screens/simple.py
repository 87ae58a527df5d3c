"""Screens that say one thing or ask one question."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, note, shown, text
from puffin_bluff.describe import names
from puffin_bluff.engine.errors import Reason
from puffin_bluff.play.game import Game
from puffin_bluff.words import explain, phrase


class Message(Screen):
    template = "message"

    def __init__(self, title: str, reason: Reason) -> None:
        self.title = title
        self._reason = reason

    def view(self, state: State, allows: Allows) -> View:
        return {"message": text(explain(self._reason))}


class Confirm(Screen):
    """Asks before `game` is restarted, or is dealt in place of the game `at_stake`."""

    template = "confirm"

    def __init__(self, game: Game, at_stake: Game, yes: str, *, chooses_kind: bool = False) -> None:
        self.game, self.at_stake, self.yes = game, at_stake, yes
        self.chooses_kind = chooses_kind  # A yes also makes its kind the one that New deal gives.
        self.is_restart = game is at_stake
        self.title = phrase("Restart this deal?") if self.is_restart else phrase("Leave your game?")

    def view(self, state: State, allows: Allows) -> View:
        cost = names.cost(self.at_stake, restarting=self.is_restart)
        return {"question": text(cost), "yes": text(self.yes), **self._offered_view()}

    def _offered_view(self) -> View:
        if self.is_restart:
            return {"offered": shown(False)}
        differ = self.game.rules != self.at_stake.rules
        return {
            "offered-name": text(names.game(self.game)),
            "offered-rules": note(names.rules(self.game.rules) if differ else ""),
        }
