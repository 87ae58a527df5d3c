"""Whether a position can be won without magic, in how few moves, or why not."""

from puffin_bluff.solver.causes import Cause, cause_of_loss, explain
from puffin_bluff.solver.general import UndecidedError
from puffin_bluff.solver.search import Solver, Thinking, solve, solve_in_steps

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
