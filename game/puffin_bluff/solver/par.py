"""The search for a shortest win: depth first, for any win that is shorter than the best so far.

Like the verdict's search it holds a set of shapes, and never chooses a move within the pyramid.
But here every card passed has a cost, so Kings stay in the piles and the stock turns card by card.
"""

from collections.abc import Generator, Iterator

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.budget import MOVE, TAKE, Budget, cost_of
from puffin_bluff.solver.line import Plan
from puffin_bluff.solver.shapes import EMPTY, Shapes, shape_of
from puffin_bluff.solver.tables import Tables
from puffin_bluff.solver.talon import TALLY_OF, Tally, tally

# A King that has been on top of the waste. It stays for nothing until it is in the way, and is then
# charged as if it had left at once.
SHOWN_KING = 14
_SHOWN_KING = bytes([SHOWN_KING])
_KINGS = bytes([KING, SHOWN_KING])

UNLIMITED = -1
# In a key, this stands between the waste and the stock, and tells how many recycles are left.
_DIVIDER = {recycles: bytes([100 + recycles]) for recycles in range(UNLIMITED, 3)}
# The table of losses counts in moments. With less to spend, a position is at a later one.
_LAST_MOMENT = 1 << 16

# Shapes, waste (top last), stock (top first), their tally, recycles left, the cost so far, and how
# many cards have just left from between the two piles.
State = tuple[Shapes, bytes, bytes, Tally, int, int, int]


class ParSearch:
    def __init__(self, position: Position, tables: Tables, moves_to_beat: int) -> None:
        self._position = position
        self._stock_top_is_free = position.rules.stock_top_is_free
        self._tables = tables
        self._limit = cost_of(moves_to_beat - 1, position)
        self._budget = Budget(position, tables.removals, self._limit)

    def run(self) -> Generator[None, None, Plan | None]:
        """The plan of a shortest win, or None if the moves to beat are already the fewest."""
        losses, affords = self._tables.losses, self._budget.affords
        root = self._root()
        best = None
        path: list[tuple[State, bytes, Shapes]] = []
        untried = [iter([root])]
        while untried:
            for state in untried[-1]:
                shapes, waste, stock, held, recycles, cost, _ = state
                spare = self._limit - cost
                if spare < 0 or not (shapes := shapes & affords[spare]):
                    continue
                key = waste + _DIVIDER[recycles] + stock
                if not (shapes := losses.unproved(shapes, key, _LAST_MOMENT - spare)):
                    continue
                if shapes & EMPTY and not (self._tables.surplus and (waste or stock)):
                    best = _plan(self._position, [*(step[0] for step in path), state])
                    self._limit = cost - MOVE
                elif hopeful := self._hopeful(shapes, waste, stock, held, recycles, spare):
                    path.append((state, key, shapes))
                    untried.append(self._successors(hopeful, waste, stock, held, recycles, cost))
                    yield
                    break
            else:
                untried.pop()
                if path:
                    state, key, shapes = path.pop()
                    losses.add(shapes, key, _LAST_MOMENT - (self._limit - state[5]))
        return best

    def _root(self) -> State:
        position = self._position
        waste, stock = (bytes(card.rank for card in p) for p in (position.waste, position.stock))
        held = tally(waste + stock)
        shapes = self._tables.supply.settle(shape_of(position.pyramid), held)
        recycles = UNLIMITED if position.recycles_left is None else position.recycles_left
        return shapes, waste, stock, held, recycles, 0, 0

    def _hopeful(
        self, shapes: Shapes, waste: bytes, stock: bytes, held: Tally, recycles: int, spare: int
    ) -> Shapes:
        if recycles == 2 and not self._tables.surplus:
            return shapes
        again = max(0, self._budget.reach(shapes, spare - MOVE) - len(stock)) if recycles else 0
        if again < len(waste):
            shapes &= self._tables.waste.winners(
                waste[again:].translate(None, _KINGS), stock + waste[:again]
            )
        if shapes and self._tables.surplus:
            talon = (waste + stock).translate(None, _KINGS)
            return self._tables.surplus.winners(shapes, talon, held)
        return shapes

    def _successors(
        self, shapes: Shapes, waste: bytes, stock: bytes, held: Tally, recycles: int, cost: int
    ) -> Iterator[State]:
        """Removals come first, so that short wins are found early, and cut the rest short."""
        offers, settle = self._tables.offers(shapes), self._tables.supply.settle
        showing = stock[0] if stock and self._stock_top_is_free else 0
        if showing == KING or stock[:1] == _SHOWN_KING:
            yield shapes, waste, stock[1:], held, recycles, cost + MOVE, 1
        elif showing and (left := offers[showing]):
            rest = held - TALLY_OF[showing]
            yield settle(left, rest), waste, stock[1:], rest, recycles, cost + TAKE, 1

        if uncovered := waste.rstrip(_SHOWN_KING):
            top, beneath = uncovered[-1], uncovered[:-1]
            gone = len(waste) - len(beneath)
            dug = cost + MOVE * (gone - 1)
            if top == KING:
                yield shapes, beneath, stock, held, recycles, dug + MOVE, gone
            elif left := offers[top]:
                rest = held - TALLY_OF[top]
                yield settle(left, rest), beneath, stock, rest, recycles, dug + TAKE, gone
            if showing and top + showing == KING:
                rest = held - TALLY_OF[top] - TALLY_OF[showing]
                yield settle(shapes, rest), beneath, stock[1:], rest, recycles, dug + MOVE, gone + 1

        if not stock:
            if waste and recycles:
                yield from self._recycle(shapes, waste, held, recycles, cost + MOVE)
        elif stock[0] < KING:
            count = self._draws(stock, offers)
            yield shapes, waste + stock[:count], stock[count:], held, recycles, cost + MOVE * count, 0
        elif stock[0] == KING and not showing:
            yield shapes, waste + _SHOWN_KING, stock[1:], held, recycles, cost + MOVE, 0

    def _draws(self, stock: bytes, offers: list[Shapes]) -> int:
        """How many cards to draw before there is anything else to do."""
        for count in range(1, len(stock)):
            drawn, top = stock[count - 1], stock[count]
            if top >= KING:
                return count
            if (offers[top] or drawn + top == KING) if self._stock_top_is_free else offers[drawn]:
                return count
        return len(stock)

    def _recycle(
        self, shapes: Shapes, stock: bytes, held: Tally, recycles: int, cost: int
    ) -> Iterator[State]:
        """The next pass, without the cards that are out of reach."""
        spare = self._limit - cost
        if spare < 0 or not (shapes := shapes & self._budget.affords[spare]):
            return
        reach = self._budget.reach(shapes, spare)
        if reach >= len(stock):
            yield shapes, b"", stock, held, max(recycles - 1, UNLIMITED), cost, 0
        elif not self._tables.surplus:
            held = tally(stock[:reach])
            yield self._tables.supply.settle(shapes, held), b"", stock[:reach], held, 0, cost, 0


def _plan(position: Position, states: list[State]) -> Plan:
    """Name the cards that left the piles on the way through `states`."""
    cards: list[Card] = [*position.waste, *position.stock]
    plan = Plan([], {}, set())
    for _, waste, *_, gone in states:
        leaving = [cards.pop(len(waste)) for _ in range(gone)]
        plan.kings.update(card for card in leaving if card.is_king)
        match [card for card in leaving if not card.is_king]:
            case [card]:
                plan.taken.append(card)
            case [earlier, later]:
                plan.partners[earlier] = later
    return plan
