"""Everything that is kept: settings, games in progress and finished games. Start at `keeper`."""
