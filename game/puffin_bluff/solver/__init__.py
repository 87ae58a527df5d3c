"""Whether a position can be won without magic, and how. The answer is exact."""

from puffin_bluff.solver.search import Solver, Thinking, solve, solve_in_steps

__all__ = ["Solver", "Thinking", "solve", "solve_in_steps"]
