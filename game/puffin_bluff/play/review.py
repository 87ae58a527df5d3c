"""Stepping through a game, or watching a solution to it. The game itself is never changed."""

from collections.abc import Mapping
from itertools import accumulate
from typing import TYPE_CHECKING, Literal

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Coach, Line
from puffin_bluff.play.game import Game
from puffin_bluff.play.turning_points import TurningPoint

if TYPE_CHECKING:
    from puffin_bluff.solver.fair import PassedOver

Solution = Literal["any", "shortest", "puffin"]  # The puffin's game may be no win.


class Review:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.moves = list(game.moves)
        self.positions = list(game.positions)
        self.index = 0
        self.wants_solution = False
        self.has_no_solution = False
        self.solution: Solution | None = None  # on show in place of the game's moves
        self.passed_over: Mapping[int, PassedOver] = {}  # by the puffin
        self.solution_start = 0  # where the solution leaves the game's own moves
        self.turning_points: tuple[TurningPoint, ...] = ()  # at first, only the latest slip
        self.is_studied = False  # The coach knows where the win was lost, if it was.
        self.autoplay = False
        self._stepped = False

    @property
    def position(self) -> Position:
        return self.positions[self.index]

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.index] if self.index < len(self.moves) else None

    @property
    def next_turning_point(self) -> int | None:
        """After the last comes the first again."""
        others = [point.made_from for point in self.turning_points if point.made_from != self.index]
        return min(others, key=lambda index: (index < self.index, index), default=None)

    def go_to(self, index: int) -> None:
        self.index = min(max(index, self.solution_start), len(self.moves))
        self._stepped = True

    def show_solution(self, index: int, line: Line, solution: Solution = "any") -> None:
        self.moves[index:] = line
        self.positions[index:] = accumulate(line, Position.play, initial=self.positions[index])
        self.solution, self.solution_start = solution, index
        self.go_to(index)
        self.autoplay = True

    def leave_solution(self) -> None:
        self.index, self.solution_start = self.solution_start, 0
        self.moves, self.positions = list(self.game.moves), list(self.game.positions)
        self.autoplay, self.solution, self.passed_over = False, None, {}

    def consult(self, coach: Coach) -> None:
        """Take up whatever the coach has worked out by now."""
        coach.survey(self.game.moves)
        slip, points = coach.slip, coach.turning_points
        self.is_studied = slip is not None
        if points is None and slip and slip.made_from is not None:
            points = (TurningPoint(slip.made_from, self.game.moves[slip.made_from], dodged=False),)
        self.turning_points = points or ()
        if self.wants_solution:
            self._find_solution(coach)
        elif not self._stepped and slip and slip.made_from is not None:
            self.go_to(slip.made_from)

    def _find_solution(self, coach: Coach) -> None:
        """Branch off at the latest winnable position up to here, or else at the next one."""
        here = 0 if self.position.is_won else self.index
        for index in (*range(here, -1, -1), *range(here + 1, len(self.positions))):
            start = self.positions[index]
            if coach.winnable(start) is not False and coach.line(start) is None:
                coach.ask(start)
                return
            if line := coach.line(start):
                self.show_solution(index, line)
                break
        else:
            self.has_no_solution = True
        self.wants_solution = False
