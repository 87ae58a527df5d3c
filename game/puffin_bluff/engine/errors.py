"""The two ways in which input can be wrong."""

from puffin_bluff.words.language import ENGLISH, Reason, Term
from puffin_bluff.words.reasons import Why


class RefusedError(ValueError):
    """Its message is English. The page words `reason` in the player's language instead."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*(str(part) if isinstance(part, Reason) else part for part in arguments))
        reasons = (part for part in arguments if isinstance(part, Reason))
        self.reason = next(reasons, None) or Why.AS_GIVEN(text=str(self))


class MalformedError(RefusedError):
    """Text or data that does not describe a card, move, deal, link or record."""


class IllegalMoveError(RefusedError):
    """A well-formed move that the rules forbid in this position."""


def quoted(value: object) -> str:
    """Outside input, fit for a message of the command line."""
    return f"“{Term(value, ENGLISH).excerpt}”"
