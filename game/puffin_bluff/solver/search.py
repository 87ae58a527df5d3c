"""Depth-first search over removals from the pyramid."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.pyramid import COVERING, SLOT_COUNT

T = TypeVar("T")
Thinking = Generator[None, None, T]
Step = tuple[int, int, tuple[tuple[int, int], ...]]

ABOVE = [0] * SLOT_COUNT
for _slot in reversed(range(SLOT_COUNT)):
    for _cover in COVERING[_slot]:
        ABOVE[_slot] |= ABOVE[_cover] | 1 << _cover


def _unit(rank: int) -> int:
    return 1 << 4 * (min(rank, 13 - rank) - 1)


class Solver:
    def __init__(self, opening: Position) -> None:
        self.opening = opening
        self.ranks = ranks = [card.rank if card else 0 for card in opening.pyramid]
        self.pairs: dict[int, list[tuple[int, int]]] = {_unit(r): [] for r in range(1, 7)}
        for a in reversed(range(SLOT_COUNT)):
            for b in range(a + 1, SLOT_COUNT):
                if ranks[a] + ranks[b] == 13 and ranks[a] % 13 and not ABOVE[a] >> b & 1:
                    pair = 1 << a | 1 << b
                    self.pairs[_unit(ranks[a])].append((pair, pair | ABOVE[a] | ABOVE[b]))
        self.payable: dict[int, bool] = {}
        self.free: dict[int, list[int]] = {}

    def forget(self) -> Iterator[None]:
        yield

    def _payable(self, shape: int, debts: int) -> bool:
        if not debts:
            return True
        key = shape << 24 | debts
        if key not in self.payable:
            options = [
                [(gone, unit) for pair, gone in pairs if shape & pair == pair]
                for unit, pairs in self.pairs.items()
                if debts & unit * 7
            ]
            self.payable[key] = all(options) and any(
                self._payable(shape & ~gone, debts - unit) for o in options for gone, unit in o
            )
        return self.payable[key]

    def search(self, position: Position) -> Thinking[list[Move] | None]:
        ranks = self.ranks
        cards = [card for card in position.waste + position.stock if not card.is_king]
        low = sum(not card.is_king for card in position.waste) - 1
        shape = sum(1 << s for s, card in enumerate(position.pyramid) if card)
        balance = 0x888888
        balance += sum(_unit(c.rank) for c in position.pyramid if c and c.rank < 7)
        balance -= sum(_unit(c.rank) for c in cards if 6 < c.rank < 13)
        lost: dict[int, int] = {}
        puffin = position.rules.stock_top_is_free
        end = 32 * (99 if position.recycles_left is None else position.recycles_left + 1)

        def visit(
            shape: int, talon: int, time: int, frozen: int, balance: int
        ) -> Thinking[list[Step] | None]:
            if shape not in self.free:
                self.free[shape] = [s for s in range(28) if shape >> s & 1 and not shape & ABOVE[s]]
            free = self.free[shape]
            for s in free:
                if ranks[s] == 13:
                    return (yield from visit(shape ^ 1 << s, talon, time, frozen, balance))
            if not shape:
                return []
            key = (shape << 25 | talon) << 5 | frozen
            if lost.get(key, end) <= time:
                return None
            sign = balance & 0x888888
            if not self._payable(shape, balance & (sign - (sign >> 3))):
                return None
            yield
            for a in free:
                for b in free:
                    if a < b and ranks[a] + ranks[b] == 13:
                        rest = yield from visit(
                            shape ^ 1 << a ^ 1 << b, talon, time, frozen, balance - _unit(ranks[a])
                        )
                        if rest is not None:
                            return [(a, ~b, ()), *rest]
            low = time & 31
            left = [i for i in range(len(cards)) if talon >> i & 1]
            options = []
            for n, i in enumerate(left):
                for s in free:
                    if ranks[s] + cards[i].rank == 13:
                        before = left[n - 1] if n else 0
                        then = time - low + before
                        if i >= low:
                            options.append((then, s, i, (), min(frozen, before)))
                            continue
                        if then + 32 < end:
                            options.append((then + 32, s, i, (), 0))
                        if puffin and end < 999:
                            stack: list[int] = []
                            dug = []
                            for j in left[n + 1 :]:
                                if (
                                    stack
                                    and j > frozen
                                    and cards[stack[-1]].rank + cards[j].rank == 13
                                ):
                                    dug.append((stack.pop(), j))
                                    if not stack and j >= low:
                                        options.append(
                                            (then, s, i, tuple(dug), min(frozen, before))
                                        )
                                        break
                                else:
                                    stack.append(j)
            options.sort()
            for then, s, i, pairs, still in options:
                gone = 1 << i | sum(1 << a | 1 << b for a, b in pairs)
                more = sum(_unit(cards[a].rank) for a, _ in pairs)
                rest = yield from visit(shape ^ 1 << s, talon ^ gone, then, still, balance + more)
                if rest is not None:
                    return [(s, i, pairs), *rest]
            lost[key] = time
            return None

        steps = yield from visit(shape, (1 << len(cards)) - 1, max(low, 0), max(low, 0), balance)
        if steps is None:
            return None
        spare = [Move.remove(cards[a], cards[b]) for _, _, pairs in steps for a, b in pairs]
        line = []
        pyramid: list[Card] = list(position.pyramid)  # type: ignore[arg-type]
        wanted = [Move.remove(pyramid[s], cards[i] if i >= 0 else pyramid[~i]) for s, i, _ in steps]
        while not position.is_won:
            yield
            ready = [
                m for m in position.removals() if len(m.cards) == 1 or m in spare or m in wanted[:1]
            ]
            move = ready[0] if ready else position.stock_move()
            assert move
            if move in wanted:
                wanted.remove(move)
            line.append(move)
            position = position.play(move)
        return line


def solve_in_steps(position: Position) -> Thinking[list[Move] | None]:
    """Like `solve`, but yields between small steps."""
    return (yield from Solver(position).search(position))


def solve(position: Position) -> list[Move] | None:
    """A winning line without magic, or None if there is none."""
    steps = solve_in_steps(position)
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        line: list[Move] | None = finished.value
        return line
