"""The search where a draw turns several cards: for any win, or for one that costs little enough.

Like the verdict's search it holds a set of shapes, and never chooses a move within the pyramid.
But each card that leaves the talon changes which others come up in later passes. So Kings stay in
it, to remove one is a choice, and a loss holds only for the place at which it was proved.
"""

from collections.abc import Callable, Generator
from functools import cache
from typing import NamedTuple

from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.par import DIVIDER, LAST_MOMENT, MOVE, PLENTY, TAKE, Budget, uncounted
from puffin_bluff.solver.shapes import EMPTY, EVERY_SHAPE, Shapes, shape_of
from puffin_bluff.solver.tables import Tables
from puffin_bluff.solver.talon import TALLY_OF, Tally, Talon, ranks_in, tally
from puffin_bluff.solver.turns import Turn, line_of

# Costs are in half moves, as for par. No line comes near this one.
ANY_COST = MOVE * PLENTY * PLENTY
_ALL_AFFORD = [EVERY_SHAPE] * (ANY_COST + 1)


class Win(NamedTuple):
    turns: list[Turn]
    spare: int  # of what it was allowed to cost

    def after(self, turn: Turn) -> "Win":
        return Win([turn, *self.turns], self.spare)


class _Pyramid(dict[int, "_Pyramid | None"]):
    """Shapes with a tally. By rank, what is left once such a card leaves the talon, if it can."""

    __slots__ = ("_held", "_take", "is_clear", "shapes")

    def __init__(self, shapes: Shapes, held: Tally, take: Callable[..., "_Pyramid | None"]) -> None:
        self.shapes, self._held, self._take = shapes, held, take
        self.is_clear = bool(shapes & EMPTY)

    def __missing__(self, rank: int) -> "_Pyramid | None":
        self[rank] = left = self._take(self.shapes, self._held, rank)
        return left


class ThreesSearch:
    def __init__(self, position: Position, tables: Tables) -> None:
        self._position, self._tables = position, tables
        self._step = position.rules.traits.cards_per_draw
        self._offers, self._settle = tables.offers, tables.supply.settle
        self._pyramids: dict[tuple[Shapes, Tally], _Pyramid] = {}
        self._allowed, self._affords = ANY_COST, _ALL_AFFORD

    def line(self, *, shortest: bool) -> Generator[None, None, list[Move] | None]:
        best = win = yield from self._run()
        while win and shortest and (allowed := self._allowed - win.spare - MOVE) >= 0:
            self._allowed = allowed
            self._affords = Budget(self._position, self._tables.removals, allowed).affords
            win = yield from self._run()
            best = win or best
        return best and line_of(self._position, self._tables.removals, best.turns, end=0)

    def length(self) -> Generator[None, None, int | None]:
        """Of the first win that it comes to."""
        win = yield from self._run()
        return win and (self._allowed - win.spare + uncounted(self._position)) // MOVE

    def _run(self) -> Generator[None, None, Win | None]:
        position = self._position
        talon = ranks_in(position.waste + position.stock)
        recycles = PLENTY if position.recycles_left is None else position.recycles_left
        shape, drawn = shape_of(position.pyramid), len(position.waste)
        try:
            return (
                yield from self._win(shape, talon, tally(talon), drawn, recycles, self._allowed)
            )
        finally:  # They refer to one another, so they would wait for the collector.
            while self._pyramids:
                self._pyramids.popitem()[1].clear()

    def _win(
        self, shapes: Shapes, talon: Talon, held: Tally, drawn: int, recycles: int, spare: int
    ) -> Generator[None, None, Win | None]:
        """By each card that comes up and can leave, nearest first; then by a recycle."""
        losses = self._tables.losses
        key, moment = self._key_and_moment(talon, drawn, recycles, spare)
        shapes = losses.unproved(shapes & self._affords[spare], key, moment)
        hopeful = shapes and self._settle(shapes, held)
        if hopeful and not 0 < drawn < self._step:
            hopeful = self._tables.front.winners(hopeful, held, talon[: self._step])
        if not hopeful or hopeful & EMPTY:
            return Win([], spare) if hopeful else None
        if not drawn:  # A pause costs as much as a state, so there is one for each pass.
            yield
        if not recycles:
            if win := self._in_last_pass(self._pyramid(hopeful, held), talon, drawn, spare):
                return win
        else:
            offers, draws = self._offers(hopeful), 0
            for draws, top in _tops(len(talon), drawn, self._step):
                rank = talon[top]
                left = hopeful if rank == KING else offers[rank]
                if left and (rest := spare - MOVE * draws - _COST[rank]) >= 0:
                    fewer = talon[:top] + talon[top + 1 :], held - TALLY_OF[rank]
                    if win := (yield from self._win(left, *fewer, top, recycles, rest)):
                        return win.after((draws, 1, 0))
            if drawn and (rest := spare - MOVE * (draws + 1)) >= 0:
                later = recycles if recycles == PLENTY else recycles - 1
                if win := (yield from self._win(hopeful, talon, held, 0, later, rest)):
                    return win.after((draws, 0, 0))
        losses.add(shapes | hopeful, key, moment)
        return None

    def _in_last_pass(self, pyramid: _Pyramid, talon: Talon, drawn: int, spare: int) -> Win | None:
        """Most of the search is here, in trees so small that to remember them costs more."""
        for draws, top in _tops(len(talon), drawn, self._step):
            rank = talon[top]
            if (left := pyramid[rank]) is not None:
                if (rest := spare - MOVE * draws - _COST[rank]) < 0:
                    return None
                if left.is_clear:
                    return Win([(draws, 1, 0)], rest)
                if left.shapes & self._affords[rest] and (
                    win := self._in_last_pass(left, talon[:top] + talon[top + 1 :], top, rest)
                ):
                    return win.after((draws, 1, 0))
                if rank == KING and self._allowed == ANY_COST:
                    return None  # With no pass to come, a King that has gone is in nobody's way.
        return None

    def _pyramid(self, shapes: Shapes, held: Tally) -> _Pyramid:
        if (shapes, held) not in self._pyramids:
            self._pyramids[shapes, held] = _Pyramid(shapes, held, self._take)
        return self._pyramids[shapes, held]

    def _take(self, shapes: Shapes, held: Tally, rank: int) -> _Pyramid | None:
        held -= TALLY_OF[rank]
        left = shapes if rank == KING else self._offers(shapes)[rank]
        left = left and self._settle(left, held)
        return self._pyramid(left, held) if left else None

    def _key_and_moment(
        self, talon: Talon, drawn: int, recycles: int, spare: int
    ) -> tuple[Talon, int]:
        """A loss holds with fewer passes left or, where the cost counts, with less to spend."""
        if self._allowed == ANY_COST:
            return talon + DIVIDER[drawn], PLENTY - recycles
        return talon + DIVIDER[drawn] + DIVIDER[recycles], LAST_MOMENT - spare


_COST = [TAKE] * KING + [MOVE]  # of removing a talon card, by its rank


@cache
def _tops(size: int, drawn: int, step: int) -> list[tuple[int, int]]:
    """For the rest of a pass: a number of draws, and the index of the waste's top card then."""
    counts = enumerate([*range(drawn, size, step), size])
    return [(draws, count - 1) for draws, count in counts if count]
