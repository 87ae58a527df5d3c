"""Finding a graded puzzle: a random table, altered until it is all that its level asks."""

from math import inf
from random import Random

from puffin_bluff.deals.graded import REASONINGS, GradedPuzzle, Idea, reasoning_of
from puffin_bluff.engine.cards import RANK_LETTERS
from puffin_bluff.engine.position import Position
from tools.puzzles.figures import measure
from tools.puzzles.grades import grade
from tools.puzzles.layouts import altered, random_table, setup_of, with_goal
from tools.puzzles.lessons import LESSONS
from tools.puzzles.levels import BY_LEVEL, dullness, yields_to_rote
from tools.puzzles.limits import broken_short_limits
from tools.puzzles.mining import SETBACK
from tools.puzzles.recipes import Recipe

PATIENCE = 60  # changes that bring it no nearer, before it starts afresh
TEMPTING = 0.6  # More than the proof asks, so that no trap is a coin's toss.


def mine_graded(level: int, turn: int, rng: Random) -> GradedPuzzle:
    """Each comes from a climb of its own, so that no two are near twins."""
    ideas = BY_LEVEL[level].ideas
    idea = ideas[turn % len(ideas)]
    while True:
        recipe = _recipe(level, idea, rng)
        table = random_table(recipe, rng)
        distance, puzzle = _weigh(with_goal(recipe, table), level, idea)
        idle = 0 if puzzle else PATIENCE
        while distance and idle < PATIENCE:
            other = altered(table, rng)
            most = distance + SETBACK * rng.random()
            nearness, found = _weigh(with_goal(recipe, other), level, idea, most)
            idle = 0 if nearness < distance - SETBACK else idle + 1
            if nearness <= most:
                table, distance, puzzle = other, nearness, found
        if puzzle and not distance and _takes_thought(puzzle, level):
            return puzzle


def _takes_thought(puzzle: GradedPuzzle, level: int) -> bool:
    """It doesn't open with one King after another, nor yield to a rule of thumb."""
    figures = measure(puzzle.setup.start(), None)
    assert figures, "it has been weighed"
    return any(len(move.cards) != 1 for move in figures.line[:2]) and not yields_to_rote(
        figures, level
    )


def _recipe(level: int, idea: Idea, rng: Random) -> Recipe:
    """Where the order of the piles is the point, there are few passes."""
    passes = rng.choice((1, 2) if reasoning_of(level) in REASONINGS[-2:] else (2, 3))
    cards, stock, *_ = BY_LEVEL[level]
    return Recipe(
        f"puffin-{2 if idea == 'slow' else passes}",
        rng.choice(cards),
        rng.choice(stock),
        marked=rng.choice(RANK_LETTERS) if idea == "errand" else "",
        spare_moves=0 if idea == "slow" else None,
    )


def _weigh(
    opening: Position | None, level: int, idea: Idea, most: float = inf
) -> tuple[float, GradedPuzzle | None]:
    """How far it is from what is wanted. One that is further than `most` is not worth grading."""
    if not opening or any(broken_short_limits(opening)):
        return inf, None
    if not (figures := measure(opening, LESSONS[idea])):
        return inf, None
    distance = 5 * max(TEMPTING - float(figures.careless.taught), 0)
    if (distance := distance + dullness(figures, BY_LEVEL[level])) > most:
        return inf, None
    reasoning = grade(figures.judge)
    distance += abs(REASONINGS.index(reasoning) - REASONINGS.index(reasoning_of(level)))
    return distance, GradedPuzzle(setup_of(opening), figures.par, reasoning, idea)
