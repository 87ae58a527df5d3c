"""Finding candidates. The same seed always finds the same ones."""

from math import inf
from random import Random
from typing import NamedTuple

from puffin_bluff.deals.puzzles import Puzzle, stop_of
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.solver import solve
from tools.catalogue.grading import grade_of
from tools.catalogue.players import CasualPlayer
from tools.puzzles.figures import measure
from tools.puzzles.layouts import altered, random_table, setup_of, whole_deal, with_goal
from tools.puzzles.lessons import lesson_of
from tools.puzzles.limits import WHOLE_DEAL_STOP, broken_limits
from tools.puzzles.merit import merit_of_deal, merit_of_table
from tools.puzzles.proof import USUALLY
from tools.puzzles.recipes import RECIPES

SETBACK = 0.2  # How much worse a change may be and still stand, so that a climb can leave a ledge.


class Find(NamedTuple):
    merit: float = -inf
    puzzle: Puzzle | None = None


def mine(number: int, seed: int, tries: int) -> Puzzle | None:
    """The best candidate for puzzle `number`, of so many winnable ones. It is yet to be proved."""
    rng = Random(f"{number} {seed}")
    search = _sift if stop_of(number) == WHOLE_DEAL_STOP else _climb
    return max(search(number, rng, tries), key=lambda find: find.merit, default=Find()).puzzle


def _climb(number: int, rng: Random, tries: int) -> list[Find]:
    """A good short puzzle is too rare to be dealt, so deal any that can be won, and improve it."""
    find = Find()
    while not find.puzzle:
        table = random_table(RECIPES[number], rng)
        find = _weigh_table(number, table)
    finds = [find]
    for _ in range(tries):
        other = altered(table, rng)
        if (find := _weigh_table(number, other)).merit >= finds[-1].merit - SETBACK * rng.random():
            table = other
            finds.append(find)
    return finds


def _weigh_table(number: int, table: Position) -> Find:
    opening = with_goal(RECIPES[number], table)
    if not opening or any(broken_limits(number, opening)):
        return Find()
    if not (figures := measure(opening, lesson_of(number, opening))):
        return Find()
    return Find(merit_of_table(number, figures), Puzzle(number, setup_of(opening), figures.par))


def _sift(number: int, rng: Random, tries: int) -> list[Find]:
    """A whole deal stays as it was shuffled."""
    return [_weigh_deal(number, whole_deal(RECIPES[number], rng)) for _ in range(tries)]


def _weigh_deal(number: int, opening: Position) -> Find:
    if not _is_promising(opening) or not (figures := measure(opening, lesson_of(number, opening))):
        return Find()
    return Find(merit_of_deal(number, figures), Puzzle(number, setup_of(opening), figures.par))


def _is_promising(opening: Position) -> bool:
    """Quick tests, which nearly every shuffle fails."""
    rules = opening.rules
    deck = [card for card in opening.pyramid + opening.stock if card]
    win = CasualPlayer(deck, rules).win_chance()
    if rules.passes == 1:  # If no casual game wins it, it is nearly always lost, or guesswork.
        return 0 < win < USUALLY
    # A Relaxed deal should need its rule.
    if rules.traits.covered_pairs and solve(opening._replace(rules=Rules(passes=None))):
        return False
    return grade_of(win) == "hard"
