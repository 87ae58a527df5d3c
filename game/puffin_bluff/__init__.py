"""Pyramid solitaire: deal, play and solve. Only the names in `__all__` are public."""
