"""How the game on the table stands against par."""

from puffin_bluff.app.state import AtTable, State
from puffin_bluff.deals.deal import GRADED_KINDS, PUZZLE_KIND
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import MOST_STARS, BestResult


def best_of_deal(game: Game, state: State) -> BestResult:
    """The best of every win of this deal under these rules, with its par."""
    if game.puzzle:
        return state.world.records.progress().best_of(game.puzzle.number)
    return state.world.records.best_result((game.deal.key, game.rules))


def best_of_game(game: Game, state: State) -> BestResult:
    """Of this game alone. A stored par stands in until the search has found its own."""
    par = state.world.pars.par(game.positions[0])
    known = BestResult(best_of_deal(game, state).par if par is None else par)
    if not game.position.is_won:
        return known
    return known.merged_with(BestResult.of_win(len(game.moves), aided=bool(game.help_had)))


def watching_costs_stars(game: Game, state: State) -> bool:
    """A deal has stars to lose even after three, since it can be played under other rules."""
    is_settled = game.puzzle and best_of_deal(game, state).stars == MOST_STARS
    return not (is_settled or state.world.records.has_seen_solved(game.deal.key))


def par_on_show(table: AtTable, state: State) -> int | None:
    """Par would give away that a deal can be won, unless that is promised or has been done."""
    game = table.shown_game
    is_promised = game.deal.kind in (*GRADED_KINDS, "daily", PUZZLE_KIND)
    is_known_winnable = is_promised or best_of_deal(game, state).won
    return (best_of_game(game, state).par or None) if is_known_winnable else None


def stars_on_show(table: AtTable, state: State) -> int | None:
    """The stars of this win, once they are certain."""
    if not table.shown_game.position.is_won:
        return None
    best = best_of_game(table.shown_game, state)
    return None if best.awaits_par else best.stars
