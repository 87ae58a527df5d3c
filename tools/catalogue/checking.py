"""Checking listed deals: the grade by the casual player, and a win by the public rules."""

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
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.solver import solve
from tools.catalogue.choosing import listed_grade
from tools.catalogue.grading import CasualPlayer, grade_of


class Claim(NamedTuple):
    """What a table says of one deal."""

    number: int
    grade: str
    settings: tuple[Rules, ...]  # winnable under each, and graded under the first
    is_daily: bool = False  # A date's deal may lie anywhere in its grade's band.

    def fault(self) -> str | None:
        chance = self._player().win_chance()
        grade = grade_of(chance) if self.is_daily else listed_grade(chance, self.settings[0])
        if grade != self.grade:
            return f"Deal {self.number} is not {self.grade} under {self.settings[0]}: {chance:.0%}."
        for rules in self.settings:
            start = Position.deal(self.number, rules)
            if not reduce(Position.play, solve(start) or [], start).is_won:
                return f"Deal {self.number} can't be won under {rules}."
        return None

    def holds_in_play(self, games: int, rng: Random) -> bool:
        """Whether the share of `games` random games that are won lies in the grade's band."""
        player = self._player()
        return grade_of(sum(player.wins(rng) for _ in range(games)) / games) == self.grade

    def _player(self) -> CasualPlayer:
        return CasualPlayer(shuffled(self.number), self.settings[0])


def listed_days() -> Iterator[date]:
    days = (FIRST_DAY + timedelta(offset) for offset in count())
    return takewhile(lambda day: month_key(day) in read_table(DAILY_TABLE), days)


def daily_claim(day: date) -> Claim:
    return Claim(daily_deal(day).setup.number or 0, daily_grade(day), DAILY_RULES, is_daily=True)


def all_claims() -> Iterator[Claim]:
    for rules, grade in product(ALL_RULES, GRADED_KINDS):
        yield from (Claim(number, grade, (rules,)) for number in catalogued(grade, rules))
    yield from map(daily_claim, listed_days())
