"""Three easier games. A shape that loses any of them loses the real one, and can be dropped."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.rules import RuleSet
from puffin_bluff.solver.removals import Removal, Removals, after, before, leading_to
from puffin_bluff.solver.shapes import EVERY_SHAPE, Shapes, numbers
from puffin_bluff.solver.talon import RANK, TALLY_OF, Tally, Talon, shortfall

MEMO_SIZE = 8192  # entries in each memo
TALON_RANKS = bytes(range(1, KING))


class Pairings:
    """What some of the pyramid's own pairs can do, if any of its cards may also leave alone."""

    def __init__(self, pairs: Iterable[Removal], singles: Sequence[Removal]) -> None:
        self._singles = singles
        self.by_tally: dict[Tally, list[Removal]] = {}
        for pair in pairs:
            both = sum(TALLY_OF[card.rank] for card in pair.cards)
            self.by_tally.setdefault(both, []).append(pair)
        self.making_up = lru_cache(MEMO_SIZE)(self._find_making_up)

    def _find_making_up(self, missing: Tally) -> Shapes:
        """The shapes whose own pairs can make up for the `missing` partners."""
        if not missing:
            return EVERY_SHAPE
        ready = 0
        for both, pairs in self.by_tally.items():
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
        self.pairings = Pairings(removals.pairs, removals.singles)
        self._making_up = self.pairings.making_up
        self._ways_on = lru_cache(MEMO_SIZE // 4)(self._find_ways_on)
        self.settle = lru_cache(MEMO_SIZE)(self._settle)
        self.memos = self._making_up, self._ways_on, self.settle

    def _settle(self, shapes: Shapes, held: Tally) -> Shapes:
        """All that `shapes` can become without the talon, and still win this easier game."""
        settled, making_up = 0, self._making_up
        for wanted, group in self._ways_on(shapes).items():
            settled |= group & making_up(shortfall(wanted, held))
        return settled

    def _find_ways_on(self, shapes: Shapes) -> dict[Tally, Shapes]:
        """All that `shapes` can become without the talon, by the partners that each then wants."""
        reached = 0
        while shapes:
            for legal_in, stride, _ in reversed(self._removals.kings):
                if showing := shapes & legal_in:
                    shapes = shapes ^ showing | showing >> stride
            shapes &= ~reached
            reached |= shapes
            shapes = after(shapes, self._removals.pairs)
        groups: dict[Tally, Shapes] = {}
        for number in numbers(reached):
            groups[self._wanted[number]] = groups.get(self._wanted[number], 0) | 1 << number
        return groups


class WasteBound:
    """A last pass in which the waste keeps its order, but the stock's ranks never run out.

    `won_above` gives the shapes that have won, though a waste is left. With `pairs_wait`, partners
    in the waste may be taken to have left as the cursor passed.
    """

    def __init__(
        self,
        removals: Removals,
        traits: RuleSet,
        won_above: Callable[[Talon], Shapes],
        *,
        pairs_wait: bool,
    ) -> None:
        self._removals = removals
        self._neighbours_pair = traits.stock_top_is_free
        self._pairs_wait = pairs_wait and traits.stock_top_is_free
        self._won_above = won_above
        self._winners = lru_cache(MEMO_SIZE)(self._find_winners)
        self._winners_under = lru_cache(MEMO_SIZE)(self._find_winners_under)
        self._start_of_pairs = lru_cache(MEMO_SIZE)(_start_of_pairs)
        self._possible = lru_cache(MEMO_SIZE)(self._find_possible)
        self.memos = self._winners, self._winners_under, self._start_of_pairs, self._possible

    def winners(self, waste: Talon, stock: Talon) -> Shapes:
        """The shapes that win this easier game."""
        return self._winners(waste, TALON_RANKS.translate(None, stock))

    def _find_winners(self, waste: Talon, not_in_stock: bytes) -> Shapes:
        won = self._won_above(waste)
        if not waste:
            return leading_to(won, self._possible(not_in_stock))
        beneath = self._winners(waste[:-1], not_in_stock)
        winners = self._winners_under(RANK[waste[-1]], won, beneath, not_in_stock)
        if self._pairs_wait and (start := self._start_of_pairs(waste)) is not None:
            winners |= self._winners(waste[:start], not_in_stock)
        return winners

    def _find_winners_under(
        self, top_rank: int, won: Shapes, beneath: Shapes, not_in_stock: bytes
    ) -> Shapes:
        """A winner either never needs the waste, or is rid of its top card and wins from there."""
        if top_rank == KING or (self._neighbours_pair and KING - top_rank not in not_in_stock):
            won |= beneath
        if top_rank != KING:
            won |= before(beneath, self._removals.taking[top_rank])
        return leading_to(won, self._possible(not_in_stock))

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


class SurplusBound:
    """The game of unlimited passes, for rules under which the talon must go too.

    The talon cards that the pyramid has no use for must pair with each other. Only neighbours can
    pair, so those pairs must nest like brackets: 2 5 8 J can go, but 2 5 J 8 never can.
    """

    def __init__(self, wanted: list[Tally]) -> None:
        self._wanted = wanted  # by shape number, the partners of its cards
        self._by_surplus = lru_cache(MEMO_SIZE)(self._group_by_surplus)
        self._nests = lru_cache(MEMO_SIZE)(nests)
        self.memos = self._by_surplus, self._nests

    def winners(self, shapes: Shapes, talon: Talon, held: Tally) -> Shapes:
        """Those of `shapes` that leave the talon a surplus which it can pair off."""
        for surplus, other_ranks, group in self._by_surplus(shapes, held):
            if not self._nests(talon.translate(RANK).translate(None, other_ranks), surplus):
                shapes ^= group
        return shapes

    def _group_by_surplus(self, shapes: Shapes, held: Tally) -> list[tuple[Tally, bytes, Shapes]]:
        groups: dict[Tally, Shapes] = {}
        for number in numbers(shapes):
            if surplus := shortfall(held, self._wanted[number]):
                groups[surplus] = groups.get(surplus, 0) | 1 << number
        return [(surplus, ranks_not_in(surplus), group) for surplus, group in groups.items()]


@lru_cache(MEMO_SIZE)
def ranks_not_in(cards: Tally) -> bytes:
    return bytes(rank for rank in TALON_RANKS if not cards & 15 * TALLY_OF[rank])


def nests(ranks: bytes, surplus: Tally) -> bool:
    """Whether the cards of `surplus` can be picked from `ranks` so that they pair off."""
    return b"" in leftovers(ranks, surplus)


def leftovers(ranks: bytes, surplus: Tally) -> list[bytes]:
    """What may be left if the cards of `surplus` are picked from `ranks`, and neighbours pair."""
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
    return [waiting for unpicked, waiting in ways if not unpicked]
