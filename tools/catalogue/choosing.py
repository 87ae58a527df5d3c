"""Which deals are listed. Nothing here is random, so every run chooses the same ones."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import count

from puffin_bluff.deals.daily import DAILY_RULES, daily_candidates, daily_grade
from puffin_bluff.engine.cards import Deck
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.solver import solve
from tools.catalogue.grading import MARGIN, grade_of, grader_for
from tools.catalogue.players import CasualPlayer


def graded_deals(rules: Rules, grades: Iterable[str], length: int) -> Iterator[tuple[str, int]]:
    """Yield the grade and number of the first `length` winnable deals of each of `grades`."""
    wanted = dict.fromkeys(grades, length)
    numbers = count(1)
    while any(wanted.values()):
        number = next(numbers)
        grader = grader_for(rules)(number, rules)
        if grade := next((g for g in wanted if wanted[g] and grader.lists_as(g)), None):
            wanted[grade] -= 1
            yield grade, number


def daily_number(day: date) -> int:
    """The first of a date's candidates that has its grade and is winnable under `DAILY_RULES`."""
    for margin in (MARGIN, 0.0):  # A date has only a hundred deals to choose from.
        for number in daily_candidates(day):
            deck = shuffled(number)
            chance = CasualPlayer(deck, DAILY_RULES[0]).win_chance()
            if grade_of(chance, margin) == daily_grade(day) and all(
                _is_solved(deck, rules) for rules in DAILY_RULES
            ):
                return number
    raise LookupError(f"None of the hundred deals for {day} is {daily_grade(day)} and winnable.")


def _is_solved(deck: Deck, rules: Rules) -> bool:
    # A casual win is proof enough, and quicker to find than the solver's.
    return (
        CasualPlayer(deck, rules).win_chance() > 0 or solve(Position.deal(deck, rules)) is not None
    )
