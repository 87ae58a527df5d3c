"""Numbered deals. A number means the same cards for ever, so this must never change."""

from puffin_bluff.engine.cards import ORDERED_DECK, Deck
from puffin_bluff.engine.errors import MalformedError, quoted

LAST_DEAL = 2**31 - 1


def shuffled(number: int) -> Deck:
    """Deal `number` by the Microsoft FreeCell shuffle."""
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise MalformedError(
            f"There is no deal {quoted(number)}: deals run from 1 to {LAST_DEAL:,}."
        )
    undealt = list(ORDERED_DECK)
    dealt = []
    state = number
    while undealt:
        state = (214013 * state + 2531011) % 2**31
        chosen = (state >> 16) % len(undealt)
        undealt[chosen], undealt[-1] = undealt[-1], undealt[chosen]
        dealt.append(undealt.pop())
    return tuple(dealt)
