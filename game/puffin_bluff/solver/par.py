"""The search for a shortest win: depth first, for any win that is shorter than the best so far.

Like the verdict's search it holds a set of shapes, and never chooses a move within the pyramid.
But here every card passed has a cost, so Kings stay in the piles and pairs leave as they meet.

Moves within the pyramid need no counting. Its Kings take a move each, and its other cards half a
move each, whichever way they leave. What remains to be counted, in half moves, is a win's *cost*.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache

from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.bounds import MEMO_SIZE
from puffin_bluff.solver.line import Plan
from puffin_bluff.solver.removals import Removals, before, leading_to
from puffin_bluff.solver.shapes import EMPTY, Shapes, numbers, shape_of, totals
from puffin_bluff.solver.tables import Tables
from puffin_bluff.solver.talon import TALLY_OF, Tally, ranks_in, tally

TAKE = 1  # the talon card's half of a pair with the pyramid
MOVE = 2  # a draw, a recycle, or a King or a pair from the talon

# Whether to remove a King that is drawn need not be chosen. It stays for nothing until it is in
# the way, and is then charged as if it had left at once.
_DRAWN_KING = bytes([KING + 1])
_KINGS = bytes([KING]) + _DRAWN_KING

PLENTY = 25  # recycles, for unlimited passes: each pass takes one of at most 25 cards, or is idle
# In a key, this stands between the waste and the stock, and tells how many recycles are left.
DIVIDER = [bytes([100 + recycles]) for recycles in range(PLENTY + 1)]
# The table of losses counts in moments. With less to spend, a position is at a later one.
LAST_MOMENT = 1 << 16

# Shapes, waste (top last), stock (top first), their tally, recycles left, the cost so far, and how
# many cards have just left from between the two piles.
State = tuple[Shapes, bytes, bytes, Tally, int, int, int]


def uncounted(position: Position) -> int:
    """The half moves that the pyramid's cards take, however they leave."""
    return sum(MOVE if card.is_king else TAKE for card in position.pyramid if card)


class Budget:
    """What a cost can reach."""

    def __init__(self, position: Position, removals: Removals, most: int) -> None:
        self._stock_top_is_free = position.rules.traits.stock_top_is_free
        self._sizes = totals([bool(card and not card.is_king) for card in position.pyramid])
        self._takes = lru_cache(MEMO_SIZE)(self._count_takes)
        # By what there is to spend, the shapes that it could clear if it all went on takes.
        unaided = removals.kings + removals.pairs
        self.affords = [leading_to(EMPTY, unaided)]
        while len(self.affords) <= most:
            shapes = self.affords[-1]
            if self.affords[-2:] != [shapes, shapes]:
                shapes = leading_to(shapes | before(shapes, removals.singles), unaided)
            self.affords.append(shapes)

    def reach(self, shapes: Shapes, spare: int) -> int:
        """The most stock cards that a win from `shapes` can come to, at a cost of `spare`."""
        fewest, most = self._takes(shapes)
        if self._stock_top_is_free:  # Each card costs a move, unless it is taken from the stock.
            return min(spare, (spare + most) // MOVE)
        return (spare - fewest) // MOVE

    def _count_takes(self, shapes: Shapes) -> tuple[int, int]:
        fewest = next(takes for takes, enough in enumerate(self.affords) if shapes & enough)
        return fewest, max(self._sizes[number] for number in numbers(shapes))


class ParSearch:
    def __init__(self, position: Position, tables: Tables, moves_to_beat: int) -> None:
        self._position = position
        self._stock_top_is_free = position.rules.traits.stock_top_is_free
        self._recycles = PLENTY if position.recycles_left is None else position.recycles_left
        self._tables = tables
        self._offers, self._settle = tables.offers, tables.supply.settle
        self._limit = MOVE * (moves_to_beat - 1) - uncounted(position)
        self._budget = Budget(position, tables.removals, self._limit)

    def run(self) -> Generator[None, None, Plan | None]:
        """The plan of a shortest win, or None if the moves to beat are already the fewest."""
        losses, affords = self._tables.losses, self._budget.affords
        clears_piles = self._position.rules.traits.clears_piles
        best = None
        path: list[tuple[Shapes, bytes, int, State]] = []
        untried = [iter([self._root()])]
        while untried:
            for state in untried[-1]:
                shapes, waste, stock, _, recycles, cost, _ = state
                spare = self._limit - cost
                if spare < 0 or not (shapes := shapes & affords[spare]):
                    continue
                key = waste + DIVIDER[recycles] + stock
                if not (shapes := losses.unproved(shapes, key, LAST_MOMENT - spare)):
                    continue
                if shapes & EMPTY and not (clears_piles and (waste or stock)):
                    best = _plan(self._position, [*(step for *_, step in path), state])
                    self._limit = cost - MOVE
                elif hopeful := self._hopeful(shapes, state, spare):
                    path.append((shapes, key, cost, state))
                    untried.append(self._successors(hopeful, state))
                    yield
                    break
            else:
                untried.pop()
                if path:
                    shapes, key, cost, _ = path.pop()
                    losses.add(shapes, key, LAST_MOMENT - (self._limit - cost))
        return best

    def _root(self) -> State:
        position = self._position
        waste, stock = ranks_in(position.waste), ranks_in(position.stock)
        held = tally(waste + stock)
        shapes = self._settle(shape_of(position.pyramid), held)
        return shapes, waste, stock, held, self._recycles, 0, 0

    def _hopeful(self, shapes: Shapes, state: State, spare: int) -> Shapes:
        """Those of `shapes` that the waste bound and the surplus bound allow."""
        _, waste, stock, held, recycles, _, _ = state
        tables = self._tables
        # In the first of several passes, the waste bound costs more time than it saves.
        if not recycles or recycles < self._recycles or tables.surplus:
            # The cards that a further pass could reach are as good as in the stock.
            again = recycles and max(0, self._budget.reach(shapes, spare - MOVE) - len(stock))
            if again < len(waste):
                buried = waste[again:].translate(None, _KINGS)
                shapes &= tables.waste.winners(buried, stock + waste[:again])
        if shapes and tables.surplus:
            return tables.surplus.winners(shapes, (waste + stock).translate(None, _KINGS), held)
        return shapes

    def _successors(self, shapes: Shapes, state: State) -> Iterator[State]:
        """Removals come first, so that short wins are found early, and cut the rest short."""
        _, waste, stock, held, recycles, cost, _ = state
        offers, settle = self._offers(shapes), self._settle
        showing = stock[0] if stock and self._stock_top_is_free else 0
        king_leaves = showing == KING or stock[:1] == _DRAWN_KING
        if king_leaves:
            yield shapes, waste, stock[1:], held, recycles, cost + MOVE, 1
        elif showing and (left := offers[showing]):
            rest = held - TALLY_OF[showing]
            yield settle(left, rest), waste, stock[1:], rest, recycles, cost + TAKE, 1

        if uncovered := waste.rstrip(_DRAWN_KING):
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

        if stock and not king_leaves:
            drawn = self._draws(stock, offers)
            count = len(drawn)
            yield shapes, waste + drawn, stock[count:], held, recycles, cost + MOVE * count, 0
        elif not stock and recycles and (recycled := self._recycled(shapes, state)):
            yield recycled

    def _draws(self, stock: bytes, offers: list[Shapes]) -> bytes:
        """The cards that are drawn before there is anything else to do."""
        if stock[0] == KING:
            return _DRAWN_KING
        for count in range(1, len(stock)):
            drawn, top = stock[count - 1], stock[count]
            if top >= KING or (
                offers[top] or drawn + top == KING if self._stock_top_is_free else offers[drawn]
            ):
                return stock[:count]
        return stock

    def _recycled(self, shapes: Shapes, state: State) -> State | None:
        """The start of the next pass, without the cards that are out of reach."""
        _, stock, _, held, recycles, cost, _ = state
        cost += MOVE
        spare = self._limit - cost
        if spare < 0 or not (shapes := shapes & self._budget.affords[spare]):
            return None
        reach = self._budget.reach(shapes, spare)
        if reach >= len(stock):
            return shapes, b"", stock, held, recycles - 1, cost, 0
        if self._position.rules.traits.clears_piles:
            return None
        held = tally(stock[:reach])
        return self._settle(shapes, held), b"", stock[:reach], held, 0, cost, 0


def _plan(position: Position, states: list[State]) -> Plan:
    """Name the cards that left the piles on the way through `states`."""
    cards = [*position.waste, *position.stock]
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
