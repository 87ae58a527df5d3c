"""Plays the game with the Orca screen reader and keys alone, and checks what is said."""
