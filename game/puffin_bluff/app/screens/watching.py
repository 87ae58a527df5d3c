"""Watching a solution caps a deal's stars for good, so Review asks first."""

from puffin_bluff.app.coach.review import ask_for_solution
from puffin_bluff.app.state import Reviewing, Screen, State
from puffin_bluff.app.table.stars import watching_costs_stars
from puffin_bluff.app.view import Allows, View, text
from puffin_bluff.words import phrase, say


class Watching(Screen):
    template = "watching"
    title = phrase("Watch a solution?")

    def __init__(self, reviewing: Reviewing) -> None:
        self._reviewing = reviewing

    def accept(self, state: State) -> None:
        state.screens = []
        ask_for_solution(self._reviewing, state)

    def view(self, state: State, allows: Allows) -> View:
        return {"cost": text(say(self._reviewing.policy.wording.cost_of_watching))}


def ask(reviewing: Reviewing, state: State) -> None:
    if watching_costs_stars(reviewing.game, state):
        state.open(Watching(reviewing))
    else:
        ask_for_solution(reviewing, state)
