"""The search for a line that meets a target, and then for shorter ones. It is depth first.

Like par's, it holds a set of shapes, makes each removal from the talon as it comes, and counts a
cost in half moves. But it may stop at any end, so the pyramid's own moves are counted from there.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache
from math import ceil, inf

from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.goals import Counted, Marked
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.bounds import MEMO_SIZE
from puffin_bluff.solver.counted.ends import Ends
from puffin_bluff.solver.counted.worth import HALVES, Worth, worth_of
from puffin_bluff.solver.par import DIVIDER, LAST_MOMENT, MOVE, PLENTY, TAKE
from puffin_bluff.solver.removals import after, before, leading_to
from puffin_bluff.solver.shapes import EMPTY, Shapes, numbers, shape_of, totals
from puffin_bluff.solver.tables import CAPACITY, Losses, forget
from puffin_bluff.solver.talon import TALLY_OF, Tally, Talon, ranks_in, tally
from puffin_bluff.solver.turns import Turn, line_of
from puffin_bluff.solver.verdict import PASS

# With more ends than this, to ask each whether the talon nests costs more time than it saves.
FEW_ENDS, FEW_ENDS_FOR_PAR = 64, 8

# Shapes, waste (top last), stock (top first), their tally, recycles left, the talon's cost so far,
# and the turn that led here.
State = tuple[Shapes, bytes, bytes, Tally, int, int, Turn | None]
Line = list[Move]


def counted_search(
    position: Position, goal: Counted | Marked, *, shortest: bool
) -> Generator[None, None, Line | None]:
    """A line without magic that meets the goal's target, or None if there is none."""
    if goal.objection(position):
        return [] if position.is_won else None
    worth, allowed = worth_of(position, goal), 0  # No marked card may stay.
    if isinstance(goal, Counted):
        assert goal.target is not None, "`BestLine` finds the target"
        allowed = worth.on_table - HALVES * (goal.target - goal.count(position))
    ends = Ends(worth, (yield from worth.ends(allowed)), allowed, position.rules.traits)
    line = yield from _Search(position, worth, ends).run()
    if line and shortest:
        line = (yield from _Search(position, worth, ends, len(line)).run()) or line
    yield from forget(*worth.memos, *ends.memos)
    return line


class _Search:
    """With no `moves_to_beat`, any line will do."""

    def __init__(self, position: Position, worth: Worth, ends: Ends, moves_to_beat: int = 0):
        self._position, self._worth, self._ends = position, worth, ends
        self._stock_top_is_free = position.rules.traits.stock_top_is_free
        self._step = position.rules.traits.cards_per_draw
        self._playable = ~0 if position.rules.traits.clears_piles else ~EMPTY
        self._limit = MOVE * (moves_to_beat - 1) if moves_to_beat else None
        self._asks_nesting = len(ends.numbers) <= (FEW_ENDS_FOR_PAR if moves_to_beat else FEW_ENDS)
        # A King that will leave may as well leave at once, unless that changes what comes up.
        self._kings_leave = not moves_to_beat or ends.slack < worth.of_talon(bytes([KING]))
        costs = [(MOVE if card.is_king else TAKE) if card else 0 for card in position.pyramid]
        self._cost_of_end = [sum(costs) - left for left in totals(costs)]
        self._offers = lru_cache(MEMO_SIZE)(
            lambda shapes: [after(shapes, taking) for taking in worth.removals.taking]
        )
        self._affords: list[Shapes] = []  # by what there is to spend, the shapes that it may do for
        self._least_cost = lru_cache(MEMO_SIZE)(self._find_least_cost)
        self._losses = Losses(CAPACITY)

    def run(self) -> Generator[None, None, Line | None]:
        yield from self._count_what_affords()
        best = None
        path: list[tuple[Shapes, State]] = []
        untried = [iter([self._root()])]
        while untried:
            for state in untried[-1]:
                if not (shapes := self._unproved(state)):
                    continue
                if met := shapes & self._ends.met_with(state[1] + state[2]):
                    end = min(numbers(met), key=self._cost_of_end.__getitem__)
                    cost = state[5] + self._cost_of_end[end]
                    if self._limit is None or cost <= self._limit:
                        steps = (*(step for _, step in path), state)
                        best = [turn for *_, turn in steps if turn], end
                        if self._limit is None:
                            untried.clear()
                            break
                        self._limit = cost - MOVE
                if hopeful := self._hopeful(shapes & self._playable, state):
                    path.append((state[0] | shapes, state))
                    untried.append(self._successors(hopeful, state))
                    yield
                    break
            else:
                untried.pop()
                if path:
                    shapes, state = path.pop()
                    self._losses.add(shapes, *self._key_and_moment(state))
        yield from self._losses.forget()
        yield from forget(self._offers, self._least_cost)
        return best and line_of(self._position, self._worth.removals, *best)

    def _root(self) -> State:
        position = self._position
        waste, stock = ranks_in(position.waste), ranks_in(position.stock)
        recycles = PLENTY if position.recycles_left is None else position.recycles_left
        return shape_of(position.pyramid), waste, stock, tally(waste + stock), recycles, 0, None

    def _count_what_affords(self) -> Iterator[None]:
        """As if every take were to hand."""
        shapes = 0
        for spare in range(0 if self._limit is None else self._limit + 1):
            ends = sum(1 << end for end in self._ends.numbers if self._cost_of_end[end] == spare)
            shapes |= ends | before(shapes, self._worth.removals.singles)
            self._affords.append(shapes := leading_to(shapes, self._worth.unaided))
            yield

    def _find_least_cost(self, shapes: Shapes) -> int:
        return next(cost for cost, enough in enumerate(self._affords) if shapes & enough)

    def _key_and_moment(self, state: State) -> tuple[Talon, int]:
        """A loss holds later in the passes or, where the cost counts, with less to spend."""
        _, waste, stock, _, recycles, cost, _ = state
        if self._limit is None and self._step > 1:  # Not every later place can be drawn to.
            return waste + DIVIDER[0] + stock, PLENTY - recycles
        if self._limit is None:
            return waste + stock, (PLENTY - recycles) * PASS + len(waste)
        return waste + DIVIDER[recycles] + stock, LAST_MOMENT - (self._limit - cost)

    def _unproved(self, state: State) -> Shapes:
        """What the state's shapes can become without the talon, less all that is known to fail."""
        shapes, _, _, held, _, cost, _ = state
        afforded = ~0
        if self._limit is not None:
            afforded = self._affords[self._limit - cost] if cost <= self._limit else 0
        shapes &= afforded
        shapes = shapes and self._losses.unproved(shapes, *self._key_and_moment(state))
        return shapes and self._ends.settle(shapes, held) & afforded

    def _hopeful(self, shapes: Shapes, state: State) -> Shapes:
        _, waste, stock, held, recycles, _, _ = state
        if not recycles:
            shapes &= self._ends.waste.winners(waste, stock)
        if shapes and self._asks_nesting:
            return self._ends.nesting(shapes, waste + stock, held)
        return shapes

    def _successors(self, shapes: Shapes, state: State) -> Iterator[State]:
        """Each removal from the talon that drawing comes to, nearest first; then a recycle."""
        _, waste, stock, held, recycles, cost, _ = state
        offers, has_waste, step = self._offers(shapes), bool(waste), self._step
        most = inf if self._limit is None else self._limit - self._least_cost(shapes)
        for draws in range(ceil(len(stock) / step) + 1):
            top = waste[-1] if waste else 0
            showing = stock[0] if stock and self._stock_top_is_free else 0
            if showing and (left := shapes if showing == KING else offers[showing]):
                rest, paid = held - TALLY_OF[showing], cost + (MOVE if showing == KING else TAKE)
                yield left, waste, stock[1:], rest, recycles, paid, (draws, 0, 1)
            # A card that could be taken from the stock is never drawn first.
            is_worth_trying = top and not (draws and self._stock_top_is_free)
            if is_worth_trying and (left := shapes if top == KING else offers[top]):
                rest, paid = held - TALLY_OF[top], cost + (MOVE if top == KING else TAKE)
                yield left, waste[:-1], stock, rest, recycles, paid, (draws, 1, 0)
            if top == KING and self._kings_leave and (step == 1 or not recycles):
                return
            if top and showing and top + showing == KING:
                rest = held - TALLY_OF[top] - TALLY_OF[showing]
                yield shapes, waste[:-1], stock[1:], rest, recycles, cost + MOVE, (draws, 1, 1)
            cost += MOVE
            if showing == KING or cost > most:
                return  # To draw a King would cost as much as to remove it.
            waste, stock = waste + stock[:step], stock[step:]
        if recycles and has_waste:
            is_endless = (
                recycles == PLENTY and step > 1
            )  # So that all its passes share their proofs.
            yield shapes, b"", waste, held, recycles - (not is_endless), cost, (draws, 0, 0)
