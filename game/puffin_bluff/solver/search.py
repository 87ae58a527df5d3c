"""A depth-first search over which talon card to take next.

It never chooses a move within the pyramid. A state holds the set of all the shapes that the
cards taken so far could have left, so moves that commute cost nothing.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import TypeVar

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.bounds import SupplyBound, WasteBound
from puffin_bluff.solver.line import Take, spell_out
from puffin_bluff.solver.losses import CAPACITY, Losses
from puffin_bluff.solver.removals import Removals, after
from puffin_bluff.solver.shapes import EMPTY, Shapes, shape_of, totals
from puffin_bluff.solver.surplus import SurplusBound
from puffin_bluff.solver.talon import (
    RANK,
    TALLY_OF,
    Tally,
    Talon,
    dig,
    pairs_off,
    read_talon,
    tally,
)
from puffin_bluff.solver.traits import check_understood

Answer = TypeVar("Answer")
Thinking = Generator[None, None, Answer]  # yields between small steps, and returns its answer

# A moment is how far the passes have gone: the pass's number times PASS, plus the cursor.
PASS = 32

# Shapes, talon, its tally, moment, and the take that led here. A NamedTuple is too slow to make.
State = tuple[Shapes, Talon, Tally, int, Take | None]


class Solver:
    """Solves positions of one deal under one setting, and keeps what it learns.

    Searches may be interleaved, or abandoned at any point.
    """

    def __init__(self, opening: Position, capacity: int = CAPACITY) -> None:
        self._opening = opening
        rules = opening.rules
        check_understood(rules)
        self._neighbours_pair = rules.stock_top_is_free
        self._last_pass = rules.passes
        removals = Removals(opening.pyramid, covered_pairs=rules.traits.covered_pairs)
        self._removals = removals
        wanted = totals([TALLY_OF[card.partner_rank] if card else 0 for card in opening.pyramid])
        self._supply = SupplyBound(removals, wanted)
        self._waste = WasteBound(removals, rules.traits)
        self._surplus = SurplusBound(wanted) if rules.traits.clears_piles else None
        # For each rank, the shapes that are left once a talon card of that rank is taken.
        self._offers = lru_cache(2048)(
            lambda shapes: [after(shapes, taking) for taking in removals.taking]
        )
        self.losses = Losses(capacity)

    def search(self, position: Position) -> Thinking[list[Move] | None]:
        """A winning line without magic, or None if there is none."""
        self._check_is_of_this_deal(position)
        takes = yield from self._find_takes(position)
        return None if takes is None else list(spell_out(position, takes, self._removals))

    def forget(self) -> Iterator[None]:
        """Free what was learnt, in small steps."""
        yield from self.losses.forget()
        for memory in filter(None, (self._supply, self._waste, self._surplus)):
            yield from memory.forget()
        self._offers.cache_clear()

    def _check_is_of_this_deal(self, position: Position) -> None:
        slots = zip(position.pyramid, self._opening.pyramid, strict=True)
        if position.rules != self._opening.rules or any(now and now != was for now, was in slots):
            raise ValueError("This position is of another deal, or under other rules.")

    def _find_takes(self, position: Position) -> Thinking[list[Take] | None]:
        talon, cursor = read_talon(position)
        moment = position.pass_number * PASS + cursor
        root: State = (shape_of(position.pyramid), talon, tally(talon), moment, None)
        path: list[State] = []
        untried = [iter([root])]  # the root, then what is left to try from each state of the path
        while untried:
            for shapes, talon, held, moment, take in untried[-1]:
                if hopeful := self._hopeful(shapes, talon, held, moment):
                    path.append((shapes | hopeful, talon, held, moment, take))
                    if hopeful & EMPTY and (not self._surplus or pairs_off(talon)):
                        return [take for *_, take in path if take]
                    untried.append(self._successors(hopeful, talon, held, moment))
                    yield
                    break
            else:
                untried.pop()
                if path:
                    shapes, talon, _, moment, _ = path.pop()
                    self.losses.add(shapes, talon, moment)
        return None

    def _hopeful(self, shapes: Shapes, talon: Talon, held: Tally, moment: int) -> Shapes:
        """What `shapes` can become without the talon, less all that is known to lose."""
        shapes = self.losses.unproved(shapes, talon, moment)
        if shapes and moment // PASS == self._last_pass:
            winners = self._waste.winners(talon, moment % PASS)
            shapes &= winners
            shapes = shapes and self._supply.settle(shapes, held) & winners
        else:
            shapes = shapes and self._supply.settle(shapes, held)
        return self._surplus.winners(shapes, talon, held) if shapes and self._surplus else shapes

    def _successors(
        self, shapes: Shapes, talon: Talon, held: Tally, moment: int
    ) -> Iterator[State]:
        """Each card that the pyramid can take, nearest first for a short line; then a recycle."""
        cursor = moment % PASS
        pass_start = moment - cursor
        offers = self._offers(shapes)
        if self._neighbours_pair:
            for index in range(cursor):
                if (left := offers[RANK[talon[index]]]) and (pairs := dig(talon, cursor, index)):
                    rest = talon[:index] + talon[index + 1 + 2 * len(pairs) :]
                    yield left, rest, tally(rest), pass_start + max(index - 1, 0), (index, pairs)
        for index in range(cursor, len(talon)):
            rank = RANK[talon[index]]
            if left := offers[rank]:
                rest = talon[:index] + talon[index + 1 :]
                then = pass_start + index - 1 if index else pass_start
                yield left, rest, held - TALLY_OF[rank], then, (index, ())
        if cursor and moment // PASS != self._last_pass:
            yield shapes, talon.translate(RANK), held, pass_start + PASS, None


def solve_in_steps(position: Position) -> Thinking[list[Move] | None]:
    """Like `solve`, but yields between small steps."""
    solver = Solver(position)
    line = yield from solver.search(position)
    yield from solver.forget()
    return line


def solve(position: Position) -> list[Move] | None:
    """A winning line without magic (empty if the game is won), or None if there is none."""
    steps = solve_in_steps(position)
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        line: list[Move] | None = finished.value
        return line
