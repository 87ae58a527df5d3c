"""The coach: what the solver knows about the game in progress, worked out ahead of need.

The work is done by background jobs. Until an answer is in, it is None, and never a guess.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.sight import Sight
from puffin_bluff.play.jobs import BackgroundJob, Jobs
from puffin_bluff.play.turning_points import TurningPoint, turning_points
from puffin_bluff.solver import Solver, Thinking, UndecidedError
from puffin_bluff.solver.luck import Luck, judge_luck
from puffin_bluff.solver.traits import is_in_threes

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
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._positions: tuple[Position, ...] = ()
        self._solver: Solver | None = None
        self._verdicts: dict[Position, Line | None] = {}  # None is a loss.
        self._undecided: set[Position] = set()
        self.luck: dict[tuple[Sight, Move], Luck | None] = {}  # of each slip that has been weighed
        self._weighing: tuple[Sight, Move] | None = None
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.rescue: Rescue | None = None  # of the current position, if it is lost
        self.slip: Slip | None = None  # in a won game too
        self.turning_points: tuple[TurningPoint, ...] | None = None  # after a `survey`
        self.is_stumped = False  # A search has given up, so some answers will never come.
        self._asked: Position | None = None
        self._is_surveying = False

    def follow(self, positions: Sequence[Position]) -> None:
        """Take note of the game as it now stands: its opening first, its current position last."""
        history = tuple(positions)
        if history == self._positions:
            return
        if history[:1] != self._positions[:1]:
            # Free an old deal's knowledge piece by piece; all at once would drop frames.
            old = _drop_oldest(self._verdicts, 0), self._solver.forget() if self._solver else ()
            self._jobs.lanes["clearing"].append(BackgroundJob(chain(*old)))
            self._verdicts, self._solver, self._undecided = {}, None, set()
            self.luck, self._weighing = {}, None
            self._jobs.replace("luck")
        self._positions = history
        self._start_afresh()
        self._keep_to_line()
        # All that the player may ask, likeliest first. Each is a result, and may change the advice.
        study = self._judge_current(), self._find_slip(), self._find_ways(), self._judge(history[0])
        self._jobs.replace("study", *map(self._job, study))
        self._jobs.replace("question")

    def ask(self, position: Position) -> None:
        """Put any position of this deal at the head of the queue, until the game next changes."""
        if position != self._asked:
            self._asked = position
            self._jobs.replace("question", self._job(self._judge(position)))

    def survey(self, moves: Sequence[Move]) -> None:
        """Look for the turning points of the game, whose moves these are, after all else."""
        if not self._is_surveying:
            self._is_surveying = True
            self._jobs.lanes["study"].append(self._job(self._find_turning_points(tuple(moves))))

    def weigh(self, sight: Sight, slip: Move) -> None:
        """Work out the `luck` of a slip, which was made with this in sight."""
        if (key := (sight, slip)) != self._weighing and key not in self.luck:
            self._weighing = key
            self._jobs.replace("luck", self._job(self._find_luck(*key)))

    def winnable(self, position: Position) -> bool | None:
        """Whether the position can be won without magic; None if that is not known yet."""
        for same in (position, _undrawn(position)):
            if same in self._verdicts:
                return self._verdicts[same] is not None
        return None

    def line(self, position: Position) -> Line | None:
        """The moves that win; None unless the position is known to be winnable."""
        return self._verdicts.get(position)

    def losing_pairs(self, position: Position) -> list[Move] | None:
        """The pairs on offer that would lose the win; None until all of them are judged."""
        verdicts = {pair: self.winnable(position.after(pair)) for pair in _offers(position)}
        if None in verdicts.values():
            return None
        return [pair for pair, is_winnable in verdicts.items() if not is_winnable]

    def _job(self, steps: Iterator[None]) -> BackgroundJob:
        def as_far_as_possible() -> Iterator[None]:
            try:
                yield from steps
            except UndecidedError:
                self.is_stumped = True

        return BackgroundJob(as_far_as_possible())

    def _keep_to_line(self) -> None:
        """After a hinted move, stay on that hint's line: swapping lines could waste a pass."""
        if len(self._positions) > 1:
            previous, current = self._positions[-2:]
            if (line := self.line(previous)) and previous.play(line[0]) == current:
                self._verdicts[current] = line[1:]

    def _judge_current(self) -> Iterator[None]:
        yield from _drop_oldest(self._verdicts, keep=MOST_VERDICTS)
        # Only magic can lead from a lost position to a winnable one.
        for before, after in pairwise(self._positions):
            if before.magic_spent == after.magic_spent and self.winnable(before) is False:
                self._verdicts[after] = None
            yield
        yield from self._judge(self._positions[-1])

    def _find_slip(self) -> Iterator[None]:
        positions = self._positions
        if (yield from self._judge(positions[-1])):
            # A game that is winnable now can only have been lost just before its magic.
            positions = tuple(position for position in positions if not position.magic_spent)
        # Going backwards wastes little: each search meets the losses that the last one proved.
        first_lost = len(positions)
        while first_lost and not (yield from self._verdict(positions[first_lost - 1])):
            first_lost -= 1
        if has_slipped := 0 < first_lost < len(positions):
            yield from self._judge(positions[first_lost - 1])  # for the better move
        self.slip = Slip(first_lost - 1 if has_slipped else None)

    def _find_luck(self, sight: Sight, slip: Move) -> Iterator[None]:
        self.luck[sight, slip] = yield from judge_luck(sight, slip)

    def _find_ways(self) -> Iterator[None]:
        """To lose a game that can be won, or out of one that can't."""
        if (yield from self._judge(position := self._positions[-1])):
            yield from self._judge_pairs(position)
        elif self.slip:
            self.rescue = Rescue(self.slip.made_from, (yield from self._saving_magic(position)))

    def _judge_pairs(self, position: Position) -> Thinking[list[Move]]:
        for pair in _offers(position):
            yield from self._verdict(position.after(pair))
        return self.losing_pairs(position) or []

    def _find_turning_points(self, moves: Sequence[Move]) -> Iterator[None]:
        losing: list[list[Move]] = [[] for _ in moves]
        wins_after = yield from self._verdict(self._positions[-1])
        for index, move in reversed(list(enumerate(moves))):
            position = self._positions[index]
            # Whatever leads to a win without magic needs no verdict of its own.
            wins = (wins_after and move.kind != "magic") or (yield from self._verdict(position))
            if wins:
                losing[index] = yield from self._judge_pairs(position)
            if wins and not wins_after:
                losing[index].append(move)
                yield from self._judge(position)  # for the better move
            wins_after = wins
            yield
        self.turning_points = turning_points(moves, losing)

    def _saving_magic(self, position: Position) -> Thinking[Card | None]:
        for move in position.magic_moves():
            with suppress(UndecidedError):
                if (yield from self._judge(position.play(move))):
                    return move.cards[0]
        return None

    def _verdict(self, position: Position) -> Thinking[bool]:
        """Whether `position` is winnable, for a caller that needs no line from it."""
        yield
        known = self.winnable(position)
        return (yield from self._judge(_undrawn(position))) if known is None else known

    def _judge(self, position: Position) -> Thinking[bool]:
        """Whether `position` is winnable. Remembers that, and each position of its line."""
        yield
        if position in self._verdicts or self.winnable(position) is False:
            return self._verdicts.setdefault(position, None) is not None
        if position in self._undecided:
            raise UndecidedError
        self._solver = self._solver or Solver(self._positions[0])
        try:
            moves = yield from self._solver.search(position)
        except UndecidedError:
            self._undecided.add(position)
            raise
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


def _undrawn(position: Position) -> Position:
    """Where passes and moves are unlimited, drawing changes no verdict, so it is left out."""
    if position.rules.passes or position.goal.moves_left is not None:
        return position
    if position.stock and len(position.waste) % position.rules.traits.cards_per_draw:
        return position  # Other cards come up in the rest of this pass than in the next.
    return position._replace(stock=position.waste + position.stock, waste=(), pass_number=1)


def _offers(position: Position) -> list[Move]:
    """The removals that could lose: pairs and, where it changes the draws, the waste's King."""
    risky = position.waste if is_in_threes(position.rules) else ()
    return [move for move in position.removals() if len(move.cards) == 2 or move.cards[0] in risky]


def _drop_oldest(verdicts: dict[Position, Line | None], keep: int) -> Iterator[None]:
    for position in list(islice(verdicts, max(0, len(verdicts) - keep))):
        del verdicts[position]
        yield
