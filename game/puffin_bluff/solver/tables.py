"""All that is worked out about one deal under one setting, which its searches share."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Protocol

from puffin_bluff.engine.position import Position
from puffin_bluff.solver.bounds import SupplyBound, SurplusBound, WasteBound
from puffin_bluff.solver.front import FrontBound
from puffin_bluff.solver.removals import Removals
from puffin_bluff.solver.shapes import EMPTY, EVERY_SHAPE, Shapes, shape_of, totals
from puffin_bluff.solver.talon import TALLY_OF, Talon, tally, talon_of

CAPACITY = 120_000  # talons
# One big dictionary would stall the page each time that it grew, or was freed. The count is prime
# because each shard needs the hash's low bits to vary among its own keys.
SHARD_COUNT = 61

# A proof is a moment, and the shapes that lose from then on: whoever is earlier in the passes
# can draw to catch up. A talon's proofs lie end to end in one integer, because tuples would
# set off long runs of the garbage collector.
_MOMENT_BITS = 32
_MOMENT = (1 << _MOMENT_BITS) - 1
_PROOF_BITS = _MOMENT_BITS + EVERY_SHAPE.bit_length()


class Losses:
    """What is proved lost. It holds only finished proofs, so any part can be dropped."""

    def __init__(self, capacity: int) -> None:
        self._shard_capacity = max(2, capacity // SHARD_COUNT)
        self.shards: list[dict[Talon, int]] = [{} for _ in range(SHARD_COUNT)]

    def __len__(self) -> int:
        return sum(map(len, self.shards))

    def add(self, shapes: Shapes, talon: Talon, moment: int) -> None:
        shard = self.shards[hash(talon) % SHARD_COUNT]
        proofs = shard.pop(talon, 0)
        if len(shard) >= self._shard_capacity:
            for oldest in list(islice(shard, len(shard) // 2)):
                del shard[oldest]
        place = 0  # of the proof for this moment, or else the end
        while (rest := proofs >> place) and rest & _MOMENT != moment:
            place += _PROOF_BITS
        shard[talon] = proofs | (shapes << _MOMENT_BITS | moment) << place

    def unproved(self, shapes: Shapes, talon: Talon, moment: int) -> Shapes:
        """Those of `shapes` that are not known to lose."""
        proofs = self.shards[hash(talon) % SHARD_COUNT].get(talon, 0)
        while proofs:
            if proofs & _MOMENT <= moment:
                shapes ^= shapes & proofs >> _MOMENT_BITS
            proofs >>= _PROOF_BITS
        return shapes

    def forget(self) -> Iterator[None]:
        for shard in self.shards:
            shard.clear()
            yield


class Tables:
    def __init__(self, opening: Position, capacity: int) -> None:
        traits = opening.rules.traits
        self.removals = removals = Removals(opening)
        wanted = totals([TALLY_OF[card.partner_rank] if card else 0 for card in opening.pyramid])
        self.supply = SupplyBound(removals, wanted)
        self.waste = WasteBound(
            removals,
            traits,
            lambda waste: 0 if waste and traits.clears_piles else EMPTY,
            pairs_wait=True,
        )
        self.surplus = SurplusBound(wanted) if traits.clears_piles else None
        self.front = FrontBound(removals, self.supply.pairings, wanted)
        self.offers = lru_cache(2048)(removals.offers)
        self.losses = Losses(capacity)

    def is_supplied(self, position: Position) -> bool:
        """Whether counting finds a partner for every card of the pyramid."""
        return bool(self.supply.settle(shape_of(position.pyramid), tally(talon_of(position)[0])))

    def forget(self) -> Iterator[None]:
        yield from self.losses.forget()
        surplus = self.surplus.memos if self.surplus else ()
        yield from forget(*self.supply.memos, *self.waste.memos, *self.front.memos)
        yield from forget(*surplus, self.offers)


class Memo(Protocol):
    def cache_clear(self) -> None: ...


def forget(*memos: Memo) -> Iterator[None]:
    """In small steps, and now: a memo refers to its owner, so it would wait for the collector."""
    for memo in memos:
        memo.cache_clear()
        yield
