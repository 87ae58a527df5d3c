"""A fourth easier game, for draws of several cards: only the talon's front keeps its order.

The cards of a pass's first draw can be reached only from the top of that draw, in every pass. Most
deals that counting allows, and that are lost with any number of passes, are lost there.
"""

from functools import lru_cache

from puffin_bluff.engine.cards import KING
from puffin_bluff.solver.bounds import MEMO_SIZE, Pairings
from puffin_bluff.solver.removals import Removals, before, leading_to
from puffin_bluff.solver.shapes import Shapes, numbers
from puffin_bluff.solver.talon import TALLY_OF, Tally, Talon, shortfall, tally


class FrontBound:
    """The supply bound, in which the front's cards make up for missing partners, top first."""

    def __init__(self, removals: Removals, pairings: Pairings, wanted: list[Tally]) -> None:
        self._removals, self._pairings, self._wanted = removals, pairings, wanted
        self._making_up = lru_cache(MEMO_SIZE)(self._find_making_up)
        self.winners = lru_cache(MEMO_SIZE)(self._find_winners)
        self.memos = self._making_up, self.winners

    def _find_winners(self, shapes: Shapes, held: Tally, front: Talon) -> Shapes:
        """Those of `shapes` that win this easier game. `held` includes the front."""
        front, behind = front.replace(bytes([KING]), b""), held - tally(front)
        winners = 0
        for number in numbers(shapes):
            winners |= 1 << number & self._making_up(shortfall(self._wanted[number], behind), front)
        return winners

    def _find_making_up(self, missing: Tally, front: Talon) -> Shapes:
        if not (missing and front):
            return self._pairings.making_up(missing)
        then = self._making_up(shortfall(missing, TALLY_OF[front[-1]]), front[:-1])
        ready = before(then, self._removals.taking[front[-1]])
        for both, pairs in self._pairings.by_tally.items():
            if (still_missing := shortfall(missing, both)) != missing:
                if not (then := self._making_up(still_missing, front)):
                    return 0  # Not even a smaller lack can be made up.
                ready |= before(then, pairs)
        return leading_to(ready, self._removals.singles)
