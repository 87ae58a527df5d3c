"""All that is worked out about one deal under one setting, which its searches share."""

from collections.abc import Iterator
from functools import lru_cache

from puffin_bluff.engine.position import Position
from puffin_bluff.solver.bounds import SupplyBound, SurplusBound, WasteBound
from puffin_bluff.solver.losses import Losses
from puffin_bluff.solver.removals import Removals, after
from puffin_bluff.solver.shapes import totals
from puffin_bluff.solver.talon import TALLY_OF


class Tables:
    def __init__(self, opening: Position, capacity: int) -> None:
        traits = opening.rules.traits
        self.removals = removals = Removals(opening)
        wanted = totals([TALLY_OF[card.partner_rank] if card else 0 for card in opening.pyramid])
        self.supply = SupplyBound(removals, wanted)
        self.waste = WasteBound(removals, traits)
        self.surplus = SurplusBound(wanted) if traits.clears_piles else None
        # For each rank, the shapes that are left once a talon card of that rank is taken.
        self.offers = lru_cache(2048)(
            lambda shapes: [after(shapes, taking) for taking in removals.taking]
        )
        self.losses = Losses(capacity)

    def forget(self) -> Iterator[None]:
        yield from self.losses.forget()
        surplus = self.surplus.memos if self.surplus else ()
        for memo in (*self.supply.memos, *self.waste.memos, *surplus, self.offers):
            memo.cache_clear()
            yield
