"""The `puffin-bluff` command: serve, export, solve and deal."""
