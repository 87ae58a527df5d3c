"""What the cards on the table are worth to a counted goal, and the least of that which must stay.

To gain the most is to leave the least, and what is left is simple: the worth of a shape, which is
called the game's *end*, and that of the talon. Worth is in halves, as a pair's points are shared.
"""

from collections.abc import Generator, Iterator
from functools import cache, lru_cache, reduce
from itertools import accumulate
from operator import and_
from typing import NamedTuple

from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.goals import CLEAR, Counted, Marked, Rank
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.scoring import REMOVAL_POINTS, ROW_BONUSES
from puffin_bluff.solver.bounds import MEMO_SIZE, TALON_RANKS, leftovers, ranks_not_in
from puffin_bluff.solver.removals import Removal, Removals, after, following
from puffin_bluff.solver.shapes import numbers, shape_of, totals
from puffin_bluff.solver.talon import TALLY_OF, Tally, Talon, count_of, ranks_in, shortfall, tally

HALVES = 2
# A supply is a tally in which each rank that can't run out has this count, so that few differ.
ENDLESS = 7
_ONE_OF_EACH = sum(TALLY_OF[:KING])


class Surplus(NamedTuple):
    """The talon cards that the pyramid has no use for, on its way to some end."""

    cards: Tally
    lone: int  # the worth of those that have no partner among them
    may_pair: bool  # Others have one and are worth something, so their order matters.
    last: int  # the worth of one more, which is in their way until it clears the pyramid


class Worth:
    def __init__(self, position: Position, goal: Counted | Marked) -> None:
        pyramid, traits = position.pyramid, position.rules.traits
        self.removals = removals = Removals(position)
        self.unaided = removals.kings + removals.pairs
        self._neighbours_pair = traits.stock_top_is_free
        self._by_rank, of_rows = _values(goal)
        marked = goal.cards if isinstance(goal, Marked) else ()
        cards = totals([self._by_rank[c.rank] + (c in marked) if c else 0 for c in pyramid])
        # Each of these three is by a shape's number.
        self.slots = totals([1 << slot for slot in range(len(pyramid))])
        rows = [0, *(of_rows[slot.row] for slot in position.rules.layout.slots)]
        self.of_shape = [n + rows[s.bit_length()] for n, s in zip(cards, self.slots, strict=True)]
        self._wanted = totals([TALLY_OF[card.partner_rank] if card else 0 for card in pyramid])
        self._start = shape_of(pyramid).bit_length() - 1
        self._talon = ranks_in(position.waste + position.stock)
        self._held = tally(self._talon)
        self.on_table = self.of_shape[self._start] + self.of_talon(self._talon)
        apex = pyramid[0]
        is_taken_last = not (traits.clears_piles or any(apex in p.cards for p in removals.pairs))
        self._last_rank = apex.partner_rank if apex and is_taken_last else 0
        self._surplus = lru_cache(MEMO_SIZE)(self._find_surplus)
        self._unpaired = lru_cache(MEMO_SIZE)(self._find_unpaired)
        self._of_tally = lru_cache(MEMO_SIZE)(self._add_up)
        self.always_possible = cache(self._find_always_possible)
        self.memos = self._surplus, self._unpaired, self._of_tally, self.always_possible
        self._reached: list[tuple[int, int]] = []

    def of_talon(self, talon: Talon) -> int:
        return sum(talon.translate(self._by_rank))

    def ends(self, allowed: int) -> Generator[None, None, dict[int, int]]:
        """Those at which unlimited passes could leave no more than `allowed`, with how little."""
        ends = {}
        for by_count, end in (yield from self._ends_by_count()):
            if by_count <= allowed:
                yield
                if (least := self._least_at(end)) <= allowed:
                    ends[end] = least
        return ends

    def least(self) -> Generator[None, None, int]:
        """No game leaves less, and with enough passes nearly every game can leave so little."""
        least = self.on_table
        for by_count, end in (yield from self._ends_by_count()):
            if by_count < least:
                yield
                least = min(least, self._least_at(end))
        return least

    def staying(self) -> Generator[None, None, int]:
        """The slots that no game can empty, whatever the order of the talon. Each has a bit."""
        return reduce(and_, (self.slots[end] for _, end in (yield from self._ends_by_count())))

    def supply(self, number: int, held: Tally) -> Tally:
        """The talon, as a shape sees it."""
        short = shortfall(self._wanted[number], held)
        return held | ENDLESS * (_ONE_OF_EACH & ~(short | short >> 1 | short >> 2))

    def surplus(self, number: int, end: int, held: Tally) -> Surplus | None:
        """None if the way from that shape to that end is short of partners."""
        wanted = self._wanted[number] - self._wanted[end]
        return self._surplus(wanted, held, 0 if end else self._last_rank)

    def left_of(self, surplus: Surplus, talon: Talon) -> int:
        """The least of its worth that must stay, since only neighbours can pair."""
        if not surplus.may_pair:
            return surplus.lone
        ranks = talon.translate(None, ranks_not_in(surplus.cards) + bytes([KING]))
        return self._unpaired(ranks, surplus.cards) - surplus.last

    def _least_at(self, end: int) -> int:
        return self.of_shape[end] + self.left_of(self._surplus_at(end), self._talon)

    def _surplus_at(self, end: int) -> Surplus:
        surplus = self.surplus(self._start, end, self._held)
        assert surplus, "the end can be reached"
        return surplus

    def _ends_by_count(self) -> Generator[None, None, list[tuple[int, int]]]:
        """Each shape that can be reached, after the least that it leaves if order is no bar."""
        if self._reached:
            return self._reached
        reached, ends = 0, []
        layer = {self.supply(self._start, self._held): 1 << self._start}
        while layer:
            earlier, layer = layer, {}
            for supply, arrivals in earlier.items():
                shapes = following(arrivals, self.always_possible(supply))
                reached |= shapes
                for taking, rest in self.scarce_takes(supply):
                    layer[rest] = layer.get(rest, 0) | after(shapes, taking)
                yield
        for end in numbers(reached):
            ends.append((self.of_shape[end] + self._surplus_at(end).lone, end))
            if end % 16 == 0:
                yield
        self._reached = sorted(ends)
        return self._reached

    def scarce_takes(self, supply: Tally) -> Iterator[tuple[list[Removal], Tally]]:
        """For each rank that may run out: its takes, and the supply after one."""
        for rank in TALON_RANKS:
            if 0 < count_of(supply, rank) < ENDLESS:
                yield self.removals.taking[rank], supply - TALLY_OF[rank]

    def _find_always_possible(self, supply: Tally) -> list[Removal]:
        endless = (rank for rank in TALON_RANKS if count_of(supply, rank) == ENDLESS)
        return [one for rank in endless for one in self.removals.taking[rank]] + self.unaided

    def _find_surplus(self, wanted: Tally, held: Tally, last_rank: int) -> Surplus | None:
        """The pyramid pairs its own cards only where it must: two takes remove more."""
        missing = shortfall(wanted, held)
        own_pairs = missing + shortfall(_partners(missing), missing)
        if shortfall(own_pairs, wanted):
            return None
        cards = shortfall(held + own_pairs, wanted)
        lone = shortfall(cards, _partners(cards)) if self._neighbours_pair else cards
        is_in_the_way = last_rank and count_of(held, last_rank) > count_of(cards, last_rank)
        last = last_rank if is_in_the_way else 0
        may_pair = self._of_tally(cards - lone) > 0
        return Surplus(cards + TALLY_OF[last], self._of_tally(lone), may_pair, self._by_rank[last])

    def _add_up(self, cards: Tally) -> int:
        return sum([count_of(cards, rank) * self._by_rank[rank] for rank in TALON_RANKS])

    def _find_unpaired(self, ranks: bytes, cards: Tally) -> int:
        return min(map(self.of_talon, leftovers(ranks, cards)))


def worth_of(position: Position, goal: Counted | Marked) -> Worth:
    """The searches for one position's targets share it."""
    aimless = goal.aiming_at(None) if isinstance(goal, Counted) else goal
    return _latest(position._replace(goal=CLEAR), aimless)


_latest = lru_cache(maxsize=1)(Worth)


def _values(goal: Counted | Marked) -> tuple[bytes, list[int]]:
    """By rank, as a table for `bytes.translate`; and by row, with the rows above it."""
    if isinstance(goal, Marked):
        cards, rows = [0], [0] * KING
    elif isinstance(goal, Rank):
        cards, rows = [HALVES * (rank == goal.rank) for rank in range(KING + 1)], [0] * KING
    else:
        cards = [0, *[REMOVAL_POINTS for _ in TALON_RANKS], HALVES * REMOVAL_POINTS]
        rows = [HALVES * bonus for bonus in accumulate(ROW_BONUSES)]
    return bytes(cards).ljust(256, b"\0"), rows


@lru_cache(MEMO_SIZE)
def _partners(cards: Tally) -> Tally:
    return sum(count_of(cards, rank) * TALLY_OF[KING - rank] for rank in TALON_RANKS)
