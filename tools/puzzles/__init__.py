"""Mines the puzzles and the challenges, and proves what their tables say of them."""
