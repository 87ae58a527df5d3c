"""Turning an answer that has only the talon's moves, and the last shape, into a whole line."""

from collections.abc import Iterator, Sequence

from puffin_bluff.engine.moves import DRAW, RECYCLE, Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.line import first_into
from puffin_bluff.solver.removals import Removal, Removals, before, leading_to
from puffin_bluff.solver.shapes import EMPTY, shape_of

# So many draws; then how many cards leave the waste, and the stock. If none does, a recycle.
Turn = tuple[int, int, int]


def line_of(position: Position, removals: Removals, turns: Sequence[Turn], end: int) -> list[Move]:
    """Up to the move that meets the goal, which on a line that is not the shortest may be early."""
    line = []
    for move in _moves(position, removals, turns, end):
        if position.is_won:
            break
        line.append(move)
        position = position.after(move)
    return line


def _moves(
    position: Position, removals: Removals, turns: Sequence[Turn], end: int
) -> Iterator[Move]:
    unaided, made = removals.kings + removals.pairs, list(_of_talon(position, turns))
    # An empty pyramid ends play, so it must wait for the talon's last move.
    playable = ~0 if position.rules.traits.clears_piles else ~EMPTY
    goals = [leading_to(1 << end, unaided)]  # for after each turn, from the last
    for *_, move in reversed(made):
        taking = _taking(move, removals)
        ready = before(goals[-1], taking) if taking else goals[-1]
        goals.append(leading_to(ready & playable, unaided))

    shape = shape_of(position.pyramid)
    for moves in [*made, []]:
        goal = goals.pop()
        while removal := first_into(goal, shape, unaided):
            yield Move.remove(*removal.cards)
            shape >>= removal.stride
        if moves and (taking := _taking(moves[-1], removals)):
            removal = first_into(goals[-1], shape, taking)
            assert removal, "the search found that this card has a use"
            moves[-1] = Move.remove(*moves[-1].cards, *removal.cards)
            shape >>= removal.stride
        yield from moves


def _of_talon(position: Position, turns: Sequence[Turn]) -> Iterator[list[Move]]:
    """The moves of each turn. A take still lacks its pyramid card."""
    for draws, from_waste, from_stock in turns:
        for _ in range(draws):
            position = position.after(DRAW)
        cards = position.waste[-1:] * from_waste + position.stock[:from_stock]
        move = Move.remove(*cards) if cards else RECYCLE
        position = position.after(move)
        yield [*[DRAW] * draws, move]


def _taking(move: Move, removals: Removals) -> list[Removal]:
    is_take = len(move.cards) == 1 and not move.cards[0].is_king
    return removals.taking[move.cards[0].rank] if is_take else []
