"""The searches for a table with no stock, where a position is only the slots that hold a card."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.goals import Counted, Points
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.scoring import REMOVAL_POINTS, ROW_BONUSES
from puffin_bluff.solver.matching import Matching, Pair, Slots, slots_on

Line = list[Move]


def stockless_search(position: Position, *, shortest: bool) -> Generator[None, None, Line | None]:
    """A line that meets the goal, or None if there is none."""
    table, goal = _Table(position), position.goal
    target = len(goal.to_go(position))
    if isinstance(goal, Counted):
        target = (goal.target or 0) - goal.count(position)
    # Every line that clears the table has the same length, and a matching finds one far sooner.
    if goal.clears_table or (isinstance(goal, Points) and target == table.gain(0)):
        pairs = yield from Matching(position, position.on_table).search()
        return None if pairs is None else list(table.in_order(pairs))
    for left in table.walk(nearest_first=shortest):
        if table.gain(left) >= target:
            return table.line_to(left)
        yield
    return None


def most_to_gain(position: Position) -> Generator[None, None, int]:
    """For a counted goal."""
    table, most = _Table(position), 0
    if (yield from Matching(position, position.on_table).search()) is not None:
        return table.gain(0)
    for left in table.walk(nearest_first=False):
        if (most := max(most, table.gain(left))) == table.gain(0):
            break
        yield
    return most


class _Table:
    def __init__(self, position: Position) -> None:
        layout, goal = position.rules.layout, position.goal
        self._cards = {slot: card for slot, card in enumerate(position.pyramid) if card}
        self._on = slots_on(layout)
        self._all, self._wanted = self._slots(position.on_table), self._slots(goal.wanted(position))
        self._kings = self._slots([card for card in position.on_table if card.is_king])
        rows = (_bits(row) & self._all for row in layout.pyramid_rows)
        self._bonuses = [(row, bonus) for row, bonus in zip(rows, ROW_BONUSES, strict=False) if row]
        self._counts_points = isinstance(goal, Points)
        self._came_from: dict[Slots, Slots] = {}

    def gain(self, left: Slots) -> int:
        """Towards the goal, once only these slots are left: in points, or else in wanted cards."""
        gone = self._all ^ left
        if not self._counts_points:
            return (gone & self._wanted).bit_count()
        removals = (gone.bit_count() + (gone & self._kings).bit_count()) // 2
        return REMOVAL_POINTS * removals + sum([n for row, n in self._bonuses if not row & left])

    def walk(self, *, nearest_first: bool) -> Iterator[Slots]:
        """Each position once. Unless moves count, a free King leaves before anything else."""
        came_from = self._came_from = {self._all: self._all}
        waiting = deque(came_from)
        while waiting:
            yield (left := waiting.popleft() if nearest_first else waiting.pop())
            for leaving in self._removals(left, kings_first=not nearest_first):
                if (after := left ^ leaving) not in came_from:
                    came_from[after] = left
                    waiting.append(after)

    def line_to(self, left: Slots) -> Line:
        """For a position of the latest walk."""
        line = []
        while (earlier := self._came_from[left]) != left:
            line.append(self._move(earlier ^ left))
            left = earlier
        return line[::-1]

    def in_order(self, pairs: Sequence[Pair]) -> Iterator[Move]:
        """These pairs and every King, as they come free. Kings go first, and then the highest."""
        kings = [(slot, slot) for slot, card in self._cards.items() if card.is_king]
        waiting, left, on = kings + sorted(pairs, key=min), self._all, self._on
        while waiting:
            pair = next(pair for pair in waiting if not left & (on[pair[0]] | on[pair[1]]))
            waiting.remove(pair)
            left ^= _bits(set(pair))
            yield self._move(_bits(set(pair)))

    def _removals(self, left: Slots, *, kings_first: bool) -> list[Slots]:
        free: dict[int, list[Slots]] = {}
        removals, on = [], self._on
        for slot, (rank, _) in self._cards.items():
            if left >> slot & 1 and not left & on[slot]:
                if rank == KING and kings_first:
                    return [1 << slot]
                others = [0] if rank == KING else free.get(KING - rank, [])
                removals += [1 << slot | other for other in others]
                free.setdefault(rank, []).append(1 << slot)
        return removals

    def _slots(self, cards: Sequence[Card]) -> Slots:
        return _bits(slot for slot, card in self._cards.items() if card in cards)

    def _move(self, leaving: Slots) -> Move:
        return Move.remove(*(card for slot, card in self._cards.items() if leaving >> slot & 1))


def _bits(slots: Iterable[int]) -> Slots:
    return sum(1 << slot for slot in slots)
