"""How the game on the table stands against par and the puffin."""

from puffin_bluff.app.state import AtTable, State
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import MOST_STARS, NO_PUFFIN, BestResult
from puffin_bluff.policies import policy_of


def best_of_game(game: Game, state: State) -> BestResult:
    """Of this game alone. Stored figures stand in until it has worked out its own."""
    return game.as_best.against(best_of_deal(game, state))


def best_of_deal(game: Game, state: State) -> BestResult:
    """The best of every win of this deal under these rules, with its par and the puffin's moves."""
    return game.as_best.merged_with(policy_of(game.deal).best(state.records))


def watching_costs_stars(game: Game, state: State) -> bool:
    """A deal that counts has stars to lose even after three, under other rules."""
    is_settled = not policy_of(game.deal).counts and best_of_deal(game, state).stars == MOST_STARS
    return not (is_settled or state.records.has_seen_solved(game.deal.key))


def par_on_show(table: AtTable, state: State) -> int | None:
    """Par would give away that a deal can be won, unless that is promised or has been done."""
    if table.policy.is_promised and (line := table.shown_game.shortest_win):
        return len(line)
    best = best_of_deal(table.shown_game, state)
    return (best.par or None) if best.won or table.policy.is_promised else None


def puffin_on_show(table: AtTable, state: State) -> str | None:
    """Its moves, or "0" if it lost. They wait for the win, like a score to be revealed."""
    game = table.shown_game
    puffin = best_of_deal(game, state).puffin if game.position.is_won else None
    return None if puffin in (None, NO_PUFFIN) else str(puffin)


def stars_on_show(table: AtTable, state: State) -> int | None:
    """The stars of this win, once they are certain."""
    if not table.shown_game.position.is_won:
        return None
    best = best_of_game(table.shown_game, state)
    return None if best.awaits_star else best.stars
