"""The graded puzzles: those beyond the lighthouse, and each date's. A line never changes."""

import re
from typing import Literal, NamedTuple, get_args

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.puzzles import PUZZLES
from puffin_bluff.deals.tables import FURTHER_TABLE, read_table
from puffin_bluff.engine.setup import Setup

# What it takes to see that a move loses, from the weakest: to spot one stranded card, to count a
# family, to see a knot of several, to look three removals ahead, or to plan it all.
Reasoning = Literal["spot", "count", "knot", "look", "plan"]
Idea = Literal["choice", "buried", "knot", "pass", "late", "errand", "slow"]

REASONINGS: tuple[Reasoning, ...] = get_args(Reasoning)
IDEAS: tuple[Idea, ...] = get_args(Idea)
LEVELS = range(1, 2 * len(REASONINGS) + 1)  # Each reasoning has one with few traps, then more.
FURTHER_KIND = "further"
FURTHER = range(PUZZLES.stop, PUZZLES.stop + 120 * len(LEVELS))


class GradedPuzzle(NamedTuple):
    setup: Setup
    par: int
    reasoning: Reasoning  # the weakest that solves it
    idea: Idea

    @staticmethod
    def parse(text: str) -> "GradedPuzzle":
        setup, par, grade = text.rsplit("|", 2)
        reasoning, idea = grade.split()
        tags = REASONINGS[REASONINGS.index(reasoning)], IDEAS[IDEAS.index(idea)]
        return GradedPuzzle(Setup.parse(setup), int(par), *tags)

    def __str__(self) -> str:
        return f"{self.setup} | {self.par} | {self.reasoning} {self.idea}"


def is_further(tag: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,8}", tag)) and int(tag) in FURTHER


def further(number: int) -> GradedPuzzle:
    return GradedPuzzle.parse(read_table(FURTHER_TABLE)[str(number)])


def further_deal(number: int) -> Deal:
    return Deal(further(number).setup, FURTHER_KIND, str(number))


def level_of(number: int) -> int:
    """The levels take turns, so that a player's own can be worked out without the table."""
    return LEVELS[(number - FURTHER.start) % len(LEVELS)]


def reasoning_of(level: int) -> Reasoning:
    return REASONINGS[(level - 1) // 2]
