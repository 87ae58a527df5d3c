"""Wins of one deal that earn each number of stars."""

from functools import cache
from random import Random

from puffin_bluff import Position, solve
from tests.games import QUICK_WIN, after

LINK = f"#deal={QUICK_WIN}"


@cache
def shortest():
    return solve(Position.deal(QUICK_WIN), shortest=True)


@cache
def over_par(extra):
    """A win that takes `extra` moves more than par: a random start, and then the shortest way."""
    for seed in range(100):
        rng, moves = Random(seed), []
        for _ in range(rng.randrange(12)):
            moves.append(rng.choice(after(QUICK_WIN, moves).legal_moves()))
        rest = solve(after(QUICK_WIN, moves), shortest=True)
        if rest and len(moves) + len(rest) == len(shortest()) + extra:
            return moves + rest
    raise AssertionError(f"No win was found with {extra} moves over par.")


@cache
def only_by_magic():
    """A deal that has no par, and a win of it."""
    for deal in range(1, 100):
        opening = Position.deal(deal)
        for magic in opening.magic_moves() if solve(opening) is None else ():
            if rest := solve(opening.play(magic)):
                return deal, [magic, *rest]
    raise AssertionError("No such deal was found.")
