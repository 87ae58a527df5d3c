"""The questions that the solver answers, each at once or in small steps."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.errands import ErrandSearch, Line
from puffin_bluff.solver.line import spell_out
from puffin_bluff.solver.losses import CAPACITY
from puffin_bluff.solver.par import ParSearch
from puffin_bluff.solver.tables import Tables
from puffin_bluff.solver.traits import check_understood
from puffin_bluff.solver.verdict import VerdictSearch

Answer = TypeVar("Answer")
Thinking = Generator[None, None, Answer]  # yields between small steps, and returns its answer


class Solver:
    """Solves positions of one deal under one setting, and keeps what it learns.

    Searches may be interleaved, or abandoned at any point.
    """

    def __init__(self, opening: Position, capacity: int = CAPACITY) -> None:
        check_understood(opening.rules)
        self._opening = opening
        self._tables = Tables(opening, capacity)
        self._errands = ErrandSearch()
        self.losses = self._tables.losses

    def search(self, position: Position, *, shortest: bool = False) -> Thinking[list[Move] | None]:
        """A winning line without magic, or None if there is none."""
        self._check_is_of_this_deal(position)
        limit = position.moves_left
        if position.marked:
            line = yield from self._errands.shortest(position)
        else:
            line = yield from self._clear(position, shortest=shortest or limit is not None)
        return None if line is None or (limit is not None and len(line) > limit) else list(line)

    def _clear(self, position: Position, *, shortest: bool) -> Thinking[Line | None]:
        tables = self._tables
        if not (plan := (yield from VerdictSearch(position, tables).run())):
            return None
        line = tuple(spell_out(position, plan, tables.removals))
        if shortest and (plan := (yield from ParSearch(position, tables, len(line)).run())):
            return tuple(spell_out(position, plan, tables.removals))
        return line

    def forget(self) -> Iterator[None]:
        """Free what was learnt, in small steps."""
        return self._tables.forget()

    def _check_is_of_this_deal(self, position: Position) -> None:
        slots = zip(position.pyramid, self._opening.pyramid, strict=True)
        rules = {(str(each.rules), each.marked) for each in (position, self._opening)}
        if len(rules) > 1 or any(now and now != was for now, was in slots):
            raise ValueError("This position is of another deal, or under other rules.")


def solve_in_steps(position: Position, *, shortest: bool = False) -> Thinking[list[Move] | None]:
    """Like `solve`, but yields between small steps."""
    solver = Solver(position)
    line = yield from solver.search(position, shortest=shortest)
    yield from solver.forget()
    return line


def solve(position: Position, *, shortest: bool = False) -> list[Move] | None:
    """A winning line without magic (empty if the game is won), or None if there is none.

    With `shortest`, no win has fewer moves: the line's length is the position's par.
    """
    return answer_of(solve_in_steps(position, shortest=shortest))


def answer_of(steps: Thinking[Answer]) -> Answer:
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        answer: Answer = finished.value
        return answer
