"""The bridge to the browser. It knows no rule of the game."""
