"""Quiet notices about the records. They take the panel when the coach has no use for it."""

from puffin_bluff.app import intents
from puffin_bluff.app.panel import Action, Panel
from puffin_bluff.app.state import State
from puffin_bluff.words import say
from puffin_bluff.words.notes import RECORD_FAULTS


def notice(state: State) -> Panel | None:
    records, dismissed = state.world.records, state.dismissed_notices
    for fault in sorted(records.faults - dismissed):
        return Panel(say("Your saved games"), say(RECORD_FAULTS[fault]), notice=fault)
    if records.has_unsaved and "unsaved" not in dismissed:
        said = say("Your history could not be saved. You can play on, and export it to keep it.")
        return Panel(say("Not saving"), said, (Action(say("Export"), intents.EXPORT()),), "unsaved")
    return None


def on_show(_: object, state: State) -> str:
    return state.advice.panel.notice if state.advice.panel else ""


def dismiss(mode: object, state: State) -> None:
    state.dismissed_notices.add(on_show(mode, state))
