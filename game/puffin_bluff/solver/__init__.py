"""Whether a position can be won without magic, in how few moves, or why not."""

from puffin_bluff.engine.goals import asks_for_most, parse_choice
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.causes import Cause, cause_of_loss
from puffin_bluff.solver.fair import play_fair
from puffin_bluff.solver.general import UndecidedError
from puffin_bluff.solver.search import Solver, Thinking, answer_of, solve_in_steps

__all__ = [
    "Cause",
    "Solver",
    "Thinking",
    "UndecidedError",
    "cause_of_loss",
    "explain",
    "solve",
    "solve_in_steps",
]


def solve(
    position: Position, *, shortest: bool = False, fair: bool = False, goal: str | None = None
) -> list[Move] | None:
    """A winning line without magic (empty if the game is won), or None if there is none.

    With `shortest`, no win has fewer moves: the line's length is the position's par.
    With `fair`, it is the puffin's game, which sees no face-down card and may end in a loss.
    With a `goal` of `rank:A` or `points`, it is the shortest line to the most that can be had.
    """
    if fair and shortest:
        raise ValueError("A fair game need not be the shortest. Ask for one or the other.")
    if goal is not None:
        position = position._replace(goal=parse_choice(goal))
    if fair:
        return list(answer_of(play_fair(position)).moves)
    if asks_for_most(position.goal):
        from puffin_bluff.solver.best import BestLine  # The page's start does not wait for it.

        best = BestLine(position)
        answer_of(best.find_shortest())
        return best.line
    return answer_of(solve_in_steps(position, shortest=shortest))


def explain(position: Position) -> Cause | None:
    """Why there is no win without magic, or None if there is one."""
    return cause_of_loss(position) if solve(position) is None else None
