"""The wait for the late tables, and then for whatever needed them."""

from puffin_bluff.app.intents import Intent
from puffin_bluff.app.screens.simple import IMPOSSIBLE, Message
from puffin_bluff.app.state import Screen, State
from puffin_bluff.words import phrase
from puffin_bluff.words.reasons import Why


class Fetching(Screen):
    """To close it is to give up the wait."""

    template = "fetching"
    title = phrase("One moment…")

    def __init__(self, intent: Intent) -> None:
        self.intent = intent


def show_sign(_: object, state: State) -> None:
    if intent := state.awaiting_tables:
        state.awaiting_tables = None
        state.open(Fetching(intent))


def go_on(_: object, state: State, has_come: bool) -> None:
    intent, state.awaiting_tables = state.awaiting_tables, None
    if isinstance(state.screen, Fetching):
        intent = intent or state.screen.intent
        state.screens.pop()
    if intent and has_come:
        state.carry_out(intent)
    elif intent:
        state.open(Message(IMPOSSIBLE, Why.NOT_FETCHED()))
