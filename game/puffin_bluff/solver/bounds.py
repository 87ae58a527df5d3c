"""Two easier games. A shape that loses either of them loses the real one, and can be dropped."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.rules import RuleSet
from puffin_bluff.solver.removals import Removal, Removals, after, before, leading_to
from puffin_bluff.solver.shapes import EMPTY, EVERY_SHAPE, Shapes
from puffin_bluff.solver.talon import RANK, TALLY_OF, Tally, Talon, shortfall

MEMO_SIZE = 8192  # entries in each memo
TALON_RANKS = bytes(range(1, KING))


class Pairings:
    """What some of the pyramid's own pairs can do, if any of its cards may also leave alone."""

    def __init__(self, pairs: Iterable[Removal], singles: Sequence[Removal]) -> None:
        self._singles = singles
        self._pairs_by_tally: dict[Tally, list[Removal]] = {}
        for pair in pairs:
            both = sum(TALLY_OF[card.rank] for card in pair.cards)
            self._pairs_by_tally.setdefault(both, []).append(pair)
        self.making_up = lru_cache(MEMO_SIZE)(self._find_making_up)

    def _find_making_up(self, missing: Tally) -> Shapes:
        """The shapes whose own pairs can make up for the `missing` partners."""
        if not missing:
            return EVERY_SHAPE
        ready = 0
        for both, pairs in self._pairs_by_tally.items():
            if (still_missing := shortfall(missing, both)) != missing:
                if not (then := self.making_up(still_missing)):
                    return 0  # Not even a smaller lack can be made up.
                ready |= before(then, pairs)
        return leading_to(ready, self._singles)


class SupplyBound:
    """The game in which any talon card can be had at any time: that of unlimited passes.

    Only one thing can go wrong in it. Where the talon is short of partners, pyramid cards must
    pair with each other, and the way they lie may forbid that.
    """

    def __init__(self, removals: Removals, wanted: list[Tally]) -> None:
        self._removals = removals
        self._wanted = wanted  # by shape number, the partners of its cards
        self._making_up = Pairings(removals.pairs, removals.singles).making_up
        self.settle = lru_cache(MEMO_SIZE)(self._settle)

    def forget(self) -> Iterator[None]:
        for memo in (self._making_up, self.settle):
            memo.cache_clear()
            yield

    def _settle(self, shapes: Shapes, held: Tally) -> Shapes:
        """All that `shapes` can become without the talon, and still win this easier game."""
        settled = 0
        while shapes:
            for legal_in, stride, _ in reversed(self._removals.kings):
                if showing := shapes & legal_in:
                    shapes = shapes ^ showing | showing >> stride
            shapes = self._supplied(shapes & ~settled, held)
            settled |= shapes
            shapes = shapes and after(shapes, self._removals.pairs)
        return settled

    def _supplied(self, shapes: Shapes, held: Tally) -> Shapes:
        supplied = 0
        while shapes:
            number = shapes.bit_length() - 1
            shape = 1 << number
            shapes ^= shape
            supplied |= shape & self._making_up(shortfall(self._wanted[number], held))
        return supplied


class WasteBound:
    """A last pass in which the waste keeps its order, but the stock's ranks never run out."""

    def __init__(self, removals: Removals, traits: RuleSet) -> None:
        self._removals = removals
        self._neighbours_pair = traits.stock_top_is_free
        self._won_above_waste = 0 if traits.clears_piles else EMPTY
        self._winners = lru_cache(MEMO_SIZE)(self._find_winners)
        self._winners_under = lru_cache(MEMO_SIZE)(self._find_winners_under)
        self._start_of_pairs = lru_cache(MEMO_SIZE)(_start_of_pairs)
        self._possible = lru_cache(MEMO_SIZE)(self._find_possible)

    def forget(self) -> Iterator[None]:
        for memo in (self._winners, self._winners_under, self._start_of_pairs, self._possible):
            memo.cache_clear()
            yield

    def winners(self, waste: Talon, stock: Talon) -> Shapes:
        """The shapes that win this easier game."""
        return self._winners(waste, TALON_RANKS.translate(None, stock))

    def _find_winners(self, waste: Talon, not_in_stock: bytes) -> Shapes:
        if not waste:
            return leading_to(EMPTY, self._possible(not_in_stock))
        beneath = self._winners(waste[:-1], not_in_stock)
        winners = self._winners_under(RANK[waste[-1]], beneath, not_in_stock)
        if self._neighbours_pair and (start := self._start_of_pairs(waste)) is not None:
            winners |= self._winners(waste[:start], not_in_stock)
        return winners

    def _find_winners_under(self, top_rank: int, beneath: Shapes, not_in_stock: bytes) -> Shapes:
        """A winner either never needs the waste, or is rid of its top card and wins from there."""
        goals = self._won_above_waste | before(beneath, self._removals.taking[top_rank])
        if self._neighbours_pair and KING - top_rank not in not_in_stock:
            goals |= beneath
        return leading_to(goals, self._possible(not_in_stock))

    def _find_possible(self, not_in_stock: bytes) -> list[Removal]:
        """The removals that need no card from the waste."""
        singles = self._removals.singles
        supplied = [one for one in singles if one.cards[0].partner_rank not in not_in_stock]
        return supplied + self._removals.pairs


def _start_of_pairs(waste: Talon) -> int | None:
    """Where the shortest run of nested pairs that ends with the top card starts, if one does."""
    waiting: list[int] = []
    for index in reversed(range(len(waste))):
        if waiting and RANK[waste[index]] + waiting[-1] == KING:
            waiting.pop()
            if not waiting:
                return index
        else:
            waiting.append(RANK[waste[index]])
    return None
