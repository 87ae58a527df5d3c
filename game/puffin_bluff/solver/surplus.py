"""A third easier game, for rules under which the talon must go too: that of unlimited passes.

The talon cards that the pyramid has no use for must pair with each other. Only neighbours can
pair, so those pairs must nest like brackets: 2 5 8 J can go, but 2 5 J 8 never can.
"""

from collections.abc import Iterator
from functools import lru_cache

from puffin_bluff.engine.cards import KING
from puffin_bluff.solver.bounds import MEMO_SIZE, TALON_RANKS
from puffin_bluff.solver.shapes import Shapes
from puffin_bluff.solver.talon import RANK, TALLY_OF, Tally, Talon, shortfall


class SurplusBound:
    def __init__(self, wanted: list[Tally]) -> None:
        self._wanted = wanted  # by shape number, the partners of its cards
        self._by_surplus = lru_cache(MEMO_SIZE)(self._group_by_surplus)
        self._nests = lru_cache(MEMO_SIZE)(nests)

    def forget(self) -> Iterator[None]:
        for memo in (self._by_surplus, self._nests):
            memo.cache_clear()
            yield

    def winners(self, shapes: Shapes, talon: Talon, held: Tally) -> Shapes:
        """Those of `shapes` that leave the talon a surplus which it can pair off."""
        for surplus, other_ranks, group in self._by_surplus(shapes, held):
            if not self._nests(talon.translate(RANK).translate(None, other_ranks), surplus):
                shapes ^= group
        return shapes

    def _group_by_surplus(self, shapes: Shapes, held: Tally) -> list[tuple[Tally, bytes, Shapes]]:
        groups: dict[Tally, Shapes] = {}
        while shapes:
            number = shapes.bit_length() - 1
            shapes ^= 1 << number
            if surplus := shortfall(held, self._wanted[number]):
                groups[surplus] = groups.get(surplus, 0) | 1 << number
        return [(surplus, _ranks_not_in(surplus), group) for surplus, group in groups.items()]


@lru_cache(MEMO_SIZE)
def _ranks_not_in(cards: Tally) -> bytes:
    return bytes(rank for rank in TALON_RANKS if not cards & 15 * TALLY_OF[rank])


def nests(ranks: bytes, surplus: Tally) -> bool:
    """Whether the cards of `surplus` can be picked from `ranks` so that they pair off."""
    ways = {(surplus, b"")}  # the cards still to pick, and those picked that wait for a partner
    to_come = sum(TALLY_OF[rank] for rank in ranks)
    for rank in ranks:
        card, count = TALLY_OF[rank], 15 * TALLY_OF[rank]
        to_come -= card
        earlier, ways = ways, set()
        for unpicked, waiting in earlier:
            if unpicked & count <= to_come & count:
                ways.add((unpicked, waiting))
            if unpicked & count:
                pairs = waiting and waiting[-1] + rank == KING
                ways.add((unpicked - card, waiting[:-1] if pairs else waiting + bytes([rank])))
    return (0, b"") in ways
