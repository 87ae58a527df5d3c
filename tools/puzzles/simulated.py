"""Players of three strengths, who press Next puzzle again and again. They test the level's rule."""

from collections.abc import Iterator
from functools import cache
from random import Random

from puffin_bluff.deals.graded import REASONINGS, further, level_of
from puffin_bluff.engine.moves import Move
from puffin_bluff.play.level import FirstTry, next_number
from tools.puzzles.grades import sees
from tools.puzzles.judge import Judge
from tools.puzzles.players import most_tempting

# How often each notices a trap, by the weakest reasoning that shows it.
STRENGTHS = {
    "beginner": (0.85, 0.4, 0.15, 0.1, 0.05),
    "regular": (0.98, 0.9, 0.7, 0.35, 0.15),
    "expert": (1.0, 1.0, 0.97, 0.9, 0.6),
}


def career(strength: str, length: int, rng: Random) -> Iterator[tuple[int, bool]]:
    """The level of each puzzle that it is given, and whether its first try solves it."""
    tries: dict[int, FirstTry] = {}
    for stamp in range(length):
        number = next_number(tries, rng)
        tries[number] = FirstTry(stamp, _solves(_judge(number), STRENGTHS[strength], rng))
        yield level_of(number), tries[number].is_solved


@cache
def _judge(number: int) -> Judge:
    return Judge(further(number).setup.start())


def _solves(judge: Judge, notices: tuple[float, ...], rng: Random) -> bool:
    """It plays carelessly but for the traps that it notices, and has one chance at each."""
    position, noticed = judge.opening, dict[Move, bool]()
    while not position.is_won:
        traps = [move for move in position.removals() if not judge.keeps_win(position, move)]
        for trap in (trap for trap in traps if trap not in noticed):
            lost = position.after(trap)
            weakest = next(at for at, each in enumerate(REASONINGS) if sees(each, judge, lost))
            noticed[trap] = rng.random() < notices[weakest]
        unsuspected = [
            move for move in position.removals() if not (move in traps and noticed[move])
        ]
        position = position.after(rng.choice(most_tempting(position, unsuspected)))
        if not judge.can_win(position):
            return False
    return True
