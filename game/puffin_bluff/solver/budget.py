"""Counting the moves of a win, and what a number of them can reach.

Moves within the pyramid need no counting. Its Kings take a move each, and its other cards half a
move each, whichever way they leave. What remains to be counted, in half moves, is a win's *cost*.
"""

from functools import lru_cache

from puffin_bluff.engine.position import Position
from puffin_bluff.solver.bounds import MEMO_SIZE
from puffin_bluff.solver.removals import Removals, before, leading_to
from puffin_bluff.solver.shapes import EMPTY, Shapes, totals

TAKE = 1  # the talon card's half of a pair with the pyramid
MOVE = 2  # a draw, a recycle, or a King or a pair from the talon


def cost_of(moves: int, position: Position) -> int:
    """The cost of any win from `position` in so many moves."""
    return MOVE * moves - sum(MOVE if card.is_king else TAKE for card in position.pyramid if card)


class Budget:
    def __init__(self, position: Position, removals: Removals, most: int) -> None:
        self._stock_top_is_free = position.rules.stock_top_is_free
        self._sizes = totals([bool(card and not card.is_king) for card in position.pyramid])
        self._takes = lru_cache(MEMO_SIZE)(self._count_takes)
        # By what there is to spend, the shapes that it could clear if it all went on takes.
        unaided = removals.kings + removals.pairs
        self.affords = [leading_to(EMPTY, unaided)]
        while len(self.affords) <= most:
            shapes = self.affords[-1]
            if self.affords[-2:] != [shapes, shapes]:
                shapes = leading_to(shapes | before(shapes, removals.singles), unaided)
            self.affords.append(shapes)

    def reach(self, shapes: Shapes, spare: int) -> int:
        """The most stock cards that a win from `shapes` can come to, at a cost of `spare`."""
        fewest, most = self._takes(shapes)
        if self._stock_top_is_free:  # Each card costs a move, unless it is taken from the stock.
            return min(spare, (spare + most) // MOVE)
        return (spare - fewest) // MOVE

    def _count_takes(self, shapes: Shapes) -> tuple[int, int]:
        fewest = next(takes for takes, enough in enumerate(self.affords) if shapes & enough)
        most = 0
        while shapes:
            number = shapes.bit_length() - 1
            shapes ^= 1 << number
            most = max(most, self._sizes[number])
        return fewest, most
