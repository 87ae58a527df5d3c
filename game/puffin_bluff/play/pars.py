"""The shortest win of the deal on the table, worked out in the background."""

from collections.abc import Callable, Iterator

from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Line
from puffin_bluff.play.stars import NO_PAR
from puffin_bluff.solver import Thinking, solve_in_steps


class Pars:
    def __init__(self) -> None:
        self._opening: Position | None = None
        self._found: dict[Position, Line | None] = {}
        self._search: Iterator[None] = iter(())

    def follow(self, opening: Position) -> None:
        """Take note of the deal on the table."""
        if opening != self._opening:
            self._opening, self._found, self._search = opening, {}, self._find(opening)

    def think(self, out_of_time: Callable[[], bool]) -> bool:
        """Work until `out_of_time()`. Return whether any work remains."""
        return any(out_of_time() for _ in self._search)

    def is_known(self, opening: Position) -> bool:
        return opening in self._found

    def shortest_win(self, opening: Position) -> Line | None:
        """None until it is known, and for a deal that only magic can win."""
        return self._found.get(opening)

    def par(self, opening: Position) -> int | None:
        """None until it is known."""
        return par_of(self._found[opening]) if opening in self._found else None

    def _find(self, opening: Position) -> Iterator[None]:
        self._found[opening] = yield from find_shortest_win(opening)


def find_shortest_win(opening: Position) -> Thinking[Line | None]:
    line = yield from solve_in_steps(opening, shortest=True)
    return None if line is None else tuple(line)


def par_of(shortest_win: Line | None) -> int:
    return len(shortest_win) if shortest_win else NO_PAR
