"""Export and import of everything that is kept."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, text
from puffin_bluff.describe import results
from puffin_bluff.engine.errors import Reason
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.merging import Gains
from puffin_bluff.words import phrase, say


class Transfer(Screen):
    template = "transfer"
    title = phrase("Your history")

    def __init__(self, outcome: Gains | Reason | None = None) -> None:
        self._outcome = outcome

    def view(self, state: State, allows: Allows) -> View:
        outcome = self._outcome
        if isinstance(outcome, Reason):
            said = say("That file was not imported. {reason}", reason=outcome)
        else:
            said = results.imported(outcome) if outcome else ""
        return {"outcome": {**text(said), "data-failed": isinstance(outcome, Reason)}}


def export(_: object, state: State) -> None:
    records, name = state.world.records, f"puffin-bluff-{state.today}.json"
    state.effects.append(lambda device: device.save_file(name, Backup.of(records).text()))


def choose_file(_: object, state: State) -> None:
    state.effects.append(lambda device: device.choose_file())
