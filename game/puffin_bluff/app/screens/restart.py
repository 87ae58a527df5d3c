"""Restart, which asks first if there is anything to lose."""

from puffin_bluff.app.screens.simple import Confirm
from puffin_bluff.app.state import AtTable, State
from puffin_bluff.play.game import Game
from puffin_bluff.policies import policy_of


def ask(table: AtTable, state: State) -> None:
    game = table.game
    if game.position.is_won:
        state.lay_out(_replay_of(game, state))
    elif game.moves or game.undone:
        state.open(Confirm(game, game))
    else:
        game.restart()
        state.lay_out(game)


def _replay_of(won: Game, state: State) -> Game:
    """One that was begun waits as a spare while the win has its place."""
    records, policy = state.world.records, policy_of(won.deal)
    spares = records.spare_games() if policy.has_own_place else ()
    begun = (
        records.restore(s.spare_name) for s in spares if s.place == policy.place and s.practice
    )
    return next(filter(None, begun), None) or state.new_game(won.deal, practice=True)
