"""Screens that say one thing or ask one question."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, note, shown, text
from puffin_bluff.describe import names
from puffin_bluff.engine.errors import Reason
from puffin_bluff.play.game import Game
from puffin_bluff.policies import policy_of
from puffin_bluff.words import explain, phrase, say

IMPOSSIBLE, BROKEN_LINK = phrase("That can't be done"), phrase("That link doesn't work")
NEW_DEAL = phrase("New deal")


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

    def __init__(
        self, game: Game, at_stake: Game, yes: str = "", *, chooses_kind: bool = False
    ) -> None:
        self.game, self.at_stake, self.yes = game, at_stake, yes
        self.chooses_kind = chooses_kind  # A yes also makes its kind the one that New deal gives.
        self.is_restart = game is at_stake
        self.title = phrase("Restart this deal?") if self.is_restart else phrase("Leave your game?")

    def view(self, state: State, allows: Allows) -> View:
        game, at_stake = self.game, self.at_stake
        if self.is_restart:
            said = [say(policy_of(game.deal).wording.afresh)]
            said += [say("The help that you have had still counts.")] if game.aids else []
            return {
                "question": text(" ".join(said)),
                "yes": text(say("Restart")),
                "offered": shown(False),
            }
        if at_stake.practice:
            cost = phrase("Your game in progress ({name}) will end.")
        else:
            cost = phrase("Your game in progress ({name}) will count as given up.")
        return {
            "question": text(say(cost, name=policy_of(at_stake.deal).name)),
            "yes": text(say(self.yes) if self.yes else say("Play this deal")),
            "offered-name": text(policy_of(game.deal).game_name(game)),
            "offered-rules": note(names.rules(game.rules) if game.rules != at_stake.rules else ""),
        }
