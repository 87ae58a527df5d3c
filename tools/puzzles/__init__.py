"""Mines the puzzles of the Cliff Path, and proves what the table says of them."""
