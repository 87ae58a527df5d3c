"""Turns intents into changes of state, and state into plain views. Start at `state.py`."""
