"""Values in, sentences out: how the game describes a move, a card, a result. It keeps no state."""
