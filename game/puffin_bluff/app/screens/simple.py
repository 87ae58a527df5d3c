"""Screens that say one thing or ask one question."""

from puffin_bluff.app.state import Reviewing, Screen, State
from puffin_bluff.app.table.stars import watching_costs_stars
from puffin_bluff.app.view import View, note, text
from puffin_bluff.describe import names
from puffin_bluff.engine.errors import Reason
from puffin_bluff.play.game import Game
from puffin_bluff.play.review import Review
from puffin_bluff.policies import policy_of
from puffin_bluff.words import explain, phrase, say

IMPOSSIBLE, BROKEN_LINK = phrase("That can't be done"), phrase("That link doesn't work")
NEW_DEAL, PLAY = phrase("New deal"), phrase("Play this deal")


class Message(Screen):
    template = "message"

    def __init__(self, title: str, reason: Reason) -> None:
        self.title = title
        self._reason = reason

    def view(self, state: State) -> View:
        return {"message": text(explain(self._reason))}


class Confirm(Screen):
    """Asks before `game` is dealt in place of the game `at_stake`."""

    template = "confirm"
    title = phrase("Leave your game?")

    def __init__(self, game: Game, at_stake: Game, yes: str, chooses_kind: bool) -> None:
        self.game, self.at_stake, self.yes = game, at_stake, yes
        self.chooses_kind = chooses_kind  # A yes also makes its kind the one that New deal gives.

    def view(self, state: State) -> View:
        game, at_stake = self.game, self.at_stake
        if at_stake.practice:
            cost = phrase("Your game in progress ({name}) will end.")
        else:
            cost = phrase("Your game in progress ({name}) will count as given up.")
        return {
            "question": text(say(cost, name=policy_of(at_stake.deal).name)),
            "yes": text(say(self.yes)),
            "offered-name": text(policy_of(game.deal).game_name(game)),
            "offered-rules": note(names.rules(game.rules) if game.rules != at_stake.rules else ""),
        }


class Watching(Screen):
    """Watching a solution caps a deal's stars for good, so Review asks first."""

    template = "watching"
    title = phrase("Watch a solution?")

    def __init__(self, review: Review) -> None:
        self._review = review

    def accept(self, state: State) -> None:
        state.screens = []
        self._review.wants_solution = True

    def view(self, state: State) -> View:
        return {"cost": text(say(state.table.policy.wording.cost_of_watching))}


def ask_to_watch(reviewing: Reviewing, state: State) -> None:
    if watching_costs_stars(reviewing.game, state):
        state.open(Watching(reviewing.review))
    else:
        reviewing.review.wants_solution = True
