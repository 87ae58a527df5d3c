"""The search for any win: depth first, over which talon card to take next.

It never chooses a move within the pyramid. A state holds the set of all the shapes that the
cards taken so far could have left, so moves that commute cost nothing.
"""

from collections.abc import Generator, Iterator

from puffin_bluff.engine.position import Position
from puffin_bluff.solver.line import Plan, Take, plan_of
from puffin_bluff.solver.shapes import EMPTY, Shapes, shape_of
from puffin_bluff.solver.tables import Tables
from puffin_bluff.solver.talon import RANK, TALLY_OF, Tally, Talon, dig, pairs_off, tally, talon_of

# A moment is how far the passes have gone: the pass's number times PASS, plus the cursor.
PASS = 32

# Shapes, talon, its tally, moment, and the take that led here. A NamedTuple is too slow to make.
State = tuple[Shapes, Talon, Tally, int, Take | None]


class VerdictSearch:
    def __init__(self, position: Position, tables: Tables) -> None:
        self._position = position
        self._neighbours_pair = position.rules.traits.stock_top_is_free
        self._last_pass = position.rules.passes
        self._supply, self._waste, self._surplus = tables.supply, tables.waste, tables.surplus
        self._offers, self._losses = tables.offers, tables.losses

    def run(self) -> Generator[None, None, Plan | None]:
        """The plan of a win, or None if there is none."""
        position = self._position
        talon, cursor = talon_of(position)
        moment = position.pass_number * PASS + cursor
        root: State = (shape_of(position.pyramid), talon, tally(talon), moment, None)
        path: list[State] = []
        untried = [iter([root])]  # the root, then what is left to try from each state of the path
        while untried:
            for shapes, talon, held, moment, take in untried[-1]:
                if hopeful := self._hopeful(shapes, talon, held, moment):
                    path.append((shapes | hopeful, talon, held, moment, take))
                    if hopeful & EMPTY and (not self._surplus or pairs_off(talon)):
                        return plan_of(position, [take for *_, take in path if take])
                    untried.append(self._successors(hopeful, talon, held, moment))
                    yield
                    break
            else:
                untried.pop()
                if path:
                    shapes, talon, _, moment, _ = path.pop()
                    self._losses.add(shapes, talon, moment)
        return None

    def _hopeful(self, shapes: Shapes, talon: Talon, held: Tally, moment: int) -> Shapes:
        """What `shapes` can become without the talon, less all that is known to lose."""
        shapes = self._losses.unproved(shapes, talon, moment)
        if shapes and moment // PASS == self._last_pass:
            drawn = moment % PASS + 1
            winners = self._waste.winners(talon[:drawn], talon[drawn:])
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
        last = moment // PASS == self._last_pass
        offers = self._offers(shapes)
        if self._neighbours_pair:
            for index in range(cursor):
                if (left := offers[RANK[talon[index]]]) and (pairs := dig(talon, cursor, index)):
                    rest = talon[:index] + talon[index + 1 + 2 * len(pairs) :]
                    yield left, rest, tally(rest), pass_start + max(index - 1, 0), (index, pairs)
        for index in range(cursor, len(talon)):
            rank = RANK[talon[index]]
            if left := offers[rank]:
                if last and index > cursor:
                    drawn = index + 1
                    if not shapes & self._waste.winners(talon[:drawn], talon[drawn:]):
                        return  # Drawing this far loses, so drawing further does too.
                rest = talon[:index] + talon[index + 1 :]
                then = pass_start + index - 1 if index else pass_start
                yield left, rest, held - TALLY_OF[rank], then, (index, ())
        if cursor and not last:
            yield shapes, talon.translate(RANK), held, pass_start + PASS, None
