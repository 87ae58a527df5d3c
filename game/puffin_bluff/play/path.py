"""How far the player has come along the Cliff Path."""

from collections.abc import Mapping
from typing import NamedTuple

from puffin_bluff.deals.puzzles import PUZZLES, STOP_SIZE, STOPS, puzzle, puzzles_of, stop_of
from puffin_bluff.play.stars import NO_PUFFIN, BestResult

WINS_TO_GO_ON = 6  # of a stop's eight, so that no one puzzle blocks the way


class Progress(NamedTuple):
    best: Mapping[int, BestResult]  # of each puzzle that has been won, without its par

    def best_of(self, number: int) -> BestResult:
        return self.best.get(number, BestResult())._replace(
            par=puzzle(number).par, puffin=NO_PUFFIN
        )

    def wins(self, stop: int) -> int:
        return sum(number in self.best for number in puzzles_of(stop))

    def is_open(self, stop: int) -> bool:
        return stop == STOPS[0] or self.wins(stop - 1) >= WINS_TO_GO_ON

    def is_finished(self, stop: int) -> bool:
        return self.wins(stop) == STOP_SIZE

    def next_after(self, number: int) -> int | None:
        """The next open puzzle that is still to win. After the last comes the first again."""
        onward = (*PUZZLES[number:], *PUZZLES[:number])
        return next((n for n in onward if n not in self.best and self.is_open(stop_of(n))), None)
