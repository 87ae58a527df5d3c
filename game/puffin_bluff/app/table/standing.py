"""How the game on the table stands against par."""

from puffin_bluff.app.state import AtTable, State
from puffin_bluff.deals.deal import GRADED_KINDS


def par_on_show(table: AtTable, state: State) -> int | None:
    """Before the win, par would give away that a deal can be won, unless that is promised."""
    game = table.shown_game
    line = state.world.pars.shortest_win(game.positions[0])
    is_promised = game.deal.kind in (*GRADED_KINDS, "daily")
    return len(line) if line and (is_promised or game.position.is_won) else None


def stars_on_show(table: AtTable, state: State) -> int | None:
    game, par = table.shown_game, par_on_show(table, state)
    if not game.position.is_won:
        return None
    return 1 if game.aids else 3 if par and len(game.moves) <= par + 2 else 2
