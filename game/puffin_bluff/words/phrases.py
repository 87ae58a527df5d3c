"""Marks for messages that stand in a table, and are translated later, when they are said."""

CONTEXT_END = "\x04"  # as in a compiled catalogue


def phrase(message: str) -> str:
    return message


def phrase_in(context: str, message: str) -> str:
    return context + CONTEXT_END + message


def phrase_counted(singular: str, plural: str) -> tuple[str, str]:
    """The value called `count` chooses between the two."""
    return singular, plural
