"""Whether some cards can all leave. It chooses each one's partner, and never an order.

Two partners leave together, so each must wait for all that lies on the other. If no card then
waits for itself, the pairs can be made in whatever order they come free.
"""

from collections import Counter
from collections.abc import Generator, Iterable
from functools import cache

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.general import lying_on

Slots = int  # a bit for each
Pair = tuple[int, int]  # of slots. A card with a spare partner is paired with itself.
Waits = dict[int, Slots]  # for each card that has no partner yet, all that must leave before it


class Matching:
    """Partners for some cards of the layout. Every other card on the table is a spare to hand."""

    def __init__(self, position: Position, cards: Iterable[Card]) -> None:
        chosen, on = {card for card in cards if not card.is_king}, slots_on(position.rules.layout)
        slots = enumerate(position.pyramid)
        self._ranks = {slot: card.rank for slot, card in slots if card and card in chosen}
        self._waits = {slot: on[slot] for slot in self._ranks}
        self._of_rank: list[list[int]] = [[] for _ in range(KING)]
        for slot, rank in self._ranks.items():
            self._of_rank[rank].append(slot)
        self._spares = Counter(card.rank for card in position.on_table if card not in chosen)
        self._failures = [1] * KING  # by rank

    def search(self) -> Generator[None, None, list[Pair] | None]:
        """A partner for each, or None if the cards are stuck."""
        return self._extend(self._waits)

    def _extend(self, waits: Waits) -> Generator[None, None, list[Pair] | None]:
        if not waits:
            return []
        slot, partners = self._tightest(waits)
        rank = self._ranks[slot]
        self._failures[rank] += not partners
        for partner in partners:
            yield
            self._spares[KING - rank] -= slot == partner
            pairs = yield from self._extend(_paired(waits, slot, partner))
            self._spares[KING - rank] += slot == partner
            if pairs is not None:
                return [(slot, partner), *pairs]
        return None

    def _tightest(self, waits: Waits) -> tuple[int, list[int]]:
        """The card with the least choice, and its partners. Ranks that have failed go earlier."""
        best, least = (0, list[int]()), float("inf")
        for slot, before in waits.items():
            rank = self._ranks[slot]
            if (spares := self._spares[KING - rank]) and spares >= self._waiting(rank, waits):
                return slot, [slot]  # A spare partner is never in the way, and there are enough.
            partners = [slot] if spares else []
            for other in self._of_rank[KING - rank]:
                if other in waits and not (before >> other | waits[other] >> slot) & 1:
                    partners.append(other)
            if len(partners) < 2:
                return slot, partners
            if (choice := len(partners) / self._failures[rank]) < least:
                best, least = (slot, partners), choice
        return best

    def _waiting(self, rank: int, waits: Waits) -> int:
        return sum(slot in waits for slot in self._of_rank[rank])


def _paired(waits: Waits, one: int, other: int) -> Waits:
    """Whatever waited for either now waits for both, and for all that they wait for."""
    both = 1 << one | 1 << other
    more = both | waits[one] | waits[other]
    return {
        slot: before | more if before & both else before
        for slot, before in waits.items()
        if not both >> slot & 1
    }


@cache
def slots_on(layout: Layout) -> list[Slots]:
    return [sum(1 << slot for slot in slots) for slots in lying_on(layout)]
