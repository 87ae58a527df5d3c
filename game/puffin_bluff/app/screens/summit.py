"""The win that completes the Cliff Path: the lighthouse is lit, and the way leads beyond it."""

from puffin_bluff.app.screens.win import WinScreen
from puffin_bluff.app.state import State
from puffin_bluff.app.view import View, items, keepsake_picture, shown, text
from puffin_bluff.deals.graded import FURTHER
from puffin_bluff.deals.puzzles import PUZZLES
from puffin_bluff.describe import puzzles
from puffin_bluff.play.keepsakes import OF_STOP
from puffin_bluff.words import phrase, say


class Summit(WinScreen):
    template = "summit"
    is_between_games = False  # A reload would bring back only the usual screen.

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.title = phrase("The light is lit!")

    def view(self, state: State) -> View:
        beyond = say("{number} more puzzles lie beyond the lighthouse.", number=len(FURTHER))
        return {
            "scene": {"data-earned": 3, "data-summit": True},
            "headline": text(say("All {number} puzzles solved!", number=len(PUZZLES))),
            "outlook": text(puzzles.total(state.records.progress())),
            "finds": items(
                {"keepsake": {**keepsake_picture(name, True), "--stop": stop}}
                for stop, name in OF_STOP.items()
            ),
            "beyond": text(beyond),
            "unsaved": shown(state.records.has_unsaved),
        }
