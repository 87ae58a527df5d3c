"""Notices about the records. The puffin gives them when it has nothing more pressing to say."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import State
from puffin_bluff.words import say
from puffin_bluff.words.notes import RECORD_FAULTS


def notice(state: State) -> Advice | None:
    records, dismissed = state.world.records, state.dismissed_notices
    for fault in sorted(records.faults - dismissed):
        return Advice(say(RECORD_FAULTS[fault]), notice=fault)
    if records.has_unsaved and "unsaved" not in dismissed:
        said = say("Your history could not be saved. You can play on, and export it to keep it.")
        return Advice(said, actions=(Action(say("Export"), intents.EXPORT()),), notice="unsaved")
    return None


def on_show(_: object, state: State) -> str:
    return state.advice.notice


def dismiss(mode: object, state: State) -> None:
    state.dismissed_notices.add(on_show(mode, state))
