"""The questions that the solver answers, in small steps."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from puffin_bluff.engine.goals import Marked
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.general import SMALL_TRAY, UndecidedError, general_search
from puffin_bluff.solver.line import length_of, spell_out
from puffin_bluff.solver.par import ParSearch
from puffin_bluff.solver.stockless import stockless_search
from puffin_bluff.solver.tables import CAPACITY, Tables
from puffin_bluff.solver.threes import ThreesSearch
from puffin_bluff.solver.traits import counted_goal, has_shapes, is_in_threes, is_stockless
from puffin_bluff.solver.verdict import VerdictSearch

Answer = TypeVar("Answer")
Thinking = Generator[None, None, Answer]  # yields between small steps, and returns its answer

QUICK = 1000  # steps, of a search that a view must wait for


class Solver:
    """Solves positions of one setup, and keeps what it learns.

    Searches may be interleaved, or abandoned at any point.
    """

    def __init__(self, opening: Position, capacity: int = CAPACITY) -> None:
        self._opening = opening
        needs_tables = opening.goal.clears_table and has_shapes(opening.rules)
        self.tables = Tables(opening, capacity) if needs_tables else None

    def search(self, position: Position, *, shortest: bool = False) -> Thinking[list[Move] | None]:
        """A winning line without magic, or None if there is none.

        Only the general search, which takes what the others refuse, raises `UndecidedError`.
        """
        self._check_is_of_this_setup(position)
        if goal := counted_goal(position):
            from puffin_bluff.solver.counted.search import counted_search  # Few games need it.

            is_small = isinstance(goal, Marked) and len(position.tray) >= SMALL_TRAY
            return (yield from counted_search(position, goal, shortest=shortest or is_small))
        limit = position.goal.moves_left
        if is_stockless(position.rules):
            line = yield from stockless_search(position, shortest=shortest)
        elif self.tables:
            search = _in_threes if is_in_threes(position.rules) else _one_at_a_time
            line = yield from search(position, self.tables, shortest=shortest or limit is not None)
        else:
            line = yield from general_search(position, shortest=shortest)
        return line if limit is None or len(line or ()) <= limit else None

    def forget(self) -> Iterator[None]:
        """Free what was learnt, in small steps."""
        return self.tables.forget() if self.tables else iter(())

    def _check_is_of_this_setup(self, position: Position) -> None:
        slots = zip(position.pyramid, self._opening.pyramid, strict=True)
        ways = {(each.rules, each.goal.name) for each in (position, self._opening)}
        if len(ways) > 1 or any(now and now != was for now, was in slots):
            raise ValueError("This position is of another deal, or under other rules.")


def _in_threes(
    position: Position, tables: Tables, *, shortest: bool
) -> Thinking[list[Move] | None]:
    return ThreesSearch(position, tables).line(shortest=shortest)


def _one_at_a_time(
    position: Position, tables: Tables, *, shortest: bool
) -> Thinking[list[Move] | None]:
    if not (plan := (yield from VerdictSearch(position, tables).run())):
        return None
    line = list(spell_out(position, plan, tables.removals))
    shorter = (yield from ParSearch(position, tables, len(line)).run()) if shortest else None
    return list(spell_out(position, shorter, tables.removals)) if shorter else line


def length_of_a_win(position: Position, tables: Tables) -> Thinking[int | None]:
    """Of the first that the search comes to. It is quicker than spelling that out."""
    if is_in_threes(position.rules):
        return (yield from ThreesSearch(position, tables).length())
    plan = yield from VerdictSearch(position, tables).run()
    return length_of(position, plan) if plan else None


def solve_in_steps(position: Position, *, shortest: bool = False) -> Thinking[list[Move] | None]:
    """Like `solve`, but yields between small steps."""
    solver = Solver(position)
    line = yield from solver.search(position, shortest=shortest)
    yield from solver.forget()
    return line


def within(most_steps: int, steps: Thinking[Answer]) -> Thinking[Answer]:
    """Gives up after so many steps, which unlike a time are the same on every device."""
    try:
        for _ in range(most_steps):
            yield next(steps)
    except StopIteration as finished:
        answer: Answer = finished.value
        return answer
    raise UndecidedError


def answer_of(steps: Thinking[Answer]) -> Answer:
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        answer: Answer = finished.value
        return answer
