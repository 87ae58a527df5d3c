"""Everything that is kept: settings, games and the history. Start at `records.py`."""
