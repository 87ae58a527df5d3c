"""The best line for a position's goal: first the most that can be had, then the fewest moves."""

from functools import reduce
from typing import Literal

from puffin_bluff.engine.goals import Counted, Points, Rank, asks_for_most
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.counted.worth import HALVES, worth_of
from puffin_bluff.solver.search import Thinking, solve_in_steps
from puffin_bluff.solver.stockless import most_to_gain
from puffin_bluff.solver.traits import counted_goal, is_stockless


class BestLine:
    """A search that can be watched, or dropped at any step for the best that it has so far."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.line: list[Move] | None = None  # It stays None if the goal can't be met.
        self.stage: Literal["most", "shortest", "done"] = "most"

    @property
    def gain(self) -> int:
        """What the line adds to a counted goal's count."""
        start, goal = self._position, self._position.goal
        end = reduce(Position.after, self.line or (), start)
        return goal.count(end) - goal.count(start) if isinstance(goal, Counted) else 0

    @property
    def aimed(self) -> Position:
        """The position, with what the line reaches as the target of a goal that had none."""
        position, goal = self._position, self._position.goal
        if not (isinstance(goal, Rank | Points) and asks_for_most(goal)):
            return position
        return position._replace(goal=goal.aiming_at(goal.count(position) + self.gain))

    def find_most(self) -> Thinking[None]:
        goal = self._position.goal
        if isinstance(goal, Rank | Points) and asks_for_most(goal):
            yield from self._climb(goal)
        else:
            self.line = yield from solve_in_steps(self._position)
        self.stage = "shortest" if self.line else "done"

    def find_shortest(self) -> Thinking[None]:
        yield from self.find_most()
        if self.line:
            self.line = yield from solve_in_steps(self.aimed, shortest=True)
        self.stage = "done"

    def _climb(self, goal: Rank | Points) -> Thinking[None]:
        """The ceiling is usually right. Below it, the targets fall ever faster, and then bisect."""
        position, step = self._position, goal.step
        self.line = _hasty_line(position, goal)
        ceiling, drop = (yield from _ceiling(position, goal)) // step, 0
        while (had := self.gain // step) < ceiling:
            tried = max(ceiling - drop, (had + ceiling + 1) // 2)
            aimed = position._replace(goal=goal.aiming_at(goal.count(position) + tried * step))
            if line := (yield from solve_in_steps(aimed)):
                self.line = line
            else:
                ceiling, drop = tried - 1, 2 * drop + 1


def _ceiling(position: Position, goal: Counted) -> Thinking[int]:
    """No line gains more."""
    if counted_goal(position):
        worth = worth_of(position, goal)
        return (worth.on_table - (yield from worth.least())) // HALVES
    if is_stockless(position.rules):
        return (yield from most_to_gain(position))
    bare = position._replace(pyramid=(), tray=position.tray + position.on_table)
    return goal.count(bare) - goal.count(position)


def _hasty_line(position: Position, goal: Counted) -> list[Move]:
    """Whatever removal comes first, up to the last that counts: something to show at once."""
    line: list[Move] = []
    length = 0
    while way := position.way_to_removal():
        line += way
        earlier, position = position, reduce(Position.after, way, position)
        length = len(line) if goal.count(position) > goal.count(earlier) else length
    return line[:length]
