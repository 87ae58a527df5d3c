"""What a graded puzzle of each level must be, and the proof that it is."""

from collections.abc import Iterator
from typing import NamedTuple

from puffin_bluff.deals.graded import REASONINGS, GradedPuzzle, Idea, reasoning_of
from tools.puzzles.figures import Choice, Figures, measure
from tools.puzzles.grades import grade
from tools.puzzles.lessons import LESSONS
from tools.puzzles.limits import broken_short_limits
from tools.puzzles.players import by_rote, chances
from tools.puzzles.proof import USUALLY, Proof, faults_of_win

# A puzzle is dull if there is much to sit through: before, between or after its traps.
LONGEST_PROLOGUE, LONGEST_IDLE, LONGEST_WALK = 3, 3, 7


class Level(NamedTuple):
    cards: range  # in the pyramid
    stock: range
    traps: range  # moments of the shortest win at which a tempting pair loses
    ideas: tuple[Idea, ...]  # They take turns.


BY_LEVEL = {
    1: Level(range(7, 11), range(2, 5), range(1, 2), ("choice", "buried", "pass")),
    2: Level(range(12, 15), range(3, 7), range(2, 4), ("buried", "choice", "pass", "errand")),
    3: Level(range(11, 14), range(3, 7), range(2, 3), ("choice", "pass", "buried")),
    4: Level(range(13, 16), range(4, 8), range(3, 5), ("pass", "buried", "choice")),
    5: Level(range(11, 14), range(3, 7), range(2, 3), ("knot", "errand", "choice", "pass")),
    6: Level(range(13, 16), range(4, 8), range(3, 6), ("choice", "knot", "pass")),
    7: Level(range(11, 14), range(4, 7), range(2, 3), ("late", "choice", "pass")),
    8: Level(range(13, 16), range(5, 8), range(3, 7), ("pass", "late", "choice")),
    9: Level(range(13, 16), range(6, 9), range(2, 4), ("slow", "pass", "late", "choice")),
    10: Level(range(14, 16), range(7, 10), range(4, 9), ("late", "choice", "slow", "pass")),
}


def prove_graded(puzzle: GradedPuzzle, level: int) -> Proof:
    opening = puzzle.setup.start()
    if broken := list(broken_short_limits(opening)):
        return Proof(broken)
    if not (figures := measure(opening, LESSONS[puzzle.idea])):
        return Proof(["It can't be won."])
    return Proof([*faults_of_win(figures, puzzle.par), *_faults(puzzle, level, figures)], figures)


def _faults(puzzle: GradedPuzzle, level: int, figures: Figures) -> Iterator[str]:
    if (taught := figures.careless.taught) <= USUALLY:
        yield f"Careless play slips as its idea teaches in only {float(taught):.0%} of games."
    if not (found := grade(figures.judge)) == puzzle.reasoning == reasoning_of(level):
        yield f"The weakest reasoning that solves it is `{found}`."
    if yields_to_rote(figures, level):
        yield "A rule of thumb usually solves it."


def yields_to_rote(figures: Figures, level: int) -> bool:
    """To take the lowest cards first is a fair lesson only for the weakest reasoning."""
    return reasoning_of(level) != REASONINGS[0] and chances(figures.judge, by_rote).win > USUALLY


def tempting(figures: Figures) -> list[Choice]:
    """A losing pair within the piles tempts nobody."""
    return [
        choice
        for choice in figures.choices
        if any(card in trap.before.pyramid for trap in choice.traps for card in trap.move.cards)
    ]


def dullness(figures: Figures, level: Level) -> float:
    """0 if it has its level's traps, and little else. It follows one of the shortest wins."""
    moments = [choice.moves_made for choice in tempting(figures)]
    first, last = (moments[0], moments[-1]) if moments else (figures.par, 0)
    lengths = (
        first - LONGEST_PROLOGUE,
        figures.idle - LONGEST_IDLE,
        figures.par - last - LONGEST_WALK,
    )
    off = max(level.traps.start - len(moments), len(moments) - level.traps[-1], 0)
    return off + sum(max(length, 0) for length in lengths) / 3
