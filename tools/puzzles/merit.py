"""A guess at how good a puzzle is. It only steers the miner: nothing is proved by it."""

from itertools import pairwise

from puffin_bluff.deals.puzzles import stop_of
from puffin_bluff.describe.losses import cause_of
from puffin_bluff.solver.blame import family
from tools.puzzles.figures import Figures
from tools.puzzles.lessons import Lesson, Slip, lesson_of, wrong_partner
from tools.puzzles.players import by_rote, careful, chances
from tools.puzzles.recipes import RECIPES

TEMPTING_ENOUGH = 0.66
LONGEST_IDLE = 2
LONGEST_WALK = 5
BURIED_STOP = 3
PASSING_STOP = 4


def merit_of_table(number: int, figures: Figures) -> float:
    """Traps that tempt, as many as the recipe asks for, and little else to sit through."""
    judge, (win, taught) = figures.judge, figures.careless
    merit = -0.5 * max(figures.idle - LONGEST_IDLE, 0)
    if not (lesson := lesson_of(number, judge.opening)):
        return merit + 10 * float(win)
    merit += 10 * min(float(taught), TEMPTING_ENOUGH) + _worth_of_choices(number, lesson, figures)
    merit -= 0.15 * max(figures.walk - LONGEST_WALK, 0)
    if stop_of(number) < PASSING_STOP and not win:  # A pair must be let pass: that comes later.
        merit -= 5
    if RECIPES[number].subtle:
        merit -= 2 * float(chances(judge, by_rote).win)
    return merit


def merit_of_deal(number: int, figures: Figures) -> float:
    """The stock is hidden, so above all a whole deal must yield to care."""
    merit = 10 * float(chances(figures.judge, careful).win)
    merit += min(len(figures.choices), RECIPES[number].choices)
    moments = [0, *(choice.moves_made for choice in figures.choices), figures.par]
    longest_lull = max(later - earlier for earlier, later in pairwise(moments))
    return merit - 0.1 * (longest_lull + figures.idle)


def _worth_of_choices(number: int, lesson: Lesson, figures: Figures) -> float:
    """A second trap in one family is mostly the first over again."""
    worths = []
    met = set()
    for _, traps in figures.choices:
        worth, low = max(
            (_worth(number, lesson, trap), family(trap.move.cards[0])) for trap in traps
        )
        worths.append(worth / 2 if low in met else worth)
        met.add(low)
    worths.sort(reverse=True)
    wanted = RECIPES[number].choices
    return sum(worths[:wanted]) - 0.2 * len(worths[wanted:])


def _worth(number: int, lesson: Lesson, trap: Slip) -> float:
    if not lesson(trap):
        return 0.2
    if set(trap.move.cards).isdisjoint(trap.before.pyramid):  # It tempts nobody.
        return 0.4
    repeats_last_stop = stop_of(number) == BURIED_STOP and wrong_partner(trap)
    is_hard_to_see = cause_of(trap.after).kind == "order" and trap.before.rules.passes != 1
    return 0.6 if repeats_last_stop or is_hard_to_see else 1.0
