"""Tells a game's policy of its first foreseeable slip, help, or clean win."""

from puffin_bluff.app.state import AtTable, State
from puffin_bluff.policies import policy_of


def note_slip(table: AtTable, state: State, index: int) -> None:
    """The move from that position was one."""
    if not table.has_slipped:
        table.has_slipped = True
        state.writes.append(
            lambda notes: table.policy.note_slip(notes, state.today, table.game, index)
        )


def note_outcome(table: AtTable, state: State) -> None:
    game = table.game
    if not table.is_judged and (game.aids or game.position.is_won):
        table.is_judged, policy = True, policy_of(game.deal)
        state.writes.append(
            lambda notes: policy.note_outcome(notes, state.today, is_solved=not game.aids)
        )
