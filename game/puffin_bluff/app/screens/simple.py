"""Screens that say one thing or ask one question."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, text
from puffin_bluff.play.game import Game
from puffin_bluff.words import explain, phrase, say
from puffin_bluff.words.language import Reason


class Message(Screen):
    template = "message"

    def __init__(self, title: str, reason: Reason) -> None:
        self.title = title
        self._reason = reason

    def view(self, state: State, allows: Allows) -> View:
        return {"message": text(explain(self._reason))}


class ConfirmRestart(Screen):
    template = "confirm"
    title = phrase("Restart this deal?")

    def __init__(self, game: Game) -> None:
        self.game = game

    def view(self, state: State, allows: Allows) -> View:
        said = say("The same cards are dealt again, and your moves, time and score start afresh.")
        return {"question": text(said), "yes": text(say("Restart"))}


class ConfirmLeaving(Screen):
    template = "confirm"
    title = phrase("Leave your game?")

    def __init__(self, game: Game, held_id: str, question: str, yes: str) -> None:
        self.game = game  # the one on offer
        self.held_id = held_id  # the one at stake
        self.yes = yes
        self._question = question

    def view(self, state: State, allows: Allows) -> View:
        return {"question": text(self._question), "yes": text(self.yes)}
