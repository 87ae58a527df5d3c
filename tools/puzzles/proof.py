"""The proof of a puzzle: it can be won, its par is right, and it teaches what its stop says."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from puffin_bluff.deals.puzzles import STOPS, Puzzle, stop_of
from puffin_bluff.engine.position import Position
from tools.catalogue.grading import grade_of
from tools.puzzles.figures import Figures, measure
from tools.puzzles.lessons import lesson_of
from tools.puzzles.limits import broken_limits

USUALLY = Fraction(1, 2)
NEARLY_ALWAYS = Fraction(9, 10)


class Proof(NamedTuple):
    faults: list[str]  # none if the puzzle is proved
    figures: Figures | None = None


def prove(puzzle: Puzzle) -> Proof:
    opening = puzzle.setup.start()
    if broken := list(broken_limits(puzzle.number, opening)):
        return Proof(broken)
    if not (figures := measure(opening, lesson_of(puzzle.number, opening))):
        return Proof(["It can't be won."])
    return Proof(list(_faults(puzzle, figures)), figures)


def faults_of_win(figures: Figures, par: int) -> Iterator[str]:
    if not reduce(Position.play, figures.line, figures.judge.opening).is_won:
        yield "The solver's line does not win."
    if par != figures.par:
        yield f"Its par is {figures.par}, not {par}."


def _faults(puzzle: Puzzle, figures: Figures) -> Iterator[str]:
    opening, (win, taught) = puzzle.setup.start(), figures.careless
    yield from faults_of_win(figures, puzzle.par)
    if stop_of(puzzle.number) == STOPS[0]:
        if win < NEARLY_ALWAYS:
            yield f"Careless play wins only {float(win):.0%} of games."
    elif taught <= USUALLY:
        yield f"Careless play slips as the stop teaches in only {float(taught):.0%} of games."
    if not opening.tray and opening.rules.passes != 1 and grade_of(float(win)) != "hard":
        yield f"It is not Hard: careless play wins {float(win):.0%} of games."
