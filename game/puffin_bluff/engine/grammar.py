"""Counts and lists, as a sentence has them."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(things: Sequence[str]) -> str:
    """Join things as in "this, that and the other"."""
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))
