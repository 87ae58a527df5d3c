"""The coach: what the solver knows about the game in progress, worked out ahead of need.

Only `think` does real work, a slice at a time. The rest are look-ups, which answer None
rather than guess.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.turning_points import TurningPoint, turning_points
from puffin_bluff.solver import Solver, Thinking

Line = tuple[Move, ...]

MOST_VERDICTS = 4000  # Older ones are dropped, and worked out again if they are wanted.


class Rescue(NamedTuple):
    """The ways out of a lost position."""

    go_back_to: int | None  # the last winnable position; None if the deal never could be won
    magic: Card | None  # None if magic is spent, or would not help


class Slip(NamedTuple):
    """The latest move that lost a winnable game."""

    made_from: int | None  # the index of the position; None if no move lost it


class Coach:
    def __init__(self) -> None:
        self._positions: tuple[Position, ...] = ()
        self._solver: Solver | None = None
        self._verdicts: dict[Position, Line | None] = {}  # None is a loss.
        self._rescue: Rescue | None = None
        self._slip: Slip | None = None
        self._turning_points: tuple[TurningPoint, ...] | None = None
        self._is_surveying = False
        # Work in hand, in order of urgency. The last of `_questions` comes first.
        self._clearing: list[Iterator[None]] = []
        self._questions: dict[Position, Iterator[object]] = {}
        self._study: list[Iterator[None]] = []

    def follow(self, positions: Sequence[Position]) -> None:
        """Take note of the game as it now stands: its opening first, its current position last."""
        history = tuple(positions)
        if history == self._positions:
            return
        if history[:1] != self._positions[:1]:
            self._drop_deal()
        self._positions = history
        self._rescue = self._slip = self._turning_points = None
        self._is_surveying = False
        self._questions.clear()
        self._study = [self._study_game()]
        self._keep_to_line()

    def ask(self, position: Position) -> None:
        """Put any position of this deal at the head of the queue, until the game next changes."""
        if position not in self._verdicts:
            self._questions[position] = self._questions.pop(position, self._judge(position))

    def survey(self, moves: Sequence[Move]) -> None:
        """Look for the turning points of the game, whose moves these are, after all else."""
        if not self._is_surveying:
            self._is_surveying = True
            self._study.insert(0, self._find_turning_points(tuple(moves)))

    def think(self, out_of_time: Callable[[], bool]) -> bool:
        """Work until `out_of_time()`, and always a little. Return whether any work remains."""
        while self._clearing or self._questions or self._study:
            if self._clearing:
                work: Iterator[object] = self._clearing[-1]
                finish: Callable[[], object] = self._clearing.pop
            elif self._questions:
                work, finish = next(reversed(self._questions.values())), self._questions.popitem
            else:
                work, finish = self._study[-1], self._study.pop
            for _ in work:
                if out_of_time():
                    return True
            finish()
        return False

    def winnable(self, position: Position) -> bool | None:
        """Whether the position can be won without magic; None if that is not known yet."""
        return self._verdicts[position] is not None if position in self._verdicts else None

    def line(self, position: Position) -> Line | None:
        """The moves that win; None unless the position is known to be winnable."""
        return self._verdicts.get(position)

    def losing_pairs(self, position: Position) -> list[Move] | None:
        """The pairs on offer that would lose the win; None until all of them are judged."""
        verdicts = {pair: self.winnable(position.play(pair)) for pair in _pairs(position)}
        if None in verdicts.values():
            return None
        return [pair for pair, is_winnable in verdicts.items() if not is_winnable]

    def turning_points(self) -> tuple[TurningPoint, ...] | None:
        """None until a `survey` has found them."""
        return self._turning_points

    def rescue(self) -> Rescue | None:
        """The ways out of the current position; None while thinking, or if it is not lost."""
        return self._rescue

    def slip(self) -> Slip | None:
        """Where the win last slipped away, in a won game too; None while thinking."""
        return self._slip

    def _drop_deal(self) -> None:
        self._clearing.append(_clear(self._verdicts, self._solver))
        self._verdicts, self._solver = {}, None

    def _keep_to_line(self) -> None:
        """After a hinted move, stay on that hint's line: swapping lines could waste a pass."""
        if len(self._positions) > 1:
            previous, current = self._positions[-2:]
            if (line := self.line(previous)) and previous.play(line[0]) == current:
                self._verdicts[current] = line[1:]

    def _study_game(self) -> Iterator[None]:
        """Everything that the player may ask about the game as it stands, likeliest first."""
        positions = self._positions
        yield from _drop_oldest(self._verdicts, keep=MOST_VERDICTS)
        yield from self._carry_losses_forward()
        if (yield from self._judge(positions[-1])):
            self._slip = yield from self._slip_before_magic()
            yield from self._judge_pairs(positions[-1])
        else:
            self._slip = slip = yield from self._slip_before(len(positions) - 1)
            self._rescue = Rescue(slip.made_from, (yield from self._saving_magic(positions[-1])))
        yield from self._judge(positions[0])

    def _judge_pairs(self, position: Position) -> Thinking[list[Move]]:
        for pair in _pairs(position):
            yield from self._judge(position.play(pair))
        return self.losing_pairs(position) or []

    def _find_turning_points(self, moves: Sequence[Move]) -> Iterator[None]:
        losing: list[list[Move]] = [[] for _ in moves]
        for index in reversed(range(len(moves))):
            position, after = self._positions[index : index + 2]
            if (yield from self._judge(position)):
                losing[index] = yield from self._judge_pairs(position)
                losing[index] += [] if (yield from self._judge(after)) else [moves[index]]
        self._turning_points = turning_points(moves, losing)

    def _carry_losses_forward(self) -> Iterator[None]:
        """Only magic can lead from a lost position to a winnable one."""
        for before, after in pairwise(self._positions):
            if before.magic_spent == after.magic_spent and self.winnable(before) is False:
                self._verdicts[after] = None
            yield

    def _slip_before(self, lost_index: int) -> Thinking[Slip]:
        # Going backwards wastes little: each search meets the losses that the last one proved.
        for index in reversed(range(lost_index)):
            if (yield from self._judge(self._positions[index])):
                return Slip(index)
        return Slip(None)

    def _slip_before_magic(self) -> Thinking[Slip]:
        """A game that is winnable now can only have been lost just before its magic."""
        unspent = sum(not position.magic_spent for position in self._positions)
        if unspent in (0, len(self._positions)):
            return Slip(None)
        if (yield from self._judge(self._positions[unspent - 1])):
            return Slip(None)
        return (yield from self._slip_before(unspent - 1))

    def _saving_magic(self, position: Position) -> Thinking[Card | None]:
        for move in position.magic_moves():
            if (yield from self._judge(position.play(move))):
                return move.cards[0]
        return None

    def _judge(self, position: Position) -> Thinking[bool]:
        """Whether `position` is winnable. Remembers that, and each position of its line."""
        yield
        if (known := self.winnable(position)) is not None:
            return known
        self._solver = self._solver or Solver(self._positions[0])
        moves = yield from self._solver.search(position)
        if moves is None:
            self._verdicts[position] = None
            return False
        line = tuple(moves)
        found = {position: line}
        for played, move in enumerate(line, start=1):
            position = position.play(move)
            found[position] = line[played:]
            yield
        # All at once, so that no known line leads to an unknown position.
        for position, rest in found.items():
            self._verdicts.setdefault(position, rest)
        return True


def _pairs(position: Position) -> list[Move]:
    return [move for move in position.removals() if len(move.cards) == 2]


def _drop_oldest(verdicts: dict[Position, Line | None], keep: int) -> Iterator[None]:
    for position in list(islice(verdicts, max(0, len(verdicts) - keep))):
        del verdicts[position]
        yield


def _clear(verdicts: dict[Position, Line | None], solver: Solver | None) -> Iterator[None]:
    """Free an old deal's knowledge piece by piece; all at once would drop frames."""
    yield from _drop_oldest(verdicts, keep=0)
    if solver:
        yield from solver.forget()
