"""A line that a player copies into another game, a step at a time."""

from itertools import accumulate, groupby
from typing import NamedTuple

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.setup import Setup


class Step(NamedTuple):
    """A move, or a run of draws."""

    move: Move
    times: int
    start: int  # how many moves come before it


class Walkthrough(NamedTuple):
    setup: Setup
    line: tuple[Move, ...]
    has_suits: bool  # Otherwise ours were made up, and would mislead.
    is_best: bool  # Otherwise its search was stopped.
    done: int = 0  # steps

    def steps(self) -> list[Step]:
        runs = [(move, len(list(run))) for move, run in groupby(self.line)]
        starts = accumulate((times for _, times in runs), initial=0)
        return [Step(*run, start) for run, start in zip(runs, starts, strict=False)]

    def positions(self) -> list[Position]:
        """It raises if a move is illegal."""
        return list(accumulate(self.line, Position.play, initial=self.setup.start()))
