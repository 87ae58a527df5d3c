"""The two companions of each date's deal, a puzzle and a challenge. They are the same for all."""

from datetime import date, timedelta
from typing import TYPE_CHECKING

from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.deals.graded import GradedPuzzle
from puffin_bluff.deals.tables import CHALLENGE_TABLE, DAILY_PUZZLE_TABLE, read_table
from puffin_bluff.engine.setup import Setup
from puffin_bluff.words.reasons import Why

if TYPE_CHECKING:
    from puffin_bluff.deals.disguise import Disguise

DAILY_PUZZLE, CHALLENGE = COMPANIONS = "daily-puzzle", "challenge"  # their kinds of deal
CYCLE = timedelta(weeks=157)  # After it the tables begin again, each time in another disguise.

# From Monday: the puzzle's level; the challenge's rules, and its kind of goal.
PUZZLE_LEVELS = (2, 3, 4, 6, 7, 8, 10)
CHALLENGES = (
    ("puffin-3", "rank"),
    ("puffin-3", "points"),
    ("puffin-3", "marked"),
    ("puffin-1", "clear"),
    ("puffin-3", "within"),
    ("giza", "clear"),
    ("puffin-1", "marked"),
)


def daily_puzzle(day: date) -> GradedPuzzle:
    listed = GradedPuzzle.parse(_line(DAILY_PUZZLE_TABLE, day))
    return listed._replace(setup=disguise_of(day).of_setup(listed.setup))


def challenge(day: date) -> Setup:
    listed = Setup.parse(_line(CHALLENGE_TABLE, day))
    return disguise_of(day).of_setup(listed)


def disguise_of(day: date) -> "Disguise":
    from puffin_bluff.deals.disguise import Disguise  # The start does not wait for it.

    return Disguise.numbered((day - FIRST_DAY) // CYCLE)


def _line(table: str, day: date) -> str:
    if day < FIRST_DAY:
        raise Why.NO_SUCH_DAILY.error(day=day, first=FIRST_DAY)
    return read_table(table)[str(FIRST_DAY + (day - FIRST_DAY) % CYCLE)]
