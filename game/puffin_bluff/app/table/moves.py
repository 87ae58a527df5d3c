"""Making and unmaking moves, and saying what they did."""

from functools import lru_cache, partial

from puffin_bluff.app import intents
from puffin_bluff.app.state import AtTable, Paused, Playing, State, Won
from puffin_bluff.describe import names
from puffin_bluff.describe.table import MAGIC_CANCELLED, PAUSED, PUT_BACK, RESUMED, UNDONE, account
from puffin_bluff.engine.dead_end import is_dead_end
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.scoring import emptied_rows
from puffin_bluff.play.counting import note_start
from puffin_bluff.play.game import MOST_MOVES
from puffin_bluff.play.hand import Refusal
from puffin_bluff.policies import policy_of
from puffin_bluff.words import explain, say
from puffin_bluff.words.reasons import Why

LAST_FLIGHT_MS = 650
CELEBRATION_MS = 1900

_is_dead_end = lru_cache(maxsize=2)(is_dead_end)


def is_stuck(table: AtTable) -> bool:
    """Whether the player's own game is at a dead end, whatever is on show."""
    game = table.game
    return _is_dead_end(policy_of(game.deal).sight(game, game.position, len(game.moves)))


def answer(playing: Playing, state: State, outcome: Move | Refusal | None) -> None:
    """Make the move that the hand asks for, or say why not."""
    if isinstance(outcome, Move) and len(playing.game.moves) >= MOST_MOVES:
        outcome = Refusal(Why.TOO_MANY_MOVES(most=MOST_MOVES))
    playing.refusal = None
    if isinstance(outcome, Move):
        _play(playing, state, outcome)
    elif outcome:
        playing.refusal = outcome
        state.announce(explain(outcome.reason))
        state.sound("refusal")
        state.animate("nudge", [outcome.card] if outcome.card else [])


def animate(state: State, move: Move) -> None:
    if move.kind != "draw":
        state.animate(move.kind, move.cards)


def undo(playing: Playing, state: State) -> None:
    game = playing.game
    state.announce(names.move(UNDONE, game.moves[-1]))
    state.sound("draw")
    game.rewind(len(game.moves) - 1)
    playing.moved()


def redo(playing: Playing, state: State) -> None:
    _play(playing, state, playing.game.undone[-1])


def toggle_magic(playing: Playing, _: State) -> None:
    playing.hand.casting = not playing.hand.casting
    playing.hand.picked = playing.refusal = None


def put_back(playing: Playing, state: State) -> None:
    state.announce(say(PUT_BACK if playing.hand.picked else MAGIC_CANCELLED))
    playing.hand.empty()
    playing.refusal = None


def pause(playing: Playing, state: State) -> None:
    playing.hand.empty()
    playing.refusal, playing.hint_wanted = None, False
    state.mode = Paused(playing)
    state.announce(say(PAUSED))


def resume(paused: Paused, state: State) -> None:
    state.mode = paused.playing
    paused.playing.has_just_arrived = paused.has_just_arrived
    state.announce(say(RESUMED))


def _play(playing: Playing, state: State, move: Move) -> None:
    game, before = playing.game, playing.game.position
    game.play(move)
    note_start(game, state.today)
    playing.moved()
    animate(state, move)
    state.follow_ups.append(partial(_recount, playing, state, before, move))
    if game.position.is_won:
        if state.records.has_seen_solved(game.deal.key):  # It may have been in another tab.
            game.aids.add("solution")
        is_first = not playing.policy.best(state.records).won
        state.mode = Won(game, celebrating=True, is_first=is_first)
        state.sound("win")
        state.later(intents.LANDED(), LAST_FLIGHT_MS)
        state.later(intents.CELEBRATED(), CELEBRATION_MS)
    else:
        state.sound("magic" if move.kind == "magic" else "pair" if move.cards else "draw")


def _recount(playing: Playing, state: State, before: Position, move: Move) -> None:
    after, is_scored = playing.game.position, playing.policy.is_scored
    state.announce(*account(before, move, after, scores=is_scored))
    if is_scored and emptied_rows(after) != emptied_rows(before):
        state.animate("row")
