"""The ends that would meet a target, and the three easier games, aimed at those."""

from collections import defaultdict
from functools import cache, lru_cache

from puffin_bluff.engine.rules import RuleSet
from puffin_bluff.solver.bounds import MEMO_SIZE, WasteBound
from puffin_bluff.solver.counted.worth import Surplus, Worth
from puffin_bluff.solver.removals import before, following, leading_to
from puffin_bluff.solver.shapes import Shapes, numbers
from puffin_bluff.solver.talon import Tally, Talon

# For each end that a shape may come to: the talon's surplus then, and how much of it may stay.
Demands = frozenset[tuple[Surplus, int]]


class Ends:
    def __init__(self, worth: Worth, ends: dict[int, int], allowed: int, traits: RuleSet) -> None:
        self.numbers, self._worth, self._allowed = list(ends), worth, allowed
        self.slack = allowed - min(ends.values(), default=allowed)  # the most that may go to waste
        self._leaving = cache(self._find_leaving)
        self._supplied = lru_cache(MEMO_SIZE)(self._find_supplied)
        self._demands = lru_cache(MEMO_SIZE)(self._find_demands)
        self._by_demands = lru_cache(MEMO_SIZE)(self._group_by_demands)
        self.settle = lru_cache(MEMO_SIZE)(self._settle)
        self.waste = WasteBound(worth.removals, traits, self.met_with, pairs_wait=False)
        self.memos = self._supplied, self._demands, self._by_demands, self.settle, *self.waste.memos

    def met_with(self, talon: Talon) -> Shapes:
        """The shapes that meet the target, though this talon is left."""
        return self._leaving(self._allowed - self._worth.of_talon(talon))

    def nesting(self, shapes: Shapes, talon: Talon, held: Tally) -> Shapes:
        """Those of `shapes` for which enough of the talon's surplus can pair off."""
        left_of = self._worth.left_of
        for demands, group in self._by_demands(shapes, held):
            if all(left_of(surplus, talon) > spare for surplus, spare in demands):
                shapes ^= group
        return shapes

    def _settle(self, shapes: Shapes, held: Tally) -> Shapes:
        """All that `shapes` can become without the talon, and still find partners for some end."""
        supply, settled = self._worth.supply, 0
        for number in numbers(following(shapes, self._worth.unaided)):
            settled |= 1 << number & self._supplied(supply(number, held))
        return settled

    def _find_leaving(self, most: int) -> Shapes:
        return sum(1 << end for end in self.numbers if self._worth.of_shape[end] <= most)

    def _find_supplied(self, supply: Tally) -> Shapes:
        shapes = self._leaving(self._allowed)
        for taking, rest in self._worth.scarce_takes(supply):
            shapes |= before(self._supplied(rest), taking)
        return leading_to(shapes, self._worth.always_possible(supply))

    def _group_by_demands(self, shapes: Shapes, held: Tally) -> list[tuple[Demands, Shapes]]:
        groups: defaultdict[Demands, Shapes] = defaultdict(int)
        for number in numbers(shapes):
            if (demands := self._demands(number, held)) is not None:
                groups[demands] |= 1 << number
        return list(groups.items())

    def _find_demands(self, number: int, held: Tally) -> Demands | None:
        """None if some end will do, whatever the order of the talon."""
        worth, demands = self._worth, set()
        for end in self.numbers:
            if not worth.slots[end] & ~worth.slots[number]:
                surplus = worth.surplus(number, end, held)
                if surplus and surplus.lone <= (spare := self._allowed - worth.of_shape[end]):
                    if not surplus.may_pair:
                        return None
                    demands.add((surplus, spare))
        return frozenset(demands)
