"""Your own deal: a number, or 52 typed cards."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, aria, text
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.typed import read_deal
from puffin_bluff.describe import names
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.words import explain, phrase, say
from puffin_bluff.words.language import Reason


class OwnDeal(Screen):
    template = "own-deal"
    title = phrase("Your own deal")

    def __init__(self) -> None:
        self._typed = ""  # kept, so that it is still there after a question about it
        self._fault: Reason | None = None

    def read(self, typed: str) -> Deal | None:
        self._typed, self._fault = typed, None
        try:
            return read_deal(typed)
        except MalformedError as error:
            self._fault = error.reason
            return None

    def view(self, state: State, allows: Allows) -> View:
        order = say("List the pyramid from its apex, row by row, then the stock from its top.")
        rules = say("From your settings: {rules}.", rules=names.rules(state.settings.rules))
        return {
            "typed": {"value": self._typed, "aria-invalid": aria(self._fault)},
            "fault": text(explain(self._fault) if self._fault else ""),
            "help": text(f"{order} {rules}"),
        }
