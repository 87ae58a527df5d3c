"""The solver's answers about one puzzle, each worked out once."""

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.search import Solver, answer_of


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
            self._verdicts[table] = answer_of(self._solver.search(position)) is not None
        return self._verdicts[table]

    def keeps_win(self, position: Position, move: Move) -> bool:
        return self.can_win(position.play(move))

    def shortest_win(self) -> list[Move] | None:
        return answer_of(self._solver.search(self.opening, shortest=True))
