"""The search for a shortest win: depth first, for any win that is shorter than the best so far.

Like the verdict's search it holds a set of shapes, and chooses only what to remove from the talon.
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
_CODES = [bytes([rank]) for rank in range(KING)]

PLENTY = 25  # recycles, for unlimited passes: each pass takes one of at most 25 cards, or is idle
# In a key, this stands between the waste and the stock, and tells how many recycles are left.
DIVIDER = [bytes([100 + recycles]) for recycles in range(PLENTY + 1)]
# The table of losses counts in moments. With less to spend, a position is at a later one.
LAST_MOMENT = 1 << 16
STATES_A_STEP = 16  # A pause after each would cost about as much as a small state does.

# Shapes, waste (top last), stock (top first), their tally, recycles left, the cost so far, and the
# whole waste that has just been turned over, if any.
State = tuple[Shapes, bytes, bytes, Tally, int, int, bytes]


def uncounted(position: Position) -> int:
    """The half moves that the pyramid's cards take, however they leave."""
    return sum(MOVE if card.is_king else TAKE for card in position.pyramid if card)


class Budget:
    """What a cost can reach."""

    def __init__(self, position: Position, removals: Removals, most: int) -> None:
        self._stock_top_is_free = position.rules.traits.stock_top_is_free
        self._sizes = totals([bool(card and not card.is_king) for card in position.pyramid])
        self.takes = lru_cache(MEMO_SIZE)(self._count_takes)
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
        fewest, most = self.takes(shapes)
        if self._stock_top_is_free:  # Each card costs a move, unless it is taken from the stock.
            return min(spare, (spare + most) // MOVE)
        return (spare - fewest) // MOVE

    def _count_takes(self, shapes: Shapes) -> tuple[int, int]:
        """The fewest and the most that clear one of `shapes`."""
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
        unproved, successors = losses.unproved, self._successors
        best, entered = None, 0
        path: list[tuple[Shapes, bytes, int, State]] = []
        untried = [iter([self._root()])]
        while untried:
            for state in untried[-1]:
                shapes, waste, stock, _, recycles, cost, _ = state
                spare = self._limit - cost
                if spare < 0 or not (shapes := shapes & affords[spare]):
                    continue
                key = waste + DIVIDER[recycles] + stock
                if not (shapes := unproved(shapes, key, LAST_MOMENT - spare)):
                    continue
                if shapes & EMPTY and not (clears_piles and (waste or stock)):
                    best = _plan(self._position, [*(step for *_, step in path), state])
                    self._limit = cost - MOVE
                    continue
                # While a recycle is left, the waste bound costs more time than it saves.
                hopeful = shapes if recycles and not clears_piles else self._hopeful(shapes, state)
                if hopeful:
                    path.append((shapes, key, cost, state))
                    untried.append(successors(hopeful, state))
                    if not (entered := entered + 1) % STATES_A_STEP:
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
        return shapes, waste, stock, held, self._recycles, 0, b""

    def _hopeful(self, shapes: Shapes, state: State) -> Shapes:
        """Those of `shapes` that the waste bound and the surplus bound allow."""
        _, waste, stock, held, recycles, cost, _ = state
        tables, spare = self._tables, self._limit - cost
        # The cards that a further pass could reach are as good as in the stock.
        again = recycles and max(0, self._budget.reach(shapes, spare - MOVE) - len(stock))
        if again < len(waste):
            buried = waste[again:].translate(None, _KINGS)
            shapes &= tables.waste.winners(buried, stock + waste[:again])
        if shapes and tables.surplus:
            return tables.surplus.winners(shapes, (waste + stock).translate(None, _KINGS), held)
        return shapes

    def _successors(self, shapes: Shapes, state: State) -> Iterator[State]:
        """Each next removal from the talon, nearest first for a short win; then a recycle."""
        _, waste, stock, held, recycles, cost, _ = state
        offers, settle = self._offers(shapes), self._settle
        if waste and (waste[-1] >= KING or offers[waste[-1]]):
            yield self._from_waste(shapes, state, offers)

        is_face_up = self._stock_top_is_free
        take = TAKE if is_face_up else MOVE + TAKE
        partner = KING - waste[-1] if waste and is_face_up else 0
        dearest = self._limit - self._budget.takes(shapes)[0]
        for passed, card in enumerate(stock, start=1):
            if cost > dearest:
                return
            if card < KING:
                if left := offers[card]:
                    rest = held - TALLY_OF[card]
                    if left := settle(left, rest):
                        yield left, waste, stock[passed:], rest, recycles, cost + take, b""
                if card == partner:
                    rest = held - TALLY_OF[card] - TALLY_OF[KING - card]
                    if left := settle(shapes, rest):
                        yield left, waste[:-1], stock[passed:], rest, recycles, cost + MOVE, b""
                waste += _CODES[card]
                partner = is_face_up and KING - card
            elif card == KING and not is_face_up:
                waste += _DRAWN_KING
            cost += MOVE

        if stock and not waste:  # Only Kings were left.
            yield shapes, b"", b"", held, recycles, cost, b""
        elif waste and recycles and cost + MOVE <= dearest:
            yield self._recycled(shapes, waste, held, recycles, cost + MOVE)

    def _from_waste(self, shapes: Shapes, state: State, offers: list[Shapes]) -> State:
        """Its top card leaves, after any drawn Kings on it. If it can't, no shape is left."""
        _, waste, stock, held, recycles, cost, _ = state
        uncovered = waste.rstrip(_DRAWN_KING)
        top, cost = uncovered[-1] if uncovered else 0, cost + MOVE * (len(waste) - len(uncovered))
        if top == KING:
            return shapes, uncovered[:-1], stock, held, recycles, cost + MOVE, b""
        rest = held - TALLY_OF[top]
        left = top and offers[top] and self._settle(offers[top], rest)
        return left, uncovered[:-1], stock, rest, recycles, cost + TAKE, b""

    def _recycled(
        self, shapes: Shapes, waste: bytes, held: Tally, recycles: int, cost: int
    ) -> State:
        """The start of the next pass, without the cards that are out of reach."""
        stock = waste[: max(0, self._budget.reach(shapes, self._limit - cost))]
        if stock == waste:
            return shapes, b"", stock, held, recycles - 1, cost, waste
        held = tally(stock)
        shapes = 0 if self._tables.surplus else self._settle(shapes, held)
        return shapes, b"", stock, held, 0, cost, waste


def _plan(position: Position, states: list[State]) -> Plan:
    """Name the cards that left the piles on the way through `states`."""
    cards = [*position.waste, *position.stock]
    plan = Plan([], {}, set())
    for _, waste, stock, *_, turned in states:
        behind, ahead = (turned, 0) if turned else (waste, len(stock))
        for index, code in enumerate(behind):
            while cards[index].is_king and code < KING:
                plan.kings.add(cards.pop(index))
        leaving = cards[len(behind) : len(cards) - ahead]
        cards = [card for card in cards if card not in leaving][: len(waste + stock)]
        plan.kings.update(card for card in leaving if card.is_king)
        match [card for card in leaving if not card.is_king]:
            case [card]:
                plan.taken.append(card)
            case [earlier, later]:
                plan.partners[earlier] = later
    return plan
