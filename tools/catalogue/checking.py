"""Checking listed deals: the grade by a simulated player, and a win by the public rules."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import reduce
from itertools import count, product, takewhile
from random import Random
from typing import NamedTuple

from puffin_bluff.deals.daily import (
    DAILY_RULES,
    DAILY_TABLE,
    FIRST_DAY,
    daily_deal,
    daily_grade,
    month_key,
)
from puffin_bluff.deals.deal import GRADED_KINDS
from puffin_bluff.deals.supply import catalogued
from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.solver import solve
from tools.catalogue.grading import GRADED_RULES, Grader, grade_of, grader_for


class Claim(NamedTuple):
    """What a table says of one deal."""

    number: int
    grade: str
    settings: tuple[Rules, ...]  # winnable under each, and graded under the first
    is_daily: bool = False  # A date's deal may lie anywhere in its grade's band.

    def fault(self) -> str | None:
        for rules in self.settings:
            start = Position.deal(self.number, rules)
            if not reduce(Position.play, solve(start) or [], start).is_won:
                return f"Deal {self.number} can't be won under {rules}."
        grader = self._grader()
        if not (
            grade_of(grader.chance) == self.grade if self.is_daily else grader.lists_as(self.grade)
        ):
            rules, chance = self.settings[0], grader.chance
            return f"Deal {self.number} is not {self.grade} under {rules}: {chance:.0%}."
        return None

    def holds_in_play(self, games: int, rng: Random) -> bool:
        """Whether the share of `games` random games that are won lies in the grade's band."""
        player = self._grader().player
        return grade_of(sum(player.wins(rng) for _ in range(games)) / games) == self.grade

    def _grader(self) -> Grader:
        return grader_for(self.settings[0])(self.number, self.settings[0])


def listed_days() -> Iterator[date]:
    days = (FIRST_DAY + timedelta(offset) for offset in count())
    return takewhile(lambda day: month_key(day) in read_table(DAILY_TABLE), days)


def daily_claim(day: date) -> Claim:
    return Claim(daily_deal(day).setup.number or 0, daily_grade(day), DAILY_RULES, is_daily=True)


def all_claims() -> Iterator[Claim]:
    for rules, grade in product(GRADED_RULES, GRADED_KINDS):
        yield from (Claim(number, grade, (rules,)) for number in catalogued(grade, rules))
    yield from map(daily_claim, listed_days())
