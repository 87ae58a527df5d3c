"""Notices about the records. The puffin gives them when it has nothing more pressing to say."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import Playing, State
from puffin_bluff.records.best_results import WINS
from puffin_bluff.words import phrase, say

GAMES_WORTH_KEEPING = 3
MUCH_MORE = 10  # times as many, and the puffin speaks of it again
RECORD_FAULTS = {
    "damaged": phrase("A damaged record was set aside. Everything else is safe."),
    "newer": phrase("Some data is from a newer version, and was left alone."),
}


def remind(playing: Playing, state: State) -> None:
    """Before a deal's first move: whether it is time to say that the history could be erased."""
    has_other_offers = playing.suggestion or playing.has_just_arrived or playing.policy.is_guided
    if state.device.features.may_erase_storage and not has_other_offers:
        records = state.records
        at_stake = records.history_size() + len(records.progress().best) + len(records.facts(WINS))
        if at_stake >= max(GAMES_WORTH_KEEPING, MUCH_MORE * state.records.reminded_at()):
            playing.reminds = True
            state.dismissed_notices.discard("erasure")
            state.writes.append(lambda notes: notes.note_reminded(at_stake))


def notice(state: State) -> Advice | None:
    records, dismissed = state.records, state.dismissed_notices
    for fault in sorted(records.faults - dismissed):
        return Advice(say(RECORD_FAULTS[fault]), notice=fault)
    export = Action(say("Export"), intents.EXPORT())
    if records.has_unsaved and "unsaved" not in dismissed:
        said = say("Your history could not be saved. Export it to keep it.")
        return Advice(said, actions=(export,), notice="unsaved")
    if isinstance(state.mode, Playing) and state.mode.reminds and "erasure" not in dismissed:
        said = say("After a week away, this browser may erase your history.")
        install = Action(say("Install"), intents.OPEN("install"))
        return Advice(said, actions=(install, export), notice="erasure")
    return None


def on_show(_: object, state: State) -> str:
    return state.advice.notice


def dismiss(mode: object, state: State) -> None:
    state.dismissed_notices.add(on_show(mode, state))
