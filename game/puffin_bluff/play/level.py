"""The player's level among the further puzzles. It follows from their first tries alone."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from puffin_bluff.deals.graded import FURTHER, LEVELS, level_of

FIRST_LEVEL = 2
AIM = 0.72  # A miss costs so much more than a success gains that this share of tries succeed.
FIRST_STRIDE, HALVED_AFTER = 4, 8  # in levels, and in puzzles. It never falls below one level.


class FirstTry(NamedTuple):
    stamp: int
    is_solved: bool  # with no slip and no help


FirstTries = Mapping[int, FirstTry]  # by the puzzle's number


def level(tries: FirstTries) -> int:
    """A link can open any puzzle. To solve an easy one, or miss a hard one, then says nothing."""
    rating = float(FIRST_LEVEL)
    for count, number in enumerate(sorted(tries, key=lambda number: (tries[number], number))):
        is_solved, above = tries[number].is_solved, level_of(number) - rating
        if (above if is_solved else -above) > -FIRST_STRIDE:
            stride = max(FIRST_STRIDE * HALVED_AFTER / (HALVED_AFTER + count), 1)
            rating = min(max(rating + stride * (is_solved - AIM), LEVELS[0]), LEVELS[-1])
    return round(rating)


def next_number(tries: FirstTries, rng: Random) -> int:
    """The first untried puzzle of the nearest level, so one that was only begun comes again."""
    wanted = level(tries)
    if untried := [number for number in FURTHER if number not in tries]:
        return min(untried, key=lambda number: abs(level_of(number) - wanted))
    return rng.choice([number for number in FURTHER if level_of(number) == wanted])
