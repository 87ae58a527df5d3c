"""Export and import of everything that is kept."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, text
from puffin_bluff.engine.errors import Reason
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.merging import Gains
from puffin_bluff.words import phrase, phrase_counted, say, say_counted

_GAINS = {
    "finished": phrase_counted(
        "Brought in {count} finished game.", "Brought in {count} finished games."
    ),
    "in_progress": phrase_counted(
        "Brought in {count} game in progress.", "Brought in {count} games in progress."
    ),
    "spare": phrase_counted(
        "You have started another here, so {count} game waits in the Menu.",
        "You have started others here, so {count} games wait in the Menu.",
    ),
    "ended": phrase_counted(
        "{count} game that was in progress here has been finished.",
        "{count} games that were in progress here have been finished.",
    ),
    "replays": phrase_counted(
        "Brought in your best replay of {count} deal.",
        "Brought in your best replays of {count} deals.",
    ),
    "puzzles": phrase_counted(
        "Brought in your progress on {count} puzzle.",
        "Brought in your progress on {count} puzzles.",
    ),
}


class Transfer(Screen):
    template = "transfer"
    title = phrase("Your history")

    def __init__(self, outcome: Gains | Reason | None = None) -> None:
        self._outcome = outcome

    def view(self, state: State) -> View:
        outcome = self._outcome
        if isinstance(outcome, Reason):
            said = say("That file was not imported. {reason}", reason=outcome)
        else:
            said = _imported(outcome) if outcome else ""
        return {"outcome": {**text(said), "data-failed": isinstance(outcome, Reason)}}


def export(_: object, state: State) -> None:
    records, name = state.records, f"puffin-bluff-{state.today}.json"
    state.effects.append(lambda device: device.save_file(name, Backup.of(records).text()))


def choose_file(_: object, state: State) -> None:
    state.effects.append(lambda device: device.choose_file())


def _imported(gains: Gains) -> str:
    counts = ((sentence, getattr(gains, name)) for name, sentence in _GAINS.items())
    said = [say_counted(*sentence, count) for sentence, count in counts if count]
    said += [say("Brought in a longer streak.")] if gains.streak else []
    said += [say("Brought in your settings.")] if gains.settings else []
    return " ".join(said) or say("That file holds nothing new.")
