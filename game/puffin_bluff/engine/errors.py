"""The two ways in which input can be wrong. Messages are fit to show to a player."""


class MalformedError(ValueError):
    """Text or data that does not describe a card, move, deal, link or record."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid in this position."""


def quoted(value: object, limit: int = 24) -> str:
    """Quote outside input for a message, cut short and without control characters."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return f"“{shown}…”" if len(text) > limit else f"“{shown}”"
