"""What can be measured of a puzzle: the careless player's chances, and the course of a win."""

from itertools import accumulate, groupby
from typing import NamedTuple

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from tools.puzzles.judge import Judge
from tools.puzzles.lessons import Lesson, Slip
from tools.puzzles.players import Chances, by_rote, careful, careless, chances


class Choice(NamedTuple):
    """A moment of the shortest win at which some removal loses, for the first time."""

    moves_made: int
    traps: list[Slip]


class Figures(NamedTuple):
    judge: Judge
    line: list[Move]  # a shortest win
    careless: Chances
    choices: list[Choice]

    @property
    def par(self) -> int:
        return len(self.line)

    @property
    def idle(self) -> int:
        """The longest run of draws and recycles."""
        runs = groupby(self.line, key=lambda move: move.kind != "remove")
        return max((len(list(run)) for is_idle, run in runs if is_idle), default=0)

    @property
    def walk(self) -> int:
        """The moves that are left at the last choice."""
        return self.par - (self.choices[-1].moves_made if self.choices else 0)

    def __str__(self) -> str:
        opening = self.judge.opening
        cards = sum(card is not None for card in opening.pyramid)
        return (
            f"{opening.rules!s:9}  cards {cards:2}+{len(opening.stock):<2}  par {self.par:2}  "
            f"careless wins {float(self.careless.win):4.0%}  "
            f"slips as taught {float(self.careless.taught):4.0%}  "
            f"by rote wins {float(chances(self.judge, by_rote).win):4.0%}  "
            f"careful wins {float(chances(self.judge, careful).win):4.0%}  "
            f"choices {len(self.choices):2}  walk {self.walk:2}  idle {self.idle:2}"
        )


def measure(opening: Position, lesson: Lesson | None) -> Figures | None:
    """None if it can't be won."""
    judge = Judge(opening)
    if (line := judge.shortest_win()) is None:
        return None
    odds = chances(judge, careless, lesson)
    return Figures(judge, line, odds, _choices(judge, line))


def _choices(judge: Judge, line: list[Move]) -> list[Choice]:
    """A losing pair that stays on offer for several moves counts once."""
    choices = []
    seen: set[Move] = set()
    for made, position in enumerate(accumulate(line, Position.play, initial=judge.opening)):
        fresh = [move for move in position.removals() if move not in seen]
        if losing := [move for move in fresh if not judge.keeps_win(position, move)]:
            choices.append(Choice(made, [Slip(judge, position, move) for move in losing]))
            seen.update(losing)
    return choices
