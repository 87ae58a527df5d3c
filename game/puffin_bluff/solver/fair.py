"""The puffin's own game: no Undo, no magic, and no knowledge of a card that it has not seen.

Every choice is made from a `Sight`, with ranks and whole numbers alone. So a deal has one such
game, on every device and in any suits. Stars hang on its length: see the test that pins it.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from puffin_bluff.engine.errors import MalformedError, because
from puffin_bluff.engine.goals import CLEAR, Points, asks_for_most
from puffin_bluff.engine.moves import DRAW, Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.sight import Sight
from puffin_bluff.solver.blame import Blame, must_leave
from puffin_bluff.solver.general import UndecidedError
from puffin_bluff.solver.search import Solver, Thinking, length_of_a_win, solve_in_steps, within
from puffin_bluff.solver.tables import Tables
from puffin_bluff.solver.traits import counted_goal, is_tuned_for

SHUFFLES = 16  # of the unseen cards, for each choice
MOST_STEPS = 150  # of the search in each
LOSS = 100  # what a shuffle costs, in moves, if no win is found
NO_LIMIT = 10**9  # on its proofs. Which ones a full table drops differs from device to device.

# A pair would leave a rank short; it did worse over the shuffles; the whole stock is seen.
Ground = Literal["count", "odds", "plan"]


class PassedOver(NamedTuple):
    pair: Move
    ground: Ground


class FairGame(NamedTuple):
    moves: tuple[Move, ...]  # to the win, or until no removal can be reached
    won: bool
    passed_over: dict[int, PassedOver]  # by the index of the move that was made instead

    @property
    def moves_to_win(self) -> int:
        """0 if it lost."""
        return len(self.moves) if self.won else 0


def can_play_fair(position: Position) -> bool:
    return is_tuned_for(position) or bool(
        counted_goal(position) and not asks_for_most(position.goal)
    )


def play_fair(position: Position) -> Thinking[FairGame]:
    if not can_play_fair(position):
        raise MalformedError(because("NO_FAIR_GAME"))
    if (limit := position.goal.moves_left) is not None:  # It hurries in any case.
        free = yield from play_fair(position._replace(goal=CLEAR))
        return free._replace(moves=free.moves[:limit], won=free.won and len(free.moves) <= limit)
    tables, positions = Solver(position, NO_LIMIT).tables, [position]
    moves: list[Move] = []

    def play(line: Sequence[Move]) -> None:
        for move in line:
            moves.append(move)
            positions.append(positions[-1].after(move))

    # One last card is as good as seen.
    while (sight := Sight.of(positions[-1])).unseen > 1 and sight.position.legal_moves():
        play([(yield from _best_guess(sight, tables) if tables else _most_useful(sight))])
    planned_from = len(moves)
    play((yield from solve_in_steps(sight.position, shortest=True)) or ())
    passed_over = yield from _passed_over(positions, moves, planned_from, tables)
    while way := positions[-1].way_to_removal():  # It has lost, and clears what it can.
        play(way)
        yield
    yield from tables.forget() if tables else ()
    return FairGame(tuple(moves), positions[-1].is_won, passed_over)


def _best_guess(sight: Sight, tables: Tables) -> Thinking[Move]:
    """Of the moves that leave no rank short, the one that wins soonest over the shuffles."""
    yield
    position = sight.position
    moves = position.legal_moves()
    for move in moves:  # A King costs a move, whether it is removed or drawn.
        if len(move.cards) == 1 and move.cards[0] not in position.waste:
            return move
    costs = {move: 0 for move in moves if tables.is_supplied(position.after(move))}
    for shuffled in sight.shuffles(SHUFFLES if len(costs) > 1 else 0):
        for move in costs:
            costs[move] += yield from _cost(tables, shuffled.after(move))
    return min(costs, key=costs.__getitem__, default=moves[0])


def _most_useful(sight: Sight) -> Thinking[Move]:
    """For a goal that leaves cards: whatever does most for it and strands none, or else a draw."""
    position, goal = sight.position, sight.position.goal
    wanted = must_leave(position)

    def use(move: Move) -> tuple[int, bool]:
        return len(wanted.intersection(move.cards)), isinstance(goal, Points)

    for move in sorted(position.removals(), key=use, reverse=True):
        yield
        if any(use(move)) and not Blame(position.after(move)).is_stuck():
            return move
    return DRAW


def _cost(tables: Tables, guessed: Position) -> Thinking[int]:
    """The length of the first win that the solver comes to."""
    yield
    with suppress(UndecidedError):
        length = yield from within(MOST_STEPS, length_of_a_win(guessed, tables))
        return LOSS if length is None else length
    return LOSS


def _passed_over(
    positions: Sequence[Position], moves: Sequence[Move], planned_from: int, tables: Tables | None
) -> Thinking[dict[int, PassedOver]]:
    """A pair is passed over if it is drawn past, or loses a card to another. Each is told once."""
    told: dict[int, PassedOver] = {}
    for index, (position, made) in enumerate(zip(positions, moves, strict=False)):
        for pair in position.removals():
            is_left = pair != made and (not made.cards or set(made.cards) & set(pair.cards))
            is_new = len(pair.cards) == 2 and is_left and all(pair != p for p, _ in told.values())
            if is_new and index not in told:
                ground = yield from _ground(position.after(pair), tables, index < planned_from)
                told |= {index: PassedOver(pair, ground)} if ground else {}
    return told


def _ground(after: Position, tables: Tables | None, is_guess: bool) -> Thinking[Ground | None]:
    if not after.rules.has_stock:  # There, a pair that counting allows is as good as any.
        return "count" if (yield from solve_in_steps(after)) is None else None
    if not tables:  # Most pairs are simply no use to such a goal.
        yield
        return "count" if Blame(after).is_stuck() else None
    return "count" if not tables.is_supplied(after) else "odds" if is_guess else "plan"
