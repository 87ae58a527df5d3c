"""Export and import of everything that is kept."""

from puffin_bluff.app.dialogs import Screen
from puffin_bluff.app.view import View, text


class Transfer(Screen):
    template = "transfer"
    title = "Your history"

    def __init__(self, outcome: str = "", *, failed: bool = False) -> None:
        self._outcome = outcome
        self._failed = failed

    def view(self) -> View:
        return {"outcome": {**text(self._outcome), "data-failed": self._failed}}
