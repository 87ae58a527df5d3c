"""The solver's answers about one puzzle, each worked out once."""

from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.blame import stuck_families
from puffin_bluff.solver.search import Solver, Thinking, answer_of, length_of_a_win


def table_of(position: Position) -> Position:
    """A key for remembering a position. The order in which cards have left changes nothing."""
    return position._replace(tray=())


class Judge:
    def __init__(self, opening: Position) -> None:
        self.opening = opening
        self._solver = Solver(opening)
        self._verdicts: dict[Position, bool] = {}

    def can_win(self, position: Position) -> bool:
        if (table := table_of(position)) not in self._verdicts:
            self._verdicts[table] = answer_of(self._search(position)) is not None
        return self._verdicts[table]

    def _search(self, position: Position) -> Thinking[object]:
        """A verdict needs no line, which is slow to spell out."""
        if (tables := self._solver.tables) and position.goal == CLEAR:
            return length_of_a_win(position, tables)
        return self._solver.search(position)

    def keeps_win(self, position: Position, move: Move) -> bool:
        return self.can_win(position.after(move))

    def is_stuck(self, position: Position) -> bool:
        """Whether some cards could not all leave, however many passes there were."""
        if tables := self._solver.tables:
            return not tables.is_supplied(position)
        return bool(stuck_families(position))

    def shortest_win(self) -> list[Move] | None:
        return answer_of(self._solver.search(self.opening, shortest=True))
