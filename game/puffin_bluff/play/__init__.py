"""A game in progress, with its hand, clock, coach and review; and what counts."""
