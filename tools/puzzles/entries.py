"""Every line of the four tables, with its proof and its mining."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from puffin_bluff.deals.companions import (
    CHALLENGE,
    CYCLE,
    DAILY_PUZZLE,
    PUZZLE_LEVELS,
    challenge,
    daily_puzzle,
)
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.deals.graded import FURTHER, LEVELS, GradedPuzzle, further, level_of
from puffin_bluff.deals.puzzles import PUZZLES, STOPS, puzzle, puzzles_of
from puffin_bluff.engine.setup import Setup
from tools.puzzles.challenges import faults_of_challenge, mine_challenge
from tools.puzzles.graded_mining import mine_graded
from tools.puzzles.levels import prove_graded
from tools.puzzles.proof import Proof, prove
from tools.puzzles.twins import twins


class OnThePath(NamedTuple):
    key: int

    def __str__(self) -> str:
        return f"Puzzle {self.key}"

    def setup(self) -> Setup:
        return puzzle(self.key).setup

    def proof(self) -> Proof:
        return prove(puzzle(self.key))


class Further(NamedTuple):
    key: int

    def __str__(self) -> str:
        return f"Puzzle {self.key}"

    def setup(self) -> Setup:
        return further(self.key).setup

    def proof(self) -> Proof:
        return prove_graded(further(self.key), level_of(self.key))

    def mined(self, rng: Random) -> GradedPuzzle:
        return mine_graded(level_of(self.key), FURTHER.index(self.key) // len(LEVELS), rng)


class DailyPuzzle(NamedTuple):
    key: date

    def __str__(self) -> str:
        return f"The puzzle of {self.key}"

    def setup(self) -> Setup:
        return daily_puzzle(self.key).setup

    def proof(self) -> Proof:
        return prove_graded(daily_puzzle(self.key), PUZZLE_LEVELS[self.key.weekday()])

    def mined(self, rng: Random) -> GradedPuzzle:
        week = (self.key - FIRST_DAY) // timedelta(weeks=1)
        return mine_graded(PUZZLE_LEVELS[self.key.weekday()], week, rng)


class Challenge(NamedTuple):
    key: date

    def __str__(self) -> str:
        return f"The challenge of {self.key}"

    def setup(self) -> Setup:
        return challenge(self.key)

    def proof(self) -> Proof:
        return Proof(list(faults_of_challenge(self.key, self.setup())))

    def mined(self, rng: Random) -> Setup:
        return mine_challenge(self.key, rng)


Graded = Further | DailyPuzzle | Challenge
Entry = OnThePath | Graded

_DAYS = [FIRST_DAY + timedelta(days) for days in range(CYCLE.days)]
GRADED_TABLES: dict[str, list[Graded]] = {
    "further": list(map(Further, FURTHER)),
    DAILY_PUZZLE: list(map(DailyPuzzle, _DAYS)),
    CHALLENGE: list(map(Challenge, _DAYS)),
}
TABLES: dict[str, Sequence[Entry]] = {
    "path": list(map(OnThePath, PUZZLES)),
    **GRADED_TABLES,
}


def twins_among(entries: Iterable[Entry]) -> Iterator[tuple[str, str]]:
    """The first stop is left out: it teaches what the ranks are worth, so its 3 is its 2 again."""
    traps = (entry for entry in entries if entry.key not in puzzles_of(STOPS[0]))
    return twins((str(entry), entry.setup()) for entry in traps)
