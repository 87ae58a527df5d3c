"""Which cards get dealt: graded and daily deals, puzzles, and how cards are spelt."""
