"""The table: what a move, a finger or a key does there, and how it all looks."""
