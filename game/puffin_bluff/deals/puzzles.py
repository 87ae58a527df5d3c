"""The puzzles of the Cliff Path. A number means the same puzzle for ever."""

from functools import cache
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.setup import Setup

PUZZLE_TABLE = "puzzles.txt"
STOP_SIZE = 8
STOPS = range(1, 7)
PUZZLES = range(1, len(STOPS) * STOP_SIZE + 1)


class Puzzle(NamedTuple):
    number: int
    setup: Setup
    par: int

    @staticmethod
    def parse(number: int, text: str) -> "Puzzle":
        """A setup's text form, then `|` and par."""
        setup, _, par = text.rpartition("|")
        return Puzzle(number, Setup.parse(setup), int(par))

    @property
    def deal(self) -> Deal:
        return Deal(self.setup, "puzzle", str(self.number))

    def __str__(self) -> str:
        return f"{self.setup} | {self.par}"


@cache
def puzzle(number: int) -> Puzzle:
    return Puzzle.parse(number, read_table(PUZZLE_TABLE)[str(number)])


def stop_of(number: int) -> int:
    return (number - 1) // STOP_SIZE + 1


def puzzles_of(stop: int) -> range:
    return PUZZLES[(stop - 1) * STOP_SIZE : stop * STOP_SIZE]
