"""A puzzle's grade: the weakest reasoning that solves it, whatever else its player chooses."""

from collections.abc import Iterator
from itertools import takewhile

from puffin_bluff.deals.graded import REASONINGS, Reasoning
from puffin_bluff.describe.losses import cause_of
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.general import needed, stranded
from tools.puzzles.judge import Judge, table_of
from tools.puzzles.players import most_tempting

LOOK_AHEAD = 3  # removals


def grade(judge: Judge) -> Reasoning:
    """To plan it all is to see every loss, so that solves any puzzle that can be won."""
    weaker = (each for each in REASONINGS[:-1] if _always_wins(judge, each))
    return next(weaker, REASONINGS[-1])


def sees(reasoning: Reasoning, judge: Judge, lost: Position) -> bool:
    """Whether it shows that this position is lost. Each sees all that the weaker ones do."""
    if reasoning == "plan" or stranded(lost, needed(lost)):
        return True
    if reasoning == "look":
        return _ends_soon(judge, lost, LOOK_AHEAD)
    if reasoning == "spot" or not judge.is_stuck(lost):
        return False
    return reasoning == "knot" or cause_of(lost).kind == "partner"


def _always_wins(judge: Judge, reasoning: Reasoning) -> bool:
    """The careless player, but for the moves that it sees would lose."""

    def moves(position: Position) -> list[Move]:
        unsuspected = [
            move
            for move in position.removals()
            if judge.keeps_win(position, move) or not sees(reasoning, judge, position.after(move))
        ]
        return most_tempting(position, unsuspected)

    met, pending = set(), [judge.opening]
    while pending:
        if not judge.can_win(position := pending.pop()):
            return False
        if (table := table_of(position)) not in met:
            met.add(table)
            pending += map(position.after, moves(position))
    return True


def _ends_soon(judge: Judge, lost: Position, removals: int) -> bool:
    """Whether every way on is stuck, or at a dead end, within so many removals."""
    if judge.is_stuck(lost):
        return True
    ways = (table.after(move) for table in _drawn_to(lost) for move in table.removals())
    return all(removals and _ends_soon(judge, way, removals - 1) for way in ways)


def _drawn_to(position: Position) -> Iterator[Position]:
    def drawing(table: Position) -> Iterator[Position]:
        yield table
        while turn := table.stock_move():
            yield (table := table.after(turn))

    return takewhile(lambda table: table.pass_number <= position.pass_number + 1, drawing(position))
