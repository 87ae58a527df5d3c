"""Reasons, which are codes and not words, and the two ways in which input can be wrong."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

# The package sets this as it loads, so that the engine and the solver need import no wording.
in_english: Callable[["Reason"], str] = repr


class Reason(NamedTuple):
    """Why something was refused or lost. `words/reasons.py` has a sentence for each code."""

    code: str
    details: Mapping[str, object]

    def __str__(self) -> str:
        return in_english(self)


def because(code: str, /, **details: object) -> Reason:
    return Reason(code, details)


class RefusedError(ValueError):
    """Its message is English. The page words `reason` in the player's language instead."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*(str(part) if isinstance(part, Reason) else part for part in arguments))
        reasons = (part for part in arguments if isinstance(part, Reason))
        self.reason = next(reasons, None) or because("AS_GIVEN", text=str(self))


class MalformedError(RefusedError):
    """Text or data that does not describe a card, move, deal, link or record."""


class IllegalMoveError(RefusedError):
    """A well-formed move that the rules forbid in this position."""
